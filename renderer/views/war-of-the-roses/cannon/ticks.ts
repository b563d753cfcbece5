import { tidy } from '../../../../cad/base/units/units.ts';

/** Round numbers from 0 up to `most`, about `count` of them. */
export function ticksUpTo(most: number, count: number): number[] {
  if (!(most > 0)) return [0];
  const rough = most / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  return Array.from({ length: Math.floor(most / step + 1e-9) + 1 }, (_, index) => tidy(index * step));
}
