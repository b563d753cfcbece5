import { create } from 'zustand';
import { sameData } from '../../cad/base/plain-data.ts';
import { withDifference } from '../../cad/studies/workshop/merge.ts';
import { NEW_WORKSHOP, type Workshop } from '../../cad/studies/workshop/workshop.ts';
import { WORKSHOP_FORMAT, writeWorkshop } from '../../cad/studies/workshop/write.ts';
import { askEngine } from '../worker/engine.ts';
import { host } from './host.ts';
import { notifyError } from './notices.ts';

export const useWorkshop = create<Workshop>()(() => NEW_WORKSHOP);

export function currentWorkshop(): Workshop {
  return useWorkshop.getState();
}

/** As the host last had it. */
let stored: { readonly text: string | undefined; readonly workshop: Workshop } | undefined;
let syncing: Promise<unknown> = Promise.resolve();
let waiting: Promise<Workshop> | undefined;

async function exchange(): Promise<Workshop> {
  waiting = undefined;
  const text = await host.readSetting('workshop');
  if (!stored || text !== stored.text) {
    const start = await host.readSetting('start');
    const theirs = await askEngine((engine) => engine.readStoredWorkshop(text, start));
    useWorkshop.setState(withDifference(theirs, stored?.workshop ?? NEW_WORKSHOP, currentWorkshop()), true);
    stored = { text, workshop: theirs };
  }
  const workshop = currentWorkshop();
  // What an earlier release remembered is stored anew at once, since part of it lies in another setting.
  if (!sameData(workshop, text?.includes(WORKSHOP_FORMAT) ? stored.workshop : NEW_WORKSHOP)) {
    const next = writeWorkshop(workshop);
    await host.writeSetting('workshop', next);
    stored = { text: next, workshop };
  }
  return currentWorkshop();
}

/** Stores what has changed here, and takes in what another window has changed. */
export function syncWorkshop(): Promise<Workshop> {
  waiting ??= syncing.then(exchange).catch((error: unknown) => {
    notifyError(error);
    return currentWorkshop();
  });
  syncing = waiting;
  return waiting;
}

export function changeWorkshop(change: (workshop: Workshop) => Workshop): void {
  const changed = change(currentWorkshop());
  if (changed === currentWorkshop()) return;
  useWorkshop.setState(changed, true);
  void syncWorkshop();
}
