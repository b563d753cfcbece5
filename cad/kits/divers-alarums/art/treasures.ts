import { round } from './pen.ts';

/** Path data about 100 units across, in the order that it is painted. */
export type Painting = readonly (readonly [colour: string, data: string])[];

const GOLD = '#E8B130';
const PALE_GOLD = '#F9DE7E';
const DARK_GOLD = '#A8701A';
const RUBY = '#C22E44';
const EMERALD = '#1F9A78';
const PEARL = '#FFFFFF';

function oval(x: number, y: number, across: number, down: number): string {
  return `M${x + across} ${y} A${across} ${down} 0 0 1 ${x - across} ${y} A${across} ${down} 0 0 1 ${x + across} ${y} Z`;
}

function glint(x: number, y: number, size: number): string {
  const [left, right, top, foot] = [x - size, x + size, y - size, y + size];
  return `M${x} ${top} Q${x} ${y} ${right} ${y} Q${x} ${y} ${x} ${foot} Q${x} ${y} ${left} ${y} Q${x} ${y} ${x} ${top} Z`;
}

function lyingCoin(x: number, y: number): Painting {
  return [
    [DARK_GOLD, `M${x + 22} ${y} v6 a22 8 0 0 1 -44 0 v-6 Z`],
    [GOLD, oval(x, y, 22, 8)],
    [PALE_GOLD, oval(x, y, 16, 5)],
  ];
}

export const DOUBLOONS: Painting = [
  ...[20, 11, 2, -7, -16, -25].flatMap((y, index) => lyingCoin(-17 + (index % 2) * 3, y)),
  [DARK_GOLD, round(19, 12, 27)],
  [GOLD, round(16, 12, 26)],
  [PALE_GOLD, round(16, 12, 21.6)],
  [GOLD, round(16, 12, 20)],
  [
    DARK_GOLD,
    'M6 24 V17 L8 15 V6 L5 4 V-2 H9.4 V1 H13.8 V-2 H18.2 V1 H22.6 V-2 H27 V4 L24 6 V15 L26 17 V24 H19 V17 Q16 12 13 17 V24 Z',
  ],
  [PEARL, `${glint(26, -28, 10)} ${glint(39, -17, 5)}`],
];

export const PEARL_IN_SHELL: Painting = [
  [
    '#B5577A',
    'M-14 16 L-42 -6 Q-48 -18 -36 -23 Q-36 -37 -22 -36 Q-16 -48 -7 -42 Q0 -48 7 -42 Q16 -48 22 -36 Q36 -37 36 -23 Q48 -18 42 -6 L14 16 Z',
  ],
  [
    '#F0AEBF',
    'M-9 14 L-38 -8 Q-42 -16 -33 -19 Z M-6 14 L-32 -24 Q-31 -33 -22 -31 Z M-3 14 L-18 -34 Q-14 -42 -8.6 -37 Z M0 14 L-4.6 -38.6 Q0 -43 4.6 -38.6 Z M3 14 L18 -34 Q14 -42 8.6 -37 Z M6 14 L32 -24 Q31 -33 22 -31 Z M9 14 L38 -8 Q42 -16 33 -19 Z',
  ],
  ['#8E3F62', 'M-43 19 Q-34 43 0 43 Q34 43 43 19 Z'],
  ['#F7CDD6', 'M-43 19 Q-30 7 0 7 Q30 7 43 19 Q40 28 30 26 Q24 34 12 30 Q0 37 -12 30 Q-24 34 -30 26 Q-40 28 -43 19 Z'],
  ['#D98CA4', oval(0, 21, 18, 5)],
  ['#B9C6DA', round(0, 6, 17)],
  ['#EEF2F8', round(-1.6, 4.2, 14.4)],
  [PEARL, `${round(-6, -1, 4.6)} ${glint(13, -8, 9)}`],
];

export const GOBLET: Painting = [
  [
    GOLD,
    'M-28 -38 H28 C28 -12 20 0 5 6 V12 Q12 16 5 21 Q5 34 22 38 V42 Q0 48 -22 42 V38 Q-5 34 -5 21 Q-12 16 -5 12 V6 C-20 0 -28 -12 -28 -38 Z',
  ],
  [
    DARK_GOLD,
    'M21 -34 L28 -38 C28 -12 20 0 5 6 V9 H-5 V6 C14 1 21 -14 21 -34 Z M-22 39 Q0 45 22 39 V42 Q0 48 -22 42 Z M-6 20 Q0 22 6 20 L5 23 H-5 Z',
  ],
  [PALE_GOLD, `${oval(0, -38, 29, 7)} M-23 -28 L-19 -27 Q-18 -12 -10 -3 Q-21 -10 -23 -28 Z`],
  [DARK_GOLD, `${oval(0, -38, 25, 4.6)} ${oval(0, -16, 8, 10)}`],
  [RUBY, oval(0, -16, 6, 8)],
  [EMERALD, `${oval(-13, -19, 2.6, 4)} ${oval(13, -19, 2.6, 4)} ${round(0, 16, 2.6)}`],
  [PEARL, `${round(-2, -19, 1.8)} ${glint(36, 4, 9)} ${glint(-34, 12, 6)}`],
];

export const CROWN: Painting = [
  [RUBY, 'M-30 10 C-40 -34 40 -34 30 10 Z'],
  [DARK_GOLD, oval(0, 29, 33, 7)],
  [
    GOLD,
    'M-33 17 L-42 -17 Q-30 6 -23 -2 Q-20 -8 -21 -25 Q-15 2 -8 -4 Q-2 -12 0 -34 Q2 -12 8 -4 Q15 2 21 -25 Q20 -8 23 -2 Q30 6 42 -17 L33 17 Z',
  ],
  [PALE_GOLD, 'M-35 16 Q0 7 35 16 L34 30 Q0 21 -34 30 Z'],
  [
    DARK_GOLD,
    `M-35 15 Q0 6 35 15 V17 Q0 8 -35 17 Z ${round(-42, -18, 4.6)} ${round(-21, -26, 4.6)} ${round(0, -35, 5.6)} ${round(21, -26, 4.6)} ${round(42, -18, 4.6)}`,
  ],
  [EMERALD, `M0 -7 L4.6 0 L0 7 L-4.6 0 Z ${oval(-14, 19.6, 4, 3)} ${oval(14, 19.6, 4, 3)}`],
  [RUBY, `${oval(0, 19, 5.4, 4)} ${round(-26, 21.6, 2.8)} ${round(26, 21.6, 2.8)}`],
  [
    PEARL,
    `${round(-42, -18, 3.6)} ${round(-21, -26, 3.6)} ${round(0, -35, 4.6)} ${round(21, -26, 3.6)} ${round(42, -18, 3.6)}`,
  ],
];

export const RUBY_GEM: Painting = [
  [RUBY, 'M-24 -28 H24 L42 -7 L0 42 L-42 -7 Z'],
  ['#E8637A', 'M-24 -28 L-17 -7 H-42 Z M0 -28 L17 -7 H-17 Z'],
  ['#F59AA8', 'M-24 -28 H0 L-17 -7 Z'],
  ['#D9455C', 'M0 -28 H24 L17 -7 Z M-42 -7 H-17 L0 42 Z'],
  ['#861A30', 'M17 -7 H42 L0 42 Z'],
  [PEARL, `${glint(-24, -28, 13)} ${glint(31, 22, 8)} ${glint(20, -38, 5)} ${glint(-30, 24, 5)}`],
];
