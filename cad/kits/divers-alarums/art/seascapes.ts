import { type Polyline } from 'siegeworks/kit';
import { bothSides, penOf, round } from './pen.ts';

// Every picture here is for a tile `width` across its flats, which lie at the top and the bottom.

export function openSea(width: number): Polyline[] {
  return penOf(width).lines(
    // A great wave between two small ones.
    'M-44 9 C-27 7 -25 -26 1 -27 C12 -27.4 19 -21 19 -12 Q16 -15.4 13 -15 Q14 -11 11.6 -8 Q10.6 -12.4 7 -13.6',
    'C0 -15.4 -4 -8 -2 -2 C0 5 9 9.4 17 7.4 C24 5.6 25 -6 34 -6 Q40 -6 41 -1 C35 -4 31 6 45 9',
    'M-27 8 C-19 1 -16 -20 2 -21 M-15 9.4 C-10 4 -12 -6 -6 -14',
    'M-37 20 C-29 20 -28 15 -22.6 15 Q-19.6 15 -18.6 17.6 C-23 17 -22 22.4 -14 22.4 C-6 22.4 -5 16 1 16 Q4 16 5 18.6 C0.6 18 1.6 23 9.6 23',
    'C17 23 18 16.6 24 16.6 Q27 16.6 28 19.2 C24 18.6 25 23.4 34 22.6',
    'M-21 34 q5.25 -4 10.5 0 t10.5 0 t10.5 0 t10.5 0',
    round(24, -20, 1.5),
    round(20, -28, 1.1),
  );
}

const STACKS = [
  'M-17 13 L-15 -3 L-11 -7 L-9 -23 L-3 -32 L3 -29 L7 -15 L11 -11 L14 3 L13 14',
  'M-3 -32 L-1 -17 L-5 -7 L-3 12 M-1 -17 L4 -6 L3 3 M7 -15 L4 -6 M-11 -7 L-9 4',
  'M13.1 -1 L19 -11 L24 -9 L27 0 L32 5 L34 13 M19 -11 L21 0 L19 11 M21 0 L26 7',
  'M-35 13 L-33 5 L-27 -2 L-22 0 L-16.2 6.6 M-27 -2 L-26 6 L-23 12',
  // Surf.
  'M-43 12 q4 5.4 8 1 q4.5 6 9 1 q4.5 5 9 -1 q5 7 10 1 q5 6.4 10 0.4 q5 6 10 -0.4 q5.25 6 10.5 0.6 q5.25 5 10.5 -1.6 q4.5 4.4 9 -1',
];

export function seaStacks(width: number): Polyline[] {
  return penOf(width, [0, -0.03 * width]).lines(
    ...STACKS,
    'M-31 25 q5 -3.6 10 0 t10 0 M9 26 q5 -3.6 10 0 t10 0 M-14 34 q4.7 -3.6 9.4 0 t9.4 0 t9.4 0',
    // Gulls.
    'M13 -29 q4 -3.4 6.6 1.4 q3.4 -4.4 7.4 -0.6 M-29 -20 q3 -2.6 5 1 q2.6 -3.4 5.6 -0.4',
  );
}

/** The pictures for the backs leave the foot of the tile clear for its number. */
export function reef(width: number): Polyline[] {
  return penOf(0.98 * width, [0, 0.1 * width]).lines(...STACKS);
}

export function treasureChest(width: number): Polyline[] {
  const pen = penOf(width);
  return [
    ...bothSides(
      pen.lines(
        // The box, its straps, and the lid thrown back above a heap of coins.
        'M0 10 H23 L25 -11 H0 M24.6 -7 H5 M18 -7 L16.8 10 M13.4 -7 L12.6 10 M5 -11 V-1 L0 3',
        'M22 -11 L25 -29 C25 -37 18 -39 0 -39 M25 -29 H0 M18.4 -29 Q18.6 -35 15 -38.2 M13.4 -29 Q13.6 -35 10.6 -38.7',
        'M20 -11 A3.6 3.6 0 0 0 14.6 -15.6 A3.7 3.7 0 0 0 9 -19.6 A3.6 3.6 0 0 0 3.2 -22.4 A3.4 3.4 0 0 0 0 -24.6',
        round(7, -14.6, 2.2),
        'M31 -15 L38 -17 M30 -6 L37 -4 M29.6 -23 L33.6 -27',
      ),
    ),
    ...pen.lines(round(0, -17, 2.6), round(0, -6, 1.5), 'M0 -4.5 V-1.4'),
  ];
}

/** For a dive that finds nothing. */
export function fishBones(width: number): Polyline[] {
  return penOf(width).lines(
    'M-13 -26 C-23 -26 -31 -20 -34 -14 L-26 -12 L-32 -8 C-28 -3 -21 -1 -13 -1 Q-9 -13.5 -13 -26 Z',
    'M-23.6 -20.6 l4 4 m0 -4 l-4 4',
    'M-11 -13.5 H23 Q26 -22 34 -25 Q30 -13.5 34 -2 Q26 -5 23 -13.5',
    'M0 -27 Q-8 -13.5 0 0 M7 -25.6 Q0 -13.5 7 -1.4 M13.4 -23 Q7.6 -13.5 13.4 -4 M19 -20 Q15 -13.5 19 -7',
    round(-20, -33, 2),
    round(-14, -39, 1.4),
  );
}

export function kraken(width: number): Polyline[] {
  return bothSides(
    penOf(width).lines(
      // The mantle, then each arm out to its tip and back.
      'M0 -45 C11 -45 17 -37 16 -28 C15.4 -22 12 -20 13.6 -15',
      'C16 -10 24 -11 23.6 -18 C23.2 -24 18.6 -27 20 -33 C21 -37.6 27 -38.4 28.4 -34.4 C25.6 -35.6 23 -34 23.8 -30.6 C25 -26 30 -23 29.6 -16 C29.2 -10 25 -7 20 -6.4',
      'C27 -2 36 -3 38.6 -8 C40 -11 39 -14 36.6 -15 C42.6 -16 46 -9 43 -3 C39 4.6 27 5 17 1',
      'C21 8 30 9 33.6 15 C37.6 22 32 30 26 27.4 C31 26 31.4 20.6 28 17.6 C23 13.6 14 13 9.6 4',
      'C8.6 11 15 15 18 21 C20.6 27 17.6 32 19 36 Q20 39 23.4 39 C18 43 13 39 13.4 33 C13.6 29 14.6 26 12 22 C9 17 2 14 0 5',
      // A glaring eye.
      'M2.4 -14 L11.6 -20 C12.6 -13 8 -10.4 3.6 -14.8 M7.8 -17.5 V-14.4',
      'M4 -40 Q10 -38.6 11.4 -32',
      round(26.4, -16.6, 1),
      round(24.8, -24.6, 0.8),
      round(29, -0.6, 1),
      round(36, -1.4, 0.9),
      round(20, 8.4, 1),
      round(26.6, 12.6, 1),
      round(8.6, 12.4, 1),
      round(13.2, 18.6, 0.9),
    ),
  );
}
