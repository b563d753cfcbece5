import type { Command } from 'commander';
import { projectCommand } from '../project-command.ts';
import { aimCommand, shotCommand } from './shot.ts';
import { calibrateCommand } from './calibrate.ts';
import { cardCommand, springCommand } from './spring.ts';
import { tuneCommand } from './tune.ts';

const DRAW = 'how far the plunger is pulled back, such as 5 or 0.2in';
const ELEVATION = "the barrel's angle over level";

export function addCannonCommands(cannon: Command): void {
  projectCommand(cannon, 'spring', "show the spring's rate, force, energy, stress and coil bind").action(springCommand);
  projectCommand(cannon, 'shot', 'work out where a shot lands')
    .requiredOption('--draw <LENGTH>', DRAW)
    .requiredOption('--elevation <DEGREES>', ELEVATION)
    .action(shotCommand);
  projectCommand(cannon, 'aim', 'find the draw for an elevation, or the elevations for a draw')
    .requiredOption('--range <LENGTH>', 'from the release point to where the ball should land')
    .option('--elevation <DEGREES>', ELEVATION)
    .option('--draw <LENGTH>', DRAW)
    .action(aimCommand);
  projectCommand(cannon, 'card', 'list the draw and elevation for each row of the board').action(cardCommand);
  projectCommand(cannon, 'calibrate', 'fit efficiency and friction to shots that you measured')
    .requiredOption('--shots <FILE>', 'a table with columns for draw, elevation and range')
    .option('--keep-outliers', 'fit every shot, however wild')
    .option('--save', 'store the fit in PROJECT')
    .action(calibrateCommand);
  projectCommand(cannon, 'tune', "search for the most forgiving cannon that covers the enemy's half")
    .option('--save', 'store the tuned cannon in PROJECT')
    .action(tuneCommand);
}
