import { sum } from 'd3-array';
import { distance } from '../../cad/base/geometry/measure.ts';
import { zAxisOf } from '../../cad/base/geometry/pose.ts';
import { polar } from '../../cad/base/geometry/transform.ts';
import type { Point, Size } from '../../cad/base/geometry/types.ts';
import { turn } from '../../cad/model/solids/matrix-maths.ts';
import type { Box } from '../pdf/document.ts';
import { placePicture } from '../pdf/picture.ts';
import { eyeMatrix, type Direction } from '../picture/camera.ts';
import { drawPieces, type Piece } from '../picture/picture.ts';
import type { Picture } from '../picture/scene.ts';
import type { Pages } from './pages.ts';
import { COLOURS } from './styles.ts';

/** In mm: about 160 to the inch. Only flat colour is in pixels, and lines are drawn over its edges. */
const PIXEL = 0.16;
const LEADER_LENGTHS = [6, 9, 13];
const BADGE_ROOM = 5;

const USUAL_DIRECTION: Direction = { azimuth: 32, elevation: 30 };

/** A picture, and its size on the page. */
export interface Illustration extends Size {
  readonly picture: Picture;
}

export function illustrate(pieces: readonly Piece[], room: Size, direction: Direction, trails = false): Illustration {
  const picture = drawPieces(pieces, {
    direction,
    trails,
    room: { width: room.width / PIXEL, height: room.height / PIXEL },
  });
  return { picture, width: picture.width * PIXEL, height: picture.height * PIXEL };
}

/** Degrees round from the usual direction. */
const ALL_TURNS = [0, 35, 90, 180, 270];
/** A sheet that faces the eye by less than this looks like a stick. */
const EDGE_ON = 0.2;

/** The usual direction, unless from there the coloured pieces are much more hidden than they need be. */
export function bestDirection(pieces: readonly Piece[], turns: readonly number[] = ALL_TURNS): Direction {
  const scores = turns.map((turned) => {
    const direction = { ...USUAL_DIRECTION, azimuth: USUAL_DIRECTION.azimuth + turned };
    const { sightings } = drawPieces(pieces, { direction, room: { width: 160, height: 120 }, lines: false });
    const shown = sum(sightings, ({ area }, at) => (pieces[at]!.pale ? 0 : Math.sqrt(area)));
    const eye = eyeMatrix(direction);
    const edgeOn = pieces.some(
      ({ body, pose, pale }) => !pale && body.part.kind === 'flat' && Math.abs(turn(eye, zAxisOf(pose))[2]) < EDGE_ON,
    );
    return { direction, score: shown * (turned === 0 ? 1.12 : 1) * (edgeOn ? 0.7 : 1) };
  });
  return scores.reduce((best, next) => (next.score > best.score ? next : best)).direction;
}

/** Centres it in the box, and returns its top left. */
export function place(pages: Pick<Pages, 'pdf'>, { picture, width, height }: Illustration, box: Box): Point {
  const origin: Point = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  placePicture(pages.pdf, picture, origin, PIXEL);
  return origin;
}

/** Points to the most visible piece of each letter, from bare paper where there is some nearby. */
export function labelPieces(
  pages: Pages,
  { picture }: Illustration,
  origin: Point,
  box: Box,
  letters: readonly string[],
): void {
  const inked = ([x, y]: Point): boolean => {
    const [column, row] = [Math.round((x - origin[0]) / PIXEL), Math.round((y - origin[1]) / PIXEL)];
    return column >= 0 && column < picture.width && (picture.pixels[row * picture.width + column] ?? 0) > 0;
  };
  const badges: { letter: string; at: Point }[] = [];
  const costOf = (spot: Point): number => {
    const outside =
      Math.abs(spot[0] - box.x - box.width / 2) > box.width / 2 - 2 ||
      Math.abs(spot[1] - box.y - box.height / 2) > box.height / 2 - 2;
    const crowded = badges.some(({ at }) => distance(at, spot) < BADGE_ROOM);
    return (
      (outside ? 100 : 0) +
      (crowded ? 50 : 0) +
      [0, 90, 180, 270].filter((angle) => inked(polar(2.2, angle, spot))).length
    );
  };
  for (const letter of new Set(letters)) {
    const best = picture.sightings
      .filter((_, at) => letters[at] === letter)
      .reduce((a, b) => (b.area > a.area ? b : a));
    if (best.area === 0) continue;
    const target: Point = [origin[0] + best.at[0] * PIXEL, origin[1] + best.at[1] * PIXEL];
    const spots = LEADER_LENGTHS.flatMap((length) =>
      [315, 225, 0, 180, 45, 135, 270, 90].map((angle) => polar(length, angle, target)),
    );
    const at = spots.reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    pages.pdf.lines([[at, target]], { stroke: COLOURS.ink, width: 0.15 });
    pages.pdf.box(
      { x: target[0] - 0.45, y: target[1] - 0.45, width: 0.9, height: 0.9 },
      { fill: COLOURS.ink, stroke: COLOURS.paper, width: 0.15 },
      0.45,
    );
    badges.push({ letter, at });
  }
  for (const { letter, at } of badges) pages.badge(letter, at);
}
