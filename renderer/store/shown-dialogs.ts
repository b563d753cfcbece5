import { create } from 'zustand';
import { ask } from './dialogs.ts';

/** A dialog that is on the screen. */
export interface ShownDialog {
  readonly title: string;
  /** Whether closing it would lose something that the user has entered. */
  readonly holdsWork: boolean;
  /** Puts that work into the project, and says whether it could. */
  readonly keep?: (() => boolean) | undefined;
  readonly close: () => void;
}

/** By id, the uppermost last. */
export const useShownDialogs = create<Readonly<Record<string, ShownDialog>>>()(() => ({}));

export function dialogsWithWork(): ShownDialog[] {
  return Object.values(useShownDialogs.getState()).filter(({ holdsWork }) => holdsWork);
}

export async function mayDiscard(title: string): Promise<boolean> {
  const text = `What you entered in “${title}” has not been used yet.`;
  return (await ask('Discard what you entered?', text, ['Discard', 'Keep editing'])) === 'Discard';
}

/** Resolves to whether it was closed. */
export async function leaveDialog({ title, holdsWork, close }: ShownDialog): Promise<boolean> {
  if (holdsWork && !(await mayDiscard(title))) return false;
  close();
  return true;
}

/** Closes them from the top down, until the user chooses to stay in one. */
export async function leaveDialogs(): Promise<boolean> {
  for (const dialog of Object.values(useShownDialogs.getState()).toReversed()) {
    if (!(await leaveDialog(dialog))) return false;
  }
  return true;
}
