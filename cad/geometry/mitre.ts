import type { Point, Ring } from './types.ts';

/** An edge, moved sideways: a point on it, and its unit direction. */
interface Rail {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** The cosine of the sharpest turn whose mitre stays within twice the offset, which is Clipper's limit too. */
const SHARPEST_TURN = -0.5;

function railsOf(ring: Ring, distance: number): Rail[] {
  return ring.map((from, index) => {
    const to = ring[(index + 1) % ring.length]!;
    const length = Math.sqrt((to[0] - from[0]) ** 2 + (to[1] - from[1]) ** 2);
    const dx = (to[0] - from[0]) / length;
    const dy = (to[1] - from[1]) / length;
    return { x: from[0] + distance * dy, y: from[1] - distance * dx, dx, dy };
  });
}

/**
 * Moves each edge `distance` to its right, and joins neighbours where they meet. Gives nothing unless that is the whole
 * story: a corner too sharp to mitre, or an edge that the move turns inside out, needs a general offset.
 * Stretches that are far apart along the ring may still come to cross, which the caller must check.
 */
export function mitredOffset(ring: Ring, distance: number): Point[] | undefined {
  const rails = railsOf(ring, distance);
  const corners: Point[] = [];
  for (let index = 0; index < rails.length; index++) {
    const before = rails.at(index - 1)!;
    const rail = rails[index]!;
    const cos = before.dx * rail.dx + before.dy * rail.dy;
    if (!(cos > SHARPEST_TURN)) return undefined;
    const slide = (distance * (before.dy * rail.dx - before.dx * rail.dy)) / (1 + cos);
    corners.push([rail.x + slide * rail.dx, rail.y + slide * rail.dy]);
  }
  const keepsItsWay = ({ dx, dy }: Rail, index: number): boolean => {
    const from = corners[index]!;
    const to = corners[(index + 1) % corners.length]!;
    return (to[0] - from[0]) * dx + (to[1] - from[1]) * dy > 0.002;
  };
  return rails.every(keepsItsWay) ? corners : undefined;
}
