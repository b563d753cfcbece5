import { lying, space, type Get, type Panel, type Pose, type Ring, type Size, type Vector } from '../../kit/index.ts';
import type { Measures, Stuff, Style } from './shell.ts';
import type { Extent, Thing } from './things.ts';

/** A thing in its place. */
export interface Stowed {
  readonly thing: Thing;
  /** Which of the like boxes it is in, and which compartment; nothing where it lies on top of them. */
  readonly box: number;
  readonly compartment?: number;
  /** Carries its pieces from the table to their places, measured from the near left corner of the inside. */
  readonly move: Pose;
}

/** How a box is divided, and where each thing goes. */
export interface Interior {
  readonly inside: Vector;
  /** The things are shared evenly among this many like boxes. */
  readonly boxes: number;
  readonly needsLargerSheets: boolean;
  readonly compartments: readonly { readonly holds: string; readonly size: Vector }[];
  /** From the lowest up. */
  readonly onTop: readonly string[];
  readonly stowed: readonly Stowed[];
  dividers(this: void, measures: Measures, clear: readonly Ring[]): Panel[];
}

/** What a box must allow for, whatever is in it. */
export interface Demands {
  readonly boxes: number;
  readonly divider: number;
  readonly clearance: number;
  /** Kept free under the lid. */
  readonly headroom: number;
  readonly least: Vector;
  canCut(this: void, inside: Vector): boolean;
}

export const MOST_BOXES = 4;

export function fitsOnSheet({ width, height }: Size, rooms: readonly Size[]): boolean {
  return rooms.some((room) => Math.max(width, height) <= room.width && Math.min(width, height) <= room.height);
}

/**
 * As few boxes as the listed sheets allow. Failing that, as few as the bed allows: the layout then offers to add a
 * sheet that is large enough.
 */
export function inFewestBoxes(
  style: Style,
  stuff: Stuff,
  get: Get,
  plan: (limits: Pick<Demands, 'boxes' | 'canCut'>) => Omit<Interior, 'boxes' | 'needsLargerSheets'> | undefined,
): Interior | undefined {
  const { id } = stuff.sheet;
  const anySheet = { [`materials.${id}.stock`]: [], [`materials.${id}.offcuts`]: [] };
  for (const needsLargerSheets of [false, true]) {
    const rooms = (needsLargerSheets ? get.with(anySheet) : get).rooms(stuff.sheet);
    const canCut = (inside: Vector): boolean =>
      style.measures(inside, stuff).largest.every((panel) => fitsOnSheet(panel, rooms));
    for (let boxes = 1; boxes <= MOST_BOXES; boxes++) {
      const found = plan({ boxes, canCut });
      if (found) return { ...found, boxes, needsLargerSheets };
    }
  }
  return undefined;
}

/** Carries something from where it is to lie square, with its low corner at `corner`. */
export function moveTo({ frame }: Extent, corner: Vector): Pose {
  const turn = { ...frame, origin: [0, 0, 0] } as const;
  const undo = {
    origin: space.toLocal(frame, [0, 0, 0]),
    xAxis: space.toLocal(turn, [1, 0, 0]),
    yAxis: space.toLocal(turn, [0, 1, 0]),
  };
  return space.compose(lying(corner), undo);
}

/** One box's share of some things, the broadest first so that piles stand. */
export function share(things: readonly Thing[], box: number, boxes: number): Thing[] {
  const each = Math.ceil(things.length / boxes);
  const face = ({ size }: Thing): number => Math.round(size[0] * size[1]);
  return things.slice(box * each, (box + 1) * each).toSorted((a, b) => face(b) - face(a));
}

/** One on another in the middle of the box, from `height` up. */
export function stowOnTop(things: readonly Thing[], inside: Vector, height: number, box: number): Stowed[] {
  return things.map((thing) => {
    const move = moveTo(thing, [(inside[0] - thing.size[0]) / 2, (inside[1] - thing.size[1]) / 2, height]);
    height += thing.size[2];
    return { thing, box, move };
  });
}
