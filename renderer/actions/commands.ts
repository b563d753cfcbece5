import { settleTyping } from '../form/use-typing.ts';
import type { Command } from '../host/types.ts';
import { openDialog, useDialogs } from '../store/dialogs.ts';
import { showStart } from '../start/actions.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { dropAllRefusals, useForm } from '../store/form.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { redo, undo } from '../store/project.ts';
import { leaveDialogs } from '../store/shown-dialogs.ts';
import { showView, useView } from '../store/view.ts';
import { currentView, viewsFor } from '../views/registry.ts';
import { sayingWhatIsUnticked } from './build.ts';
import { openKitFile, openProject, save } from './files.ts';
import { revisionsLandedOrStuck } from './revise.ts';

/** A box in a dialog, or one whose text is no part of the project, such as the search, keeps its own history. */
function editsOwnText(command: Command): boolean {
  const focused = document.activeElement;
  const isOwn =
    focused?.matches('input:read-write, textarea') &&
    (focused.closest('dialog') !== null || !focused.closest('[data-param]'));
  if (!isOwn || (command !== 'undo' && command !== 'redo')) return false;
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else reaches a text box's history
  document.execCommand(command);
  return true;
}

function undoLast(): void {
  // Refused text never reached the project, but to the user it was the last thing that they did.
  if (Object.keys(useForm.getState().refusals).length > 0) dropAllRefusals();
  else sayingWhatIsUnticked(undo);
}

function stepView(step: number): void {
  const { lastGood } = useEvaluations.getState();
  if (!lastGood) return;
  const views = viewsFor(lastGood);
  const next = views.at((views.indexOf(currentView(views, useView.getState().id)) + step) % views.length);
  if (next) showView(next.id);
}

const COMMANDS: Readonly<Record<Command, () => unknown>> = {
  new: async () => (await leaveDialogs()) && showStart(),
  open: async () => openProject(await host.openProject()),
  'open-kit': async () => openKitFile(await host.pickKitFile()),
  save: () => save(),
  'save-as': () => save({ as: true }),
  'save-and-close': async () => (await save()) && (await leaveDialogs()) && host.closeWindow(),
  export: () => openDialog('export'),
  'fit-test': () => openDialog('fit-test'),
  'test-card': () => openDialog('test-card'),
  undo: () => revisionsLandedOrStuck().then(undoLast),
  redo: () => revisionsLandedOrStuck().then(redo),
  find: () => document.querySelector<HTMLInputElement>('#parameter-search')?.select(),
  'next-view': () => stepView(1),
  'previous-view': () => stepView(-1),
};

/** Starts an action, and tells the user if it fails. */
export function attempt(action: () => unknown): void {
  void (async () => action())().catch(notifyError);
}

/** These show what they do. Any other would act unseen behind an open dialog, or replace it. */
const THROUGH_DIALOGS: readonly Command[] = ['new', 'open', 'open-kit', 'save', 'save-as'];

export function runCommand(command: Command): void {
  if (editsOwnText(command)) return;
  const isBlocked =
    useDialogs.getState().question !== undefined ||
    (document.querySelector('dialog[open]') !== null && !THROUGH_DIALOGS.includes(command));
  if (isBlocked && command !== 'save-and-close') return;
  settleTyping();
  attempt(COMMANDS[command]);
}
