import { messageOf } from '../../cad/base/input-error.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { receiveEvaluation, useEvaluations, whileBusy } from '../store/evaluation.ts';
import { currentProject, useProject } from '../store/project.ts';
import { applyDelta } from './delta.ts';
import { askEngine, stopEngine } from './engine.ts';

/** An evaluation that has run this long is given up as soon as the user changes their mind. */
const PATIENCE_MS = 10_000;

let runningSince: number | undefined;

async function catchUp(): Promise<void> {
  let project;
  do {
    try {
      const evaluation = await askEngine(async (engine) => {
        project = currentProject();
        runningSince = performance.now();
        const { first, further } = await engine.evaluate(project);
        let built = applyDelta(useEvaluations.getState().latest, first);
        for (let index = 1; index <= further; index++) built = applyDelta(built, (await engine.slice(index)).delta);
        return built as Evaluation;
      });
      receiveEvaluation(evaluation);
    } catch (error) {
      useEvaluations.setState({ failure: messageOf(error) });
    }
  } while (project !== currentProject());
  runningSince = undefined;
}

/** One evaluation at a time, always of the newest project: edits made meanwhile are coalesced into the next. */
export async function evaluateProject(): Promise<void> {
  if (runningSince === undefined) await whileBusy(catchUp);
  else if (performance.now() - runningSince > PATIENCE_MS) stopEngine('The design took too long to work out.');
}

export function keepEvaluating(): void {
  useProject.subscribe(() => void evaluateProject());
  void evaluateProject();
}
