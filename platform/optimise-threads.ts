import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { parentPort } from 'node:worker_threads';
import type { Search } from '../cad/shop/nesting/search.ts';
import { joinSearchPool, runSearchPool } from '../cad/shop/nesting/search-pool.ts';
import { startThread } from './threads.ts';

/** The longest that a timer can wait, in ms. */
const LONGEST_WAIT = 2 ** 31 - 1;

export interface ThreadOptions<Found> {
  readonly seconds: number;
  readonly signal?: AbortSignal | undefined;
  /** Says whether a find is the best yet. */
  readonly offer: (found: Found) => boolean;
}

/** Runs the script `entry`, which calls `workInThread`, on every core until the time is up or the signal comes. */
export async function searchInThreads<Found>(entry: URL, task: unknown, options: ThreadOptions<Found>): Promise<void> {
  const { seconds, signal, offer } = options;
  if (!(seconds > 0) || signal?.aborted) return;
  const stop = new AbortController();
  const end = (): void => stop.abort();
  const timer = setTimeout(end, Math.min(seconds * 1000, LONGEST_WAIT));
  signal?.addEventListener('abort', end);
  try {
    await runSearchPool({
      task,
      offer,
      signal: stop.signal,
      seeds: Array.from({ length: availableParallelism() }, () => randomInt(2 ** 31)),
      startSearcher(onFound, onFailure) {
        const thread = startThread(entry).on('message', onFound).on('error', onFailure);
        return { send: (instruction) => thread.postMessage(instruction), terminate: () => void thread.terminate() };
      },
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', end);
  }
}

export function workInThread<Task, Found>(begin: (task: Task, seed: number) => Search<Found>): void {
  const report = (found: Found): void => parentPort?.postMessage(found);
  parentPort?.on('message', joinSearchPool({ begin, report, now: () => performance.now(), later: setImmediate }));
}
