import {
  distance,
  distanceToSegment,
  nearestOnSegment,
  regionContains,
  ringContains,
  ringsOf,
} from '../geometry/measure.ts';
import type { Point, Region } from '../geometry/types.ts';

export interface Weakness {
  /** `crossing`: contours meet. `web`: thin between two contours. `neck`: thin between two stretches of one. */
  readonly kind: 'crossing' | 'web' | 'neck';
  readonly at: Point;
  readonly width: number;
}

interface Edge {
  readonly a: Point;
  readonly b: Point;
  readonly ring: number;
  /** How far round its ring it begins and ends. */
  readonly start: number;
  readonly end: number;
  readonly minX: number;
  readonly maxX: number;
  readonly minY: number;
  readonly maxY: number;
}

/** A point tapers to nothing without being a neck: thinness counts only this many widths round the contour from it. */
const TIP_LENGTHS = 12;

function leftOf(edge: Edge, point: Point): number {
  return (edge.b[0] - edge.a[0]) * (point[1] - edge.a[1]) - (edge.b[1] - edge.a[1]) * (point[0] - edge.a[0]);
}

function edgesOf(region: Region): { edges: Edge[]; perimeters: number[] } {
  const edges: Edge[] = [];
  const perimeters = ringsOf(region).map((points, ring) => {
    let start = 0;
    for (let index = 0; index < points.length; index++) {
      const a = points[index]!;
      const b = points[(index + 1) % points.length]!;
      const end = start + distance(a, b);
      const minX = Math.min(a[0], b[0]);
      const minY = Math.min(a[1], b[1]);
      edges.push({ a, b, ring, start, end, minX, minY, maxX: Math.max(a[0], b[0]), maxY: Math.max(a[1], b[1]) });
      start = end;
    }
    return start;
  });
  return { edges: edges.toSorted((one, other) => one.minX - other.minX), perimeters };
}

function weaknessBetween(
  one: Edge,
  other: Edge,
  region: Region,
  perimeter: number,
  least: number,
): Weakness | undefined {
  const sameRing = one.ring === other.ring;
  if (leftOf(one, other.a) * leftOf(one, other.b) < -1e-18 && leftOf(other, one.a) * leftOf(other, one.b) < -1e-18) {
    return { kind: 'crossing', at: one.b, width: 0 };
  }
  if (sameRing) {
    const forward = Math.max(one.start, other.start) - Math.min(one.end, other.end);
    const backward = perimeter - Math.max(one.end, other.end) + Math.min(one.start, other.start);
    if (Math.min(forward, backward) < Math.min(TIP_LENGTHS * least, perimeter / 4)) return undefined;
  }
  let worst: Weakness | undefined;
  const measure = (from: Point, edge: Edge): void => {
    const width = distanceToSegment(from, edge.a, edge.b);
    if (width >= (worst?.width ?? least)) return;
    const to = nearestOnSegment(from, edge.a, edge.b);
    const at: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    // Two stretches of one contour may as well face each other across a slit of air.
    if (!sameRing || regionContains(region, at)) worst = { kind: sameRing ? 'neck' : 'web', at, width };
  };
  measure(one.a, other);
  measure(one.b, other);
  measure(other.a, one);
  measure(other.b, one);
  return worst;
}

/** The worst place where a shape's contours cross, or its material is thinner than `least`. */
export function weakestPlace(region: Region, least: number): Weakness | undefined {
  const { edges, perimeters } = edgesOf(region);
  let worst: Weakness | undefined;
  for (let index = 0; index < edges.length; index++) {
    const edge = edges[index]!;
    for (let later = index + 1; later < edges.length; later++) {
      const other = edges[later]!;
      if (other.minX > edge.maxX + least) break;
      if (other.minY > edge.maxY + least || other.maxY < edge.minY - least) continue;
      if (edge.b === other.a || edge.a === other.b) continue;
      const found = weaknessBetween(edge, other, region, perimeters[edge.ring]!, least);
      if (found?.kind === 'crossing') return found;
      if (found && found.width < (worst?.width ?? least)) worst = found;
    }
  }
  const stray = region.holes.find((hole) => !ringContains(region.outline, hole[0]!));
  return stray ? { kind: 'crossing', at: stray[0]!, width: 0 } : worst;
}
