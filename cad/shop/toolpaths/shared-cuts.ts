import { boundsOf, distance, edgesRound } from '../../base/geometry/measure.ts';
import type { PointMap } from '../../base/geometry/transform.ts';
import type { Bounds, Point, Polyline, Ring } from '../../base/geometry/types.ts';
import { placeBridges } from './bridges.ts';
import { holdingOrder, type Ending, type Outline } from './holding.ts';
import type { Rim } from './types.ts';

/** Edges this near, in mm, are one cut. A piece then differs from its drawing by no more than this. */
const SAME_LINE = 0.005;
/** An edge shorter than this, in mm, is part of a curve, and is not worth lifting the beam for. */
const SHORTEST_SHARED = 0.5;

export interface Neighbour extends Rim {
  readonly place: PointMap;
}

/** From and to, as shares of an edge's length. */
type Stretch = readonly [number, number];

const WHOLE: readonly Stretch[] = [[0, 1]];

type Edge = readonly [Point, Point];

interface Laid extends Outline, Neighbour {
  readonly index: number;
  readonly straights: readonly Edge[];
}

function areNear(a: Bounds, b: Bounds): boolean {
  return Math.max(a.minX - b.maxX, b.minX - a.maxX, a.minY - b.maxY, b.minY - a.maxY) <= SAME_LINE;
}

/** What is left to cut of an edge, once these have been cut, and without the gaps for tabs. */
function uncutOf(
  from: Point,
  to: Point,
  done: readonly Edge[],
  bridges: readonly Point[],
  tabGap: number,
): readonly Stretch[] {
  const length = distance(from, to);
  if ((length < SHORTEST_SHARED || done.length === 0) && bridges.length === 0) return WHOLE;
  const x = (to[0] - from[0]) / length;
  const y = (to[1] - from[1]) / length;
  const along = (point: Point): number => ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / length;
  const aside = (point: Point): number => Math.abs((point[0] - from[0]) * y - (point[1] - from[1]) * x);
  const between = (a: number, b: number): Stretch => [Math.max(0, Math.min(a, b)), Math.min(1, Math.max(a, b))];
  const shared = done
    .filter((edge) => aside(edge[0]) <= SAME_LINE && aside(edge[1]) <= SAME_LINE)
    .map(([a, b]) => between(along(a), along(b)))
    .filter(([start, end]) => (end - start) * length >= SHORTEST_SHARED);
  const skipped = bridges
    .filter((point) => aside(point) < tabGap / 2)
    .map((point) => between(along(point) - tabGap / 2 / length, along(point) + tabGap / 2 / length))
    .filter(([start, end]) => end > start);
  const covered = [...shared, ...skipped].sort((a, b) => a[0] - b[0]);
  if (covered.length === 0) return WHOLE;
  const uncut: Stretch[] = [];
  let reached = 0;
  for (const [start, end] of [...covered, [1, 1] as const]) {
    if ((start - reached) * length > 4 * SAME_LINE) uncut.push([reached, start]);
    reached = Math.max(reached, end);
  }
  return uncut;
}

/** The strokes that go once round a ring, from one corner back to it, leaving out what is cut. */
function strokesRound(ring: Ring, uncut: readonly (readonly Stretch[])[], { corner, way }: Ending): Polyline[] {
  const strokes: Point[][] = [];
  for (let step = 0; step < ring.length; step++) {
    const edge = (corner + step) % ring.length;
    const from = ring[edge]!;
    const to = ring[(edge + 1) % ring.length]!;
    const at = (share: number): Point =>
      share === 0
        ? from
        : share === 1
          ? to
          : [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    for (const stretch of uncut[edge]!) {
      if (strokes.at(-1)?.at(-1) === at(stretch[0])) strokes.at(-1)!.push(at(stretch[1]));
      else strokes.push([at(stretch[0]), at(stretch[1])]);
    }
  }
  return way === 1 ? strokes : strokes.map((stroke) => stroke.reverse()).reverse();
}

/**
 * Cuts pieces that lie edge to edge, each edge once. They go from left to right, and each ends on its right-hand side,
 * so whatever is being cut still hangs on the uncut sheet. Gives each piece's turn, from 1, and its strokes in its own
 * coordinates.
 */
export function cutTogether(pieces: readonly Neighbour[]): { turn: number; strokes: Polyline[] }[] {
  const order = holdingOrder(
    pieces.map((piece, index): Laid => {
      const points = piece.outline.map(piece.place);
      const straights = edgesRound(points).filter((edge) => distance(edge[0], edge[1]) >= SHORTEST_SHARED);
      return { index, points, bounds: boundsOf(points), straights, ...piece };
    }),
  );
  const bridges = placeBridges(order.filter(({ piece }) => piece.tabGap));
  const cuts: { turn: number; strokes: Polyline[] }[] = [];
  for (const [earlier, { piece, endings }] of order.entries()) {
    const { outline, points, bounds, tabGap = 0 } = piece;
    const done: Edge[] = [];
    for (let turn = 0; turn < earlier; turn++) {
      const other = order[turn]!.piece;
      if (areNear(other.bounds, bounds))
        done.push(...other.straights.filter((edge) => areNear(boundsOf(edge), bounds)));
    }
    const own = tabGap > 0 ? bridges.filter((point) => areNear(boundsOf([point]), bounds)) : [];
    const uncut = edgesRound(points).map((edge) => uncutOf(edge[0], edge[1], done, own, tabGap));
    const strokes = endings
      .map((ending) => strokesRound(outline, uncut, ending))
      .reduce((a, b) => (b.length < a.length ? b : a));
    cuts[piece.index] = { turn: earlier + 1, strokes };
  }
  return cuts;
}
