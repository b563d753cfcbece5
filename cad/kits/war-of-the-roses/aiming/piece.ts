import type { Battlefield, OwnPiece } from '../cannon/drive/setup.ts';
import type { PieceSize } from '../../../ballistics/setup.ts';

/** Counted from 1: columns from the left, rows from the cannon's edge. */
export interface Square {
  readonly column: number;
  readonly row: number;
}

export type PieceKind = keyof Battlefield['pieces'];

/** A piece of several squares is on the leftmost, or if it is sideways on the nearest. */
export interface Piece extends Square {
  readonly kind: PieceKind;
  /** The id of one of the user's own pieces, which plays as `kind`. */
  readonly own?: number;
  /** Its edge is towards the cannon. */
  readonly sideways?: boolean;
}

export function ownPieceOf({ ownPieces }: Battlefield, { own }: Pick<Piece, 'own'>): OwnPiece | undefined {
  return own === undefined ? undefined : ownPieces?.find(({ id }) => id === own);
}

/** The last of the squares that a piece stands on. */
export function farEndOf(field: Battlefield, piece: Piece): Square {
  const more = (ownPieceOf(field, piece)?.squares ?? 1) - 1;
  return piece.sideways
    ? { column: piece.column, row: piece.row + more }
    : { column: piece.column + more, row: piece.row };
}

export function squaresUnder(field: Battlefield, piece: Piece): Square[] {
  return Array.from({ length: ownPieceOf(field, piece)?.squares ?? 1 }, (_, step) =>
    piece.sideways ? { column: piece.column, row: piece.row + step } : { column: piece.column + step, row: piece.row },
  );
}

export function standsOn(field: Battlefield, piece: Piece, { column, row }: Square): boolean {
  const end = farEndOf(field, piece);
  return column >= piece.column && column <= end.column && row >= piece.row && row <= end.row;
}

export function overlap(field: Battlefield, one: Piece, other: Piece): boolean {
  return squaresUnder(field, one).some((square) => standsOn(field, other, square));
}

/** As the cannon sees it. */
export function sizeOf(field: Battlefield, piece: Piece): PieceSize {
  const size = ownPieceOf(field, piece) ?? field.pieces[piece.kind];
  return piece.sideways ? { width: size.thickness, height: size.height, thickness: size.width } : size;
}
