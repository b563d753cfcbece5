import { regionContains } from '../../base/geometry/measure.ts';
import { applyPose, pointInPose } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import type { Design } from '../../model/design/design.ts';
import type { Instance, Part, Solid } from '../../model/design/part.ts';
import { boxCorners, boxOfPoints, type Box3 } from '../../model/solids/box.ts';
import { solidOf } from '../../model/solids/solid.ts';

/** Further than any place that is asked about lies from its own piece. */
const REACH = 2;

export interface Piece extends Instance {
  readonly body: Part;
  /** In the part's own coordinates, and on the table. */
  readonly ownBox: Box3;
  readonly box: Box3;
}

/** Points whose box holds the solid. */
function extremesOf(solid: Solid): readonly Vector[] {
  switch (solid.shape) {
    case 'extrude':
      return solid.regions.flatMap(({ outline }) =>
        outline.flatMap(([x, y]): Vector[] => [
          [x, y, 0],
          [x, y, solid.height],
        ]),
      );
    case 'revolve':
    case 'coil':
      return solid.profile.flatMap(([radius, z]): Vector[] => [
        [-radius, -radius, z],
        [radius, radius, z + ('rise' in solid ? solid.rise : 0)],
      ]);
    case 'hull':
      return solid.points;
    case 'placed':
      return boxCorners(boxOfPoints(extremesOf(solid.solid))).map((corner) => applyPose(solid.pose, corner));
    case 'union':
      return solid.solids.flatMap(extremesOf);
    case 'subtract':
      return extremesOf(solid.solid);
  }
}

export function piecesOf({ parts, instances }: Design, thicknessOf: (part: Part) => number): Piece[] {
  const bodies = new Map(
    parts.map((body) => [body.name, { body, ownBox: boxOfPoints(extremesOf(solidOf(body, thicknessOf(body)))) }]),
  );
  return instances.map((instance) => {
    const { body, ownBox } = bodies.get(instance.part)!;
    return {
      ...instance,
      body,
      ownBox,
      box: boxOfPoints(boxCorners(ownBox).map((corner) => applyPose(instance.pose, corner))),
    };
  });
}

function meet(a: Box3, b: Box3, slack = 0): boolean {
  return ([0, 1, 2] as const).every((axis) => a.min[axis] <= b.max[axis] + slack && b.min[axis] <= a.max[axis] + slack);
}

/** A solid part counts as its whole box, which errs on the side of leaving a face alone. */
function holds({ body, pose, ownBox, box }: Piece, point: Vector): boolean {
  if (!meet(box, { min: point, max: point })) return false;
  const own = pointInPose(pose, point);
  return meet(ownBox, { min: own, max: own }) && (body.kind !== 'flat' || regionContains(body, [own[0], own[1]]));
}

/** Gives the other pieces that fill a place close to this one, given in its own coordinates. */
export function piecesAround(piece: Piece, all: readonly Piece[]): (place: Vector) => Piece[] {
  const near = all.filter((other) => other !== piece && meet(piece.box, other.box, REACH));
  return (place) => {
    const point = applyPose(piece.pose, place);
    return near.filter((other) => holds(other, point));
  };
}

/** Tells whether such a place is inside another piece or under the table. */
export function occupiedAround(piece: Piece, all: readonly Piece[]): (place: Vector) => boolean {
  const piecesAt = piecesAround(piece, all);
  return (place) => applyPose(piece.pose, place)[2] < 0 || piecesAt(place).length > 0;
}
