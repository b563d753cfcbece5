// What every construction means by a brick. One lies with its length along x, centred on x = y = 0 and on z = 0.
import { words, type Artwork, type Get, type JointSample, type KitOutput } from '../../kit/index.ts';
import type { About, Material, Phrase, Placed, Pose } from '../../kit/index.ts';

export interface BrickSize {
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

export const BRICKS_PER_LAYER = 3;
export const BRICKS_PER_STICK = 3;

/** In kg/m³. */
const BEECH_DENSITY = 700;

export const volume = ({ length, width, height }: BrickSize): number => length * width * height;

/** Of so many mm³ at `density` kg/m³. */
export const grams = (mm3: number, density: number): number => (mm3 * density) / 1e6;

export const woodenMass = (size: BrickSize): number => grams(volume(size), BEECH_DENSITY);

export const formatGrams = (mass: number): string => `${words.number(mass, 1)} g`;

export const formatSize = ({ length, width, height }: BrickSize): string =>
  `${words.number(length, 2)} × ${words.number(width, 2)} × ${words.length(height)}`;

/** What is written on a face: a number, one of the user's lines, or their logo. */
export type Legend =
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'text'; readonly text: string; readonly line: number }
  | { readonly kind: 'logo'; readonly artwork: Artwork };

export interface Legends {
  readonly ends?: Exclude<Legend, { kind: 'logo' }>;
  readonly top?: Legend;
  /** The two long sides. */
  readonly near?: Legend;
  readonly far?: Legend;
}

export const LONG_SIDES = ['near', 'far'] as const;
export type LongSide = (typeof LONG_SIDES)[number];

/** A long side, `depth` below the surface: centred, upright and facing outward. */
export function sidePose({ width, height }: BrickSize, side: LongSide, depth: number): Pose {
  const sign = side === 'near' ? 1 : -1;
  return { origin: [0, sign * (depth - width / 2), height / 2], xAxis: [sign, 0, 0], yAxis: [0, 0, 1] };
}

/** Both ends, likewise. */
export function endPoses({ length, height }: BrickSize, depth: number): Pose[] {
  return [1, -1].map((side) => ({
    origin: [side * (length / 2 - depth), 0, height / 2],
    xAxis: [0, side, 0],
    yAxis: [0, 0, 1],
  }));
}

/** One of the heights that bricks come in. Its letter is empty when they are all alike. */
export interface Grade {
  readonly letter: string;
  readonly thinnerBy: number;
}

export interface Brick extends Legends {
  readonly grade: Grade;
}

/** The bricks of one tower. */
export interface BrickSet {
  /** Follows `brick-` in part names; empty for a kit's only set. */
  readonly id: string;
  /** What the players call the set: its colour. */
  readonly name?: string;
  /** Used where the bricks are laser-cut. */
  readonly sheet: Material;
  readonly sheetParameter: string;
  /** Of the stain or filament. Absent where the material keeps its own. */
  readonly colour?: string;
  readonly bricks: readonly Brick[];
}

export const mostThinned = ({ bricks }: BrickSet): number => Math.max(...bricks.map(({ grade }) => grade.thinnerBy));

export interface MadeSet {
  readonly set: BrickSet;
  /** What the construction really gives, for a brick of full height. */
  readonly size: BrickSize;
  /** Of such a brick, in grams. */
  readonly mass: number;
  /** "5 layers of 1/8 in MDF". */
  readonly madeOf: string;
  /** Each brick's pieces. */
  readonly bricks: readonly Placed['instances'][];
  /** The glued strips that the bricks are snapped from, if they are, each lying as a brick does. */
  readonly sticks?: readonly Placed['instances'][];
  /** Their parts, with any findings, hardware and tables. */
  readonly output: KitOutput;
}

export type MadeSets = readonly [MadeSet, ...MadeSet[]];

/** One way to make bricks. */
export interface Method {
  /** Why the bricks cannot be made so, if they cannot. */
  obstacle?(get: Get, set: BrickSet): Obstacle | undefined;
  /** Of a brick of full height, where that is not the height asked for. */
  height?(get: Get, sheet: Material): number;
  make(get: Get, set: BrickSet): MadeSet;
  /** What the sets share: steps, notes and jigs. The jigs lie on the table from x = 0 rightward, about y = 0. */
  workshop(get: Get, sets: MadeSets): KitOutput;
  joints?(get: Get, sheets: readonly Material[]): JointSample[];
}

export interface Obstacle extends About {
  readonly message: Phrase;
  readonly remedy: Phrase;
}
