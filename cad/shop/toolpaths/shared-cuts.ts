import { boundsOf, distance } from '../../base/geometry/measure.ts';
import type { PointMap } from '../../base/geometry/transform.ts';
import type { Bounds, Point, Polyline, Ring } from '../../base/geometry/types.ts';

/** Edges this near, in mm, are one cut. A piece then differs from its drawing by no more than this. */
const SAME_LINE = 0.005;
/** An edge shorter than this, in mm, is part of a curve, and is not worth lifting the beam for. */
const SHORTEST_SHARED = 0.5;

export interface Neighbour {
  readonly outline: Ring;
  readonly place: PointMap;
}

/** From and to, as shares of an edge's length. */
type Stretch = readonly [number, number];

interface Laid {
  readonly index: number;
  readonly points: Ring;
  readonly bounds: Bounds;
  readonly straights: readonly (readonly [Point, Point])[];
}

function areNear(a: Bounds, b: Bounds): boolean {
  return Math.max(a.minX - b.maxX, b.minX - a.maxX, a.minY - b.maxY, b.minY - a.maxY) <= SAME_LINE;
}

/** What is left to cut of an edge, once these have been cut. */
function uncutOf(from: Point, to: Point, done: Laid['straights']): Stretch[] {
  const length = distance(from, to);
  if (length < SHORTEST_SHARED) return [[0, 1]];
  const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const along = (point: Point): number => ((point[0] - from[0]) * x + (point[1] - from[1]) * y) / length;
  const isOnLine = (point: Point): boolean =>
    Math.abs((point[0] - from[0]) * y - (point[1] - from[1]) * x) <= SAME_LINE;
  const covered = done
    .filter((edge) => edge.every(isOnLine))
    .map(([a, b]): Stretch => [Math.max(0, Math.min(along(a), along(b))), Math.min(1, Math.max(along(a), along(b)))])
    .filter(([start, end]) => (end - start) * length >= SHORTEST_SHARED)
    .sort((a, b) => a[0] - b[0]);
  const uncut: Stretch[] = [];
  let reached = 0;
  for (const [start, end] of [...covered, [1, 1] as const]) {
    if ((start - reached) * length > 4 * SAME_LINE) uncut.push([reached, start]);
    reached = Math.max(reached, end);
  }
  return uncut;
}

/** The strokes that go once round a ring, from one corner back to it, leaving out what is cut. */
function strokesRound(
  ring: Ring,
  uncut: readonly (readonly Stretch[])[],
  corner: number,
  isForwards: boolean,
): Polyline[] {
  const strokes: Point[][] = [];
  for (let step = 0; step < ring.length; step++) {
    const edge = (corner + step) % ring.length;
    const [from, to] = [ring[edge]!, ring[(edge + 1) % ring.length]!];
    const at = (share: number): Point =>
      share === 0
        ? from
        : share === 1
          ? to
          : [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
    for (const [start, end] of uncut[edge]!) {
      if (strokes.at(-1)?.at(-1) === at(start)) strokes.at(-1)!.push(at(end));
      else strokes.push([at(start), at(end)]);
    }
  }
  return isForwards ? strokes : strokes.map((stroke) => stroke.reverse()).reverse();
}

/** The fewest strokes that finish on the piece's right-hand side, where the sheet is still whole. */
function strokesOf(outline: Ring, { points, bounds }: Laid, done: Laid['straights']): Polyline[] {
  const next = (corner: number, by: number): number => (corner + by + points.length) % points.length;
  const uncut = points.map((from, corner) => uncutOf(from, points[next(corner, 1)]!, done));
  const isRightmost = (corner: number): boolean => points[corner]![0] >= bounds.maxX - 1e-4;
  const endings = [...points.keys()].filter(isRightmost).flatMap((corner) => [1, -1].map((way) => ({ corner, way })));
  const alongSide = endings.filter(
    ({ corner, way }) => isRightmost(next(corner, -way)) && !isRightmost(next(corner, way)),
  );
  return (alongSide.length > 0 ? alongSide : endings)
    .map(({ corner, way }) => strokesRound(outline, uncut, corner, way === 1))
    .reduce((a, b) => (b.length < a.length ? b : a));
}

/**
 * Cuts pieces that lie edge to edge, each edge once. They go from left to right, and each ends on its right-hand side,
 * so whatever is being cut still hangs on the uncut sheet. Gives each piece's turn, from 1, and its strokes in its own
 * coordinates.
 */
export function cutTogether(pieces: readonly Neighbour[]): { turn: number; strokes: Polyline[] }[] {
  const laid = pieces.map(({ outline, place }, index): Laid => {
    const points = outline.map(place);
    const edges = points.map((from, corner) => [from, points[(corner + 1) % points.length]!] as const);
    return {
      index,
      points,
      bounds: boundsOf(points),
      straights: edges.filter(([a, b]) => distance(a, b) >= SHORTEST_SHARED),
    };
  });
  const leftOf = ({ bounds }: Laid): number => Math.round(10 * bounds.minX);
  laid.sort((a, b) => leftOf(a) - leftOf(b) || b.bounds.minY - a.bounds.minY);
  const cuts: { turn: number; strokes: Polyline[] }[] = [];
  for (const [earlier, piece] of laid.entries()) {
    const done = laid
      .slice(0, earlier)
      .flatMap((other) => (areNear(other.bounds, piece.bounds) ? other.straights : []));
    cuts[piece.index] = { turn: earlier + 1, strokes: strokesOf(pieces[piece.index]!.outline, piece, done) };
  }
  return cuts;
}
