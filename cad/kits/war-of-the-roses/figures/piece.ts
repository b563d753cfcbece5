// What every piece that stands in a slot has in common.
import { dimension, type Dimension, type FlatPart, type KitOutput } from 'siegeworks/kit';
import { thicknessKey, type Board } from '../board/board.ts';
import { boardParams } from '../board/params.ts';
import type { House } from '../houses.ts';

/** The least ledge on each side of a peg, on which a piece stands. */
export const SHOULDER = 1;

export interface Piece {
  readonly part: FlatPart;
  readonly role: 'princess' | 'wall' | 'soldier';
  /** Whose half it stands on. Without one, each side has `count`. */
  readonly half?: House;
  readonly count: number;
  readonly squares: number;
}

export interface Pieces {
  readonly pieces: readonly Piece[];
  readonly findings: KitOutput;
}

/** How wide a piece may be. Each of two neighbours can shift by half the slot's clearance. */
export function roomFor({ pitch, peg }: Board, squares = 1): number {
  return squares * pitch - Math.max(0, peg.clearance);
}

export function pegDimensions({ peg: { pegWidth, pegLength }, material }: Board): Dimension[] {
  const half = pegWidth / 2;
  return [
    dimension('Peg', [-half, -pegLength], [half, -pegLength], -0.3 * pegWidth, boardParams.pegWidth),
    dimension('Peg length', [half, -pegLength], [half, 0], -0.6 * pegWidth, thicknessKey(material)),
  ];
}
