import { listInWords } from '../../base/text/words.ts';
import type { Layout } from './types.ts';

/** A sheet keeps the number that it was exported with, so there may be gaps. */
export function sheetNumber({ sheets }: Pick<Layout, 'sheets'>, index: number): number {
  return sheets[index]?.number ?? index + 1;
}

/** "sheet 2", "steps 1, 4 and 5", "sheets 1 to 9". */
export function numbered(noun: string, numbers: readonly number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)!.push(number);
    else runs.push([number]);
  }
  const words = runs.flatMap((run) => (run.length > 3 ? [`${run[0]} to ${run.at(-1)}`] : run.map(String)));
  return `${noun}${numbers.length > 1 ? 's' : ''} ${listInWords(words)}`;
}
