import { paramGroup } from '../../base/params/define.ts';
import type { Point, Pose, Vector } from '../../base/geometry/types.ts';

/** Where a piece is when the game is in its box, with the lid shut. */
export interface Packed {
  readonly pose: Pose;
  /** How it moves to show what lies under it. */
  readonly explode: Vector;
}

/** Places are low corners in mm, from the near left corner of the box's floor. Sizes are along the box's own axes. */
export interface Compartment {
  /** Counted from 1. */
  readonly number: number;
  readonly holds: string;
  readonly count: number;
  /** Both, in words. */
  readonly label: string;
  readonly at: Vector;
  /** Inside. */
  readonly size: Vector;
  /** In a tray: from 0 to 1, and how its things lie, such as "on edge". */
  readonly fullness?: number;
  readonly lying?: string;
  /** In a tray: how many such things it would take. */
  readonly capacity?: number;
}

export interface Tray {
  readonly name: string;
  readonly at: Vector;
  /** Outside. */
  readonly size: Vector;
  /** 1 stands on the floor, 2 on a tray of layer 1, and so on. */
  readonly layer: number;
  readonly compartments: readonly Compartment[];
  /** Their middle lines, from above. */
  readonly dividers: readonly (readonly [from: Point, to: Point])[];
}

/** What goes where in the box, in words. */
export interface Packing {
  /** How many like boxes share the game. */
  readonly boxes: number;
  readonly inside: Vector;
  /** The thickness of whatever divides it. */
  readonly wall: number;
  /** What each compartment holds, in words. */
  readonly compartments: readonly string[];
  readonly wells: readonly Compartment[];
  /** None in a box with fixed dividers. */
  readonly trays: readonly Tray[];
  /** What lies over them, from the lowest up. */
  readonly onTop: readonly string[];
  /** Each kind of thing with its number, and the unit of one of them to draw. */
  readonly kinds: readonly { readonly label: string; readonly unit: string }[];
  /** How to shut it, as a sentence. */
  readonly closing: string;
  /** The names of the parts of the box and its trays. */
  readonly ownParts: readonly string[];
  /** What the trays were arranged from. An export records it, and it comes back in `exportedPlansParam`. */
  readonly plan?: string | undefined;
}

/** It is in no form and no project's values, since it comes from the record of the build. */
export const exportedPlansParam = paramGroup('Box').text('build.trayPlans', {
  label: 'Exported trays',
  help: 'The plans of the trays that have been exported, one to a line.',
  default: '',
  maxLength: Infinity,
  state: true,
});

/** The pieces that go in the box, and the box's own, each in its packed place. */
export function packedPieces<Piece extends { readonly packed?: Packed }>(pieces: readonly Piece[]): (Piece & Packed)[] {
  return pieces.flatMap((piece) => (piece.packed ? [{ ...piece, ...piece.packed }] : []));
}

/** The trays that are seen from above once a layer is in: its own, and those of lower layers that reach up into it. */
export function traysSeen(trays: readonly Tray[], layer: number): Tray[] {
  const isUnder = (tray: Tray, other: Tray): boolean =>
    other.layer === tray.layer + 1 && Math.hypot(other.at[0] - tray.at[0], other.at[1] - tray.at[1]) < 1;
  return trays.filter(
    (tray) => tray.layer === layer || (tray.layer < layer && !trays.some((other) => isUnder(tray, other))),
  );
}

/** Where a tray's dividers stand, as seen from above. */
export function dividerStrips({ dividers }: Tray, wall: number): Pick<Tray, 'at' | 'size'>[] {
  return dividers.map(([[x, y], [toX, toY]]) => {
    const [long, wide] = [Math.max(wall, Math.abs(toX - x)), Math.max(wall, Math.abs(toY - y))];
    return { at: [(x + toX - long) / 2, (y + toY - wide) / 2, 0], size: [long, wide, 0] };
  });
}

export function nameLayer(layer: number, layers: number): string {
  return layers === 1
    ? 'The trays'
    : `Layer ${layer}${layer === 1 ? ', on the floor' : layer === layers ? ', on top' : ''}`;
}
