import { intersect, offset } from '../../base/geometry/clip.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { addVectors, applyPose, cross, dot, pointInPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Bounds, Ring, Vector } from '../../base/geometry/types.ts';
import { boxCorners, boxOfPoints } from '../solids/box.ts';
import {
  crossingOf,
  lengthOfSpan,
  mergeSpans,
  overlappingSlices,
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

const axesOf = ({ pose }: Slab): Vector[] => [pose.xAxis, pose.yAxis, cross(pose.xAxis, pose.yAxis)];

function spanAlong(corners: readonly Vector[], axis: Vector): Span {
  let [low, high] = [Infinity, -Infinity];
  for (const corner of corners) {
    low = Math.min(low, dot(corner, axis));
    high = Math.max(high, dot(corner, axis));
  }
  return [low, high];
}

/** The stretch of a journey along `direction` over which two panels' slabs may overlap by more than `depth`. */
function encounter(mover: Slab, other: Slab, direction: Vector, depth: number): Span | undefined {
  const [moving, still] = [cornersOf(mover), cornersOf(other)];
  let [from, to] = [0, Infinity];
  for (const axis of [...axesOf(mover), ...axesOf(other)]) {
    const [a, b] = [spanAlong(moving, axis), spanAlong(still, axis)];
    const [enters, leaves] = [b[0] - a[1] + depth, b[1] - a[0] - depth];
    const speed = dot(direction, axis);
    if (Math.abs(speed) > 1e-9) {
      from = Math.max(from, Math.min(enters / speed, leaves / speed));
      to = Math.min(to, Math.max(enters / speed, leaves / speed));
    } else if (enters >= 0 || leaves <= 0) return undefined;
  }
  return from < to ? [from, to] : undefined;
}

/** A quick test that rules out most pairs. */
export function mayOverlap(a: Slab, b: Slab, depth: number): boolean {
  return encounter(a, b, [0, 0, 0], depth) !== undefined;
}

const holeBounds = new WeakMap<Ring, Bounds>();

/** Without the holes that the other panel comes nowhere near. A floor may have a thousand. */
function near(panel: Slab, other: Slab): Slab {
  if (panel.holes.length === 0) return panel;
  const { min, max } = boxOfPoints(cornersOf(other).map((corner) => pointInPose(panel.pose, corner)));
  const holes = panel.holes.filter((hole) => {
    if (!holeBounds.has(hole)) holeBounds.set(hole, boundsOf(hole));
    const { minX, minY, maxX, maxY } = holeBounds.get(hole)!;
    return minX <= max[0] && maxX >= min[0] && minY <= max[1] && maxY >= min[1];
  });
  return holes.length === panel.holes.length ? panel : { ...panel, holes };
}

/** Whether two panels take the same room, anywhere more deeply than `depth`. */
export function collide(a: Slab, b: Slab, depth: number): boolean {
  const crossing = crossingOf(near(a, b), near(b, a));
  if (crossing) return mergeSpans(overlappingSlices(crossing, depth / 2)).some((run) => lengthOfSpan(run) > depth);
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
    const pose = { ...mover.pose, origin: addVectors(mover.pose.origin, shift) };
    if (collide({ ...mover, pose }, other, depth)) return true;
  }
  return false;
}
