import type { Remote } from 'comlink';
import { messageOf } from '../../cad/input-error.ts';
import type { Evaluation } from '../../cad/model/evaluation.ts';
import { receiveEvaluation, useEvaluations } from '../store/evaluation.ts';
import { currentProject, useProject } from '../store/project.ts';
import { connectWorker, WorkerStopped, type Connection } from './connection.ts';
import { applyDelta } from './delta.ts';
import type { Engine } from './engine.worker.ts';

/** An evaluation that has run this long is given up as soon as the user changes their mind. */
const PATIENCE_MS = 10_000;

let connection: Connection | undefined;
let runningSince: number | undefined;

function connected(): Connection {
  connection ??= connectWorker(() => {
    connection = undefined;
  });
  return connection;
}

/** Asks the window's standing worker. The project lives on this side, so after a crash a new worker can answer. */
export async function askEngine<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T> {
  try {
    return await connected().ask(question);
  } catch (error) {
    if (!(error instanceof WorkerStopped)) throw error;
    return connected().ask(question);
  }
}

/** One evaluation at a time, always of the newest project: edits made meanwhile are coalesced into the next. */
export async function evaluateProject(): Promise<void> {
  if (runningSince !== undefined) {
    if (performance.now() - runningSince > PATIENCE_MS) connection?.stop('The design took too long to work out.');
    return;
  }
  useEvaluations.setState({ busy: true });
  let project;
  do {
    try {
      const { delta } = await askEngine((engine) => {
        project = currentProject();
        runningSince = performance.now();
        return engine.evaluate(project);
      });
      receiveEvaluation(applyDelta(useEvaluations.getState().latest, delta) as Evaluation);
    } catch (error) {
      useEvaluations.setState({ failure: messageOf(error) });
    }
  } while (project !== currentProject());
  runningSince = undefined;
  useEvaluations.setState({ busy: false });
}

export function keepEvaluating(): void {
  useProject.subscribe(() => void evaluateProject());
  void evaluateProject();
}
