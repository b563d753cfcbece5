// What is cut out of a board to hold other pieces.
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

function centred(regions: readonly Region[]): Region[] {
  const { minX, minY, width, height } = bounds(regions);
  return translate(regions, -minX - width / 2, -minY - height / 2);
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
export function frameOpening(count: number, tile: number | Size): Region[] {
  // Each cell is drawn a hair too large, so that they unite.
  const cells =
    typeof tile === 'number'
      ? hexPatch(count, tile + TILE_GAP).map((at) => translate(uprightHexagon(tile + 2 * EASE), ...at))
      : squarePatch(count, { width: tile.width + TILE_GAP, height: tile.height + TILE_GAP }).map((at) =>
          centredRectangle(tile.width + 2 * EASE, tile.height + 2 * EASE, at),
        );
  return centred(union(...cells));
}

/** A recess for a piece, with a notch at its foot to get a fingernail under it. */
function recess(outline: Ring): Region[] {
  const eased = offset(convexHull(outline), EASE, 'round');
  const { minX, minY, width } = bounds(eased);
  return centred(union(eased, circle(Math.min(5, 0.25 * width), [minX + width / 2, minY])));
}

/** Recesses for these pieces, in centred rows about the origin. Without a width, the rows make a block half as wide again as it is tall. */
export function recesses(outlines: readonly Ring[], width?: number): Region[] {
  const shapes = new Map([...new Set(outlines)].map((outline) => [outline, recess(outline)]));
  const all = outlines.map((outline) => ({ shape: shapes.get(outline)!, box: bounds(shapes.get(outline)!) }));
  const widest =
    width ?? Math.sqrt(2.2 * all.reduce((sum, { box }) => sum + (box.width + WALL) * (box.height + WALL), 0));
  const lengthOf = (row: typeof all): number => row.reduce((sum, { box }) => sum + box.width + WALL, -WALL);
  const rows: (typeof all)[] = [];
  for (const one of all) {
    const last = rows.at(-1);
    if (last && lengthOf([...last, one]) <= widest) last.push(one);
    else rows.push([one]);
  }
  let top = 0;
  return centred(
    rows.flatMap((row) => {
      const height = Math.max(...row.map(({ box }) => box.height));
      let left = -lengthOf(row) / 2;
      top -= height + WALL;
      return row.flatMap(({ shape, box }) =>
        translate(shape, (left += box.width + WALL) - WALL - box.width / 2, top + height / 2),
      );
    }),
  );
}
