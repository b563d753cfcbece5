import type { JointSample } from '../../model/design/joint-sample.ts';
import type { Material } from '../../model/materials/material.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Instance, Part } from '../../model/design/part.ts';
import type { Artwork, Values } from '../../base/params/types.ts';
import type { BrickSize } from './size.ts';

/** What is written on a face: a number, one of the user's lines, or their logo. */
export type Legend =
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'text'; readonly text: string; readonly line: number }
  | { readonly kind: 'logo'; readonly artwork: Artwork };

export interface BrickLegends {
  readonly ends?: Exclude<Legend, { kind: 'logo' }>;
  readonly top?: Legend;
  /** The two long sides. */
  readonly near?: Legend;
  readonly far?: Legend;
}

/** One of the heights that bricks come in. Its letter is empty when they are all alike. */
export interface Grade {
  readonly letter: string;
  readonly thinnerBy: number;
}

export interface Brick extends BrickLegends {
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

export interface MadeBrick {
  /** Centred on x = y = 0, with the brick's underside on z = 0. */
  readonly pieces: readonly Instance[];
  readonly height: number;
}

export interface MadeSet extends Partial<Pick<Design, 'findings' | 'hardware' | 'tables'>> {
  readonly set: BrickSet;
  /** What the construction really gives, for a brick of full height. */
  readonly size: BrickSize;
  /** Of such a brick, in grams. */
  readonly mass: number;
  /** "5 layers of 1/8 in MDF". */
  readonly madeOf: string;
  readonly parts: readonly Part[];
  readonly bricks: readonly MadeBrick[];
}

/** One way to make bricks. */
export interface Method {
  /** Why the bricks cannot be made so, if they cannot. */
  obstacle(values: Values, set: BrickSet): Finding | undefined;
  /** Of a brick of full height. */
  realHeight(values: Values, sheet: Material): number;
  make(values: Values, set: BrickSet): MadeSet;
  /** What the sets share: steps, notes and jigs. The jigs lie on the table from x = 0 rightward, about y = 0. */
  workshop(values: Values, sets: readonly [MadeSet, ...MadeSet[]]): Partial<Design>;
  joints(values: Values, sheets: readonly Material[]): JointSample[];
}
