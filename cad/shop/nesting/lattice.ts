// Finds how copies of a polygon tile, by sliding and half turns, so that they share as much of their outline as they can.
import { sum } from 'd3-array';
import {
  anticlockwise,
  boundsOf,
  distance,
  distanceToRing,
  edgesRound,
  ringContains,
} from '../../base/geometry/measure.ts';
import { segmentsCross, signedArea } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Ring } from '../../base/geometry/types.ts';
import { SLACK, type Lattice } from './shape.ts';
import { SHARED_GAP } from './tiling.ts';

const MOST_CORNERS = 64;
/** A side is an edge with at least this share of the outline, and sides must make up half of it. */
const SIDE = 1 / 20;
const LEAST_SHARED = 0.25;
/** How many of the longest contacts are combined. */
const CONTACTS = 6;

type Side = readonly [Point, Point];

export const plus = (a: Point, b: Point, times = 1): Point => [a[0] + times * b[0], a[1] + times * b[1]];
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
const heading = ([a, b]: Side): Point => [(b[0] - a[0]) / distance(a, b), (b[1] - a[1]) / distance(a, b)];
/** A copy's points are `sign` times the original's, plus its place: -1 is a half turn. */
const copied = (points: Ring, sign: number, place: Point): Point[] =>
  points.map((point) => [place[0] + sign * point[0], place[1] + sign * point[1]]);

/** Each corner moved out so that its edges move by half the gap. Copies of this may touch exactly. */
function padded(ring: Ring): Ring {
  const ways = edgesRound(ring).map(heading);
  return ring.map((corner, at) => {
    const [before, after] = [ways.at(at - 1)!, ways[at]!];
    const [x, y] = plus(before, after);
    return plus(corner, [y, -x], SHARED_GAP / 2 / Math.max(0.05, 1 + dot(before, after)));
  });
}

const reaches = (a: Point, b: Point, { minX, minY, maxX, maxY }: Bounds): boolean =>
  Math.max(a[0], b[0]) > minX - SHARED_GAP &&
  Math.min(a[0], b[0]) < maxX + SHARED_GAP &&
  Math.max(a[1], b[1]) > minY - SHARED_GAP &&
  Math.min(a[1], b[1]) < maxY + SHARED_GAP;

function overlap(a: Ring, aroundA: Bounds, b: Ring): boolean {
  const intrudes = (ring: Ring, around: Bounds, points: Ring): boolean =>
    points.some(
      (point) =>
        reaches(point, point, around) &&
        (ringContains(ring, point) || distanceToRing(point, ring, SHARED_GAP) < SHARED_GAP / 4),
    );
  if (intrudes(a, aroundA, b)) return true;
  const aroundB = boundsOf(b);
  if (intrudes(b, aroundB, a)) return true;
  const own = edgesRound(a).filter((edge) => reaches(edge[0], edge[1], aroundB));
  const others = edgesRound(b).filter((edge) => reaches(edge[0], edge[1], aroundA));
  return own.some((p) => others.some((q) => segmentsCross(p[0], p[1], q[0], q[1])));
}

/** Measures how much of a side an edge lies against, running the other way. */
function gaugeAlong(side: Side): (edge: Ring) => number {
  const [[x, y], [alongX, alongY], length] = [side[0], heading(side), distance(...side)];
  const aside = (point: Point): number => Math.abs(alongX * (point[1] - y) - alongY * (point[0] - x));
  const along = (point: Point): number => alongX * (point[0] - x) + alongY * (point[1] - y);
  return (edge) =>
    aside(edge[1]!) > SHARED_GAP || aside(edge[0]!) > SHARED_GAP
      ? 0
      : Math.max(0, Math.min(length, along(edge[0]!)) - Math.max(0, along(edge[1]!)));
}

/** The two shortest steps that span the same lattice. */
function reduced(a: Point, b: Point): [Point, Point] {
  if (dot(a, a) > dot(b, b)) return reduced(b, a);
  const ratio = dot(a, b) / dot(a, a);
  return Math.abs(ratio) <= 0.5 + SLACK ? [a, b] : reduced(a, plus(b, a, -Math.round(ratio)));
}

/** The lattice's points, moved by `offset`, that lie in a box. */
export function pointsIn([a, b]: Lattice['steps'], offset: Point, low: Point, high: Point): Point[] {
  const corners = [low, high, [low[0], high[1]] as const, [high[0], low[1]] as const].map((at) => plus(at, offset, -1));
  const range = boundsOf(corners.map((at) => [cross(at, b) / cross(a, b), cross(a, at) / cross(a, b)]));
  const points: Point[] = [];
  for (let i = Math.floor(range.minX); i <= Math.ceil(range.maxX); i++) {
    for (let j = Math.floor(range.minY); j <= Math.ceil(range.maxY); j++) {
      const x = offset[0] + i * a[0] + j * b[0];
      const y = offset[1] + i * a[1] + j * b[1];
      if (x >= low[0] - SLACK && x <= high[0] + SLACK && y >= low[1] - SLACK && y <= high[1] + SLACK)
        points.push([x, y]);
    }
  }
  return points;
}

