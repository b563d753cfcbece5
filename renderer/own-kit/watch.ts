import { create } from 'zustand';
import { messageOf } from '../../cad/base/input-error.ts';
import type { Changes, Value } from '../../cad/base/params/types.ts';
import { listInWords } from '../../cad/base/text/words.ts';
import type { KitFilePlace } from '../host/types.ts';
import { useDocument } from '../store/document.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { currentProject, useProject } from '../store/project.ts';
import { askEngine } from '../worker/engine.ts';
import { adoptKit, Sandbox } from './sandbox.ts';

/** Reading the file again works in every host, and however an editor saves it. */
const LOOK_EVERY_MS = 400;

export interface OpenKitFile {
  readonly place: KitFilePlace;
  /** The id of the kit that it last gave. */
  readonly kit?: string | undefined;
  /** Why the file, as it now is, gives none. */
  readonly mistake?: string | undefined;
  /** The user's values that it does not allow. */
  readonly outdated?: Changes;
}

/** Each is watched until it is closed, or another file gives its kit. */
export const useKitFiles = create<{ readonly files: readonly OpenKitFile[] }>()(() => ({ files: [] }));

export function kitFileAt(place: KitFilePlace): OpenKitFile | undefined {
  return useKitFiles.getState().files.find((file) => file.place === place);
}

function update(place: KitFilePlace, change: Partial<OpenKitFile>): void {
  useKitFiles.setState(({ files }) => ({
    files: files.map((file) => (file.place === place ? { ...file, ...change } : file)),
  }));
}

/** A mistake in the file of the project's own kit: what is on screen then comes from an earlier version. */
export function useKitMistake(): string | undefined {
  const kit = useProject((state) => state.project.kit);
  return useKitFiles(({ files }) => files.find((file) => file.kit === kit)?.mistake);
}

/** The project's value, unless its kit file has ceased to allow that. */
export function useStoredValue(key: string): Value | undefined {
  const stored = useProject(({ project }) => project.values[key]);
  return useKitFiles(({ files }) => (files.some(({ outdated }) => outdated?.[key] === stored) ? undefined : stored));
}

const loading = new Map<KitFilePlace, Sandbox>();

export function closeKitFile(place: KitFilePlace): void {
  const sandbox = loading.get(place);
  loading.delete(place);
  sandbox?.stop();
  useKitFiles.setState(({ files }) => ({ files: files.filter((file) => file.place !== place) }));
}

/**
 * A copy of the project, so that all that was worked out from it is worked out again. It is no undo step.
 * A value that the file no longer allows stays in the project, unused, since the cause may be a passing typo.
 */
async function renewProject(place: KitFilePlace): Promise<void> {
  const { kit, values } = currentProject();
  const outdated = await askEngine((engine) => engine.outdatedKeys(kit, values));
  const known = Object.keys(kitFileAt(place)?.outdated ?? {});
  update(place, { outdated: Object.fromEntries(outdated.map((key) => [key, values[key] ?? null])) });
  const fields = useEvaluations.getState().latest?.fields;
  const labels = outdated
    .filter((key) => !known.includes(key))
    .map((key) => `“${fields?.find((field) => field.key === key)?.label ?? key}”`);
  if (labels.length > 0) {
    notifyError(
      `${place.name} no longer allows what you had set for ${listInWords(labels)}. That is not used or saved until the file allows it again.`,
    );
  }
  const before = currentProject();
  const project = { ...before };
  const history = useProject.temporal.getState();
  history.pause();
  useProject.setState({ project });
  history.resume();
  const savesTheSame = outdated.join() === known.join();
  if (savesTheSame && useDocument.getState().saved === before) useDocument.setState({ saved: project });
}

async function load(place: KitFilePlace, bytes: Uint8Array, onNewKit: (id: string) => Promise<void>): Promise<void> {
  const { name } = place;
  const sandbox = new Sandbox({ name, bytes });
  loading.get(place)?.stop();
  loading.set(place, sandbox);
  let description;
  try {
    description = await sandbox.describe();
    const { id } = description;
    await askEngine((engine) => engine.refuseTakenId(id, name));
    // The project on screen is given up only for a kit that has something to show.
    if (currentProject().kit !== id) await sandbox.call({ method: 'build', stored: description.defaults ?? {} });
  } catch (error) {
    if (loading.get(place) === sandbox) update(place, { mistake: messageOf(error) });
    return sandbox.stop();
  }
  if (loading.get(place) !== sandbox) return sandbox.stop();
  loading.delete(place);
  const { id } = description;
  const isNew = kitFileAt(place)?.kit !== id;
  for (const other of useKitFiles.getState().files) {
    if (other.kit === id && other.place !== place) closeKitFile(other.place);
  }
  adoptKit(sandbox, description);
  update(place, { kit: id, mistake: undefined });
  if (currentProject().kit === id) await renewProject(place);
  else if (isNew) await onNewKit(id);
}

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean => a.length === b.length && a.every((x, at) => x === b[at]);

async function reloadWhenSaved(place: KitFilePlace, first: Uint8Array, reload: (bytes: Uint8Array) => void) {
  let known: Uint8Array | undefined = first;
  let failures = 0;
  while (kitFileAt(place)) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const read = await host.readKitFile(place.handle).catch(messageOf);
    if (!kitFileAt(place)) return;
    failures = typeof read === 'string' ? failures + 1 : 0;
    if (typeof read !== 'string') {
      if (!known || !sameBytes(known, read)) reload((known = read));
    } else if (failures > 1) {
      // Not the first time: some editors take the file away for a moment as they save.
      known = undefined;
      update(place, { mistake: read });
    }
  }
}

/**
 * Runs a file that the user has chosen, and again whenever it is saved. `onNewKit` is called when it first gives a
 * kit that is not the project's, which may be only after a mistake has been mended.
 */
export async function watchKitFile(place: KitFilePlace, onNewKit: (id: string) => Promise<void>): Promise<void> {
  const bytes = await host.readKitFile(place.handle);
  // A browser gives a new handle each time, so there the name must tell that it is the same file.
  const isSame = (other: KitFilePlace): boolean =>
    host.kind === 'browser' ? other.name === place.name : other.handle === place.handle;
  const earlier = useKitFiles.getState().files.find((file) => isSame(file.place));
  if (earlier) closeKitFile(earlier.place);
  const inUse = earlier?.kit === currentProject().kit ? earlier : undefined;
  useKitFiles.setState(({ files }) => ({ files: [...files, { ...inUse, place }] }));
  const reload = (saved: Uint8Array): void => void load(place, saved, onNewKit).catch(notifyError);
  if (place.canReread) void reloadWhenSaved(place, bytes, reload);
  await load(place, bytes, onNewKit);
}
