import type { Battlefield } from '../cannon/drive/setup.ts';
import { columnName } from '../board/board.ts';
import { farEndOf, ownPieceOf, squaresUnder, type Piece, type PieceKind } from './piece.ts';
import type { House } from '../cannon/drive/records.ts';
import { samplePosition } from './sample-position.ts';

const NO_PIECES = 'none';
const ENTRY = /^(?:(wall|soldier|princess)|own\s*(\d))\s+([a-z]{1,3})(\d{1,5})(\s+sideways)?$/;

export interface Position {
  /** As this house's gunner names the squares. */
  readonly pieces: readonly Piece[];
  /** Entries that name no piece on this board. */
  readonly unread: readonly string[];
}

/** York sits opposite. Turning the board twice gives it back, so this serves both ways. */
function seenBy(house: House, field: Battlefield, piece: Piece): Piece {
  const { column, row } = farEndOf(field, piece);
  return house === 'york' ? { ...piece, column: field.columns + 1 - column, row: field.rows + 1 - row } : piece;
}

function columnNumber(letters: string): number {
  return letters.split('').reduce((sum, letter) => 26 * sum + Number.parseInt(letter, 36) - 9, 0);
}

/** Nothing if this kit has no such piece, or no place for it there. */
function pieceIn(entry: string, field: Battlefield): Piece | undefined {
  const [, usual, id, letters = '', digits, sideways] = ENTRY.exec(entry.toLowerCase()) ?? [];
  const own = ownPieceOf(field, { own: Number(id) });
  const kind = own?.role ?? (usual as PieceKind | undefined);
  if (!kind || (sideways && !field.hasCrossSlots)) return undefined;
  const square = { column: columnNumber(letters), row: Number(digits) };
  const piece = { kind, ...square, ...(own && { own: own.id }), ...(sideways && { sideways: true }) };
  const end = farEndOf(field, piece);
  return piece.row >= 1 && end.column <= field.columns && end.row <= field.rows ? piece : undefined;
}

export function readPosition(text: string, field: Battlefield, house: House): Position {
  if (text.trim() === '') return { pieces: samplePosition(field), unread: [] };
  const pieces: Piece[] = [];
  const taken = new Set<string>();
  const unread: string[] = [];
  for (const entry of text.split(',').map((part) => part.trim())) {
    if (entry === '' || entry.toLowerCase() === NO_PIECES) continue;
    const piece = pieceIn(entry, field);
    const squares = piece ? squaresUnder(field, piece).map(({ column, row }) => `${column} ${row}`) : [];
    if (piece && !squares.some((square) => taken.has(square))) {
      for (const square of squares) taken.add(square);
      pieces.push(seenBy(house, field, piece));
    } else unread.push(entry);
  }
  return { pieces, unread };
}

export function writePosition(pieces: readonly Piece[], field: Battlefield, house: House): string {
  const entries = pieces.map((piece) => {
    const { kind, own, column, row, sideways } = seenBy(house, field, piece);
    return `${own === undefined ? kind : `own${own}`} ${columnName(column)}${row}${sideways ? ' sideways' : ''}`;
  });
  return entries.join(', ') || NO_PIECES;
}
