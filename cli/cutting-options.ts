import { InputError } from '../cad/base/input-error.ts';
import { machineParams } from '../cad/model/machines/machine.ts';
import { paramsOf } from '../cad/project/params.ts';
import { readValue } from '../cad/base/params/read.ts';
import type { Value } from '../cad/base/params/types.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { didYouMean, quoted } from '../cad/base/text/suggest.ts';
import { FORMATS, type Format } from '../exports/types.ts';
import { about, loadProject } from './load-project.ts';
import { tell } from './output.ts';
import { keysSetBy, type ProjectOptions } from './project-command.ts';

/** What the commands that lay out sheets share. */
export interface CuttingOptions extends ProjectOptions {
  readonly format?: readonly string[];
  readonly machine?: string;
  readonly kerf?: string;
  readonly orders?: string;
  readonly orderColumn?: readonly string[];
  readonly encoding?: string;
}

/** The entries of an option that may be repeated, and may hold a list. */
export function listOf(option: string, texts: readonly string[]): string[] {
  const entries = texts.flatMap((text) => text.split(',')).map((entry) => entry.trim());
  if (entries.every((entry) => entry === ''))
    throw new InputError(`${option} is empty. Name something, or leave it out.`);
  return entries.filter(Boolean);
}

export function formatsOf({ format }: CuttingOptions): Format[] | undefined {
  return (
    format &&
    listOf('--format', format).map((name) => {
      const known = FORMATS.find((candidate) => candidate === name.toLowerCase().replace(/^\./, ''));
      if (known) return known;
      throw new InputError(
        `--format: ${quoted(name)} is not a format.${didYouMean(name, FORMATS)} Choose from ${FORMATS.join(', ')}.`,
      );
    })
  );
}

/** `--machine` and `--kerf` become values of the project, so that the exported one gives the same files again. */
async function withLaserOptions(project: Project, options: CuttingOptions): Promise<Project> {
  const { machine, kerf } = options;
  const changes: Record<string, Value> = {};
  // A workshop has already given the project that laser, with its settings.
  if (machine !== undefined && options.workshop === undefined) {
    changes[machineParams.profile.key] = await about('--machine', () => readValue(machineParams.profile, machine));
  }
  if (kerf !== undefined) {
    for (const param of paramsOf(project).filter(({ key }) => /^materials\.[^.]+\.kerf$/.test(key)))
      changes[param.key] = await about('--kerf', () => readValue(param, kerf));
    for (const key of Object.keys(project.values).filter((set) => set.endsWith('.kerfY'))) changes[key] = null;
  }
  for (const key of keysSetBy(options).filter((set) => set in changes && changes[set] !== project.values[set]))
    tell(
      `note (${key}): What you set is not used, because ${key === machineParams.profile.key ? '--machine' : '--kerf'} overrides it.`,
    );
  return withChanges(project, changes);
}

export async function loadForCutting(path: string | undefined, options: CuttingOptions): Promise<Project> {
  const { orders, orderColumn } = options;
  const changed = await loadProject(path, options, (project) => withLaserOptions(project, options));
  if (orders !== undefined) return (await import('./orders.ts')).withOrderTable(changed, orders, options);
  if (orderColumn) throw new InputError('--order-column goes with --orders, which names the table.');
  return changed;
}
