import type { ballistics } from 'siegeworks/kit';

/** The table that the cannon shoots over, in mm: x across from the left, y from the edge that the cannon is behind. */
export interface Battlefield {
  /** Squares across and deep. */
  readonly columns: number;
  readonly rows: number;
  readonly pitch: number;
  /** The height of the board's face over the table. */
  readonly surface: number;
  /** Each piece stands at the centre of its square, facing the cannon. Heights are over the board's face. */
  readonly pieces: Readonly<Record<'wall' | 'soldier' | 'princess', ballistics.PieceSize>>;
  readonly wallsPerPlayer: number;
  /** The kinds of piece that the user has added. */
  readonly ownPieces?: readonly OwnPiece[];
  /** Whether a wall may stand sideways. */
  readonly hasCrossSlots?: boolean;
  /** Each house's soldier, where one has a picture of its own. */
  readonly soldiers?: Readonly<Record<'lancaster' | 'york', ballistics.PieceSize>>;
}

/** It stands centred on `squares` squares of one row. */
export interface OwnPiece extends ballistics.PieceSize {
  readonly id: number;
  readonly name: string;
  readonly role: 'soldier' | 'wall';
  /** For each side, besides the usual pieces. */
  readonly count: number;
  readonly squares: number;
  /** The name of its part. */
  readonly parts: Readonly<Record<'lancaster' | 'york', string>>;
}

/** A design's cannon, and what it shoots at. */
export interface CannonSetup extends ballistics.LaunchSetup {
  readonly field: Battlefield;
  /** It was built to a drawing of an earlier release, and is not the cannon whose parts the design holds. */
  readonly isEarlier?: boolean;
}
