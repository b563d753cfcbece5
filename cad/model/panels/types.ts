import type { Point, Pose, Region, Ring, Vector } from '../../base/geometry/types.ts';
import type { Dimension, FlatPart, Mark } from '../design/part.ts';
import type { FitKind, Fits } from '../joints/fit.ts';
import type { Material } from '../materials/material.ts';

/** A shape on a plane, before it has a thickness. */
export interface Place<Outline = Ring> {
  /** Where the outline's origin and axes lie. */
  readonly pose: Pose;
  readonly outline: Outline;
  /** Which surface of the sheet lies in that plane. The front is the one that faces the laser. */
  readonly surface: 'front' | 'middle' | 'back';
}

export interface PanelDetails extends Pick<FlatPart, 'grain'> {
  /** Shown in lists and in the guide. Made from the name when absent. */
  readonly label?: string;
  readonly marks?: readonly Mark[];
  /** A joint is a press fit unless one of its two panels asks for a slip fit. */
  readonly fit?: FitKind;
  /** A piece that comes out in play: a slip fit, put in last, and free to change places with others. */
  readonly loose?: boolean;
  /** A sentence to add to the step of the guide that puts it in. */
  readonly note?: string;
  /** The keys of the parameters that shape it, the one most likely to cure a fault first. */
  readonly parameters?: readonly string[];
  readonly dimensions?: readonly Dimension[];
}

/** A flat shape with a thickness, in its place. Its back lies in the z = 0 plane of its pose, as a part's does. */
export interface Slab extends Region {
  readonly material: { readonly thickness: number };
  readonly pose: Pose;
}

export interface Panel extends Slab, PanelDetails {
  readonly name: string;
  readonly material: Material;
}

export interface JoinOptions {
  readonly fits: Fits;
  /** The width to aim for in fingers and pegs. It follows the sheets and the edge's length when absent. */
  readonly fingerWidth?: number;
  /** A narrower finger or peg is an error. Half the sheet's thickness when absent, and at least 1.2 mm. */
  readonly leastFinger?: number;
}

export type JointKind = 'fingers' | 'pegs' | 'cross-lap' | 'slot' | 'dovetail';

/** What a joint does to one of its panels, in that panel's coordinates. */
export interface JointHalf {
  /** Its place in the list of panels. */
  readonly panel: number;
  readonly cuts: readonly Ring[];
  /** Two panels whose landmarks coincide can take each other's place. */
  readonly landmarks: readonly Point[];
  /** A spot on its front that the other panel covers, and the room for a mark there. */
  readonly hidden?: { readonly at: Point; readonly size: number };
}

export interface Joint {
  readonly kind: JointKind;
  readonly fit: FitKind;
  /** First the panel with the end fingers or the slots. */
  readonly halves: readonly [JointHalf, JointHalf];
  /** Directions in which the second panel may be able to leave the first. */
  readonly partings: readonly Vector[];
  /** Of its narrowest finger or peg. */
  readonly narrowest: number;
  /** How far the panels reach into each other. */
  readonly depth: number;
}
