// What is cut out of a board to hold other pieces.
import { groups, sum } from 'd3-array';
import { convexHull } from '../../base/geometry/hull.ts';
import {
  bounds,
  centredRectangle,
  circle,
  distance,
  offset,
  translate,
  union,
  type Point,
  type Region,
  type Ring,
  type Size,
} from '../../kit/index.ts';
import { uprightHexagon } from './spaces.ts';

/** Round a piece that must drop in, and between neighbouring tiles, which are never cut quite true. */
const [EASE, TILE_GAP] = [0.4, 0.1];
/** Between recesses. */
const WALL = 4;

export interface Openings {
  readonly regions: readonly Region[];
  /** Where each piece's origin goes. */
  readonly places: readonly Point[];
}

/** With the middle of their box at x = 0 and this y. */
export function centred({ regions, places }: Openings, y = 0): Openings {
  const { minX, minY, width, height } = bounds(regions);
  const shift = [-minX - width / 2, y - minY - height / 2] as const;
  return { regions: translate(regions, ...shift), places: translate(places, ...shift) };
}

/** The roundest patch: about a tile, an edge or a corner, whichever leaves no ring part filled. */
function hexPatch(count: number, pitch: number): Point[] {
  const reach = Math.ceil(Math.sqrt(count)) + 1;
  const steps = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const cells = steps.flatMap((row) =>
    steps.map((column): Point => [(column + row / 2) * pitch, (row * pitch * Math.sqrt(3)) / 2]),
  );
  const middles: Point[] = [
    [0, 0],
    [pitch / 2, 0],
    [pitch / 2, pitch / Math.sqrt(12)],
  ];
  // Stretched a little, a ring fills in pairs and fours that balance.
  const orders = [1, 1.2, 0.85].flatMap((stretch) =>
    middles.map((middle) => {
      const far = ([x, y]: Point): number => distance([(x - middle[0]) / stretch, y - middle[1]], [0, 0]);
      const order = cells.toSorted((a, b) => far(a) - far(b));
      return { order, isWhole: far(order[count]!) - far(order[count - 1]!) > 1e-6 };
    }),
  );
  return (orders.find(({ isWhole }) => isWhole) ?? orders[0]!).order.slice(0, count);
}

function squarePatch(count: number, { width, height }: Size): Point[] {
  const least = Math.ceil(Math.sqrt(count));
  const columns =
    Array.from({ length: least }, (_, more) => least + more).find((across) => count % across === 0) ?? least;
  return Array.from({ length: count }, (_, at) => [(at % columns) * width, -Math.floor(at / columns) * height]);
}

/** The opening of a frame for this many tiles, about the origin. A hexagon's size is across its flats. */
export function frameOpening(count: number, tile: number | Size): Openings {
  // Each cell is drawn too large, so that they unite. A patch of hexagons is filled from the outside in.
  const [places, cell] =
    typeof tile === 'number'
      ? [hexPatch(count, tile + TILE_GAP).toReversed(), uprightHexagon(tile + 2 * EASE)]
      : [
          squarePatch(count, { width: tile.width + TILE_GAP, height: tile.height + TILE_GAP }),
          centredRectangle(tile.width + 2 * EASE, tile.height + 2 * EASE),
        ];
  return centred({ regions: union(...places.map((at) => translate(cell, ...at))), places });
}

/** A recess for a piece, with a notch at its foot to get a fingernail under it. */
function recess(outline: Ring): Openings & Size {
  const eased = offset(convexHull(outline), EASE, 'round');
  const { minX, minY, width } = bounds(eased);
  const regions = union(eased, circle(Math.min(5, 0.25 * width), [minX + width / 2, minY]));
  return { ...bounds(regions), ...centred({ regions, places: [[0, 0]] }) };
}

const lengthOf = (row: readonly Size[]): number => sum(row, ({ width }) => width + WALL) - WALL;

/**
 * Recesses for these pieces, in centred rows about the origin. Those of one kind keep together, in even rows. Without a
 * width, they make a block that is wider than it is tall.
 */
export function recesses(outlines: readonly Ring[], width?: number): Openings {
  const kinds = groups(outlines, (outline) => outline).map(([outline, { length }]) => ({
    one: recess(outline),
    length,
  }));
  const room = sum(kinds, ({ one, length }) => length * (one.width + WALL) * (one.height + WALL));
  const widest = width ?? Math.sqrt(2.6 * room);
  const rows: (Openings & Size)[][] = [];
  for (const { one, length } of kinds) {
    const lines = Math.ceil(length / Math.max(1, Math.floor((widest + WALL) / (one.width + WALL))));
    for (let line = 0; line < lines; line++) {
      const run = Array<typeof one>(Math.floor((length + lines - 1 - line) / lines)).fill(one);
      if (lines === 1 && rows.length > 0 && lengthOf([...rows.at(-1)!, ...run]) <= widest) rows.at(-1)!.push(...run);
      else rows.push(run);
    }
  }
  let top = 0;
  const placed = rows.flatMap((row) => {
    const height = Math.max(...row.map((one) => one.height));
    let left = -lengthOf(row) / 2;
    top -= height + WALL;
    return row.map(({ regions, places, width: across }) => {
      const at = [left + across / 2, top + height / 2] as const;
      left += across + WALL;
      return { regions: translate(regions, ...at), places: translate(places, ...at) };
    });
  });
  return centred({ regions: placed.flatMap(({ regions }) => regions), places: placed.flatMap(({ places }) => places) });
}
