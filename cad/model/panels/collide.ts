import { intersect, offset } from '../../base/geometry/clip.ts';
import { croppedTo } from '../../base/geometry/crop.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { addVectors, applyPose, dot, pointInPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Bounds, Ring, Vector } from '../../base/geometry/types.ts';
import { boxCorners, boxOfPoints } from '../solids/box.ts';
import {
  crossingOf,
  lengthOfSpan,
  mergeSpans,
  overlappingSlices,
  slicesOf,
  spanOf,
  turnsInTheWay,
  type Span,
} from './section.ts';
import type { Slab } from './types.ts';

const slabs = new WeakMap<Slab, readonly Vector[]>();

/** The corners of the slab that holds a panel. */
export function cornersOf(panel: Slab): readonly Vector[] {
  if (!slabs.has(panel)) {
    const { minX, minY, maxX, maxY } = boundsOf(panel.outline);
    const corners = boxCorners({ min: [minX, minY, 0], max: [maxX, maxY, panel.material.thickness] });
    slabs.set(
      panel,
      corners.map((corner) => applyPose(panel.pose, corner)),
    );
  }
  return slabs.get(panel)!;
}

/** How far the corners reach along an axis, to the low side (-1) or the high (1). */
function reachAlong(corners: readonly Vector[], axis: Vector, side: 1 | -1): number {
  let most = -Infinity;
  for (let index = 0; index < corners.length; index++) most = Math.max(most, side * dot(corners[index]!, axis));
  return side * most;
}

/** The stretch of a journey along `direction` over which two panels' slabs may overlap by more than `depth`. */
function encounter(mover: Slab, other: Slab, direction: Vector, depth: number): Span | undefined {
  const moving = cornersOf(mover);
  const still = cornersOf(other);
  const { pose: own } = mover;
  const { pose } = other;
  let from = 0;
  let to = Infinity;
  // The normals come first, as they part most pairs.
  for (const axis of [zAxisOf(own), zAxisOf(pose), own.xAxis, own.yAxis, pose.xAxis, pose.yAxis]) {
    const enters = reachAlong(still, axis, -1) - reachAlong(moving, axis, 1) + depth;
    const leaves = reachAlong(still, axis, 1) - reachAlong(moving, axis, -1) - depth;
    const speed = dot(direction, axis);
    if (Math.abs(speed) > 1e-9) {
      from = Math.max(from, Math.min(enters / speed, leaves / speed));
      to = Math.min(to, Math.max(enters / speed, leaves / speed));
      if (from >= to) return undefined;
    } else if (enters >= 0 || leaves <= 0) return undefined;
  }
  return [from, to];
}

/** A quick test that rules out most pairs. */
export function mayOverlap(a: Slab, b: Slab, depth: number): boolean {
  return encounter(a, b, [0, 0, 0], depth) !== undefined;
}

const holeBounds = new WeakMap<readonly Ring[], readonly Bounds[]>();
/** In mm, so that what a crop leaves in place of the far corners touches nothing. */
const CROP_MARGIN = 1;

/** Without the holes and corners that the other panel comes nowhere near. A floor may have a thousand of each. */
function near(panel: Slab, other: Slab): Slab {
  const { pose, material, outline, holes } = panel;
  const { min, max } = boxOfPoints(cornersOf(other).map((corner) => pointInPose(pose, corner)));
  if (!holeBounds.has(holes)) holeBounds.set(holes, holes.map(boundsOf));
  const bounds = holeBounds.get(holes)!;
  return {
    pose,
    material,
    outline: croppedTo(outline, {
      minX: min[0] - CROP_MARGIN,
      minY: min[1] - CROP_MARGIN,
      maxX: max[0] + CROP_MARGIN,
      maxY: max[1] + CROP_MARGIN,
    }),
    holes: holes.filter((_, at) => {
      const { minX, minY, maxX, maxY } = bounds[at]!;
      return minX <= max[0] && maxX >= min[0] && minY <= max[1] && maxY >= min[1];
    }),
  };
}

/** A few long slices mostly settle whether panels collide, and curves make many short ones. */
const FIRST_SLICES = 8;

/** Whether two panels take the same room, anywhere more deeply than `depth`. */
export function collide(a: Slab, b: Slab, depth: number): boolean {
  const crossing = crossingOf(near(a, b), near(b, a));
  if (crossing) {
    const isDeep = (span: Span): boolean => lengthOfSpan(span) > depth;
    const overlapIn = (some: Span[]): boolean => mergeSpans(overlappingSlices(crossing, depth / 2, some)).some(isDeep);
    const slices = slicesOf(crossing, depth / 2);
    const first = slices.filter(isDeep).slice(0, FIRST_SLICES);
    return overlapIn(first) || (first.length < slices.length && overlapIn(slices));
  }
  if (!mayOverlap(a, b, depth)) return false;
  const seenFromA = mapRegion(b, ([x, y]) => {
    const [inX, inY] = pointInPose(a.pose, applyPose(b.pose, [x, y, 0]));
    return [inX, inY];
  });
  return offset(intersect([a], [seenFromA]), -depth / 2).length > 0;
}

/** Spares the sweep for a cross-lap: along the line where they meet, all of the mover is already past the other. */
function slidesClear(other: Slab, mover: Slab, direction: Vector, depth: number): boolean {
  if ([mover, other].some(({ pose }) => Math.abs(dot(zAxisOf(pose), direction)) > 1e-9)) return false;
  const crossing = crossingOf(mover, other);
  if (!crossing) return false;
  const [moving, still] = turnsInTheWay(crossing, depth / 2).map(spanOf) as [Span, Span];
  return (dot(crossing.along, direction) > 0 ? still[1] - moving[0] : moving[1] - still[0]) <= depth;
}

/** Whether `other` is in the way when `mover` is drawn out along `direction`. A rub of `depth` is allowed. */
export function blocks(other: Slab, mover: Slab, direction: Vector, depth: number): boolean {
  const journey = encounter(mover, other, direction, depth);
  if (!journey || slidesClear(other, mover, direction, depth)) return false;
  // Shorter than either sheet is thick, so that neither can step through the other.
  const stride = 0.7 * Math.min(mover.material.thickness, other.material.thickness);
  const isFaceOn = [mover, other].every(({ pose }) => Math.abs(dot(zAxisOf(pose), direction)) > 1 - 1e-9);
  const stops = isFaceOn ? 1 : Math.ceil(lengthOfSpan(journey) / stride);
  for (let stop = 0.5; stop < stops; stop++) {
    const shift = scaleVector(direction, journey[0] + (lengthOfSpan(journey) * stop) / stops);
    const moved = { ...mover, pose: { ...mover.pose, origin: addVectors(mover.pose.origin, shift) } };
    slabs.set(
      moved,
      cornersOf(mover).map((corner) => addVectors(corner, shift)),
    );
    if (collide(moved, other, depth)) return true;
  }
  return false;
}
