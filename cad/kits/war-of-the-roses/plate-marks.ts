import { boundsOf, crossingsAt, ringsOf } from '../../base/geometry/measure.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { translate, turnAndMove } from '../../base/geometry/transform.ts';
import type { Point, Polyline, Region, Ring } from '../../base/geometry/types.ts';
import { strokeText } from '../../model/lettering/stroke-text.ts';
import { engrave, score } from '../../model/design/build.ts';
import type { Mark } from '../../model/design/part.ts';
import { columnName } from './aiming/board.ts';
import { holeDepth, type Board } from './board.ts';
import type { Inscription } from './inscriptions.ts';

export interface PlatePlace {
  readonly column: number;
  readonly row: number;
}

/** Half the width of the halfway line's band, as a share of the pitch. */
const HALFWAY_BAND = 0.05;

const swapAxes = (points: readonly Point[]): Point[] => points.map(([x, y]) => [y, x]);

/** The stretches of the level line at `y` that lie on material. */
function levelLines(rings: readonly Ring[], y: number): Polyline[] {
  const crossings = crossingsAt(rings, y);
  return crossings.flatMap((x, index): Polyline[] =>
    index % 2 === 1 && x - crossings[index - 1]! > 0.3
      ? [
          [
            [crossings[index - 1]!, y],
            [x, y],
          ],
        ]
      : [],
  );
}

/** One direction of the grid. A seam is a cut and needs no score, but for where it passes over a tab. */
function gridLines(board: Board, rings: readonly Ring[], hasTabs: boolean): Polyline[] {
  const { squaresPerPlate, pitch, plateSize, jointsAt, dovetail } = board;
  const inner = Array.from({ length: squaresPerPlate - 1 }, (_, index) => levelLines(rings, (index + 1) * pitch));
  const overTabs = jointsAt.map((at): Polyline => [
    [at - dovetail.neck / 2, plateSize],
    [at + dovetail.neck / 2, plateSize],
  ]);
  return [...inner.flat(), ...(hasTabs ? overTabs : [])];
}

/** Two lines, one on each side of the middle, so that it shows even where it falls on a seam. */
function halfwayLines(board: Board, { row }: PlatePlace, plate: Region): Polyline[] {
  const middle = (board.plates.deep / 2 - row) * board.plateSize;
  // With an odd number of rows the middle runs through the slots, and the lines pass clear of their long edges.
  const apart = HALFWAY_BAND * board.pitch + (board.squares.deep % 2) * (holeDepth(board) / 2);
  return [middle - apart, middle + apart].flatMap((y) => levelLines(ringsOf(plate), y));
}

/** Each player finds the rows of the range card down the edge on their left. */
function rowNumbers(board: Board, { column, row }: PlatePlace): Polyline[] {
  const { squaresPerPlate, pitch, plates, plateSize, squares, peg } = board;
  const room = (pitch - peg.slotLength) / 2;
  const style = { height: Math.min(0.09 * pitch, 8), maxWidth: 0.6 * room };
  return Array.from({ length: squaresPerPlate }, (_, index) => {
    const fromNear = row * squaresPerPlate + index + 1;
    const number = (text: number, x: number, degrees: number): Polyline[] => {
      const { lines, height } = strokeText(String(text), style);
      const place = turnAndMove(degrees, x, (index + 0.5) * pitch);
      return lines.map((line) => line.map((point) => place([point[0], point[1] - height / 2])));
    };
    return [
      ...(column === 0 ? number(fromNear, 0.45 * room, 0) : []),
      ...(column === plates.across - 1 ? number(squares.deep + 1 - fromNear, plateSize - 0.45 * room, 180) : []),
    ];
  }).flat();
}

/** Each player's first row is lettered from their left. A tick at the edge marks where the cannon stands behind it. */
function columnLetters(board: Board, { column, row }: PlatePlace): Polyline[] {
  const { squaresPerPlate, pitch, plates, plateSize, squares } = board;
  if (!board.hasColumnLetters) return [];
  const band = (pitch - holeDepth(board)) / 2;
  const style = { height: Math.min(0.09 * pitch, 8), maxWidth: 0.4 * pitch };
  const lettered = (fromLeft: number, x: number, y: number, degrees: number): Polyline[] => {
    const { lines, height } = strokeText(columnName(fromLeft), style);
    const letter = lines.map((line) => translate(line, 0, pitch - 0.6 * band - height / 2));
    const tick: Polyline = [
      [0, 0],
      [0, 0.15 * band],
    ];
    return [tick, ...letter].map((line) => line.map(turnAndMove(degrees, x, y)));
  };
  return Array.from({ length: squaresPerPlate }, (_, index) => {
    const [fromLeft, x] = [column * squaresPerPlate + index + 1, (index + 0.5) * pitch];
    return [
      ...(row === 0 ? lettered(fromLeft, x, 0, 0) : []),
      ...(row === plates.deep - 1 && squares.deep > 1
        ? lettered(squares.across + 1 - fromLeft, x, plateSize, 180)
        : []),
    ];
  }).flat();
}

export function plateMarks(
  board: Board,
  place: PlatePlace,
  plate: Region,
  inscriptions: readonly Inscription[],
): Mark[] {
  // Grid lines stop at lettering as they would at a hole.
  const lettered = inscriptions.map(({ mark }) => {
    const ink = mark.operation === 'score' ? mark.lines : mark.regions.map(({ outline }) => outline);
    const { minX, minY, width, height } = boundsOf(ink.flat());
    const clear = Math.min(1, 0.1 * height);
    return rectangle(minX - clear, minY - clear, width + 2 * clear, height + 2 * clear);
  });
  const across = gridLines(board, [plate.outline], place.row < board.plates.deep - 1);
  const along = gridLines(board, [plate.outline, ...lettered].map(swapAxes), place.column < board.plates.across - 1);
  return [
    engrave(inscriptions.flatMap(({ mark }) => (mark.operation === 'engrave' ? mark.regions : []))),
    score([
      ...inscriptions.flatMap(({ mark }) => (mark.operation === 'score' ? mark.lines : [])),
      ...across,
      ...along.map(swapAxes),
      ...halfwayLines(board, place, plate),
      ...rowNumbers(board, place),
      ...columnLetters(board, place),
    ]),
  ];
}
