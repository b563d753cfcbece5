import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { nextToDraw } from './last-good.ts';

export interface EvaluationState {
  /** The newest, even if it cannot be made. The form and the findings come from it. */
  readonly latest?: Evaluation;
  /** The newest that has anything to draw. */
  readonly lastGood?: Evaluation;
  /** Whether the project has changed since `latest`, or is about to. */
  readonly busy: boolean;
  /** Whether the view is waiting for a pause before it draws `lastGood`. */
  readonly viewBehind?: boolean;
  /** Why the project as it stands could not be evaluated at all. */
  readonly failure?: string | undefined;
}

export const useEvaluations = create<EvaluationState>()(() => ({ busy: true }));

let underWay = 0;

/** The window is busy until the last such work has ended. */
export async function whileBusy<T>(work: () => Promise<T>): Promise<T> {
  underWay++;
  useEvaluations.setState({ busy: true });
  try {
    return await work();
  } finally {
    if (--underWay === 0) useEvaluations.setState({ busy: false });
  }
}

export function receiveEvaluation(latest: Evaluation): void {
  useEvaluations.setState(({ lastGood }) => ({ latest, lastGood: nextToDraw(lastGood, latest), failure: undefined }));
}

/** A context rather than a store, so that React may draw a new evaluation in slices between keystrokes. */
export const ShownEvaluation = createContext<Evaluation | undefined>(undefined);

/** The evaluation that views draw. Whatever an edit left unchanged in it keeps its identity, so memos hold. */
export function useEvaluation(): Evaluation {
  const evaluation = use(ShownEvaluation);
  if (!evaluation) throw new Error('A view was drawn before the first evaluation.');
  return evaluation;
}

const NO_FIELDS: readonly Field[] = [];

export function useFields(): readonly Field[] {
  return useEvaluations((state) => state.latest?.fields ?? NO_FIELDS);
}

export function useField(key: string): Field | undefined {
  return useEvaluations((state) => state.latest?.fields.find((field) => field.key === key));
}
