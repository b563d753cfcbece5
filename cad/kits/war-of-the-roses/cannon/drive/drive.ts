import type { Values } from '../../../../base/params/types.ts';
import { bandForce, bandWork } from '../../../../ballistics/band.ts';
import { bandOf } from './band.ts';
import { MILLI } from '../../../../ballistics/si.ts';
import { springPreload } from './spring-params.ts';
import { isBand } from './spring-types.ts';
import { springOf } from './spring.ts';

/** Stretched to more than this many times its length, a band soon perishes, and two pulls no longer describe it. */
export const MOST_BAND_RATIO = 3.5;

/** What pushes the plunger, whether a spring or a band, with no losses. Draws are in mm. */
export interface Drive {
  /** N. */
  forceAt(draw: number): number;
  /** J given to the plunger between this draw and its stop. */
  workFrom(draw: number): number;
  /** Where the coils touch, or the band is overstretched. */
  readonly mostDraw: number;
}

export function driveOf(values: Values): Drive {
  const preload = values.get(springPreload);
  if (isBand(values)) {
    const band = bandOf(values);
    return {
      forceAt: (draw) => bandForce(band, preload + draw),
      workFrom: (draw) => (bandWork(band, preload + draw) - bandWork(band, preload)) / MILLI,
      mostDraw: MOST_BAND_RATIO * band.restLength - band.fittedLength,
    };
  }
  const { rate, bindDraw } = springOf(values);
  return {
    forceAt: (draw) => rate * (preload + draw),
    workFrom: (draw) => (rate * draw * (preload + draw / 2)) / MILLI,
    mostDraw: bindDraw,
  };
}
