import type { PlaytestEngine } from './engine.ts';
import type { GameRecord } from './game.ts';
import type { Match } from './match.ts';

/** Where the work is done. To stop it, end the engines' workers, so that their answers are rejected. */
export interface Workers {
  readonly engines: readonly PlaytestEngine[];
  /** From 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Few enough that the cores finish together and progress moves, and enough to outweigh a message. */
const BATCH = 25;

/** The same workers, with their progress taken as one stretch of the whole. */
export function stretchOf({ engines, onProgress }: Workers, from: number, to: number): Workers {
  return { engines, onProgress: (share) => onProgress?.(from + share * (to - from)) };
}

/** Gives each task to the next engine that is free. The answers keep the tasks' order. */
export async function shareOut<T>(
  { engines, onProgress }: Workers,
  tasks: readonly ((engine: PlaytestEngine) => Promise<T>)[],
): Promise<T[]> {
  const answers: T[] = [];
  const waiting = tasks.entries();
  let done = 0;
  await Promise.all(
    engines.map(async (engine) => {
      for (const [index, task] of waiting) {
        answers[index] = await task(engine);
        onProgress?.(++done / tasks.length);
      }
    }),
  );
  return answers;
}

/** Plays games `from` up to `to` of every match. */
export async function playMatches(
  workers: Workers,
  matches: readonly Match[],
  to: number,
  from = 0,
): Promise<GameRecord[][]> {
  const starts = Array.from({ length: Math.ceil((to - from) / BATCH) }, (_, index) => from + index * BATCH);
  const batches = await shareOut(
    workers,
    matches.flatMap((match) =>
      starts.map((start) => (engine: PlaytestEngine) => engine.play(match, start, Math.min(BATCH, to - start))),
    ),
  );
  return matches.map((_, index) => batches.slice(index * starts.length, (index + 1) * starts.length).flat());
}
