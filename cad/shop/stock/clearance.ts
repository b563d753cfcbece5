import { distanceToSegment, ringContains, segmentsCross } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Ring } from '../../base/geometry/types.ts';

/** Rounding error that is forgiven, in mm. */
export const TOLERANCE = 1e-5;

/** A shape in place. Its outline is asked for only when its box comes near another. */
export interface Body {
  readonly bounds: Bounds;
  readonly outline: () => Ring;
  /** Two bodies that share their cuts in the same way need no gap, as long as they do not touch. */
  readonly sharing?: 'plain' | 'tabbed' | undefined;
}

export interface Clash {
  readonly first: number;
  readonly second: number;
  /** 0 when they touch or overlap. */
  readonly distance: number;
}

interface Edge {
  readonly from: Point;
  readonly to: Point;
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

type Box = Omit<Edge, 'from' | 'to'>;

function within(a: Box, b: Box, reach: number): boolean {
  return a.minX < b.maxX + reach && b.minX < a.maxX + reach && a.minY < b.maxY + reach && b.minY < a.maxY + reach;
}

function edgesNear(ring: Ring, box: Box, reach: number): Edge[] {
  const edges: Edge[] = [];
  for (let i = 0, before = ring.length - 1; i < ring.length; before = i++) {
    const from = ring[before]!;
    const to = ring[i]!;
    const minX = Math.min(from[0], to[0]);
    const maxX = Math.max(from[0], to[0]);
    if (minX >= box.maxX + reach || maxX <= box.minX - reach) continue;
    const edge = { from, to, minX, maxX, minY: Math.min(from[1], to[1]), maxY: Math.max(from[1], to[1]) };
    if (within(edge, box, reach)) edges.push(edge);
  }
  return edges;
}

function edgeDistance(a: Edge, b: Edge): number {
  if (segmentsCross(a.from, a.to, b.from, b.to)) return 0;
  return Math.min(
    distanceToSegment(a.from, b.from, b.to),
    distanceToSegment(a.to, b.from, b.to),
    distanceToSegment(b.from, a.from, a.to),
    distanceToSegment(b.to, a.from, a.to),
  );
}

const RUN = 16;

/** Consecutive edges lie together, so one box stands for a run of them. */
function runsOf(edges: readonly Edge[]): (Box & { edges: Edge[] })[] {
  return Array.from({ length: Math.ceil(edges.length / RUN) }, (_, index) => {
    const run = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
    const own = edges.slice(index * RUN, (index + 1) * RUN);
    for (const edge of own) {
      run.minX = Math.min(run.minX, edge.minX);
      run.minY = Math.min(run.minY, edge.minY);
      run.maxX = Math.max(run.maxX, edge.maxX);
      run.maxY = Math.max(run.maxY, edge.maxY);
    }
    return { minX: run.minX, minY: run.minY, maxX: run.maxX, maxY: run.maxY, edges: own };
  });
}

/** The distance between two bodies' edges, or `reach` if that is less. */
function distanceUpTo(a: Body, b: Body, reach: number): number {
  const [ringA, ringB] = [a.outline(), b.outline()];
  const runsB = runsOf(edgesNear(ringB, a.bounds, reach));
  let least = reach;
  for (const runA of runsOf(edgesNear(ringA, b.bounds, reach))) {
    for (const runB of runsB) {
      if (!within(runA, runB, least)) continue;
      for (const edge of runA.edges) {
        if (!within(edge, runB, least)) continue;
        for (const other of runB.edges) {
          if (within(edge, other, least)) least = Math.min(least, edgeDistance(edge, other));
        }
      }
    }
  }
  return least;
}

function encloses(outer: Body, inner: Body): boolean {
  return ringContains(outer.outline(), inner.outline()[0]!);
}

/** Whether a body is inside another, and `gap` or more from its edge. */
export function liesWithin(inner: Body, outer: Body, gap: number): boolean {
  const reach = Math.max(gap - TOLERANCE, 1e-9);
  return encloses(outer, inner) && distanceUpTo(inner, outer, reach) >= reach;
}

/**
 * The first two bodies found that overlap or are less than `gap` apart. With no gap, boxes may touch; outlines whose
 * boxes overlap may not, since touching cannot be told from overlap within rounding error.
 */
export function findClash(bodies: readonly Body[], gap: number): Clash | undefined {
  const leftToRight = bodies
    .map((_, index) => index)
    .toSorted((a, b) => bodies[a]!.bounds.minX - bodies[b]!.bounds.minX);
  for (let i = 0; i < leftToRight.length; i++) {
    const first = leftToRight[i]!;
    const body = bodies[first]!;
    for (let j = i + 1; j < leftToRight.length; j++) {
      const second = leftToRight[j]!;
      const other = bodies[second]!;
      if (other.bounds.minX >= body.bounds.maxX + gap) break;
      const least = (body.sharing && body.sharing === other.sharing ? 0 : gap) - TOLERANCE;
      if (!within(body.bounds, other.bounds, least)) continue;
      const reach = Math.max(least, 1e-9);
      const distance = encloses(body, other) || encloses(other, body) ? 0 : distanceUpTo(body, other, reach);
      if (distance < reach) return { first, second, distance };
    }
  }
  return undefined;
}
