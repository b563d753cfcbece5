import { Option, type Command } from 'commander';
import { CANNON_HOUSES } from '../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { projectCommand } from '../../project-command.ts';
import { aimCommand, shotCommand } from './shot.ts';
import { builtCommand } from './built.ts';
import { calibrateCommand } from './calibrate.ts';
import { cardCommand, errorsCommand } from './card.ts';
import { springCommand } from './spring.ts';
import { tuneCommand } from './tune.ts';
import { withTableOptions } from '../../table-options.ts';

const DRAW = 'how far the plunger is pulled back, such as 5 or 0.2in';
const ELEVATION = "the barrel's angle over level";

function cannonCommand(cannon: Command, name: string, description: string): Command {
  const which = new Option('--cannon <HOUSE>', "one house's cannon, with its own shots and calibration");
  return projectCommand(cannon, name, description).addOption(which.choices(CANNON_HOUSES));
}

export function addCannonCommands(cannon: Command): void {
  cannonCommand(cannon, 'spring', "show the spring's rate, force, energy, stress and coil bind").action(springCommand);
  cannonCommand(cannon, 'shot', 'work out where a shot lands')
    .requiredOption('--draw <LENGTH>', DRAW)
    .requiredOption('--elevation <DEGREES>', ELEVATION)
    .action(shotCommand);
  cannonCommand(cannon, 'aim', 'find the draw for an elevation, or the elevations for a draw')
    .requiredOption('--range <LENGTH>', 'from the release point to where the ball should land')
    .option('--elevation <DEGREES>', ELEVATION)
    .option('--draw <LENGTH>', DRAW)
    .action(aimCommand);
  cannonCommand(cannon, 'card', 'list the draw and elevation for each row of the board').action(cardCommand);
  cannonCommand(cannon, 'errors', 'show what each likely error does to the farthest shot').action(errorsCommand);
  withTableOptions(
    cannonCommand(cannon, 'calibrate', 'fit efficiency and friction to shots that you measured'),
    'range=3',
    'range=in',
  )
    .requiredOption('--shots <FILE>', 'a table with columns for draw, elevation and range')
    .option('--keep-outliers', 'fit every shot, however wild')
    .option('--same-cannon', 'the shots were fired by this cannon, though its values have changed since')
    .option('--save', 'store the fit in PROJECT')
    .action(calibrateCommand);
  projectCommand(cannon, 'built', 'say that the cannons of PROJECT are built, so that no edit changes their parts')
    .option('--undo', 'say that you will make new ones')
    .action(builtCommand);
  cannonCommand(cannon, 'tune', "search for the most forgiving cannon that covers the enemy's half")
    .option('--hold <LIST>', 'what you own already, to be left as it is: spring, plunger, stop, or none')
    .option('--save', 'store the tuned cannon in PROJECT')
    .action(tuneCommand);
}
