import type { Battlefield } from '../cannon/drive/setup.ts';
import { enemyRows, sameSquare } from './board.ts';
import { overlap, type Piece, type PieceKind } from './piece.ts';

/** Shares of the way across the board, and back through the enemy's half. */
const PLACES: Readonly<Record<PieceKind, readonly (readonly [across: number, back: number])[]>> = {
  princess: [[0.65, 0.9]],
  wall: [
    [0.65, 0.7],
    [0.55, 0.7],
    [0.25, 0.3],
    [0.15, 0.3],
    [0.85, 0.1],
    [0.45, 0.1],
  ],
  soldier: [
    [0.45, 0.5],
    [0.25, 0.5],
    [0.55, 0.9],
    [0.85, 0.3],
    [0.05, 0.1],
    [0.65, 0.3],
    [0.95, 0.7],
    [0.15, 0.9],
    [0.35, 0.7],
  ],
};

/** An enemy army as it might be set up, to start from. A small board takes as much of it as fits. */
export function samplePosition(field: Battlefield): Piece[] {
  const rows = enemyRows(field);
  const pieces: Piece[] = [];
  for (const kind of ['princess', 'wall', 'soldier'] as const) {
    for (const [across, back] of PLACES[kind].slice(0, kind === 'wall' ? field.wallsPerPlayer : undefined)) {
      const piece = { kind, column: Math.ceil(across * field.columns), row: rows[Math.floor(back * rows.length)]! };
      if (!pieces.some((other) => sameSquare(other, piece))) pieces.push(piece);
    }
  }
  for (const { id, role, count, squares } of field.ownPieces ?? []) {
    const places = rows.flatMap((row) =>
      Array.from({ length: field.columns + 1 - squares }, (_, index): Piece => ({
        kind: role,
        own: id,
        column: index + 1,
        row,
      })),
    );
    for (let placed = 0; placed < count; placed++) {
      const free = places.filter((place) => !pieces.some((other) => overlap(field, place, other)));
      pieces.push(...free.slice(Math.floor((free.length * (placed + 0.5)) / count)).slice(0, 1));
    }
  }
  return pieces;
}
