import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../cad/base/input-error.ts';
import { didYouMean, quoted } from '../cad/base/text/suggest.ts';
import { FORMATS } from '../exports/types.ts';
import manifest from '../package.json' with { type: 'json' };
import { exportCommand } from './commands/export.ts';
import { collect, projectCommand, tellOfRepeats, withProjectOptions } from './project-command.ts';
import { withTableOptions } from './table-options.ts';

const EXAMPLES = `
Examples:
  siegeworks                                open the app
  siegeworks export --out kit --set materials.mdf-quarter.thickness=6.1
  siegeworks cost --kit bricks --set brick.construction=hollow
  siegeworks export --help                  a command's options

Exit codes: 0 done, 1 the design cannot be made, 2 a bad argument or file.`;

/** Loads a command's code only when it is run. */
function lazy<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

function withLaserOptions(command: Command): Command {
  return command
    .option('--machine <ID>', 'a machine profile, such as glowforge, k40 or grbl')
    .option('--kerf <LENGTH>', "every material's kerf; 0 leaves it to the laser's software");
}

function withOrderOptions(command: Command): Command {
  return command
    .option('--orders <FILE>', 'a table with a row for each order, to make as one job')
    .option('--order-column <HEADING=USE>', 'what a column of it is for: a parameter, order, note or none', collect);
}

function withCuttingOptions(command: Command): Command {
  return withLaserOptions(command).option(
    '--format <LIST>',
    `any of ${FORMATS.join(',')} (default: all; gcode only for a machine that takes it)`,
    collect,
  );
}

