import { anticlockwise, boundsOf, closed, distance, edgesRound, lengthOf } from '../../base/geometry/measure.ts';
import type { Point, Ring } from '../../base/geometry/types.ts';
import { fits, SLACK, type Bin, type Piece, type Shape, type Tiling, type Turn } from './shape.ts';

/** Outlines that share a cut lie this far apart, in mm: too little to matter, and enough to tell from an overlap. */
export const SHARED_GAP = 0.002;

/** The least share of an outline that must be able to lie against a neighbour. */
const LEAST_SHARED = 0.5;
const STRAIGHT = 1e-4;

/** The width across the flats of a regular hexagon, whose corners may be rounded. */
function hexagonWidthOf(outline: Ring): number | undefined {
  const shortest = lengthOf(closed(outline)) / 12;
  const sides = edgesRound(anticlockwise(outline)).filter(([a, b]) => distance(a, b) > shortest);
  if (sides.length !== 6) return undefined;
  const { minX, minY, width, height } = boundsOf(outline);
  const [x, y, flats] = [minX + width / 2, minY + height / 2, Math.min(width, height)];
  const isSide = ([a, b]: readonly [Point, Point]): boolean => {
    const [alongX, alongY] = [(b[0] - a[0]) / distance(a, b), (b[1] - a[1]) / distance(a, b)];
    const out = ([px, py]: Point): number => (px - x) * alongY - (py - y) * alongX;
    const isTurnedRight = Math.abs(Math.sin(6 * Math.atan2(alongY, alongX))) < STRAIGHT;
    return (
      isTurnedRight &&
      Math.abs(out(a) - flats / 2) < SHARED_GAP / 8 &&
      outline.every((point) => out(point) < flats / 2 + SHARED_GAP / 4)
    );
  };
  return sides.every(isSide) ? flats : undefined;
}

/** The share of an outline that lies along its box, where the box of any neighbour can meet it. */
export function shareOnBox(outline: Ring): number {
  const { minX, minY, maxX, maxY } = boundsOf(outline);
  const liesOn = (edge: readonly Point[], axis: 0 | 1, ...limits: number[]): boolean =>
    limits.some((limit) => edge.every((point) => Math.abs(point[axis] - limit) < STRAIGHT));
  const onBox = edgesRound(outline).filter((edge) => liesOn(edge, 0, minX, maxX) || liesOn(edge, 1, minY, maxY));
  const length = onBox.reduce((sum, [a, b]) => sum + distance(a, b), 0);
  return length / lengthOf(closed(outline));
}

/** How a hexagon or a boxy outline can lie edge to edge with others. */
export function plainTiling(outline: Ring): Tiling | undefined {
  if (hexagonWidthOf(outline) !== undefined) return 'honeycomb';
  return shareOnBox(outline) >= LEAST_SHARED ? 'grid' : undefined;
}

/** The places of a honeycomb that starts in the bin's corner, nearest to x = 0 first. */
function cellsOf(turn: Turn, bin: Bin, isStaggered: boolean): Point[] {
  const isInColumns = turn.height < turn.width;
  const step = Math.min(turn.width, turn.height) + SHARED_GAP;
  const places: Point[] = [];
  const [roomX, roomY] = [bin.width - turn.width + SLACK, bin.height - turn.height + SLACK];
  for (let line = 0; (line * step * Math.sqrt(3)) / 2 <= (isInColumns ? roomX : roomY); line++) {
    const across = (line * step * Math.sqrt(3)) / 2;
    for (
      let along = (line % 2 === 1) !== isStaggered ? step / 2 : 0;
      along <= (isInColumns ? roomY : roomX);
      along += step
    ) {
      places.push(isInColumns ? [across, along] : [along, across]);
    }
  }
  return places.sort((a, b) => a[0] - b[0]);
}

/** Each way to lay a honeycomb in the bin. */
export function honeycombFills(shape: number, { turns }: Shape, bin: Bin): Piece[][] {
  return turns
    .filter((turn) => [0, 90].includes(turn.rotationDeg) && fits(turn, bin))
    .flatMap((turn) =>
      [false, true].map((isStaggered) =>
        cellsOf(turn, bin, isStaggered).map(([x, y]): Piece => ({ shape, turn, x, y })),
      ),
    );
}
