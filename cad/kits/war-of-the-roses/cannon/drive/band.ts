import { ballistics, type Get } from 'siegeworks/kit';
import { bandParams, springPreload } from './params.ts';

const { MILLI } = ballistics;

/** Typical of office bands: mm, and g/mm³. */
const THICKNESS = 1.2;
const RUBBER_DENSITY = 1e-3;

/** The rubber bands of one cannon, in mm, g and N. Each length is that of the loop laid flat. */
export interface Band extends ballistics.BandLaw {
  /** As hooked, with the plunger at rest. It grows by the draw. */
  readonly fittedLength: number;
  readonly count: number;
  readonly width: number;
  readonly thickness: number;
  readonly mass: number;
}

export function bandOf(get: Get): Band {
  const { length, count, width, lightLength, lightWeight, heavyLength, heavyWeight } = get(bandParams);
  const newtons = (grams: number): number => (count * grams * ballistics.GRAVITY) / MILLI;
  return {
    ...ballistics.bandLawThrough(
      length,
      { length: lightLength, force: newtons(lightWeight) },
      { length: heavyLength, force: newtons(heavyWeight) },
    ),
    fittedLength: length + get(springPreload),
    count,
    width,
    thickness: THICKNESS,
    mass: count * 2 * length * width * THICKNESS * RUBBER_DENSITY,
  };
}
