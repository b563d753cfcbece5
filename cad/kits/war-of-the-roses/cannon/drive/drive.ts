import { ballistics, type Get } from 'siegeworks/kit';
import { bandOf } from './band.ts';
import { isBand, springPreload } from './params.ts';
import { springOf } from './spring.ts';
import { ballParams } from './ball.ts';
import { measuredOf } from './measured.ts';

const { MILLI } = ballistics;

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

export function driveOf(get: Get): Drive {
  const preload = get(springPreload);
  if (isBand(get)) {
    const band = bandOf(get);
    return {
      forceAt: (draw) => ballistics.bandForce(band, preload + draw),
      workFrom: (draw) => (ballistics.bandWork(band, preload + draw) - ballistics.bandWork(band, preload)) / MILLI,
      mostDraw: MOST_BAND_RATIO * band.restLength - band.fittedLength,
    };
  }
  const { rate, bindDraw } = springOf(get);
  return {
    forceAt: (draw) => rate * (preload + draw),
    workFrom: (draw) => (rate * draw * (preload + draw / 2)) / MILLI,
    mostDraw: bindDraw,
  };
}

export function launcherOf(get: Get, plungerGrams: number): ballistics.Launcher {
  const preload = get(springPreload);
  const band = isBand(get) ? bandOf(get) : undefined;
  const { rate, mass } = band
    ? { rate: ballistics.bandForce(band, preload + 1) - ballistics.bandForce(band, preload), mass: band.mass }
    : springOf(get);
  const ball = get(ballParams);
  const lossless = {
    springRate: Number((rate * MILLI).toPrecision(12)),
    preload: ballistics.toSI(preload),
    plungerMass: ballistics.toSI(plungerGrams),
    springMass: ballistics.toSI(mass),
    ballMass: ballistics.toSI(ball.mass),
    ballDiameter: ballistics.toSI(ball.diameter),
    efficiency: 1,
    friction: 0,
    dragCoefficient: ball.dragCoefficient,
    ...(band && { band: { restLength: band.restLength / MILLI, c1: band.c1, c2: band.c2 } }),
  };
  return ballistics.withMeasured(lossless, measuredOf(get));
}
