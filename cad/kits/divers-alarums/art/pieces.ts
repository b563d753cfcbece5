import { polar, type Point, type Polyline, type Ring } from 'siegeworks/kit';
import { bothSides, mirrored, penOf, round } from './pen.ts';

export interface Silhouette {
  readonly outline: Ring;
  readonly lines: readonly Polyline[];
}

/** Shares of a diver's height: the width of his boots, and how deep a well they can enter before his hands meet it. */
export const BOOTS = { width: 0.48, depth: 0.3 } as const;

/** A helmet diver, standing on y = 0, with a clear place on his chest. */
export function diver(height: number): Silhouette & { readonly chest: Point } {
  const pen = penOf(height, [0, height]);
  const half = pen.lines(
    'M4.6 0 V2.6 C11 4.4 15 8.6 16.4 13 H19.6 V25 H16.4 Q15.4 28 13.4 30.6 Q12.6 32.6 15 33.2',
    'C25 35 31 42 32.6 53 L33.4 60 C35 66 31.6 69.6 27.6 69.6 H24 Q21.2 69.6 21 72.4 L20.6 80 Q20.6 82.4 24 83 V100',
  );
  return {
    outline: mirrored(half.flat()),
    lines: [
      ...pen.lines(
        round(0, 18.6, 10.6),
        round(0, 18.6, 7.8),
        'M-4.6 17.6 Q-4 14.4 -1 13.8',
        'M-4 62 H4 V70 H-4 Z M0 76 V97.6',
      ),
      ...bothSides(
        pen.lines(
          'M0 33.4 Q7 33.4 11 31.4 M0 41 Q14 41 19.4 36.8',
          'M19.4 46 Q21.6 54 21.4 62 Q21.4 66 23 67.4 M21.4 59.6 L31 58.6 M4 63.4 H19 M4 68.6 H19',
          'M0 84.6 H18.6 M3 94 Q4 88.6 12 88.6 Q20 88.6 21.4 94 Z',
          round(6, 37, 0.9),
          round(13, 35.8, 0.9),
        ),
      ),
    ],
    chest: pen.map([0, 51.6]),
  };
}

/** Shares of a sail's height: the width of the foot of its mast. */
export const MAST_FOOT = 0.4;

/** A square sail and pennant, from the right of its foot on y = 0 anticlockwise to the left. */
export function sail(height: number): Silhouette & { readonly middle: Point } {
  const pen = penOf(height, [0, height]);
  return {
    outline: pen
      .lines(
        'M20 100 V96 Q20 94 17 93.4 C10 92.4 6 90 6 85 Q6 80.6 11 81.2 Q24 82.6 34 88 C41 68 39 46 30 29.6 H34 V23 H8 Q4.6 23 4.6 20 Q4.6 17 8 16.6',
        'C16 16 22 14 30 6.6 C20 8 15 1 4.6 2.4 Q3.6 0 0 0 Q-4.6 0 -4.6 4.6 V20 Q-4.6 23 -8 23 H-34 V29.6 H-30',
        'C-39 46 -41 68 -34 88 Q-24 82.6 -11 81.2 Q-6 80.6 -6 85 C-6 90 -10 92.4 -17 93.4 Q-20 94 -20 96 V100',
      )
      .flat(),
    lines: [
      ...bothSides(pen.lines('M0 29.6 H28 M19 29.6 C26 46 27 66 23 81.4 M9 24.6 V29.6 M22 24.6 V29.6')),
      ...pen.lines('M3.6 4.6 V16 M7 9 Q13 8.6 20 10.6'),
    ],
    middle: pen.map([0, 54]),
  };
}

/** A skull on a burst of splinters, `size` across. */
export function damageCounter(size: number): Silhouette {
  const pen = penOf(size);
  return {
    outline: Array.from({ length: 24 }, (_, index) => polar(size * (index % 2 ? 0.41 : 0.5), 15 * index)),
    lines: bothSides(
      pen.lines(
        'M0 -30 C15 -30 25 -20 25 -7 C25 0 22 4 22 9 Q21 14 13 15 V25 Q7 28 0 28 M4.6 19 V27.6 M0 4 L4 12 H0',
        'M4.6 -4 C6 -12 18 -12 18 -3 C18 5 6 5 4.6 -4 Z',
      ),
    ),
  };
}

/** Tells the players' pieces apart without paint, and in too little light for colour. */
export const EMBLEMS = {
  anchor: `${round(0, -38, 10)} M0 -28 V46 M-20 -16 H20 M-40 10 Q-34 40 0 46 Q34 40 40 10 M-46 24 L-40 10 L-26 18 M46 24 L40 10 L26 18`,
  star: 'M0 -48 L12 -13 L48 -13 L19 9 L30 44 L0 23 L-30 44 L-19 9 L-48 -13 L-12 -13 Z',
  moon: 'M24 -40 A46 46 0 1 0 36 30 A38 38 0 0 1 24 -40 Z',
  fish: 'M46 -24 C20 14 -16 46 -48 0 C-16 -46 20 -14 46 24 Z',
  trident:
    'M0 48 V-48 M-32 -40 V-14 C-32 20 32 20 32 -14 V-40 M-11 -32 L0 -48 L11 -32 M-44 -24 L-32 -40 M44 -24 L32 -40',
  diamond: 'M0 -48 L36 0 L0 48 L-36 0 Z M0 -20 L15 0 L0 20 L-15 0 Z',
} as const;
