import { sum } from 'd3-array';
import { ClipperOffset, EndType, JoinType, type Paths64 } from 'clipper2-ts';
import { fill, union } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf, closed, lengthOf, ringsOf, signedArea } from '../../base/geometry/measure.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { thinLine, thinRing } from '../../base/geometry/thin.ts';
import type { Bounds, Point, Polyline, Region, Ring } from '../../base/geometry/types.ts';

const STEPS = 10_000;
const STRETCH = 256;

export function totalArea(regions: readonly Region[]): number {
  return sum(regions, areaOf);
}

export function totalLength(lines: readonly Polyline[]): number {
  return sum(lines, lengthOf);
}

export function boxOf(regions: readonly Region[]): Bounds {
  return boundsOf(regions.flatMap(({ outline }) => outline));
}

/** The longer side of the box around the points. */
export function spanOf(points: readonly Point[]): number {
  const { width, height } = boundsOf(points);
  return Math.max(width, height);
}

export function largestFirst(regions: readonly Region[]): Region[] {
  return regions.toSorted((a, b) => areaOf(b) - areaOf(a));
}

/** With every hole filled, and so without whatever lay in a hole. */
export function solid(regions: readonly Region[]): Region[] {
  return union(regions.map(({ outline }) => regionOf(outline)));
}

export function edgesOf(regions: readonly Region[]): Polyline[] {
  return regions.flatMap(ringsOf).map(closed);
}

/** Whether the ring is an upright rectangle, or within a hair of one. */
export function isRectangle(ring: Ring): boolean {
  const { width, height } = boundsOf(ring);
  return Math.abs(signedArea(ring)) > 0.985 * width * height;
}

/** Without the areas and holes whose mean width is under `least`. */
export function withoutSlivers(regions: readonly Region[], least: number): Region[] {
  const isWide = (ring: Ring): boolean => 2 * Math.abs(signedArea(ring)) > least * lengthOf(closed(ring));
  return regions
    .filter((region) => 2 * areaOf(region) > least * totalLength(edgesOf([region])))
    .map(({ outline, holes }) => ({ outline, holes: holes.filter(isWide) }));
}

/** The area within `reach` of the lines. */
export function thickened(lines: readonly Polyline[], reach: number): Region[] {
  const offsetter = new ClipperOffset(2, (reach * STEPS) / 50);
  const paths = lines.map((line) => line.map(([x, y]) => ({ x: Math.round(x * STEPS), y: Math.round(y * STEPS) })));
  offsetter.addPaths(paths, JoinType.Round, EndType.Round);
  const rings: Paths64 = [];
  offsetter.execute(reach * STEPS, rings);
  return fill(rings.map((ring) => ring.map(({ x, y }): Point => [x / STEPS, y / STEPS])));
}

/** Thinning a long, jagged ring whole takes a time that grows with the square of its points. */
export function thinInStretches(ring: Ring, tolerance: number): Ring {
  if (ring.length <= STRETCH) return thinRing(ring, tolerance);
  const points = closed(ring);
  return Array.from({ length: Math.ceil(ring.length / STRETCH) }, (_, index) =>
    thinLine(points.slice(index * STRETCH, (index + 1) * STRETCH + 1), tolerance).slice(0, -1),
  ).flat();
}
