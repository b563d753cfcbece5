import { wrap, type Remote } from 'comlink';
import type { Engine } from './engine.worker.ts';

/** The worker died, or was stopped, before it answered. */
export class WorkerStopped extends Error {
  override readonly name = 'WorkerStopped';
}

export interface Connection {
  /** Rejects with `WorkerStopped`, rather than hanging, if the worker goes. */
  ask<T>(question: (engine: Remote<Engine>) => Promise<T>): Promise<T>;
  stop(reason: string): void;
}

export function connectWorker(onStopped?: () => void): Connection {
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
  const engine = wrap<Engine>(worker);
  const waiting = new Set<(error: Error) => void>();
  let stopped: WorkerStopped | undefined;

  const stop = (reason: string): void => {
    if (stopped) return;
    stopped = new WorkerStopped(reason);
    worker.terminate();
    onStopped?.();
    for (const reject of waiting) reject(stopped);
  };
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stop(`The calculation crashed: ${event.message ?? 'its code could not be loaded'}.`);
  });
  // A worker that dies sends no event, but it does let go of its lock.
  const lock = crypto.randomUUID();
  void engine.holdLock(lock).then(
    () => navigator.locks.request(lock, () => stop('The calculation stopped without warning.')),
    () => undefined,
  );

  return {
    stop,
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (stopped) throw stopped;
        waiting.add(reject);
        void question(engine)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}

/** Runs long work in a worker of its own, so that the form stays live and cancelling is immediate. */
export async function runTask<T>(task: (engine: Remote<Engine>) => Promise<T>, signal: AbortSignal): Promise<T> {
  const connection = connectWorker();
  signal.addEventListener('abort', () => connection.stop('Cancelled.'));
  try {
    return await connection.ask(task);
  } finally {
    connection.stop('Finished.');
  }
}
