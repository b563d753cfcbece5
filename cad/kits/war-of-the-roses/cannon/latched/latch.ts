// The trigger and its three notches. In mm, along the bore.
import { toDegrees, type Point } from 'siegeworks/kit';
import { SLIDING_PLAY } from '../fit.ts';

/** How far past a notch the plunger can be pulled, so that the trigger is sure to drop. */
export const OVERDRAW = 0.4;
/** The trigger is a lever on a bolt over the roof. Its long arm lifts the hook nearly straight up. */
export const TRIGGER = { hook: 11, bevel: 1.4, arm: 44, tail: 28, depth: 14 };
/** The work of the lower notches, as shares of the last one's. */
const WORK_SHARES = [0.2, 0.52];
/** Between two of the roof's three slots. */
const COMB_TOOTH = 1.3;

/**
 * The notches lie side by side in three lanes, since a stiff spring's draws are too close for wooden teeth in a row.
 * The trigger slides along its bolt to choose one.
 */
export interface Latch {
  /** From one lane to the next, and from the middle to the outside of the last. */
  readonly pitch: number;
  readonly halfLanes: number;
  /** The hook's rear face, which the plunger bears on. */
  readonly hookAt: number;
  readonly pivot: Point;
  /** The pivot is above the hook, so lifting it pushes the plunger back by this. It cannot let go by itself. */
  readonly camBack: number;
  /** In degrees: the turn at which it lets go, and that which lifts it right out of the roof. */
  readonly releaseAngle: number;
  readonly liftAngle: number;
  /** How far the hook moves back as it is lifted right out. */
  readonly swing: number;
  /** Each lane's opening in the plunger at rest. */
  readonly notches: readonly (readonly [from: number, to: number])[];
}

/** A spring's work over a draw s is in proportion to s (2 preload + s). */
export function notchDraws(last: number, preload: number): number[] {
  const lower = WORK_SHARES.map((share) => Math.sqrt(preload ** 2 + share * last * (2 * preload + last)) - preload);
  return [...lower.map((draw) => Math.round(10 * draw) / 10), last];
}

export function sizeLatch(thickness: number, hookAt: number, roof: number, draws: readonly number[]): Latch {
  const height = roof + thickness + 0.6 + TRIGGER.depth / 2;
  const reach = Math.hypot(TRIGGER.arm, height + thickness / 2);
  const tilt = (below: number, radius = reach): number => toDegrees(Math.asin(below / radius));
  // The hook's front corner is the last to leave the roof.
  const cornerDrop = height + thickness / 2 - TRIGGER.bevel;
  const cornerReach = Math.hypot(TRIGGER.arm - TRIGGER.hook, cornerDrop);
  const camBack = Math.sqrt(reach ** 2 - (height - thickness / 2) ** 2) - TRIGGER.arm;
  const pitch = thickness + 0.3 + COMB_TOOTH;
  return {
    pitch,
    hookAt,
    camBack,
    pivot: [hookAt + TRIGGER.arm, height],
    swing: reach - TRIGGER.arm,
    halfLanes: pitch + thickness / 2 + SLIDING_PLAY,
    releaseAngle: tilt(height + thickness / 2) - tilt(height - thickness / 2),
    liftAngle: tilt(cornerDrop, cornerReach) - tilt(TRIGGER.depth / 2, cornerReach),
    // Each runs into the next, since a mere corner between two would break out.
    notches: draws.map((draw, lane) => [
      hookAt + draw - camBack,
      hookAt + Math.max(draw + TRIGGER.hook + OVERDRAW, (draws[lane + 1] ?? 0) - camBack + 1.5),
    ]),
  };
}
