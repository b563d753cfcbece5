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
import { adaptedParam } from '../cad/model/design/making.ts';
import { DEFAULT_PROFILE, machineIdIn, PROFILE_KEY } from '../cad/model/machines/identity.ts';
import type { Adaptation } from '../cad/studies/workshop/adapt.ts';
import { NEW_WORKSHOP, type Workshop } from '../cad/studies/workshop/workshop.ts';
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

function told({ project, decisions }: Adaptation): Project {
  decisions.forEach((decision) => tell(decision));
  return project;
}

async function withAllFrom(project: Project, options: ProjectOptions): Promise<Project> {
  const typed = options.allFrom;
  if (typed === undefined) return project;
  const { makeAllFrom } = await import('../cad/studies/workshop/adapt.ts');
  const chooser = paramsWith(project, {}).find(({ control }) => choosesMaterial(control));
  const material = chooser && (await about('--all-from', () => readValue(chooser, typed)));
  if (typeof material !== 'string')
    throw new InputError('--all-from needs a material, and a kit that lets one be chosen.');
  return told(makeAllFrom(project, material, keysSetBy(options)));
}

async function withPresetAndTable(given: Project, { preset, table, encoding }: ProjectOptions): Promise<Project> {
  const project = preset === undefined ? given : withChanges(given, presetChanges(given, preset));
  return table === undefined ? project : (await import('./kit-table.ts')).withKitTable(project, table, encoding);
}

async function withSettings(given: Project, options: ProjectOptions): Promise<Project> {
  let project = given;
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
  return withCurrenciesKept(given, project, typed);
}

/** A preset is made to suit a listed machine. A saved design keeps its parts, and a machine that was edited gets errors. */
async function forListedMachine(project: Project, path: string | undefined, options: ProjectOptions): Promise<Project> {
  const isEdited = keysSetBy(options).some((key) => key.startsWith('machine.') && key !== PROFILE_KEY);
  const isNew = path === undefined || options.preset !== undefined;
  if (!isNew || isEdited || machineIdIn(project.values) === DEFAULT_PROFILE) return project;
  const kept = path === undefined ? keysSetBy(options) : undefined;
  return told((await import('./workshop.ts')).adaptToLaser(project, NEW_WORKSHOP, kept));
}

/** The workshop file that a project was made with, and the project as it then was. */
const WORKSHOP = Symbol('workshop');
type Loaded = Project & { readonly [WORKSHOP]?: readonly [path: string, workshop: Workshop, loaded: Project] };

/**
 * The file or the kit's defaults, then the preset and the table, the workshop's values, and each `--set` in turn.
 * After `override`, what is not set is suited to the workshop, the laser or `--all-from`.
 */
export async function loadProject(
  path: string | undefined,
  options: ProjectOptions & { readonly machine?: string },
  override = async (project: Project): Promise<Project> => project,
): Promise<Loaded> {
  const kit = options.kit === undefined ? undefined : await kitNamed(options.kit);
  const opened = path === undefined ? newProject(kit ?? DEFAULT_KIT) : await openProject(path, kit);
  const { workshop: file, machine } = options;
  if (file === undefined) {
    const project = await override(await withSettings(await withPresetAndTable(opened, options), options));
    return options.allFrom === undefined ? forListedMachine(project, path, options) : withAllFrom(project, options);
  }
  const { adaptToWorkshop, chosenIn, laserNamed, loadWorkshop, tellDifferences, unadapted, withWorkshop } =
    await import('./workshop.ts');
  const workshop = await about(file, () => loadWorkshop(file));
  const laser = machine === undefined ? workshop.laser : await about('--machine', () => laserNamed(workshop, machine));
  const design = withWorkshop(await withPresetAndTable(unadapted(opened), options), workshop, laser);
  const set = await override(await withSettings(design, options));
  const kept = Object.keys(set.values).filter((key) => set.values[key] !== design.values[key]);
  const chosen = chosenIn(opened, workshop).filter((key) => design.values[key] === opened.values[key]);
  const adapted = adaptToWorkshop(set, workshop, [...kept, ...chosen, ...keysSetBy(options)]);
  // A saved project was told of these changes when it got them.
  const isNews = adapted.project.values[adaptedParam.key] !== opened.values[adaptedParam.key];
  const project = await withAllFrom(isNews ? told(adapted) : adapted.project, options);
  if (path !== undefined) tellDifferences(opened, project);
  return { ...project, [WORKSHOP]: [file, workshop, project] };
}

export function requireProjectFile(path: string | undefined): asserts path is string {
  if (path === undefined) {
    throw new InputError(
      '--save needs a project file. Make one with “siegeworks new kit.siege.json” and name it here.',
    );
  }
}

export async function saveProject(path: string | undefined, project: Loaded): Promise<void> {
  // A test or a price list needs no project to go into a workshop.
  if (path === undefined && project[WORKSHOP]) return updateWorkshop(project);
  requireProjectFile(path);
  // The saved file will no longer say so.
  for (const { message, remedy } of project.notices ?? []) tell(`${message} ${remedy}`);
  (await import('../platform/save-file.ts')).saveFile(path, writeProject(project));
  await updateWorkshop(project);
}

/** Passes on to `--workshop` what has been done to the project since it was loaded. */
export async function updateWorkshop(project: Loaded): Promise<void> {
  if (project[WORKSHOP]) (await import('./workshop.ts')).saveToWorkshop(...project[WORKSHOP], project);
}
