import type { Point } from '../base/geometry/types.ts';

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

/** All that a shot depends on besides its draw and elevation. */
export interface LaunchSetup {
  readonly launcher: Launcher;
  readonly geometry: CannonGeometry;
  /** The ball lands on a level this far over the table, in mm. */
  readonly field: { readonly surface: number };
}

/** A target, as an upright box. In mm. */
export interface PieceSize {
  readonly width: number;
  readonly height: number;
  readonly thickness: number;
}
