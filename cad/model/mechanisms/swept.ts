// Quick proofs that a moving slab never comes near another. They spare nearly every pair the walk through its travel.
import { max } from 'd3-array';
import { convexHull } from '../../base/geometry/hull.ts';
import { distance, distanceToRing, regionContains, ringsOf } from '../../base/geometry/measure.ts';
import { applyPose, pointInPose, zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle, regionOf, regularPolygon } from '../../base/geometry/shapes.ts';
import type { Point, Pose, Region, Vector } from '../../base/geometry/types.ts';
import { frameAlong, type Motion } from '../design/motion.ts';
import { cornersOf } from '../panels/collide.ts';
import type { Span } from '../panels/section.ts';
import type { Slab } from '../panels/types.ts';
import { boxOfPoints } from '../solids/box.ts';
import { isSquareTo, slabBetween, spanAlong } from './slabs.ts';

const DISC_SIDES = 32;
/** Below this height, in mm, a band is not halved again. */
const THINNEST_BAND = 2;

function measureRadii(shadow: Region, axis: Point = [0, 0]): Span {
  const nearest = regionContains(shadow, axis)
    ? 0
    : Math.min(...ringsOf(shadow).map((ring) => distanceToRing(axis, ring)));
  return [nearest, max(shadow.outline, (corner) => distance(corner, axis)) ?? 0];
}

/** A slab as seen by something that turns about a frame's z: at each height, only the distance from the axis counts. */
export class Orbit {
  readonly heights: Span;
  readonly #slab: Slab;
  readonly #frame: Pose;
  #faces?: Vector[][];
  #radii?: Span;

  constructor(slab: Slab, frame: Pose) {
    this.#slab = slab;
    this.#frame = frame;
    this.heights = spanAlong(slab, frame);
  }

  get isLevel(): boolean {
    return isSquareTo(this.#slab.pose, zAxisOf(this.#frame));
  }

  /** The nearest and furthest that it can be from the axis. */
  get radii(): Span {
    if (this.#radii) return this.#radii;
    if (this.isLevel) {
      const [x, y] = pointInPose(this.#slab.pose, this.#frame.origin);
      return (this.#radii = measureRadii(this.#slab, [x, y]));
    }
    const corners = cornersOf(this.#slab).map((corner) => pointInPose(this.#frame, corner));
    return (this.#radii = measureRadii(regionOf(convexHull(corners.map(([x, y]) => [x, y])))));
  }

  /** As `radii`, between two heights. */
  radiiWithin([low, high]: Span): Span {
    if (this.isLevel) return this.radii;
    const { outline, pose, material } = this.#slab;
    const [back, front] = (this.#faces ??= [0, material.thickness].map((z) =>
      outline.map(([x, y]) => pointInPose(this.#frame, applyPose(pose, [x, y, z]))),
    )) as [Vector[], Vector[]];
    const points: Point[] = [];
    const addEdge = (a: Vector, b: Vector): void => {
      if (a[2] >= low && a[2] <= high) points.push([a[0], a[1]]);
      for (const z of [low, high]) {
        if (a[2] < z === b[2] < z) continue;
        const share = (z - a[2]) / (b[2] - a[2]);
        points.push([a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])]);
      }
    };
    back.forEach((corner, at) => {
      addEdge(corner, back.at(at - 1)!);
      addEdge(front[at]!, front.at(at - 1)!);
      addEdge(corner, front[at]!);
    });
    return points.length < 3 ? [Infinity, -Infinity] : measureRadii(regionOf(convexHull(points)));
  }
}

const shared = (a: Span, b: Span): Span => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];
const isDeeper = ([low, high]: Span, depth: number): boolean => high - low > depth;

/** False only if no turn could bring the two more than `depth` into each other. */
export function orbitsCross(a: Orbit, b: Orbit, depth: number): boolean {
  const crossWithin = ([low, high]: Span): boolean => {
    if (!isDeeper(shared(a.radiiWithin([low, high]), b.radiiWithin([low, high])), depth)) return false;
    if (high - low < THINNEST_BAND || (a.isLevel && b.isLevel)) return true;
    return crossWithin([low, (low + high) / 2]) || crossWithin([(low + high) / 2, high]);
  };
  const heights = shared(a.heights, b.heights);
  if (!isDeeper(heights, depth) || !isDeeper(shared(a.radii, b.radii), depth)) return false;
  return crossWithin([heights[0] + depth / 2, heights[1] - depth / 2]);
}

/** A disc or a box that holds the slab wherever the motion takes it. */
export function envelop(slab: Slab, motion: Motion, travel: Span): Slab {
  const frame = frameAlong(motion.at, motion.axis);
  if (motion.kind === 'turn') {
    const { radii, heights } = new Orbit(slab, frame);
    return slabBetween(regionOf(regularPolygon(DISC_SIDES, radii[1] / Math.cos(Math.PI / DISC_SIDES))), heights, frame);
  }
  const { min: from, max: to } = boxOfPoints(cornersOf(slab).map((corner) => pointInPose(frame, corner)));
  const section = rectangle(from[0], from[1], to[0] - from[0], to[1] - from[1]);
  return slabBetween(regionOf(section), [from[2] + travel[0], to[2] + travel[1]], frame);
}
