import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { PlaytestEngine } from '../cad/kits/war-of-the-roses/playtest/engine.ts';
import { startThread } from './threads.ts';

/** Lends `work` an engine on each core. */
export async function withPlaytestThreads<T>(work: (engines: PlaytestEngine[]) => Promise<T>): Promise<T> {
  const threads = Array.from({ length: availableParallelism() }, () =>
    startThread(new URL('./playtest-worker.ts', import.meta.url)),
  );
  const crashes = threads.map(async (thread): Promise<never> => {
    const [error] = (await once(thread, 'error')) as [Error];
    throw error;
  });
  try {
    return await Promise.race([work(threads.map((thread) => wrap<PlaytestEngine>(nodeEndpoint(thread)))), ...crashes]);
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
