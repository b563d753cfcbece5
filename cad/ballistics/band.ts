import type { BandLaw } from './setup.ts';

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

/** A band's length in any unit, while it pulls with this force in N. */
export interface Pull {
  readonly length: number;
  readonly force: number;
}

/** The Mooney-Rivlin curve for rubber that passes through both pulls. Pulls that no band can give still give a curve. */
export function bandLawThrough(restLength: number, ...pulls: [light: Pull, heavy: Pull]): BandLaw {
  const toPoint = ({ length, force }: Pull): { x: number; y: number } => {
    const ratio = Math.max(1.01, length / restLength);
    return { x: 1 / ratio, y: force / (ratio - 1 / ratio ** 2) };
  };
  const [light, heavy] = [toPoint(pulls[0]), toPoint(pulls[1])];
  const c2 = light.x > heavy.x ? (light.y - heavy.y) / (light.x - heavy.x) : 0;
  const c1 = heavy.y - c2 * heavy.x;
  // Outside these bounds the curve would somewhere fall as the band is stretched.
  return c1 >= 0 && c1 + c2 > 0 ? { restLength, c1, c2 } : { restLength, c1: Math.max(light.y, heavy.y), c2: 0 };
}
