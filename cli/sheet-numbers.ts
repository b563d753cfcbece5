import { InputError } from '../cad/base/input-error.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { quoted } from '../cad/base/text/suggest.ts';
import { listOf } from './cutting-options.ts';

/** Reads `1-3,5`. */
export function sheetNumbers(option: string, texts: readonly string[]): number[] {
  const numbers = listOf(option, texts).flatMap((entry) => {
    const [, from, to = from] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(entry) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (first >= 1 && first <= last && last <= LIMITS.pieces)
      return Array.from({ length: last - first + 1 }, (_, at) => first + at);
    throw new InputError(`${option}: ${quoted(entry)} is not a sheet’s number, or a run of them such as 1-3.`);
  });
  return [...new Set(numbers)].toSorted((a, b) => a - b);
}
