import type { BandLaw } from '../../../../ballistics/setup.ts';
import type { Values } from '../../../../base/params/types.ts';
import { bandCount, bandLength, bandWidth, heavyPull, lightPull, type PullParams } from './band-params.ts';
import { GRAVITY, MILLI } from '../../../../ballistics/si.ts';
import { springPreload } from './spring-params.ts';
import { bandLawThrough, type Pull } from '../../../../ballistics/band.ts';

/** Typical of office bands: mm, and g/mm³. */
const THICKNESS = 1.2;
const RUBBER_DENSITY = 1e-3;

/** The rubber bands of one cannon, in mm, g and N. Each length is that of the loop laid flat. */
export interface Band extends BandLaw {
  /** As hooked, with the plunger at rest. It grows by the draw. */
  readonly fittedLength: number;
  readonly count: number;
  readonly width: number;
  readonly thickness: number;
  readonly mass: number;
}

export function bandOf(values: Values): Band {
  const [count, width] = [values.get(bandCount), values.get(bandWidth)];
  const pull = ({ weight, length }: PullParams): Pull => ({
    length: values.get(length),
    force: (count * values.get(weight) * GRAVITY) / MILLI,
  });
  const law = bandLawThrough(values.get(bandLength), pull(lightPull), pull(heavyPull));
  return {
    ...law,
    fittedLength: law.restLength + values.get(springPreload),
    count,
    width,
    thickness: THICKNESS,
    mass: count * 2 * law.restLength * width * THICKNESS * RUBBER_DENSITY,
  };
}
