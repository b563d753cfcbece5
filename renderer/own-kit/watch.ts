import { create } from 'zustand';
import { messageOf } from '../../cad/base/input-error.ts';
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

interface KitFileState {
  readonly place?: KitFilePlace | undefined;
  /** The id of the kit that it last gave. */
  readonly kit?: string | undefined;
  /** Why the file, as it now is, gives none. */
  readonly mistake?: string | undefined;
}

export const useKitFile = create<KitFileState>()(() => ({}));

/** A mistake in the file of the project's own kit: what is on screen then comes from an earlier version. */
export function useKitMistake(): string | undefined {
  const kit = useProject((state) => state.project.kit);
  return useKitFile((state) => (state.kit === kit ? state.mistake : undefined));
}

let loading: Sandbox | undefined;

export function closeKitFile(): void {
  loading?.stop();
  loading = undefined;
  useKitFile.setState({}, true);
}

/** A copy of the project, so that all that was worked out from it is worked out again. It is no undo step. */
async function renewProject(fileName: string): Promise<void> {
  const outdated = await askEngine((engine) => engine.outdatedKeys(currentProject()));
  const before = currentProject();
  const values = Object.fromEntries(Object.entries(before.values).filter(([key]) => !outdated.includes(key)));
  const project = { ...before, values };
  const history = useProject.temporal.getState();
  if (outdated.length > 0) {
    const fields = useEvaluations.getState().latest?.fields;
    const labels = outdated.map((key) => `“${fields?.find((field) => field.key === key)?.label ?? key}”`);
    notifyError(`${fileName} no longer allows what you had set for ${labels.join(' and ')}, so that was dropped.`);
    history.clear();
  }
  history.pause();
  useProject.setState({ project });
  history.resume();
  if (outdated.length === 0 && useDocument.getState().saved === before) useDocument.setState({ saved: project });
}

async function load(name: string, bytes: Uint8Array, onNewKit: (id: string) => Promise<void>): Promise<void> {
  loading?.stop();
  const sandbox = (loading = new Sandbox({ name, bytes }));
  let description;
  try {
    description = await sandbox.describe();
    const { id } = description;
    await askEngine((engine) => engine.refuseTakenId(id, name));
    // The project on screen is given up only for a kit that has something to show.
    if (currentProject().kit !== id) await sandbox.call({ method: 'build', stored: description.defaults ?? {} });
  } catch (error) {
    if (loading === sandbox) useKitFile.setState({ mistake: messageOf(error) });
    return sandbox.stop();
  }
  if (loading !== sandbox) return sandbox.stop();
  loading = undefined;
  const isNew = useKitFile.getState().kit !== description.id;
  adoptKit(sandbox, description);
  useKitFile.setState({ kit: description.id, mistake: undefined });
  if (currentProject().kit === description.id) await renewProject(name);
  else if (isNew) await onNewKit(description.id);
}

const sameBytes = (a: Uint8Array, b: Uint8Array): boolean => a.length === b.length && a.every((x, at) => x === b[at]);

async function reloadWhenSaved(place: KitFilePlace, first: Uint8Array, reload: (bytes: Uint8Array) => void) {
  let known: Uint8Array | undefined = first;
  let failures = 0;
  while (useKitFile.getState().place === place) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const read = await host.readKitFile(place.handle).catch(messageOf);
    if (useKitFile.getState().place !== place) return;
    failures = typeof read === 'string' ? failures + 1 : 0;
    if (typeof read !== 'string') {
      if (!known || !sameBytes(known, read)) reload((known = read));
    } else if (failures > 1) {
      // Not the first time: some editors take the file away for a moment as they save.
      known = undefined;
      useKitFile.setState({ mistake: read });
    }
  }
}

/**
 * Runs a file that the user has chosen, and again whenever it is saved. `onNewKit` is called when it first gives a
 * kit that is not the project's, which may be only after a mistake has been mended.
 */
export async function watchKitFile(place: KitFilePlace, onNewKit: (id: string) => Promise<void>): Promise<void> {
  const bytes = await host.readKitFile(place.handle);
  closeKitFile();
  useKitFile.setState({ place });
  const reload = (saved: Uint8Array): void => void load(place.name, saved, onNewKit).catch(notifyError);
  if (place.canReread) void reloadWhenSaved(place, bytes, reload);
  await load(place.name, bytes, onNewKit);
}
