import { bounds, lying, place, standing, step, SUPPLY, warning } from 'siegeworks/kit';
import type { Get, Instance, KitOutput, Point } from 'siegeworks/kit';
import { grid, squareCentre, type Board } from '../board/board.ts';
import { boardParams } from '../board/params.ts';
import { HOUSES } from '../houses.ts';
import type { Piece } from './piece.ts';

const ROLES: readonly Piece['role'][] = ['princess', 'wall', 'soldier'];

/** The squares of the near half in the order that each role would like them, for an opening that looks like play. */
function preferredSquares({ squares }: Board): Record<Piece['role'], Point[]> {
  const deep = Math.floor(squares.deep / 2);
  const half = grid(squares.across, deep).map(({ column, row }): Point => [column, row]);
  const aside = (column: number): number => Math.abs(column - (squares.across - 1) / 2);
  const by = (cost: (column: number, row: number) => number): Point[] =>
    half.toSorted((a, b) => cost(...a) - cost(...b));
  return {
    princess: by((column, row) => 100 * row + aside(column)),
    // Two stretches of wall, with a gate between them.
    wall: by((column, row) => 100 * Math.abs(row - (deep - 2)) + Math.abs(aside(column) - squares.across / 4)),
    soldier: by((column, row) => 100 * ((column + row) % 2) + 3 * Math.abs(row - (deep - 3.4)) + 0.4 * aside(column)),
  };
}

/** Gives each piece the middle of the squares that it takes, as its player sees them, while any are free. */
function deploy(board: Board, army: readonly Piece[]): { piece: Piece; index: number; at: Point | undefined }[] {
  const preferred = preferredSquares(board);
  const taken = new Set<string>();
  // The widest go first, while there is room for them.
  const inTurn = army.toSorted(
    (a, b) => b.squares - a.squares || ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || a.count - b.count,
  );
  return inTurn.flatMap((piece) => {
    const { role, squares, count } = piece;
    const middles: Point[] = [];
    for (const [column, row] of preferred[role]) {
      if (middles.length === count) break;
      const under = Array.from({ length: squares }, (_, along) => `${column + along} ${row}`);
      if (column + squares > board.squares.across || under.some((square) => taken.has(square))) continue;
      for (const square of under) taken.add(square);
      middles.push([column + (squares - 1) / 2, row]);
    }
    return Array.from({ length: count }, (_, index) => ({ piece, index, at: middles[index] }));
  });
}

/** Stands every piece on its own half. Those that the board has no square for lie beside it. */
export function setUp(board: Board, pieces: readonly Piece[], get: Get): KitOutput {
  const { squares, thickness, pitch, layers } = board;
  const cell = 5 + Math.max(...pieces.map(({ part }) => bounds(part)).flatMap(({ width, height }) => [width, height]));
  let spare = 0;
  const instances = HOUSES.flatMap((house, side) => {
    const army = pieces.filter(({ half = house }) => half === house);
    return deploy(board, army).flatMap(({ piece: { part, role }, index, at }): readonly Instance[] => {
      if (!at) {
        const [pile, along] = [Math.floor(spare / 10), spare++ % 10];
        return place(part, lying([-(2 + pile) * cell - 150, along * 1.5 * cell, 0]), { explode: [0, 0, 0] }).instances;
      }
      const [column, row] = side === 0 ? at : [squares.across - 1 - at[0], squares.deep - 1 - at[1]];
      // A soldier's marked face is towards his own player, so that the commander's crown is hidden when he is lifted.
      const isTurned = part.name === 'wall' && board.slots === 'cross' && index % 3 === 2;
      const heading = role === 'soldier' ? 180 * side : isTurned ? 90 : 0;
      const pose = standing(
        [...squareCentre(board, column, row), thickness],
        get.sheet(part.material).thickness,
        heading,
      );
      return place(part, pose, { explode: [0, 0, layers * pitch + 3 * thickness], step: 'pieces' }).instances;
    });
  });
  return [
    { parts: pieces.map(({ part }) => part), instances },
    spare > 0 &&
      warning(
        `Each half of the board has ${squares.across * Math.floor(squares.deep / 2)} squares, and a side has ${instances.length / 2} pieces to stand on it.`,
        'Add squares or plates, or use fewer walls or pieces of your own.',
        boardParams.squaresPerPlate,
      ),
  ];
}

export const setUpStep = step(
  'Mark the commanders and set up',
  'Each side has one soldier with a crown on his peg: he is the commander. Colour in the crown, and wipe off any ink round it. Stand all your soldiers with their marked side towards you. Your opponent then sees only their plain backs, even when you lift one to move him.',
  { id: 'pieces', supplies: [SUPPLY.ink], buildsOn: ['board'] },
);
