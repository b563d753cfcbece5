import { InputError, messageOf } from '../../cad/base/input-error.ts';
import { quoted } from '../../cad/base/text/suggest.ts';
import { PROJECT_EXTENSION, type Project } from '../../cad/project/project.ts';
import { settleTyping } from '../form/use-typing.ts';
import type { KitFilePlace, OpenedProject, ProjectPlace } from '../host/types.ts';
import { kitFileAt, watchKitFile } from '../own-kit/watch.ts';
import { closeStart } from '../start/state.ts';
import { ask, useDialogs } from '../store/dialogs.ts';
import { documentName, fileStem, isUnsaved, useDocument } from '../store/document.ts';
import { resetForm } from '../store/form.ts';
import { host } from '../store/host.ts';
import { notify } from '../store/notices.ts';
import { currentProject, endGesture, replaceProject } from '../store/project.ts';
import { selectPart } from '../store/selection.ts';
import { dialogsWithWork, leaveDialogs } from '../store/shown-dialogs.ts';
import { askEngine } from '../worker/engine.ts';
import { cancelImport } from './artwork.ts';
import { downloadName } from './download-name.ts';
import { revisionsLandedOrStuck } from './revise.ts';
import { freshProject } from './workshop.ts';

export function showProject(project: Project, place?: ProjectPlace, unsaved = false): void {
  cancelImport();
  useDialogs.setState({ open: [] });
  closeStart();
  resetForm();
  selectPart(undefined);
  replaceProject(project);
  useDocument.setState({ place, copyOf: undefined, saved: unsaved ? undefined : project });
}

/** A kit file is a program, so a project never says where it is: the user chooses it, or nothing runs. */
async function askForKitFile(id: string): Promise<void> {
  const text = `It was made with the kit ${quoted(id)}, which is not built in. A kit file is a program: choose it only if you trust it.`;
  const answer = await ask('This project needs its kit file', text, ['Cancel', 'Choose the kit file…']);
  const place = answer === 'Choose the kit file…' ? await host.pickKitFile() : undefined;
  if (!place) throw new InputError(`It needs the file of the kit ${quoted(id)}.`);
  let opening = true;
  await watchKitFile(place, async (kit) => (opening ? undefined : startProject(kit)));
  opening = false;
  const { kit, mistake } = kitFileAt(place) ?? {};
  if (mistake !== undefined) throw new InputError(`${place.name} has a mistake in it.`);
  if (kit !== id) throw new InputError(`It needs the kit ${quoted(id)}, and ${place.name} holds ${quoted(kit ?? '')}.`);
}

export async function readOpened({ bytes, place, copyOf }: OpenedProject): Promise<Project> {
  try {
    const missing = await askEngine((engine) => engine.missingKit(bytes));
    if (missing !== undefined) await askForKitFile(missing);
    return await askEngine((engine) => engine.readProject(bytes));
  } catch (error) {
    throw new InputError(`${place?.name ?? copyOf ?? 'The project'} was not opened. ${messageOf(error)}`, {
      cause: error,
    });
  }
}

/** Resolves to whether it was saved. */
export async function save({ as = false } = {}): Promise<boolean> {
  settleTyping();
  await revisionsLandedOrStuck();
  endGesture();
  const held = dialogsWithWork();
  if (!held.every(({ keep }) => keep?.() ?? true)) return false;
  const project = currentProject();
  const handle = as ? undefined : useDocument.getState().place?.handle;
  const bytes = await askEngine((engine) => engine.writeProject(project));
  const name =
    handle === undefined && host.kind === 'browser' ? await downloadName(as) : fileStem() + PROJECT_EXTENSION;
  const place = name === undefined ? undefined : await host.saveProject(bytes, name, handle);
  if (!place) return false;
  useDocument.setState({ place, saved: project });
  const unused = held.find(({ keep }) => !keep);
  notify(`Saved ${place.name}${unused ? `, without what you have entered in “${unused.title}”` : ''}.`);
  return true;
}

export async function mayReplaceProject(): Promise<boolean> {
  settleTyping();
  await revisionsLandedOrStuck();
  if (!isUnsaved()) return true;
  const answer = await ask(`Save the changes to ${documentName()}?`, 'They will be lost if you do not.', [
    'Cancel',
    'Don’t save',
    'Save',
  ]);
  return answer === 'Save' ? save() : answer === 'Don’t save';
}

export async function startProject(kit: string): Promise<void> {
  if (await mayReplaceProject()) showProject(await freshProject(kit));
}

/** The file is read before the question is asked, so a damaged one costs the user nothing. */
export async function openProject(opened: OpenedProject | undefined): Promise<void> {
  if (!opened) return;
  const project = await readOpened(opened);
  if (!(await leaveDialogs())) return;
  const wasUnsaved = isUnsaved();
  if (!(await mayReplaceProject())) return;
  const { place } = useDocument.getState();
  // Answering "Save" has just rewritten this very file, so the bytes that were read are out of date.
  if (wasUnsaved && !isUnsaved() && place && place.handle === opened.place?.handle) return;
  const { bytes, copyOf } = opened;
  showProject(project, copyOf === undefined ? opened.place : host.keepCopy?.({ name: copyOf, bytes }), opened.unsaved);
  useDocument.setState({ copyOf });
  const changed = project.notices?.map(({ message, remedy }) => `${message} ${remedy}`).join('\n\n');
  if (changed) void ask('This project has been brought up to date', changed, ['OK']);
}

/** Opens `project` once the file gives a kit, or else starts a new project of that kit. */
export async function openKitFile(place: KitFilePlace | undefined, project?: OpenedProject): Promise<void> {
  if (!place) return;
  let waiting = project;
  const show = async (id: string): Promise<void> => {
    const opened = waiting;
    waiting = undefined;
    if (opened) await openProject(opened);
    else if (await leaveDialogs()) await startProject(id);
  };
  await watchKitFile(place, show);
  // The project on screen was already of this kit.
  if (waiting && kitFileAt(place)?.kit !== undefined) await show(currentProject().kit);
}
