import { radians } from '../../../../base/geometry/transform.ts';
import type { Point } from '../../../../base/geometry/types.ts';
import type { Material } from '../../../../model/materials/material.ts';
import type { Mount } from '../carriage/size.ts';

export const NOTCHES = 3;
/** How far past a notch the plunger can be pulled, so that the trigger is sure to drop. */
export const OVERDRAW = 0.4;
/** The keys that stand behind the spring, by how much each is wider than the middle one. */
export const KEY_STEPS = [-0.8, -0.4, 0, 0.4, 0.8] as const;
export const KEY_WIDTH = 5;
export const KEY_RANGE = 0.8;
/** Room for a sheet to slide in a slot, although it is a little thicker than it measured. */
export const SLIDING_PLAY = 0.4;
export const TOGGLE_WIDTH = 4;
export const RAMMER_LAP = 8;
export const RAMMER_PROUD = 0.5;
export const GRIP = { waist: 13, knob: 10 };
/** Beyond the release point the rails fall away by less than the lowest elevation, so that a ball still rolls in. */
export const RAIL_FALL = Math.tan(radians(3.5));

export type Span = readonly [from: number, to: number];

/** A spring lies between a seat and a follower. A band pulls two followers together, each by a toggle. */
export interface Works {
  readonly isBand: boolean;
  /** The faces of the seat and the follower, or of the two followers, that look at each other at rest. */
  readonly between: Span;
  /** Half the width of the seat and the followers, and of the plunger's window for them. */
  readonly halfWindow: number;
  /** The plunger's opening: its wide stretches, and the narrow one that passes the key or the band. */
  readonly windows: readonly Span[];
  readonly channel: Span;
  readonly halfChannel: number;
  /** The tabs on a follower's upper edge, and again on its lower one, from side to side. */
  readonly tabs: readonly Span[];
  /** In the roof and the floor, for the followers' tabs. */
  readonly tabSlots: readonly Span[];
  /** The back of the key, which a band does without. */
  readonly keyAt: number;
}

/** The trigger is a lever on a bolt over the roof, whose hook drops through the roof into the plunger. */
export interface Latch {
  /** From one of the three lanes to the next. */
  readonly pitch: number;
  /** The hook's rear face, which the plunger bears on, and its size along the bore. */
  readonly hookAt: number;
  readonly hookLength: number;
  readonly armDepth: number;
  readonly pivot: Point;
  /** How far the hook pushes the plunger back as it lifts. This is what keeps it from lifting by itself. */
  readonly camBack: number;
  /** How far the hook moves back as it is lifted right out, and the angle that that takes. */
  readonly swing: number;
  readonly liftAngle: number;
  readonly padEnd: number;
  /** Each lane's opening in the plunger at rest. */
  readonly notchHoles: readonly Span[];
}

/** In mm. z runs up the bore from the back of the tube, and y up from the middle of the plunger. */
export interface LatchedSize {
  readonly sheet: Material;
  /** The draw at which each notch lets go. */
  readonly notches: readonly number[];
  /** How far the plunger can move back from rest, and run on past it while the spring stops it. */
  readonly travel: number;
  readonly overshoot: number;
  /** The inside of the tube, and the height of its sides. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly sideHalfHeight: number;
  readonly latch: Latch;
  readonly works: Works;
  /** Stations of the plunger at rest: the end of its grip, where it narrows, and its front. */
  readonly tail: number;
  readonly shoulder: number;
  readonly nose: number;
  readonly ballRadius: number;
  /** The ball's centre at release. */
  readonly ball: Point;
  /** The slot whose two edges the ball runs on. */
  readonly railsFrom: number;
  readonly halfRailGap: number;
  readonly sideSlotEnd: number;
  readonly tubeEnd: number;
  readonly hoopRadius: number;
  readonly mount: Mount;
}

/** Half the length of the lugs that carry the trigger's bolt. */
export const LUG_REACH = 7;
/** The muzzle's hoops stand out this much more than those of the chase, and those of the breech this much. */
export const SWELL = { muzzle: 2.4, breech: 1.2 };
