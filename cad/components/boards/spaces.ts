// The markings of a board: its spaces, and the lines between them.
import {
  centredRectangle,
  circle,
  clipLines,
  closed,
  engraveShape,
  rotate,
  scoreLines,
  translate,
  type Mark,
  type Point,
  type Polyline,
  type Ring,
  type Size,
} from '../../kit/index.ts';
import { hexagon, plaque } from '../pieces/outlines.ts';

export type Pattern =
  | { readonly kind: 'squares' | 'chequered' | 'points' | 'hexes'; readonly columns: number; readonly rows: number }
  /** A large hexagon of small ones, with this many rings round the middle one. */
  | { readonly kind: 'honeycomb'; readonly rings: number }
  | { readonly kind: 'track'; readonly length: number }
  | { readonly kind: 'morris' };

export interface Spaces {
  /** Of one space, about the origin. */
  readonly outline: Ring;
  /** In the order of reading, or along a track. */
  readonly centres: readonly Point[];
  readonly marks: readonly Mark[];
  /** Where a seam would show least. */
  readonly seams: { readonly x: readonly number[]; readonly y: readonly number[] };
}

const ROW_PITCH = Math.sqrt(3) / 2;
/** A track runs round the board's edge while its spaces can be this large. */
const LEAST_EDGE_SPACE = 14;

/** `count` places, `pitch` apart, about 0. */
const spread = (count: number, pitch: number): number[] =>
  Array.from({ length: count }, (_, at) => (at - (count - 1) / 2) * pitch);

/** With a corner at the top. */
export const uprightHexagon = (size: number): Ring => rotate(hexagon(size), 30);

function lattice(xs: readonly number[], ys: readonly number[]): Polyline[] {
  return [
    ...xs.map((x): Polyline => [
      [x, ys[0]!],
      [x, ys.at(-1)!],
    ]),
    ...ys.map((y): Polyline => [
      [xs[0]!, y],
      [xs.at(-1)!, y],
    ]),
  ];
}

function squares(kind: 'squares' | 'chequered' | 'points', columns: number, rows: number, room: Size): Spaces {
  const pitch = Math.min(room.width / columns, room.height / rows);
  const [xs, ys] = [spread(columns, pitch), spread(rows, pitch)];
  const seams = { x: spread(columns + 1, pitch), y: spread(rows + 1, pitch) };
  const outline = centredRectangle(pitch, pitch);
  // Hatching is many times quicker than engraving half the board.
  const hatch = clipLines(
    rotate(
      spread(13, pitch / 9).map((y): Polyline => [
        [-pitch, y],
        [pitch, y],
      ]),
      45,
    ),
    outline,
  );
  const dark =
    kind === 'chequered'
      ? ys.flatMap((y, row) => xs.flatMap((x, column) => ((row + column) % 2 === 0 ? translate(hatch, x, y) : [])))
      : [];
  return {
    outline,
    seams,
    centres: ys.toReversed().flatMap((y) => xs.map((x): Point => [x, y])),
    marks: [scoreLines([...(kind === 'points' ? lattice(xs, ys) : lattice(seams.x, seams.y)), ...dark])],
  };
}

/** `cells` are the centres of hexagons 1 across. An edge that two share is scored once. */
function hexagons(cells: readonly Point[], room: Size): Spaces {
  const reach = (axis: 0 | 1): number => 2 * cells.reduce((most, cell) => Math.max(most, Math.abs(cell[axis])), 0);
  const size = Math.min(room.width / (reach(0) + 1), room.height / (reach(1) + 1 / ROW_PITCH));
  const [outline, centres] = [uprightHexagon(size), cells.map(([x, y]): Point => [x * size, y * size])];
  const edges = new Map<string, Polyline>();
  for (const centre of centres) {
    translate(outline, ...centre).forEach((to, at, ring) => {
      const from = ring.at(at - 1)!;
      const key = [Math.round((2 * (from[0] + to[0])) / size), Math.round((2 * (from[1] + to[1])) / size / ROW_PITCH)];
      edges.set(key.join(), [from, to]);
    });
  }
  return { outline, centres, marks: [scoreLines([...edges.values()])], seams: { x: [], y: [] } };
}

