import type { Command, CommandOptions } from 'commander';
import { DEFAULT_KIT } from '../cad/kits/default.ts';
import { quoted } from '../cad/base/text/suggest.ts';
import { tell } from './output.ts';

export interface ProjectOptions {
  readonly kit?: string;
  readonly preset?: string;
  readonly table?: string;
  readonly encoding?: string;
  readonly workshop?: string;
  readonly allFrom?: string;
  readonly set?: readonly string[];
  readonly json?: boolean;
}

export function keysSetBy({ set = [] }: ProjectOptions): string[] {
  return set.map((setting) => setting.split('=')[0]!.trim());
}

/** An option that takes one value keeps the last. Scripts rely on that, so it is said and not refused. */
export function tellOfRepeats(command: Command): void {
  command.commands.forEach(tellOfRepeats);
  for (const option of command.options.filter(({ required, parseArg }) => required && !parseArg)) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (value: string) => {
      if (earlier !== undefined && earlier !== value)
        tell(`note: ${option.long} takes one value, so ${quoted(value)} is used and ${quoted(earlier)} is not.`);
      earlier = value;
    });
  }
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function withProjectOptions(command: Command): Command {
  return command
    .option('--kit <ID|FILE>', `a built-in kit, or your own .ts or .js kit file (default: ${DEFAULT_KIT})`)
    .option('--preset <ID>', "apply one of the kit's presets")
    .option('--table <FILE>', "the kit's table, as CSV or .xlsx, with its pictures beside it")
    .option('--encoding <NAME>', 'how a table that is not Unicode was saved, such as windows-1250')
    .option('--workshop <FILE>', 'make it with the laser, sheets, measurements and prices in this workshop file')
    .option('--all-from <MATERIAL>', 'cut every part from this material, with whatever other changes that needs')
    .option('--set <KEY=VALUE>', 'change a parameter; a bare number is mm, g, N or degrees', collect)
    .option('--json', 'answer in JSON');
}

/** Its action receives the project's path, if one was named, and then the options. */
export function projectCommand(parent: Command, name: string, description: string, options?: CommandOptions): Command {
  return withProjectOptions(
    parent
      .command(name, options)
      .description(description)
      .argument('[PROJECT]', "a project file; without one, the kit's defaults"),
  );
}
