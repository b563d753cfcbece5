import { PROJECT_EXTENSION } from '../../cad/project/project.ts';
import type { RecoveredProject } from '../host/types.ts';
import { ask } from '../store/dialogs.ts';
import { isUnsaved, useDocument } from '../store/document.ts';
import { host } from '../store/host.ts';
import { notify, notifyError } from '../store/notices.ts';
import { currentProject, useProject } from '../store/project.ts';
import { askEngine } from '../worker/engine.ts';
import { attempt } from './commands.ts';
import { readOpened, showProject } from './files.ts';

const RECOVERY_DELAY_MS = 500;

export function keepRecoverable(): void {
  let [waiting, hasFailed] = [false, false];
  const keep = async (): Promise<void> => {
    waiting = false;
    const bytes = await askEngine((engine) => engine.writeProject(currentProject()));
    if (!isUnsaved()) return;
    await host.keepRecovery(bytes, useDocument.getState().place?.handle).catch((error: unknown) => {
      if (!hasFailed) notifyError(error);
      hasFailed = true;
    });
  };
  // The wait is not begun again by each edit, or a long run of them would never be kept.
  const schedule = (): void => {
    if (!isUnsaved()) return attempt(() => host.keepRecovery());
    if (!waiting) window.setTimeout(attempt, RECOVERY_DELAY_MS, keep);
    waiting = true;
  };
  useProject.subscribe(schedule);
  useDocument.subscribe(schedule);
  if (isUnsaved()) schedule();
}

async function restore(work: RecoveredProject): Promise<boolean> {
  showProject(await readOpened(work), work.place, true);
  // Where there is no room for a second copy, the first stays.
  return host.keepRecovery(work.bytes, work.place?.handle).then(
    () => true,
    () => false,
  );
}

async function saveAside({ bytes, place }: RecoveredProject): Promise<boolean> {
  const location = await host.saveFile({ name: `recovered-${place?.name ?? `project${PROJECT_EXTENSION}`}`, bytes });
  if (location !== undefined) notify(`Saved ${location}.`);
  return location !== undefined;
}

/** The work is let go only once it is safe elsewhere, or on a plain "Discard". A failure brings the question back. */
async function offer(work: RecoveredProject, count: string): Promise<void> {
  const text = `Siegeworks closed before the changes to ${work.place?.name ?? 'a project'} were saved. They have been kept.`;
  // The window holds one project, so once it has unsaved work the rest can only go to files.
  const [main, rescue] = isUnsaved() ? ['Save to a file', saveAside] : ['Restore', restore];
  const answer = await ask(`Restore your unsaved work?${count}`, text, ['Discard', 'Ask next time', main]);
  try {
    if (answer === 'Discard' || (answer === main && (await rescue(work)))) await host.dropRecovered(work.id);
  } catch (error) {
    notifyError(error);
    await offer(work, count);
  }
}

export async function offerRecovery(recovered: readonly RecoveredProject[]): Promise<void> {
  for (const [index, work] of recovered.entries()) {
    await offer(work, recovered.length > 1 ? ` (${index + 1} of ${recovered.length})` : '');
  }
}