function addCommands(program: Command): void {
  projectCommand(program, 'open', 'open the app (the default)', { isDefault: true })
    .option('--browser', 'use the browser even where Electron can be had')
    .option('--port <NUMBER>', 'serve the browser on this port of 127.0.0.1')
    .option('--no-open', "only print the browser's address")
    .action(lazy(async () => (await import('./commands/open.ts')).openCommand));
  withProjectOptions(program.command('kits').description('list the kits and their presets')).action(
    lazy(async () => (await import('./commands/kits.ts')).kitsCommand),
  );
  withProjectOptions(
    program.command('new').description('save a new project').argument('<FILE>', 'such as kit.siege.json'),
  ).action(lazy(async () => (await import('./commands/new.ts')).newCommand));
  projectCommand(program, 'params', 'list the parameters, with their values and limits')
    .option('--all', 'include those that this design does not use')
    .action(lazy(async () => (await import('./commands/params.ts')).paramsCommand));
  withLaserOptions(projectCommand(program, 'check', 'say whether the design can be made')).action(
    lazy(async () => (await import('./commands/check.ts')).checkCommand),
  );
  withTableOptions(
    withLaserOptions(withOrderOptions(projectCommand(program, 'cost', 'list what to buy and what it costs'))).option(
      '--prices <FILE>',
      "a supplier's price list, as CSV",
    ),
    'price=4',
    'size=cm or price=m2',
  )
    .option('--material <WORDS=ID>', 'the material of the rows that have these words, or none', collect)
    .option('--save', 'store the prices, and any other changes, in PROJECT')
    .action(lazy(async () => (await import('./commands/cost.ts')).costCommand));
  withCuttingOptions(
    withOrderOptions(projectCommand(program, 'export', 'write the files for the laser')).requiredOption(
      '--out <DIR>',
      'the folder to write',
    ),
  )
    .option('--only <PART[:COUNT],...>', 'cut only these parts or families, or letters from the guide', collect)
    .option('--offcut <WxH>', 'with --only, the size of the piece to cut them from')
    .option('--keep-offcuts', 'tick every sheet off as cut in PROJECT, and list what is left as offcuts')
    .option('--sheet <N>', 'that sheet alone, every piece where it was; --only then names pieces on it')
    .option('--from <PIECE>', 'with --sheet, that piece and those that are cut after it')
    .option('--extra-pass', 'with --sheet, one more pass of the cuts')
    .option('--nest-seconds <N>', 'search this long for a cheaper layout')
    .action(exportCommand);
  withLaserOptions(
    withOrderOptions(projectCommand(program, 'cut', 'tick sheets off as cut, and list what is left to cut')),
  )
    .option('--sheets <LIST>', 'the sheets that you have cut, such as 1-3,5', collect)
    .option('--undo', 'take those ticks back')
    .option('--failed <PIECE,...>', 'pieces of that sheet that did not come out, to go on a new sheet', collect)
    .option('--changed', 'cut again the pieces that an edit has changed')
    .option('--start-again', 'forget what was cut, to make another copy')
    .action(lazy(async () => (await import('./commands/cut.ts')).cutCommand));
  projectCommand(program, 'playtest', 'have computer players try War of the Roses')
    .option('--games <N>', 'how many games (default: 200)')
    .option('--seed <S>', 'the same seed gives the same games (default: 1)')
    .option('--players <SKILL>', 'random, greedy or lookahead (the default)')
    .option('--no-trials', 'leave out what the cannon, walls and skill are worth')
    .option('--replay <GAME>', 'tell one game, counted from 1, step by step')
    .action(lazy(async () => (await import('./war-of-the-roses/playtest.ts')).playtestCommand));
  projectCommand(program, 'balance', 'search for a War of the Roses of the wanted length, with a fair start')
    .option('--rounds <N>', 'the length wanted (default: 12)')
    .option('--seed <S>', 'the same seed gives the same search (default: 1)')
    .option('--no-house-rules', 'keep to the published rules')
    .option('--save', 'store the result in PROJECT')
    .action(lazy(async () => (await import('./war-of-the-roses/playtest.ts')).balanceCommand));
  withCuttingOptions(
    projectCommand(program, 'fit-test', 'export a test coupon, then apply what it shows').option(
      '--out <DIR>',
      'the folder for the coupon',
    ),
  )
    .option('--step <ROW=NUMBER>', 'the step that felt right in a row, such as A=4', collect)
    .option('--gauge <MATERIAL=LxW>', "what a gauge's bar measures, such as mdf-quarter=49.95x11.95", collect)
    .option('--new-coupon', 'the answers are from a new coupon, though they repeat the last one’s')
    .option('--save', 'store the fits and kerfs in PROJECT')
    .action(lazy(async () => (await import('./commands/fit-test.ts')).fitTestCommand));
  withLaserOptions(
    projectCommand(program, 'test-card', 'export a card of powers, speeds and passes, then apply the best'),
  )
    .option('--material <ID>', 'the material to test, if the project has several')
    .option('--out <DIR>', 'the folder for the card')
    .option('--best <SQUARE>', 'the square that cut best, such as V4')
    .option('--score <PERCENT>', 'the power under the best scored square')
    .option('--engrave <PERCENT>', 'the power under the best engraved square')
    .option('--save', 'store the settings in PROJECT')
    .action(lazy(async () => (await import('./commands/test-card.ts')).testCardCommand));
}

/** Any word would otherwise be taken for a project to open. */
function refuseMistypedCommand(program: Command, args: readonly string[]): void {
  const [first = '-'] = args;
  const names = [...program.commands.map((command) => command.name()), 'help'];
  if (first.startsWith('-')) {
    const late = args.find((word, index) => names.includes(word) && !existsSync(word) && args[index - 1] !== '--help');
    if (late) throw new InputError(`Put the command before its options: siegeworks ${late} ${first} ...`);
  } else if (!names.includes(first) && !/[./\\]/.test(first) && !existsSync(first)) {
    throw new InputError(
      `${quoted(first)} is neither a command nor a project file.${didYouMean(first, names)} “siegeworks --help” lists the commands.`,
    );
  }
}

export async function run(args: readonly string[]): Promise<void> {
  const program = new Command('siegeworks')
    .description(`${manifest.description}.`)
    .usage('[command] [PROJECT] [options]')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see what the command takes.')
    .addHelpText('after', EXAMPLES);
  addCommands(program);
  const cannon = program.command('cannon').description('work out, aim, calibrate and tune the cannon');
  if (args.includes('cannon')) (await import('./war-of-the-roses/cannon/index.ts')).addCannonCommands(cannon);
  refuseMistypedCommand(program, args);
  tellOfRepeats(program);
  await program.parseAsync(args, { from: 'user' });
}
