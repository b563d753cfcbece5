// The order in which to free pieces that lie edge to edge, so that each hangs on the sheet until its last cut.
import { crossingsAt, distance } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Ring } from '../../base/geometry/types.ts';

/** A piece hangs by the last stretch of its outline, between these distances from the end, in mm. */
const LAST_STRETCH = [0.5, 2] as const;
/** That stretch must rise this much to have sheet on its right. */
const LEAST_RISE = 0.5;
const MOST_ENDINGS = 4;

/** A piece's outline on the sheet. */
export interface Outline {
  readonly points: Ring;
  readonly bounds: Bounds;
}

/** The corner where a piece's cut begins and ends, and the way round that it goes. */
export interface Ending {
  readonly corner: number;
  readonly way: 1 | -1;
}

/** The point on the outline that lies this far before the cut's end. */
export function pointBefore(points: Ring, { corner, way }: Ending, length: number): Point {
  let at = points[corner]!;
  let left = length;
  for (let step = 1; step <= points.length; step++) {
    const next = points.at((corner - way * step) % points.length)!;
    const share = left / distance(at, next);
    if (share <= 1) return [at[0] + share * (next[0] - at[0]), at[1] + share * (next[1] - at[1])];
    left -= distance(at, next);
    at = next;
  }
  return at;
}

/** Where a line from the point to the right first meets the outline, if it does. */
export function meetRightwards(point: Point, { points, bounds }: Outline): number | undefined {
  const x = point[0];
  const y = point[1];
  if (y <= bounds.minY || y >= bounds.maxY || bounds.maxX < x) return undefined;
  return crossingsAt([points], y).find((crossing) => crossing > x + 1e-6);
}

export function isClearRightwards(point: Point, outlines: readonly Outline[]): boolean {
  return outlines.every((outline) => meetRightwards(point, outline) === undefined);
}

/** The endings from which a band of sheet runs to the right edge, past all of `outlines`, the piece's own among them. */
function safeEndings({ points }: Outline, outlines: readonly Outline[]): Ending[] {
  const endings: Ending[] = [];
  for (const corner of points.map((_, at) => at).sort((a, b) => Math.round(100 * (points[b]![0] - points[a]![0])))) {
    if (endings.length >= MOST_ENDINGS) break;
    for (const way of [1, -1] as const) {
      const ending = { corner, way };
      const near = pointBefore(points, ending, LAST_STRETCH[0]);
      const far = pointBefore(points, ending, LAST_STRETCH[1]);
      const hasRoom = Math.abs(near[1] - far[1]) >= LEAST_RISE;
      if (hasRoom && isClearRightwards(near, outlines) && isClearRightwards(far, outlines)) endings.push(ending);
    }
  }
  return endings;
}

/**
 * The pieces in cutting order, each with the endings that are safe at its turn. It is worked out backwards: the last
 * is the rightmost that the uncut sheet can reach past all the others.
 */
export function holdingOrder<T extends Outline>(pieces: readonly T[]): { piece: T; endings: Ending[] }[] {
  const rightOf = ({ bounds }: T): number => Math.round(10 * bounds.maxX);
  const waiting = pieces.toSorted(
    (a, b) => rightOf(b) - rightOf(a) || Math.round(10 * (a.bounds.minY - b.bounds.minY)),
  );
  const order: { piece: T; endings: Ending[] }[] = [];
  while (waiting.length > 0) {
    let endings: Ending[] = [];
    const index = waiting.findIndex((piece) => (endings = safeEndings(piece, waiting)).length > 0);
    // Only a sliver has no such stretch. The rightmost still has the whole sheet beyond its tip.
    const [piece] = waiting.splice(Math.max(0, index), 1) as [T];
    const tip = piece.points.findIndex(([x]) => x === piece.bounds.maxX);
    order.push({ piece, endings: index < 0 ? [{ corner: tip, way: 1 }] : endings });
  }
  return order.reverse();
}
