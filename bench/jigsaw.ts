// Jobs with a known answer: whole sheets, cut into irregular pieces.
import { greatest } from 'd3-array';
import { intersect, subtract } from '../cad/base/geometry/clip.ts';
import { areaOf, boundsOf, centreOf } from '../cad/base/geometry/measure.ts';
import { rectangle, regionOf } from '../cad/base/geometry/shapes.ts';
import { rotate, scale, translate, turnAndMove } from '../cad/base/geometry/transform.ts';
import type { Point, Region } from '../cad/base/geometry/types.ts';
import { seededRandom, type Random } from '../cad/base/random.ts';
import { shuffled } from '../cad/shop/nesting/chance.ts';
import type { NestJob } from '../cad/shop/stock/types.ts';

export const JIGSAW = { sheets: 3, piecesPerSheet: 14, side: 300 };
/** In degrees, either way. */
const MOST_BEND = 40;
/** Of the piece that is cut. */
const LEAST_SHARE = 0.25;

/** By a line at any angle, which bends near the piece's middle. So one of the two is concave. */
function cutInTwo(piece: Region, random: Random): Region[] {
  const box = boundsOf(piece.outline);
  const [x, y] = centreOf(box);
  const far = 4 * JIGSAW.side;
  for (;;) {
    const bent = turnAndMove((2 * random() - 1) * MOST_BEND)([far, 0]);
    const blade: Point[] = [[-far, 0], [0, 0], bent, [far, far], [-far, far]];
    const place = turnAndMove(
      360 * random(),
      x + (random() - 0.5) * 0.4 * box.width,
      y + (random() - 0.5) * 0.4 * box.height,
    );
    const side = [regionOf(blade.map(place))];
    const halves = [...intersect([piece], side), ...subtract([piece], side)];
    if (halves.length === 2 && halves.every((half) => areaOf(half) > LEAST_SHARE * areaOf(piece))) return halves;
  }
}

function cutUpSheet(random: Random): Region[] {
  let pieces = [regionOf(rectangle(0, 0, JIGSAW.side, JIGSAW.side))];
  while (pieces.length < JIGSAW.piecesPerSheet) {
    const largest = greatest(pieces, areaOf)!;
    pieces = [...pieces.filter((piece) => piece !== largest), ...cutInTwo(largest, random)];
  }
  return pieces;
}

/** The pieces are shrunk to cover `fill` of their sheets, shuffled, and turned by any angle. They need no gap or margin. */
export function jigsawJob(seed: number, fill: number): NestJob {
  const random = seededRandom(seed);
  const pieces = Array.from({ length: JIGSAW.sheets }, () => cutUpSheet(random)).flat();
  const items = shuffled(pieces, random).map(({ outline }, index) => {
    const [x, y] = centreOf(boundsOf(outline));
    return {
      part: `piece-${index}`,
      outline: rotate(scale(translate(outline, -x, -y), Math.sqrt(fill)), 360 * random()),
      count: 1,
    };
  });
  const bed = { width: JIGSAW.side, height: JIGSAW.side };
  return {
    material: 'ply',
    items,
    stock: [{ ...bed, price: 1, owned: false }],
    bed,
    margin: 0,
    gap: 0,
    grainLocked: false,
  };
}
