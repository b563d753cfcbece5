import { composePoses, lying, pointInPose } from '../../base/geometry/pose.ts';
import type { Pose, Vector } from '../../base/geometry/types.ts';
import type { Lot } from './lots.ts';
import type { Compartment, Plan } from './plan.ts';
import { turned, type Extent, type Thing } from './things.ts';

/** A thing in its place. */
export interface Stowed {
  readonly thing: Thing;
  /** Which of the like boxes it is in, and which compartment; nothing where it lies on top of them. */
  readonly box: number;
  readonly compartment?: number;
  /** Carries its pieces from the table to their places, measured from the near left corner of the inside. */
  readonly move: Pose;
}

function moveTo({ frame }: Extent, corner: Vector): Pose {
  const turn = { ...frame, origin: [0, 0, 0] } as const;
  const undo = {
    origin: pointInPose(frame, [0, 0, 0]),
    xAxis: pointInPose(turn, [1, 0, 0]),
    yAxis: pointInPose(turn, [0, 1, 0]),
  };
  return composePoses(lying(corner), undo);
}

/** One box's share of a lot, the broadest first so that piles stand. */
function shareOf({ things }: Lot, box: number, boxes: number): Thing[] {
  const each = Math.ceil(things.length / boxes);
  const face = ({ size }: Thing): number => Math.round(size[0] * size[1]);
  return things.slice(box * each, (box + 1) * each).toSorted((a, b) => face(b) - face(a));
}

function fill({ block, x, y, length, width }: Compartment, things: readonly Thing[]): { thing: Thing; move: Pose }[] {
  const { along, up, cell, columns, rows } = block;
  const heights = Array.from({ length: columns * rows }, () => 0);
  return things.map((thing, at) => {
    const pile = at % heights.length;
    const extent = turned(thing, along, up);
    const corner: Vector = [
      x + length / 2 + ((pile % columns) + (1 - columns) / 2) * cell[0] - extent.size[0] / 2,
      y + width / 2 + (Math.floor(pile / columns) + (1 - rows) / 2) * cell[1] - extent.size[1] / 2,
      heights[pile]!,
    ];
    heights[pile]! += extent.size[2];
    return { thing, move: moveTo(extent, corner) };
  });
}

export function stow({ inside, depth, onTop }: Plan, compartments: readonly Compartment[], boxes: number): Stowed[] {
  return Array.from({ length: boxes }, (_, box) => {
    const below = compartments.flatMap((place, compartment) =>
      fill(place, shareOf(place.block.lot, box, boxes)).map((one) => ({ ...one, box, compartment })),
    );
    let height = depth;
    const above = onTop
      .flatMap((lot) => shareOf(lot, box, boxes))
      .map((thing) => {
        const move = moveTo(thing, [(inside[0] - thing.size[0]) / 2, (inside[1] - thing.size[1]) / 2, height]);
        height += thing.size[2];
        return { thing, box, move };
      });
    return [...below, ...above];
  }).flat();
}
