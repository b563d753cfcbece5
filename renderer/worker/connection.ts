import { wrap, type Remote } from 'comlink';
import type { holdLock } from './hold-lock.ts';

/** The worker died, or was stopped, before it answered. */
class WorkerStopped extends Error {
  override readonly name = 'WorkerStopped';
}

interface Watchable {
  readonly holdLock: typeof holdLock;
}

export type Ask<Api> = <T>(question: (api: Remote<Api>) => Promise<T>) => Promise<T>;

export interface Connection<Api> {
  /** Rejects, rather than hanging, if the worker goes. */
  readonly ask: Ask<Api>;
  readonly stop: (reason: string) => void;
}

export function connectTo<Api extends Watchable>(worker: Worker, onStopped?: () => void): Connection<Api> {
  const api = wrap<Api>(worker);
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
  // A worker that dies sends no event, but it does let go of its lock. Where there are no locks, it goes unwatched.
  const lock = crypto.randomUUID();
  (api as Remote<Watchable>)
    .holdLock(lock)
    .then(() => navigator.locks.request(lock, () => stop('The calculation stopped without warning.')))
    .catch(() => undefined);

  return {
    stop,
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (stopped) throw stopped;
        const answer = question(api);
        waiting.add(reject);
        void answer.then(resolve, reject).finally(() => waiting.delete(reject));
      }),
  };
}

/** A worker that is started when it is first asked, and replaced when it dies. A lost question is asked once more. */
export function standingWorker<Api extends Watchable>(spawn: () => Worker): Connection<Api> {
  let connection: Connection<Api> | undefined;
  const connected = (): Connection<Api> =>
    (connection ??= connectTo<Api>(spawn(), () => {
      connection = undefined;
    }));
  return {
    stop: (reason) => connection?.stop(reason),
    async ask(question) {
      try {
        return await connected().ask(question);
      } catch (error) {
        if (!(error instanceof WorkerStopped)) throw error;
        return connected().ask(question);
      }
    },
  };
}
