import type { Square } from '../aiming/piece.ts';

/** Lancaster is 0 and sits behind row 1. York is 1. */
export type Side = 0 | 1;

export const EMPTY = 0;
export const OFF_BOARD = 1;
export const WALL = 2;
/** Each of these is side 0's piece; side 1's is one more. */
export const PRINCESS = 4;
export const SOLDIER = 6;
export const COMMANDER = 8;

/** What stands on each cell, row by row, with a rim of cells that are off the board so that a step needs no bounds. */
export type Cells = Uint8Array;

export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  /** What to add to a cell to reach its four neighbours. */
  readonly steps: readonly number[];
}

export function gridOf(columns: number, rows: number): Grid {
  return { columns, rows, size: (columns + 2) * (rows + 2), steps: [columns + 2, 1, -1, -columns - 2] };
}

export function cellAt(grid: Grid, column: number, row: number): number {
  return row * (grid.columns + 2) + column;
}

export function squareOf(grid: Grid, cell: number): Square {
  return { column: cell % (grid.columns + 2), row: Math.floor(cell / (grid.columns + 2)) };
}

export function stepsBetween(grid: Grid, one: number, other: number): number {
  const width = grid.columns + 2;
  return Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width));
}

export function emptyBoard(grid: Grid): Cells {
  const cells = new Uint8Array(grid.size).fill(OFF_BOARD);
  for (let row = 1; row <= grid.rows; row++)
    cells.fill(EMPTY, cellAt(grid, 1, row), cellAt(grid, grid.columns + 1, row));
  return cells;
}

/** The cells of side 0's half. The middle row of an odd board is nobody's. */
export function homeCells(grid: Grid): number[] {
  const cells: number[] = [];
  for (let row = 1; row <= grid.rows / 2; row++) {
    for (let column = 1; column <= grid.columns; column++) cells.push(cellAt(grid, column, row));
  }
  return cells;
}

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** A commander is a soldier too. */
export function isSoldierOf(piece: number | undefined, side: Side): boolean {
  return piece === SOLDIER + side || piece === COMMANDER + side;
}

export function soldiersOf(cells: Cells, side: Side): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if (isSoldierOf(cells[cell], side)) found.push(cell);
  return found;
}

/** A cell as that side counts it from its own seat, and back again. */
export function fromSeat(grid: Grid, side: Side, cell: number): number {
  return side === 0 ? cell : grid.size - 1 - cell;
}

/** The board from a side's seat, on which it is side 0. The enemy's commander looks like any soldier. */
export function seenBy(cells: Cells, side: Side): Cells {
  const seen = side === 0 ? cells.slice() : cells.toReversed();
  for (let cell = 0; cell < seen.length; cell++) {
    if (seen[cell]! < PRINCESS) continue;
    const piece = seen[cell]! ^ side;
    seen[cell] = piece === COMMANDER + 1 ? SOLDIER + 1 : piece;
  }
  return seen;
}