function searchLattices(ring: Ring, gap: number): Lattice | undefined {
  const edges = edgesRound(padded(ring));
  const perimeter = sum(edges, (edge) => distance(...edge));
  const sides = edges.filter((edge) => distance(...edge) >= SIDE * perimeter);
  if (sum(sides, (side) => distance(...side)) < perimeter / 2) return undefined;
  const bounds = boundsOf(ring);
  const { minX, minY, maxX, maxY, width, height } = bounds;
  const area = signedArea(ring);
  const gauges = sides.map(gaugeAlong);
  const headings = sides.map(heading);

  const known = new Map<string, number>();
  /** The length shared with one copy, or -Infinity if it overlaps. */
  function meet(sign: number, place: Point): number {
    const key = `${sign} ${Math.round(1e4 * place[0])} ${Math.round(1e4 * place[1])}`;
    if (!known.has(key)) {
      const facing = (other: Side): number => {
        const edge = copied(other, sign, place);
        return gauges.reduce((length, gauge) => length + gauge(edge), 0);
      };
      known.set(key, overlap(ring, bounds, copied(ring, sign, place)) ? -Infinity : sum(sides, facing));
    }
    return known.get(key)!;
  }

  /** The places where a copy lies against a side, level with either end or its middle, the longest contact first. */
  function contacts(sign: number): Point[] {
    const at = (side: Side, share: number): Point => plus(side[0], plus(side[1], side[0], -1), share);
    const places: Point[] = [];
    for (const [own, side] of sides.entries()) {
      for (const other of sides.filter((_, index) => sign * dot(headings[own]!, headings[index]!) < SLACK - 1)) {
        for (const share of [0, 0.5, 1]) places.push(plus(at(side, share), at(other, 1 - share), -sign));
      }
    }
    return places
      .filter((place, index) => places.findIndex((other) => distance(place, other) < SHARED_GAP) === index)
      .map((place) => ({ place, shared: meet(sign, place) }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => Math.round(100 * (b.shared - a.shared)))
      .slice(0, CONTACTS)
      .map(({ place }) => place);
  }

  function sharedIn({ steps, partner }: Lattice): number {
    const near = 2 * SHARED_GAP;
    const slid = pointsIn(steps, [0, 0], [-width - near, -height - near], [width + near, height + near]);
    const turned = partner
      ? pointsIn(steps, partner, [2 * minX - near, 2 * minY - near], [2 * maxX + near, 2 * maxY + near])
      : [];
    let total = 0;
    for (const place of slid) if (total >= 0 && dot(place, place) > SLACK) total += meet(1, place);
    for (const place of turned) if (total >= 0) total += meet(-1, place);
    return total / perimeter;
  }

  const [slides, turns] = [contacts(1), contacts(-1)];
  const candidates = [undefined, ...turns.slice(0, CONTACTS / 2)].flatMap((partner) => {
    // A row that shares nothing with the next lies a gap from it.
    const cell = boundsOf(partner ? [...ring, ...copied(ring, -1, partner)] : ring);
    const apart: Point[] = [
      [cell.width + gap, 0],
      [0, cell.height + gap],
    ];
    const steps = [...slides, ...(partner ? turns.map((other) => plus(other, partner, -1)) : []), ...apart];
    return steps.flatMap((a, index) =>
      steps
        .slice(index + 1)
        .map((b) => ({ a, b, partner, density: ((partner ? 2 : 1) * area) / Math.abs(cross(a, b)) })),
    );
  });
  const boxed = area / ((width + gap) * (height + gap));
  let best: { lattice: Lattice; merit: number } | undefined;
  const sound = candidates.filter(({ density }) => density <= 1 && density >= boxed);
  for (const { a, b, partner, density } of sound.toSorted((p, q) => Math.round(1e6 * (q.density - p.density)))) {
    if (best && best.merit >= 1 + density - 0.01) break;
    const lattice = { steps: reduced(a, b), partner };
    const shared = sharedIn(lattice);
    if (shared >= LEAST_SHARED && shared + density > (best?.merit ?? 0) + 1e-6)
      best = { lattice, merit: shared + density };
  }
  return best?.lattice;
}

/** Nothing unless its copies share a quarter of their outline, and take no more room than as boxes. */
export function findLattice(outline: Ring, gap: number): Lattice | undefined {
  return outline.length > MOST_CORNERS ? undefined : searchLattices(anticlockwise(outline), gap);
}
