import { tidy } from '../base/units/units.ts';
import { rangeOf, type Setting } from './shot.ts';
import type { CannonGeometry, LaunchSetup } from './setup.ts';

const USUAL_HEADING = { step: 1, most: 45 };

/** The marks of the elevation scale, ascending. */
export function elevationsOf({ minElevation, maxElevation, elevationStep }: CannonGeometry): number[] {
  const first = Math.ceil(minElevation / elevationStep);
  const count = Math.floor(maxElevation / elevationStep) - first + 1;
  return Array.from({ length: count }, (_, index) => tidy((first + index) * elevationStep));
}

export function headingScaleOf({ headingStep, maxHeading }: CannonGeometry): { step: number; most: number } {
  return { step: headingStep ?? USUAL_HEADING.step, most: maxHeading ?? USUAL_HEADING.most };
}

/** The mark of the heading scale that is nearest this bearing, in degrees. */
export function nearestHeading(geometry: CannonGeometry, bearing: number): number {
  const { step, most } = headingScaleOf(geometry);
  const marks = Math.min(Math.round(Math.abs(bearing) / step), Math.floor(most / step));
  return tidy(Math.sign(bearing) * marks * step) || 0;
}

export function nearestDraw({ draws }: CannonGeometry, draw: number): number {
  return draws.reduce((best, other) => (Math.abs(other - draw) < Math.abs(best - draw) ? other : best));
}

export interface Landing extends Setting {
  /** In mm from the release point. */
  readonly range: number;
}

/** For each draw, the marks of the scale on the low and on the high arc that land nearest `range`. Nearest first. */
export function settingsNear(setup: LaunchSetup, range: number): Landing[] {
  const elevations = elevationsOf(setup.geometry);
  const miss = (shot: Landing | undefined): number => (shot ? Math.abs(shot.range - range) : Infinity);
  return setup.geometry.draws
    .flatMap((draw) => {
      const shots = elevations.map((elevation) => ({ draw, elevation, range: rangeOf(setup, { draw, elevation }) }));
      return shots.filter((shot, index) => miss(shot) < miss(shots[index - 1]) && miss(shot) <= miss(shots[index + 1]));
    })
    .toSorted((a, b) => miss(a) - miss(b));
}
