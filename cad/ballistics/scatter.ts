import type { Setting } from './shot.ts';
import { seededRandom } from '../base/random.ts';

/** Standard deviations from shot to shot, in mm and degrees. */
export interface Scatter {
  readonly draw: number;
  readonly elevation: number;
  readonly heading: number;
}

/** A setting, and the degrees by which the cannon is turned to the right. */
export interface Lay extends Setting {
  readonly heading: number;
}

/** Errors in draw, elevation and heading. Every setting is tried on the same ones, so that luck favours none. */
export function sampleErrors(scatter: Scatter, count: number, seed: number): Lay[] {
  const random = seededRandom(seed);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const errors: Lay[] = [];
  while (errors.length < count) {
    const [draw, elevation, heading] = [
      scatter.draw * normal(),
      scatter.elevation * normal(),
      scatter.heading * normal(),
    ];
    // Each with its opposite, so that even a few samples are centred.
    errors.push({ draw, elevation, heading }, { draw: -draw, elevation: -elevation, heading: -heading });
  }
  return errors;
}

export function withError(lay: Lay, error: Lay): Lay {
  return {
    draw: lay.draw + error.draw,
    elevation: lay.elevation + error.elevation,
    heading: lay.heading + error.heading,
  };
}
