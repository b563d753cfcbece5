import { isOwnPrincess } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import { columnName } from '../../../../cad/kits/war-of-the-roses/board/board.ts';
import { ownPieceOf, type Piece, type Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { formatDegrees } from '../../../../cad/kits/war-of-the-roses/cannon/drive/describe.ts';
import type { Battlefield } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';

export { columnName };

export function squareName({ column, row }: Square): string {
  return columnName(column) + row;
}

export function pieceName(field: Battlefield, piece: Piece): string {
  if (piece.kind !== 'princess')
    return `${piece.sideways ? 'sideways ' : ''}${ownPieceOf(field, piece)?.name ?? piece.kind}`;
  return isOwnPrincess(field, piece) ? 'your princess' : 'their princess';
}

/** "the wall on E7". */
export function pieceOnSquare(field: Battlefield, piece: Piece): string {
  return `${piece.kind === 'princess' ? '' : 'the '}${pieceName(field, piece)} on ${squareName(piece)}`;
}

export function headingName(heading: number): string {
  if (Math.abs(heading) < 0.05) return 'straight';
  return `${formatDegrees(Math.abs(heading))} ${heading > 0 ? 'right' : 'left'}`;
}