/** Rows of hexagons 1 across, from the top, with this many in each. */
const hexRows = (counts: readonly number[], shift: (row: number) => number): Point[] =>
  spread(counts.length, -ROW_PITCH).flatMap((y, row) => spread(counts[row]!, 1).map((x): Point => [x + shift(row), y]));

function track(length: number, room: Size): Spaces {
  const half = Math.ceil(length / 2) + 2;
  const across = Math.round((half * room.width) / (room.width + room.height));
  const isRing = Math.min(across, half - across) > 2 && room.width / across >= LEAST_EDGE_SPACE;
  const lanes = Math.max(1, Math.round(Math.sqrt((length * room.height) / room.width)));
  const [columns, rows] = isRing
    ? [across, half - across]
    : [Math.ceil(length / lanes), Math.ceil(length / Math.ceil(length / lanes))];
  const cell = { width: room.width / columns, height: room.height / rows };
  const [xs, ys] = [spread(columns, cell.width), spread(rows, cell.height)];
  const clockwise = (): Point[] => [
    ...ys.slice(0, -1).map((y): Point => [xs[0]!, y]),
    ...xs.slice(0, -1).map((x): Point => [x, ys.at(-1)!]),
    ...ys
      .slice(1)
      .toReversed()
      .map((y): Point => [xs.at(-1)!, y]),
    ...xs
      .slice(1)
      .toReversed()
      .map((x): Point => [x, ys[0]!]),
  ];
  const winding = (): Point[] =>
    ys.flatMap((y, row) => (row % 2 === 0 ? xs : xs.toReversed()).map((x): Point => [x, y]));
  const centres = (isRing ? clockwise() : winding()).slice(0, length);
  const gap = 0.12 * Math.min(cell.width, cell.height);
  const outline = plaque({ width: cell.width - gap, height: cell.height - gap });
  const links = centres.slice(1).map(([x, y], at): Polyline => {
    const [fromX, fromY] = centres[at]!;
    return [-gap / 2, gap / 2].map((step) => [
      (x + fromX) / 2 + step * Math.sign(x - fromX),
      (y + fromY) / 2 + step * Math.sign(y - fromY),
    ]);
  });
  const marks = [scoreLines([...centres.map((centre) => closed(translate(outline, ...centre))), ...links])];
  return { outline, centres, marks, seams: { x: spread(columns + 1, cell.width), y: spread(rows + 1, cell.height) } };
}

function morris(room: Size): Spaces {
  const pitch = Math.min(room.width, room.height) / 7;
  const places = spread(7, 1);
  const isPoint = (x: number, y: number): boolean =>
    (x !== 0 || y !== 0) && (x * y === 0 || Math.abs(x) === Math.abs(y));
  const centres = places
    .toReversed()
    .flatMap((y) => places.filter((x) => isPoint(x, y)).map((x): Point => [x * pitch, y * pitch]));
  const spokes = [0, 90, 180, 270].map((turn) =>
    rotate(
      [
        [pitch, 0],
        [3 * pitch, 0],
      ] as Polyline,
      turn,
    ),
  );
  const rings = [2, 4, 6].map((side) => closed(centredRectangle(side * pitch, side * pitch)));
  const dots = centres.map((centre) => circle(0.11 * pitch, centre));
  const between = spread(8, pitch);
  return {
    outline: circle(pitch / 2),
    centres,
    marks: [scoreLines([...rings, ...spokes]), engraveShape(dots)],
    seams: { x: between, y: between },
  };
}

/** As large as fits the room, about the origin. */
export function drawSpaces(pattern: Pattern, room: Size): Spaces {
  switch (pattern.kind) {
    case 'track':
      return track(pattern.length, room);
    case 'morris':
      return morris(room);
    case 'honeycomb':
      return hexagons(
        hexRows(
          spread(2 * pattern.rings + 1, 1).map((row) => 2 * pattern.rings + 1 - Math.abs(row)),
          () => 0,
        ),
        room,
      );
    case 'hexes':
      return hexagons(
        hexRows(
          Array.from({ length: pattern.rows }, () => pattern.columns),
          (row) => (pattern.rows > 1 ? (row % 2) / 2 - 0.25 : 0),
        ),
        room,
      );
    default:
      return squares(pattern.kind, pattern.columns, pattern.rows, room);
  }
}
