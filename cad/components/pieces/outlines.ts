import {
  arc,
  centredRectangle,
  circle,
  path,
  polar,
  regularPolygon,
  rotate,
  roundCorners,
  scale,
  subtract,
  transform,
  union,
  type Point,
  type Polyline,
  type Region,
  type Ring,
  type Size,
} from '../../kit/index.ts';

/** `size` is across its flats, which face north and south. */
export function hexagon(size: number): Ring {
  return regularPolygon(6, size / Math.sqrt(3));
}

/** With its corners eased, so that they neither prick nor chip. */
export function plaque({ width, height }: Size): Ring {
  return roundCorners(centredRectangle(width, height), Math.min(3, 0.06 * Math.min(width, height)));
}

/** The right half of a figure 100 tall, from between its legs to the top of its head. */
const MEEPLE =
  'M0 20 L13 2 Q14.5 0 17 0 H42 Q47 0 45 5 Q38 22 27 44 Q36 43 43 46 Q51 51 44 58 Q33 67 17 71 Q20 80 17 88 Q12 100 0 100';

/** A little person, centred on the origin, broad enough to stand on its edge. */
export function meeple(height: number): Ring {
  const [half = []] = path(MEEPLE, ([x, y]) => [(x * height) / 100, ((y - 50) * height) / 100]);
  return [...half, ...scale(half.slice(1, -1), -1, 1).toReversed()];
}

/** A round-topped figure for `standee`: from its right foot, over its top, to its left foot. */
export function arch({ width, height }: Size): Polyline {
  const rise = Math.min(width / 2, height / 2);
  const top = transform(arc([0, 0], width / 2, 0, 180), ([x, y]) => [x, height - rise + (y * rise) / (width / 2)]);
  return [[width / 2, 0], ...top, [-width / 2, 0]];
}

const star = (): Point[] => Array.from({ length: 10 }, (_, at) => polar(at % 2 === 0 ? 10 : 4.2, 90 + 36 * at));

/** No one of them looks like another when it is turned. */
const EMBLEMS: readonly (readonly [name: string, draw: () => Region[]])[] = [
  ['disc', () => union(circle(10))],
  ['cross', () => union(centredRectangle(20, 6), centredRectangle(6, 20))],
  ['triangle', () => union(regularPolygon(3, 10, [0, 0], 90))],
  ['star', () => union(star())],
  ['moon', () => subtract(circle(10), circle(8.5, [5.5, 0]))],
  ['heart', () => union(rotate(centredRectangle(12, 12), 45), circle(6, polar(6, 45)), circle(6, polar(6, 135)))],
  ['bars', () => union(centredRectangle(6, 18, [-6, 0]), centredRectangle(6, 18, [6, 0]))],
  ['ring', () => subtract(circle(10), circle(6))],
];

export const emblemName = (player: number): string => EMBLEMS[player % EMBLEMS.length]![0];
export const emblemShape = (player: number): Region[] => EMBLEMS[player % EMBLEMS.length]![1]();
