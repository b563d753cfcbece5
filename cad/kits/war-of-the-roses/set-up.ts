import { boundsOf } from '../../base/geometry/measure.ts';
import { lying, standing } from '../../base/geometry/pose.ts';
import type { Point } from '../../base/geometry/types.ts';
import { materialOf } from '../../model/materials/material.ts';
import type { OwnPiece } from './cannon/drive/setup.ts';
import type { Design } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Instance, Part } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { squareCentre, type Board } from './board.ts';
import { boardParams, HOUSES, pieceParams, wallParams } from './params.ts';

type Role = 'princess' | 'wall' | 'soldier';

/** The squares of the near half in the order that each role would like them, for an opening that looks like play. */
function preferredSquares({ squares }: Board): Record<Role, Point[]> {
  const deep = Math.floor(squares.deep / 2);
  const half = Array.from({ length: squares.across * deep }, (_, index): Point => [
    index % squares.across,
    Math.floor(index / squares.across),
  ]);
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

/** Stands every piece on its own half. Those that the board has no square for lie beside it. */
export function setUpPieces(
  board: Board,
  parts: readonly Part[],
  ownPieces: readonly OwnPiece[],
  values: Values,
): Pick<Design, 'instances' | 'findings'> {
  const preferred = preferredSquares(board);
  const flat = new Map(parts.flatMap((part) => (part.kind === 'flat' ? [[part.name, part] as const] : [])));
  const cell =
    5 +
    Math.max(
      ...[...flat.values()].map(({ outline }) => boundsOf(outline)).flatMap((size) => [size.width, size.height]),
    );
  const instances: Instance[] = [];
  let leftOver = 0;
  HOUSES.forEach((house, side) => {
    const taken = new Set<string>();
    const under = ([column, row]: Point, wide: number): string[] =>
      Array.from({ length: wide }, (_, step) => `${column + step} ${row}`);
    const stand = (name: string, role: Role, count: number, wide = 1): void => {
      const part = flat.get(name);
      if (!part) return;
      const { thickness } = materialOf(values, part.material);
      const places = preferred[role].filter(([column]) => column + wide <= board.squares.across);
      let next = 0;
      const nextFree = (): Point | undefined => {
        while (next < places.length && under(places[next]!, wide).some((key) => taken.has(key))) next++;
        return places[next];
      };
      for (let index = 0; index < count; index++) {
        const square = nextFree();
        // A soldier's marked face is towards his own player, so that the commander's crown is hidden when he is lifted.
        const isTurned = name === 'wall' && board.hasCrossSlots && index % 3 === 2;
        const heading = role === 'soldier' ? 180 * side : isTurned ? 90 : 0;
        if (square) {
          for (const key of under(square, wide)) taken.add(key);
          const middle = square[0] + (wide - 1) / 2;
          const [column, row] =
            side === 0 ? [middle, square[1]] : [board.squares.across - 1 - middle, board.squares.deep - 1 - square[1]];
          const pose = standing([...squareCentre(board, column, row), board.thickness], thickness, heading);
          instances.push({
            part: name,
            pose,
            explode: [0, 0, board.pitch + 3 * board.thickness + (board.layers - 1) * board.pitch],
            step: 'pieces',
          });
        } else {
          const pose = lying([-(2 + Math.floor(leftOver / 10)) * cell - 150, (leftOver % 10) * 1.5 * cell, 0]);
          instances.push({ part: name, pose, explode: [0, 0, 0] });
          leftOver++;
        }
      }
    };
    // Each side holds the other's princess.
    stand(`princess-${HOUSES[1 - side]}`, 'princess', 1);
    // The widest go first, while there is room for them.
    for (const own of ownPieces.toSorted((a, b) => b.squares - a.squares))
      stand(own.parts[house], own.role, own.count, own.squares);
    stand('wall', 'wall', values.get(wallParams.perPlayer));
    stand(`commander-${house}`, 'soldier', 1);
    stand(`soldier-${house}`, 'soldier', values.get(pieceParams.soldiers));
  });
  const crowded: Finding = {
    severity: 'warning',
    parameter: boardParams.squaresPerPlate.key,
    message: `Each half of the board has ${preferred.wall.length} squares, and a side has ${instances.length / 2} pieces to stand on it.`,
    remedy: 'Add squares or plates, or use fewer walls or pieces of your own.',
  };
  return { instances, findings: leftOver > 0 ? [crowded] : [] };
}
