import { standingWorker } from '../../../worker/connection.ts';
import { useAnswerFrom, type Answer, type Question } from '../../../worker/use-answer.ts';
import type { Calculator } from './calculator.worker.ts';

/** A worker apart from the one that evaluates, so that a heat map or a tuning never holds up the form. */
export const askCalculator = standingWorker<Calculator>(
  () => new Worker(new URL('./calculator.worker.ts', import.meta.url), { type: 'module' }),
).ask;

export function useCalculation<T>(question: Question<T, Calculator>): Answer<T> {
  return useAnswerFrom(askCalculator, question);
}
