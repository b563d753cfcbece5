import type { ballistics, Get, Point } from 'siegeworks/kit';
import { cannonStandOff } from '../stand-off.ts';
import { launcherOf } from './drive.ts';
import type { Battlefield, CannonSetup } from './setup.ts';

/** All that aiming needs of a cannon whose drawing we no longer have. In mm, g and degrees. */
export interface EarlierCannon extends Pick<
  ballistics.CannonGeometry,
  'draws' | 'pivotHeight' | 'baseWidth' | 'maxElevation'
> {
  readonly isLatched: boolean;
  readonly release: Point;
  /** The axle's distance ahead of the pivot. */
  readonly axleAt: number;
  readonly wheelRadius: number;
  readonly maxHeading: number;
  readonly sparePreload: number;
  readonly plungerMass: number;
}

/** How far past a notch the latched cannon's plunger could be pulled. */
export const EARLIER_OVERDRAW = 0.4;
export const EARLIER_MIN_ELEVATION = 5;

export function isEarlierCannon(cannon: EarlierCannon): boolean {
  const { draws, release, pivotHeight, baseWidth, axleAt, wheelRadius, plungerMass, sparePreload } = cannon;
  const areWithin = (min: number, max: number, ...sizes: unknown[]): boolean =>
    sizes.every((size) => typeof size === 'number' && size >= min && size <= max);
  return (
    areWithin(1, 25, draws.length) &&
    areWithin(0.1, 30, ...draws) &&
    areWithin(-500, 500, release[0], release[1]) &&
    areWithin(0.1, 2000, pivotHeight, baseWidth, axleAt, wheelRadius, plungerMass) &&
    areWithin(0, 1, sparePreload) &&
    areWithin(5, 70, cannon.maxElevation, cannon.maxHeading)
  );
}

/** `weighed` is the plunger's mass, if the user has typed one. */
export function earlierSetup(
  get: Get,
  cannon: EarlierCannon,
  field: Battlefield,
  weighed: number | undefined,
): CannonSetup {
  const standOff = get(cannonStandOff);
  const { draws, release, pivotHeight, baseWidth, maxElevation, maxHeading, sparePreload, wheelRadius } = cannon;
  // The board's edge meets the wheels low down, so they overhang it.
  const edge = Math.min(field.surface, wheelRadius);
  return {
    launcher: launcherOf(get, weighed ?? cannon.plungerMass),
    geometry: {
      pivotHeight,
      pivotSetback: cannon.axleAt + Math.sqrt(edge * (2 * wheelRadius - edge)) + standOff,
      standOff,
      release,
      baseWidth,
      minElevation: EARLIER_MIN_ELEVATION,
      maxElevation,
      elevationStep: 1,
      headingStep: 0.5,
      maxHeading,
      drawStop: Math.max(...draws),
      draws,
      sparePreload,
      ...(cannon.isLatched && { drawnBy: 'notch', overdraw: EARLIER_OVERDRAW }),
    },
    field,
    isEarlier: true,
  };
}
