import type { Point } from '../../base/geometry/types.ts';

/** The table that the cannon shoots over, in mm: x across from the left, y from the edge that the cannon is behind. */
export interface Battlefield {
  /** Squares across and deep. */
  readonly columns: number;
  readonly rows: number;
  readonly pitch: number;
  /** The height of the board's face over the table. */
  readonly surface: number;
  /** Each piece stands at the centre of its square, facing the cannon. Heights are over the board's face. */
  readonly pieces: Readonly<Record<'wall' | 'soldier' | 'princess', PieceSize>>;
  readonly wallsPerPlayer: number;
  /** The kinds of piece that the user has added. */
  readonly ownPieces?: readonly OwnPiece[];
  /** Whether a wall may stand sideways. */
  readonly hasCrossSlots?: boolean;
  /** Each house's soldier, where one has a picture of its own. */
  readonly soldiers?: Readonly<Record<'lancaster' | 'york', PieceSize>>;
}

/** It stands centred on `squares` squares of one row. */
export interface OwnPiece extends PieceSize {
  readonly id: number;
  readonly name: string;
  readonly role: 'soldier' | 'wall';
  /** For each side, besides the usual pieces. */
  readonly count: number;
  readonly squares: number;
  /** The name of its part. */
  readonly parts: Readonly<Record<'lancaster' | 'york', string>>;
}

export interface PieceSize {
  readonly width: number;
  readonly height: number;
  readonly thickness: number;
}

/** Where the ball leaves the built cannon, and what settings its parts can repeat. In mm and degrees. */
export interface CannonGeometry {
  /** The pivot's height over the table, and its distance behind the board's edge where the cannon stands in a game. */
  readonly pivotHeight: number;
  readonly pivotSetback: number;
  /** The part of that distance that is a gap between the cannon and the board. */
  readonly standOff: number;
  /** The ball's centre at release, from the pivot with the barrel level: [forward, up]. */
  readonly release: Point;
  readonly baseWidth: number;
  readonly minElevation: number;
  readonly maxElevation: number;
  /** The finest step that the elevation scale can be read to. */
  readonly elevationStep: number;
  /** The greatest draw that the cannon allows. */
  readonly drawStop: number;
  /** The draws that the gauges or the notches repeat, ascending. */
  readonly draws: readonly number[];
  /** How far past `drawStop` a hand can still pull, and how much preload the spring's take-up can add. */
  readonly overdraw?: number;
  readonly sparePreload?: number;
  /** Gauges, if absent. Notches are numbered from 1 in the order of `draws`. */
  readonly drawnBy?: 'gauge' | 'notch';
  /** The finest turn that can be set, and the most to either side. 1° and 45°, if absent. */
  readonly headingStep?: number;
  readonly maxHeading?: number;
  /** What each mm of real sheet thickness, or of real kerf, over the typed value does to the mechanism. */
  readonly drift?: Readonly<Record<'thickness' | 'kerf', Drift>>;
}

/** Changes in mm, mm and g. */
export interface Drift {
  readonly draw: number;
  readonly preload: number;
  readonly plungerMass: number;
}

/** Rubber pulls with (c1 + c2 / r) (r - 1 / r²) newtons when it is r times its length at rest. */
export interface BandLaw {
  readonly restLength: number;
  readonly c1: number;
  readonly c2: number;
}

/** The spring, plunger and ball in SI units, under the names that the command line answers with. */
export interface Launcher {
  readonly springRate: number;
  readonly preload: number;
  readonly plungerMass: number;
  readonly springMass: number;
  readonly ballMass: number;
  readonly ballDiameter: number;
  readonly efficiency: number;
  readonly friction: number;
  readonly dragCoefficient: number;
  /** The part of `preload` that is an error in the spring's length, found by calibrating. */
  readonly springError?: number;
  /** For a rubber band, whose force follows this. `springRate` is then only its stiffness at the preload. */
  readonly band?: BandLaw;
}

/** All that ballistics needs to know of a design. */
export interface CannonSetup {
  readonly launcher: Launcher;
  readonly geometry: CannonGeometry;
  readonly field: Battlefield;
}
