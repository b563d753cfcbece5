import { create } from 'zustand';

export type DialogName = 'export' | 'fit-test' | 'test-card' | 'shortcuts';

export interface Question {
  readonly title: string;
  readonly text: string;
  /** The main one last. */
  readonly answers: readonly string[];
  /** What a box holds at first. With it, `text` is the box's label, and the answer is what was typed. */
  readonly suggestion?: string;
  /** `undefined` when the dialog is closed without an answer. */
  readonly resolve: (answer: string | undefined) => void;
}

interface DialogState {
  /** Each lies over the one before it, which is as it was left when that one closes. */
  readonly open: readonly DialogName[];
  readonly question: Question | undefined;
}

export const useDialogs = create<DialogState>()(() => ({ open: [], question: undefined }));

export function openDialog(name: DialogName): void {
  useDialogs.setState(({ open }) => ({ open: [...open.filter((other) => other !== name), name] }));
}

/** Closes the uppermost. */
export function closeDialog(): void {
  useDialogs.setState(({ open }) => ({ open: open.slice(0, -1) }));
}

function pose(question: Omit<Question, 'resolve'>): Promise<string | undefined> {
  useDialogs.getState().question?.resolve(undefined);
  return new Promise((settle) => {
    const resolve = (answer: string | undefined): void => {
      useDialogs.setState({ question: undefined });
      settle(answer);
    };
    useDialogs.setState({ question: { ...question, resolve } });
  });
}

export function ask(title: string, text: string, answers: readonly string[]): Promise<string | undefined> {
  return pose({ title, text, answers });
}

export function askForText(
  title: string,
  label: string,
  suggestion: string,
  action: string,
): Promise<string | undefined> {
  return pose({ title, text: label, suggestion, answers: [action] });
}
