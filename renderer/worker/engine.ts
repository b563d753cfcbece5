import type { Remote } from 'comlink';
import { connectTo, standingWorker } from './connection.ts';
import type { Engine } from './engine.worker.ts';

const spawn = (): Worker => new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });

/** The window's standing worker. The project lives on this side, so after a crash a new worker can answer. */
export const { ask: askEngine, stop: stopEngine } = standingWorker<Engine>(spawn);

/** Runs long work in a worker of its own, so that the form stays live and cancelling is immediate. */
export async function runTask<T>(task: (engine: Remote<Engine>) => Promise<T>, signal: AbortSignal): Promise<T> {
  const connection = connectTo<Engine>(spawn());
  signal.addEventListener('abort', () => connection.stop('Cancelled.'));
  try {
    return await connection.ask(task);
  } finally {
    connection.stop('Finished.');
  }
}
