import { bisectLeft } from 'd3-array';
import type { Bounds, Point, Polyline, Region, Ring } from './types.ts';

export function boundsOf(points: readonly Point[]): Bounds {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  for (let index = 0; index < points.length; index++) {
    const x = points[index]![0];
    const y = points[index]![1];
    minX = Math.min(minX, x);
    maxX = Math.max(maxX, x);
    minY = Math.min(minY, y);
    maxY = Math.max(maxY, y);
  }
  return { minX, minY, maxX, maxY, width: maxX - minX, height: maxY - minY };
}

export function centreOf(bounds: Bounds): Point {
  return [(bounds.minX + bounds.maxX) / 2, (bounds.minY + bounds.maxY) / 2];
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

/** Positive for a ring that runs anticlockwise. */
export function signedArea(ring: Ring): number {
  let twice = 0;
  for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
    twice += ring[before]![0] * ring[index]![1] - ring[index]![0] * ring[before]![1];
  }
  return twice / 2;
}

export function areaOf({ outline, holes }: Region): number {
  return holes.reduce((area, hole) => area - Math.abs(signedArea(hole)), Math.abs(signedArea(outline)));
}

export function lengthOf(line: Polyline): number {
  let length = 0;
  for (let index = 1; index < line.length; index++) length += distance(line[index - 1]!, line[index]!);
  return length;
}

/** The ring as a line that ends where it began. */
export function closed(ring: Ring): Polyline {
  return ring.concat(ring.slice(0, 1));
}

/** Each corner with the next, the last with the first. */
export function edgesRound(ring: Ring): (readonly [Point, Point])[] {
  return ring.map((from, at) => [from, ring[(at + 1) % ring.length]!]);
}

export function anticlockwise(ring: Ring): Ring {
  return signedArea(ring) < 0 ? ring.toReversed() : ring;
}

export function ringsOf(region: Region): Ring[] {
  return [region.outline].concat(region.holes);
}

/** Sorts in place. Most lines cross a shape just twice, and starting a sort costs more than finding the crossings. */
function inOrder(numbers: number[]): number[] {
  if (numbers.length > 2) return numbers.sort((a, b) => a - b);
  return numbers.length === 2 && numbers[0]! > numbers[1]! ? numbers.reverse() : numbers;
}

/** Where the level line at `y` crosses the rings, from left to right. */
export function crossingsAt(rings: readonly Ring[], y: number): number[] {
  const crossings: number[] = [];
  for (const ring of rings) {
    for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
      const a = ring[before]!;
      const b = ring[index]!;
      if (a[1] > y !== b[1] > y) crossings.push(a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
    }
  }
  return inOrder(crossings);
}

/** The same for many level lines, given from the lowest up, in one pass over the edges. */
export function crossingsAtEach(rings: readonly Ring[], ys: readonly number[]): number[][] {
  const crossings = ys.map((): number[] => []);
  for (const ring of rings) {
    for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
      const a = ring[before]!;
      const b = ring[index]!;
      const top = Math.max(a[1], b[1]);
      if (a[1] === b[1] || top <= ys[0]!) continue;
      for (let at = bisectLeft(ys, Math.min(a[1], b[1])); ys[at]! < top; at++)
        crossings[at]!.push(a[0] + ((ys[at]! - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
    }
  }
  for (const line of crossings) inOrder(line);
  return crossings;
}

export function ringContains(ring: Ring, point: Point): boolean {
  const y = point[1];
  let inside = false;
  for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
    const a = ring[before]!;
    const b = ring[index]!;
    if (a[1] > y !== b[1] > y && a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]) < point[0]) inside = !inside;
  }
  return inside;
}

export function regionContains(region: Region, point: Point): boolean {
  return ringContains(region.outline, point) && !region.holes.some((hole) => ringContains(hole, point));
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.max(0, Math.min(1, along));
  return [a[0] + share * dx, a[1] + share * dy];
}

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  return distance(point, nearestOnSegment(point, a, b));
}

function straddles(a: Point, b: Point, c: Point, d: Point): boolean {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  // Segments along one line straddle it only by rounding error.
  return (dx * (c[1] - a[1]) - dy * (c[0] - a[0])) * (dx * (d[1] - a[1]) - dy * (d[0] - a[0])) < -1e-18;
}

/** Whether `a` to `b` passes through `c` to `d`. Touching is not crossing. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return straddles(a, b, c, d) && straddles(c, d, a, b);
}

/** Or `most`, if that is less: a caller that needs no more is spared most of the edges. */
export function distanceToRing(point: Point, ring: Ring, most = Infinity): number {
  const y = point[1];
  let least = most;
  for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
    const a = ring[before]!;
    const b = ring[index]!;
    const isFar = a[1] > y ? a[1] - y > least && b[1] - y > least : y - a[1] > least && y - b[1] > least;
    if (!isFar) least = Math.min(least, distanceToSegment(point, a, b));
  }
  return least;
}

/** A point in the material, well clear of its edges. */
export function pointInside(region: Region): Point {
  const bounds = boundsOf(region.outline);
  const rings = ringsOf(region);
  let best = centreOf(bounds);
  let bestClearance = 0;
  // Uneven shares keep the trial lines off the level edges of symmetrical parts.
  for (const share of [0.47, 0.21, 0.79]) {
    const y = bounds.minY + share * bounds.height;
    const crossings = crossingsAt(rings, y);
    let widest = 0;
    let middle = 0;
    for (let index = 0; index + 1 < crossings.length; index += 2) {
      const width = crossings[index + 1]! - crossings[index]!;
      if (width > widest + 1e-6) [widest, middle] = [width, crossings[index]! + width / 2];
    }
    const clearance = rings.reduce((least, ring) => distanceToRing([middle, y], ring, least), widest / 2);
    if (clearance > bestClearance + 1e-6) [best, bestClearance] = [[middle, y], clearance];
    if (bestClearance > 1) break;
  }
  return best;
}
