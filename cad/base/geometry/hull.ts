import { signedArea } from './measure.ts';
import type { Point, Ring } from './types.ts';

/** Anticlockwise, by Andrew's monotone chain. */
export function convexHull(points: readonly Point[]): Point[] {
  const chain = (ordered: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of ordered) {
      while (kept.length > 1 && signedArea([kept.at(-2)!, kept.at(-1)!, point]) <= 0) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

/** The share of its convex hull that a ring encloses. */
export function solidity(ring: Ring): number {
  return Math.abs(signedArea(ring)) / signedArea(convexHull(ring)) || 0;
}
