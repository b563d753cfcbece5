import { InputError, isInputError } from '../cad/base/input-error.ts';
import { kitOf } from '../cad/project/kit.ts';
import { findKit, newProject } from '../cad/kits/index.ts';
import type { Kit } from '../cad/model/design/kit.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { findParam, readValue } from '../cad/base/params/read.ts';
import type { Changes, Param, Value } from '../cad/base/params/types.ts';
import { paramsWith } from '../cad/project/set-values.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { DEFAULT_KIT } from '../cad/kits/default.ts';
import { writeProject } from '../cad/project/write.ts';
import { didYouMean, quoted } from '../cad/base/text/suggest.ts';
import { choosesMaterial } from '../cad/model/materials/material.ts';
import { LEAVE_OUT_KEY } from '../cad/components/box/params.ts';
import { tell } from './output.ts';
import { loadShaperFor } from '../cad/model/lettering/own-font.ts';
import { fileValue, isPictureChoice, namesFile, type Setting } from './file-settings.ts';
import { keysSetBy, type ProjectOptions } from './project-command.ts';
import { withCurrenciesKept } from '../cad/project/currencies.ts';

/** Says which argument or file a refusal is about. */
export async function about<T>(subject: string, read: () => T | Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    throw isInputError(error) && !error.message.includes(subject)
      ? new InputError(`${subject}: ${error.message}`)
      : error;
  }
}

/** Splits `KEY=VALUE` at its first equals sign. */
export function splitPair(option: string, pair: string, example: string): [key: string, value: string] {
  const at = pair.indexOf('=');
  if (at < 1) throw new InputError(`${option} ${quoted(pair)} needs a name and a value, like ${option} ${example}.`);
  return [pair.slice(0, at).trim(), pair.slice(at + 1)];
}

export async function readFile(path: string, maxBytes: number): Promise<Uint8Array> {
  return (await import('../platform/read-file.ts')).readInputFile(path, maxBytes);
}

async function openProject(path: string, kit?: Kit): Promise<Project> {
  const bytes = await readFile(path, LIMITS.projectBytes);
  const { kitNamedIn } = await import('../cad/project/read.ts');
  const { readProject } = await import('../cad/kits/read-project.ts');
  const named = kit && (await about(path, () => kitNamedIn(bytes)));
  if (kit && kit.id !== named) {
    throw new InputError(`${path} is a ${named} project, not ${kit.id}. Leave out --kit, or the file.`);
  }
  return about(path, () => readProject(bytes, kit ? [kit] : []));
}

function presetChanges(project: Project, id: string): Changes {
  const { presets } = kitOf(project);
  const preset = presets.find((candidate) => candidate.id === id);
  // A preset's words are samples, and never replace the user's own.
  const written = paramsWith(project, {}).filter(({ key, control }) => control.kind === 'text' && project.values[key]);
  if (preset) {
    const changes = Object.entries(preset.changes).filter(([key]) => !written.some((param) => param.key === key));
    return { ...(LEAVE_OUT_KEY in project.values && { [LEAVE_OUT_KEY]: '' }), ...Object.fromEntries(changes) };
  }
  const ids = presets.map((known) => known.id);
  throw new InputError(
    `${project.kit} has no preset ${quoted(id)}.${didYouMean(id, ids)} Its presets are: ${ids.join(', ') || 'none'}.`,
  );
}

function settingValue(param: Param, text: string, settings: readonly Setting[]): Value | Promise<Value> {
  return namesFile(param, text) ? fileValue(param, text, settings) : readValue(param, text);
}

/** A kit's id has no dot or slash in it. */
export function isKitFile(option: string): boolean {
  return /[./\\]/.test(option);
}

async function kitNamed(option: string): Promise<Kit> {
  return isKitFile(option) ? (await import('./load-kit.ts')).loadKit(option) : findKit(option);
}

export async function withAllFrom(project: Project, options: ProjectOptions): Promise<Project> {
  const typed = options.allFrom;
  if (typed === undefined) return project;
  const { makeAllFrom } = await import('../cad/studies/equipment/adapt.ts');
  const chooser = paramsWith(project, {}).find(({ control }) => choosesMaterial(control));
  const material = chooser && (await about('--all-from', () => readValue(chooser, typed)));
  if (typeof material !== 'string')
    throw new InputError('--all-from needs a material, and a kit that lets one be chosen.');
  const { changes, decisions } = makeAllFrom(project, material, keysSetBy(options));
  decisions.forEach((decision) => tell(decision));
  return withChanges(project, changes);
}

/** The file or the kit's defaults, then the preset and the table, then each `--set` in turn, then `--all-from` for what is not set. */
export async function loadProject(path: string | undefined, options: ProjectOptions): Promise<Project> {
  const kit = options.kit === undefined ? undefined : await kitNamed(options.kit);
  let project = path === undefined ? newProject(kit ?? DEFAULT_KIT) : await openProject(path, kit);
  if (options.preset !== undefined) project = withChanges(project, presetChanges(project, options.preset));
  if (options.table !== undefined)
    project = await (await import('./kit-table.ts')).withKitTable(project, options.table, options.encoding);
  const before = project;
  const typed: Record<string, string> = {};
  const settings = (options.set ?? []).map((setting) => splitPair('--set', setting, 'board.columns=3'));
  for (const [key, text] of settings) {
    const params = paramsWith(project, Object.fromEntries(settings.filter(([other]) => key.startsWith(other))));
    if (isPictureChoice(key, params, settings)) continue;
    const param = findParam(params, key);
    project = withChanges(project, { [key]: await about(key, () => settingValue(param, text, settings)) });
    typed[key] = text;
  }
  await loadShaperFor(project.values);
  return withAllFrom(withCurrenciesKept(before, project, typed), options);
}

export function requireProjectFile(path: string | undefined): asserts path is string {
  if (path === undefined) {
    throw new InputError(
      '--save needs a project file. Make one with “siegeworks new kit.siege.json” and name it here.',
    );
  }
}

export async function saveProject(path: string | undefined, project: Project): Promise<void> {
  requireProjectFile(path);
  // The saved file will no longer say so.
  for (const { message, remedy } of project.notices ?? []) tell(`${message} ${remedy}`);
  (await import('../platform/save-file.ts')).saveFile(path, writeProject(project));
}
