import type { BandLaw } from '../model/design/cannon-setup.ts';
import type { Values } from '../base/params/types.ts';
import { bandCount, bandLength, bandWidth, heavyPull, lightPull, type PullParams } from './band-params.ts';
import { GRAVITY, MILLI } from './si.ts';
import { springPreload } from './spring-params.ts';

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

/** The length and the stretch are in the same unit. A slack band gives nothing. */
export function bandForce({ restLength, c1, c2 }: BandLaw, stretch: number): number {
  const ratio = 1 + Math.max(0, stretch) / restLength;
  return (c1 + c2 / ratio) * (ratio - 1 / ratio ** 2);
}

/** The work of stretching it from slack: the integral of `bandForce`. */
export function bandWork({ restLength, c1, c2 }: BandLaw, stretch: number): number {
  const ratio = 1 + Math.max(0, stretch) / restLength;
  return restLength * (c1 * (ratio ** 2 / 2 + 1 / ratio - 1.5) + c2 * (ratio + 0.5 / ratio ** 2 - 1.5));
}

/** The Mooney-Rivlin curve for rubber that passes through both pulls. */
function lawOf(values: Values): BandLaw {
  const restLength = values.get(bandLength);
  const pointOf = ({ weight, length }: PullParams): { x: number; y: number } => {
    // Pulls that no band can give are refused by a finding, and must still give a cannon to draw.
    const ratio = Math.max(1.01, values.get(length) / restLength);
    const force = (values.get(bandCount) * values.get(weight) * GRAVITY) / MILLI;
    return { x: 1 / ratio, y: force / (ratio - 1 / ratio ** 2) };
  };
  const [light, heavy] = [pointOf(lightPull), pointOf(heavyPull)];
  const c2 = light.x > heavy.x ? (light.y - heavy.y) / (light.x - heavy.x) : 0;
  const c1 = heavy.y - c2 * heavy.x;
  // Outside these bounds the curve would somewhere fall as the band is stretched.
  return c1 >= 0 && c1 + c2 > 0 ? { restLength, c1, c2 } : { restLength, c1: Math.max(light.y, heavy.y), c2: 0 };
}

export function bandOf(values: Values): Band {
  const law = lawOf(values);
  const [count, width] = [values.get(bandCount), values.get(bandWidth)];
  return {
    ...law,
    fittedLength: law.restLength + values.get(springPreload),
    count,
    width,
    thickness: THICKNESS,
    mass: count * 2 * law.restLength * width * THICKNESS * RUBBER_DENSITY,
  };
}
