import type { CannonSetup } from '../cannon/drive/setup.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { formatNumber } from '../../../base/units/format.ts';
import { formatEnergy } from './describe.ts';
import { soldierInRow } from '../cannon/drive/range-card.ts';
import { GRAVITY, MILLI } from '../../../ballistics/si.ts';
import { springType } from '../cannon/drive/params.ts';
import { ENERGY_LIMIT } from '../cannon/firing-findings.ts';
import { cannon } from '../cannon/params.ts';
import { HOLD_NAMES, type Hold } from './tune-choices.ts';
import { SHARED_RECORD } from '../cannon/drive/records.ts';
import { ballParams } from '../cannon/drive/ball.ts';

/** The hurdles that a cannon must clear, in order. The farthest that any cannon got is why none will do. */
export const HURDLES = ['reach', 'spring', 'energy', 'strength', 'rows'] as const;
export type Hurdle = (typeof HURDLES)[number];

export interface Failure {
  readonly hurdle: Hurdle;
  /** The least of the cannons that fell there, in J. */
  readonly energy: number;
  /** Whether any would have cleared it with the usual efficiency and friction. */
  readonly isByLosses: boolean;
}

/** J, to carry the ball to the far row at 45° in a vacuum: no cannon needs much less. */
function leastEnergy(setup: CannonSetup): number {
  return (setup.launcher.ballMass * GRAVITY * soldierInRow(setup, setup.field.rows).ahead) / MILLI / 2;
}

export function failureFinding(setup: CannonSetup, failure: Failure, holds: readonly Hold[]): Finding {
  const { efficiency, friction, band } = setup.launcher;
  const drive = band ? 'band' : 'spring';
  const held = holds.map((hold) => HOLD_NAMES[hold]).join(' or ');
  const orFree = holds.length > 0 ? `, or let Tune change ${held}` : '';
  const error = (message: string, remedy: string, parameter: string): Finding => ({
    severity: 'error',
    message,
    remedy,
    parameter,
  });
  if (leastEnergy(setup) >= ENERGY_LIMIT) {
    return error(
      `A ball of ${formatNumber(setup.launcher.ballMass * MILLI, 1)} g needs about ${formatEnergy(leastEnergy(setup))} to reach the far row, which is over ${ENERGY_LIMIT} J whatever the cannon.`,
      'Use a lighter ball, or a smaller board.',
      ballParams.mass.key,
    );
  }
  if (failure.isByLosses) {
    return error(
      `With an efficiency of ${formatNumber(efficiency, 2)} and ${formatNumber(friction, 2)} N of friction, no cannon that was tried reaches the far row within its limits.`,
      'Check those two values. If they were measured, find what rubs, and calibrate again.',
      SHARED_RECORD.efficiency.key,
    );
  }
  const findings: Record<Hurdle, Finding> = {
    reach: error(
      `The ${drive} is too weak to throw this ball to the far row${holds.includes('stop') ? ' from this draw stop' : ', even with the longest draw stop'}.`,
      `Use a stronger ${drive}, a lighter ball or a smaller board${orFree}.`,
      springType.key,
    ),
    spring: error(
      `To reach the far row the ${drive} would have to be ${band ? 'stretched' : 'compressed'} farther than it can bear.`,
      `Use a longer or a stronger ${drive}, a lighter ball or a smaller board${orFree}.`,
      springType.key,
    ),
    energy: error(
      `Every cannon that reaches the far row can give the ball ${formatEnergy(failure.energy)} or more, against a limit of ${ENERGY_LIMIT} J.`,
      `Use a lighter ball or a smaller board${orFree}.`,
      ballParams.material.key,
    ),
    strength: error(
      'To reach the far row, part of the cannon would carry more than a third of what its sheet can bear.',
      `Cut the barrel from plywood, or use a softer ${drive}, a lighter ball or a smaller board${orFree}.`,
      cannon.barrelMaterial.key,
    ),
    rows: error(
      'The cannons that reach the far row have no setting that hits a soldier in some nearer row.',
      `Use a softer ${drive} or taller figures${orFree}.`,
      springType.key,
    ),
  };
  return findings[failure.hurdle];
}
