import { evaluateWith } from '../../../../testing/evaluate-with.ts';
import { cellAt, COMMANDER, EMPTY, emptyBoard, gridOf, PRINCESS, SOLDIER, WALL } from '../board.ts';
import { tabletopOf } from '../tabletop.ts';

/** Side 0 is in capitals. */
const PIECES = {
  '.': EMPTY,
  '#': WALL,
  P: PRINCESS,
  p: PRINCESS + 1,
  S: SOLDIER,
  s: SOLDIER + 1,
  C: COMMANDER,
  c: COMMANDER + 1,
};

/** Rows are written from the far one down to row 1, with spaces between. */
export function positionOf(picture, rest = {}) {
  const lines = picture.split(' ').toReversed();
  const grid = gridOf(lines[0].length, lines.length);
  const cells = emptyBoard(grid);
  lines.forEach((line, row) =>
    line.split('').forEach((sign, column) => (cells[cellAt(grid, column + 1, row + 1)] = PIECES[sign])),
  );
  const at = (name) => cellAt(grid, name.charCodeAt(0) - 96, Number(name.slice(1)));
  return {
    grid,
    cells,
    mover: 0,
    stepsLeft: 7,
    mayShoot: true,
    ...rest,
    at,
    path: (names) => names.split(' ').map(at),
  };
}

export function pictureOf({ grid, cells }) {
  const signOf = (piece) => Object.keys(PIECES).find((sign) => PIECES[sign] === piece);
  const rowOf = (row) =>
    Array.from({ length: grid.columns }, (_, index) => signOf(cells[cellAt(grid, index + 1, row)])).join('');
  return Array.from({ length: grid.rows }, (_, index) => rowOf(grid.rows - index)).join(' ');
}

/** Dice that fall as listed. */
export function loadedDice(...faces) {
  return () => {
    if (faces.length === 0) throw new Error('One die too many was thrown.');
    return (faces.shift() - 0.5) / 6;
  };
}

export function tabletopWith(get = {}) {
  return tabletopOf(evaluateWith(get));
}
