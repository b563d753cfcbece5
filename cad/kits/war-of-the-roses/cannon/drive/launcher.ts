import type { Launcher } from '../../../../ballistics/setup.ts';
import type { Values } from '../../../../base/params/types.ts';
import { tidy } from '../../../../base/units/units.ts';
import { ballDrag, ballOf } from './ball.ts';
import { bandForce } from '../../../../ballistics/band.ts';
import { bandOf } from './band.ts';
import { measuredOf } from './measured.ts';
import { withMeasured } from '../../../../ballistics/measured.ts';
import { MILLI } from '../../../../ballistics/si.ts';
import { springPreload } from './spring-params.ts';
import { isBand } from './spring-types.ts';
import { springOf } from './spring.ts';

export function launcherOf(values: Values, plungerMassGrams: number): Launcher {
  const preload = values.get(springPreload);
  const band = isBand(values) ? bandOf(values) : undefined;
  const { rate, mass } = band
    ? { rate: bandForce(band, preload + 1) - bandForce(band, preload), mass: band.mass }
    : springOf(values);
  const ball = ballOf(values);
  const lossless = {
    springRate: tidy(rate * MILLI),
    preload: tidy(preload / MILLI),
    plungerMass: tidy(plungerMassGrams / MILLI),
    springMass: tidy(mass / MILLI),
    ballMass: tidy(ball.mass / MILLI),
    ballDiameter: tidy(ball.diameter / MILLI),
    efficiency: 1,
    friction: 0,
    dragCoefficient: values.get(ballDrag),
    ...(band && { band: { restLength: band.restLength / MILLI, c1: band.c1, c2: band.c2 } }),
  };
  return withMeasured(lossless, measuredOf(values));
}
