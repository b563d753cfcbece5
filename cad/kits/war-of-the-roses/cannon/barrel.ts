import type { ballistics, FlatPart, KitOutput, Point } from 'siegeworks/kit';
import type { Mount } from './carriage/size.ts';

/** A stretch of the barrel, along the bore. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly radius: number;
}

/** What either kind of barrel tells the carriage, ballistics and the window's sketches. In mm, from inside the breech. */
export interface BarrelSize {
  readonly mount: Mount;
  /** Of the plunger and all that moves with it, in g. */
  readonly mass: number;
  /** The ball's centre at release: along the bore, and above it. */
  readonly ball: Point;
  readonly drawing: Pick<
    ballistics.CannonGeometry,
    'drawStop' | 'draws' | 'drawnBy' | 'overdraw' | 'sparePreload' | 'drift'
  >;
  /** The end of the knob at rest. */
  readonly tail: number;
  readonly runs: readonly Stretch[];
}

export interface Barrel {
  /** At rest, in the barrel's own axes. */
  readonly pieces: KitOutput;
  /** What is kept on the carriage's deck, in the carriage's axes. */
  readonly stowed?: KitOutput;
  /** Parts that lie on the table beside each cannon. */
  readonly loose: readonly FlatPart[];
  /** Steps, hardware, findings and drawings, for both cannons. */
  readonly guide: KitOutput;
}

/** The ball runs on the two edges of a gap in a plate, which has no step to stall it. `ride` is its centre's height. */
export function ballRails(diameter: number): { halfGap: number; ride: number } {
  const halfGap = Math.min(2.2, 0.3 * diameter);
  return { halfGap, ride: Math.sqrt((diameter / 2) ** 2 - halfGap ** 2) };
}
