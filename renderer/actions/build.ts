import { create } from 'zustand';
import type { Project } from '../../cad/project/project.ts';
import { NO_BUILD } from '../../cad/shop/record/types.ts';
import { numbered } from '../../cad/shop/stock/numbers.ts';
import { ask } from '../store/dialogs.ts';
import { notify, notifyError } from '../store/notices.ts';
import { changeBuild, currentProject } from '../store/project.ts';
import type { Ticked } from '../worker/build.ts';
import { askEngine } from '../worker/engine.ts';
import type { Question } from '../worker/use-answer.ts';
import { revise } from './revise.ts';

/** By the number of a sheet, the tick that the worker has yet to answer. */
export const usePendingTicks = create<Readonly<Record<number, boolean>>>()(() => ({}));

/** One undo step. */
export async function reviseBuild(question: (project: Project) => Question<Ticked>): Promise<void> {
  await revise(
    (project) => askEngine(question(project)),
    ({ build, changes }) => changeBuild(build, changes),
  );
}

export async function tickSheets(numbers: readonly number[], isCut: boolean): Promise<void> {
  usePendingTicks.setState(Object.fromEntries(numbers.map((number) => [number, isCut])));
  await reviseBuild(
    (project) => (engine) => (isCut ? engine.markCut(project, numbers) : engine.markUncut(project, numbers)),
  ).catch(notifyError);
  const stillPending = Object.entries(usePendingTicks.getState()).filter(
    ([number, tick]) => tick !== isCut || !numbers.includes(Number(number)),
  );
  usePendingTicks.setState(Object.fromEntries(stillPending), true);
}

export function tickStep(id: string, isDone: boolean): void {
  const { build = NO_BUILD } = currentProject();
  changeBuild({ ...build, steps: [...build.steps.filter((other) => other !== id), ...(isDone ? [id] : [])] });
}

export async function startAgain(): Promise<void> {
  const text =
    'The project forgets which sheets were exported and cut, and which steps are done, and lays the whole kit out afresh. Your offcuts stay.';
  if ((await ask('Start a new copy of the kit?', text, ['Cancel', 'Start again'])) === 'Start again')
    changeBuild(NO_BUILD);
}

export function cutSheets({ build }: Project): number[] {
  return build?.sheets.flatMap(({ cut, number }) => (cut ? [number] : [])) ?? [];
}

/** On the way back to an earlier edit, Undo may pass a tick that stands for real wood. */
export function sayingWhatIsUnticked(undo: () => void): void {
  const before = cutSheets(currentProject());
  undo();
  const unticked = before.filter((number) => !cutSheets(currentProject()).includes(number));
  if (unticked.length > 0) notify(`Took the tick off ${numbered('sheet', unticked)}. Redo puts it back.`);
}
