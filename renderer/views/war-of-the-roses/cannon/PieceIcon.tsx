import { useMemo, type ReactNode } from 'react';
import { isOwnPrincess } from '../../../../cad/kits/war-of-the-roses/aiming/board.ts';
import { ownPieceOf, type Piece, type Square } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import type { Battlefield } from '../../../../cad/kits/war-of-the-roses/cannon/drive/setup.ts';
import { useSilhouettes } from './silhouettes.ts';

interface PieceIconProps {
  readonly field: Battlefield;
  readonly piece: Piece;
  /** Which of its squares this is. Each shows its own slice of a wide piece. */
  readonly square: Square;
}

export function PieceIcon({ field, piece, square }: PieceIconProps): ReactNode {
  const silhouetteOf = useSilhouettes();
  const path = useMemo(() => silhouetteOf(piece), [silhouetteOf, piece]);
  const own = ownPieceOf(field, piece);
  const isWide = own !== undefined && own.squares > 1;
  const sizes = [...Object.values(field.pieces), ...(own ? [own] : [])];
  const side = Math.max(...sizes.map(({ width, height }) => Math.max(width, height)));
  const step = square.column - piece.column + square.row - piece.row;
  const viewBox = isWide
    ? `${(step - own.squares / 2) * field.pitch} ${-own.height} ${field.pitch} ${own.height}`
    : `${-side / 2} ${-side} ${side} ${side}`;
  return (
    <svg
      aria-hidden
      className={`cannon-piece-${isOwnPrincess(field, piece) ? 'own' : piece.kind}`}
      data-wide={isWide}
      data-sideways={piece.sideways === true}
      viewBox={viewBox}
      preserveAspectRatio={isWide ? 'none' : undefined}
    >
      <path d={path} transform="scale(1 -1)" fillRule="evenodd" />
    </svg>
  );
}
