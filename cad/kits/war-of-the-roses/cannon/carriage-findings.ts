import type { Values } from '../../../base/params/types.ts';
import { mm, phrase } from '../../../base/units/phrase.ts';
import { finding, type Finding } from '../../../model/design/finding.ts';
import { automatic } from './barrel.ts';
import { cannonTrail, cannonWheel } from './carriage-size.ts';
import type { CarriageModel } from './carriage/model.ts';
import { cheekName } from './carriage/parts.ts';

export function carriageFindings(values: Values, model: CarriageModel): Finding[] {
  const { carriage } = model;
  const findings: Finding[] = [];
  const [wheel, trail] = [values.get(cannonWheel), values.get(cannonTrail)];
  if (wheel < 2 * carriage.hubRadius) {
    findings.push(
      finding({
        severity: 'error',
        message: phrase`A wheel of ${mm(wheel)} has no room for the axle.`,
        remedy: phrase`Make it at least ${mm(Math.ceil(2 * carriage.hubRadius))} across.`,
        part: 'cannon-wheel',
        ...automatic(cannonWheel),
      }),
    );
  }
  const cure = {
    remedy: phrase`Make it at least ${mm(Math.max(carriage.leastTrail, carriage.steadyTrail))} long.`,
    part: cheekName(model, 'right', 'lancaster'),
    ...automatic(cannonTrail),
  };
  const subject = phrase`A trail of ${mm(trail)}`;
  if (trail < carriage.leastTrail) {
    findings.push(
      finding({ severity: 'error', message: phrase`${subject} has no room for the scale and the deck.`, ...cure }),
    );
  } else if (trail < carriage.steadyTrail) {
    findings.push(
      finding({
        severity: 'warning',
        message: phrase`${subject} may let the cannon tip back when it is drawn.`,
        ...cure,
      }),
    );
  }
  return findings;
}
