import { bounds, checkLettering, clipLines, distance, lettering, letteringMark } from 'siegeworks/kit';
import { rectangle, scoreLines, scoreText, transform, translate } from 'siegeworks/kit';
import type { Bounds, Findings, Get, Mark, Polyline, Region, Shape } from 'siegeworks/kit';
import { houseParams, HOUSES, type House } from '../houses.ts';
import { columnName, holeDepth, type Board, type PlatePlace } from './board.ts';

/** Half the width of the halfway line's band, as a share of the pitch. */
const HALFWAY_BAND = 0.05;

const level = (y: number, from: number, to: number): Polyline => [
  [from, y],
  [to, y],
];
const upright = (lines: readonly Polyline[]): Polyline[] => transform(lines, ([x, y]) => [y, x]);
const inked = (mark: Mark): Bounds => bounds(mark.operation === 'score' ? mark.lines : mark.regions);
const within = (lines: readonly Polyline[], shape: Shape): Polyline[] =>
  clipLines(lines, shape).filter((line) => distance(line[0]!, line.at(-1)!) > 0.3);

/** A seam is a cut and needs no score, but for where it passes over a tab. The lines stop short of any lettering. */
function gridLines(board: Board, { column, row }: PlatePlace, { outline }: Region, words: readonly Mark[]): Polyline[] {
  const { squaresPerPlate, pitch, plateSize, jointDepth, jointsAt, dovetail } = board;
  const holes = words.map(inked).map(({ minX, minY, width, height }) => {
    const clear = Math.min(1, 0.1 * height);
    return rectangle(minX - clear, minY - clear, width + 2 * clear, height + 2 * clear);
  });
  const inner = Array.from({ length: squaresPerPlate - 1 }, (_, at) =>
    level((at + 1) * pitch, -1, plateSize + jointDepth + 1),
  );
  const overTabs = jointsAt.map((at) => level(plateSize, at - dovetail.neck / 2, at + dovetail.neck / 2));
  return [
    ...within([...inner, ...upright(inner)], { outline, holes }),
    ...(row < board.rows - 1 ? overTabs : []),
    ...(column < board.columns - 1 ? upright(overTabs) : []),
  ];
}

/** Two lines, one on each side of the middle, so that it shows even where it falls on a seam. */
function halfwayLines(board: Board, { row }: PlatePlace, plate: Region): Polyline[] {
  const middle = (board.rows / 2 - row) * board.plateSize;
  // With an odd number of rows the middle runs through the slots, and the lines pass clear of their long edges.
  const apart = HALFWAY_BAND * board.pitch + (board.squares.deep % 2) * (holeDepth(board) / 2);
  return within(
    [middle - apart, middle + apart].map((y) => level(y, -1, board.plateSize + board.jointDepth + 1)),
    plate,
  );
}

/** The rows of the range card are numbered down a player's left. Ticks on their edge show where the cannon stands. */
function coordinates(board: Board, { column, row }: PlatePlace, hasLetters: boolean): Mark[] {
  const { squaresPerPlate, pitch, peg } = board;
  const [beside, band] = [(pitch - peg.slotLength) / 2, (pitch - holeDepth(board)) / 2];
  const height = Math.min(0.09 * pitch, 8);
  return Array.from({ length: squaresPerPlate }, (_, index) => {
    const middle = (index + 0.5) * pitch;
    const [number, letter] = [`${row * squaresPerPlate + index + 1}`, columnName(column * squaresPerPlate + index + 1)];
    const isLettered = row === 0 && hasLetters;
    return [
      column === 0 && scoreText(number, { height, maxWidth: 0.6 * beside, at: [0.45 * beside, middle] }),
      isLettered && scoreLines(upright([level(middle, 0, 0.15 * band)])),
      isLettered && scoreText(letter, { height, maxWidth: 0.4 * pitch, at: [middle, pitch - 0.6 * band] }),
    ].filter((mark) => mark !== false);
  }).flat();
}

/** Along a player's own edge: the name on their left, and the motto on their right. */
function inscriptions(
  board: Board,
  { column, row }: PlatePlace,
  house: House,
  get: Get,
): { marks: Mark[]; findings: Findings }[] {
  const { columns, plateSize, pitch } = board;
  const { name, motto } = houseParams[house];
  const band = (pitch - holeDepth(board)) / 2;
  // On a board one plate wide, name and motto share that plate.
  const sharing = columns === 1 && get(motto).trim() !== '';
  const room = sharing ? plateSize / 2 : plateSize;
  return [name, motto].flatMap((param, slot) => {
    const text = get(param).trim();
    if (text === '' || row > 0 || column !== slot * (columns - 1)) return [];
    const style = { height: Math.min(0.36 * band, 12), maxWidth: room - Math.min(0.6 * pitch, 0.5 * room) };
    const usual = lettering(text, style);
    // Some scripts reach far above and below their capitals, and must clear the slots and the edge.
    const { minY, maxY } = usual.width > 0 ? inked(letteringMark(usual)) : { minY: 0, maxY: 0 };
    const excess = Math.max(maxY / (0.64 * band), -minY / (0.25 * band));
    const set = excess > 1 ? lettering(text, { ...style, height: usual.height / excess }) : usual;
    return {
      marks: set.width > 0 ? [translate(letteringMark(set), (sharing ? slot + 0.5 : 0.5) * room, 0.3 * band)] : [],
      findings: checkLettering([set], { subject: param.label, parameter: param.key }),
    };
  });
}

export function plateMarks(
  board: Board,
  at: PlatePlace,
  plate: Region,
  get: Get,
): { marks: Mark[]; findings: Findings[] } {
  const { columns, rows, plateSize, squares } = board;
  // Each player's marks are drawn as that player sees the plate.
  const sides = HOUSES.map((house, side) => {
    const seen = side === 0 ? at : { column: columns - 1 - at.column, row: rows - 1 - at.row };
    const turned = (marks: readonly Mark[]): Mark[] => translate(marks, side * plateSize, side * plateSize, side * 180);
    const written = inscriptions(board, seen, house, get);
    return {
      words: turned(written.flatMap(({ marks }) => marks)),
      labels: turned(coordinates(board, seen, board.columnLetters && squares.deep > side)),
      findings: written.map(({ findings }) => findings),
    };
  });
  const words = sides.flatMap((side) => side.words);
  const lines = scoreLines([...gridLines(board, at, plate, words), ...halfwayLines(board, at, plate)]);
  return {
    marks: [...words, lines, ...sides.flatMap((side) => side.labels)],
    findings: sides.flatMap((side) => side.findings),
  };
}
