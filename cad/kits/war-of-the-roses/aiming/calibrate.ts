import type { CannonSetup } from '../cannon/drive/setup.ts';
import { InputError } from '../../../base/input-error.ts';
import { hasErrors, type Finding } from '../../../model/design/finding.ts';
import type { Changes } from '../../../base/params/types.ts';
import { formatNumber } from '../../../base/units/format.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import { cannonFingerprint, lossesFingerprint } from '../cannon/drive/basis.ts';
import {
  FAR_TOO_LONG,
  FAR_TOO_SHORT,
  LEAST_LIKELY_EFFICIENCY,
  misfitFinding,
  MOST_MISFIT,
  shotFindings,
  springErrorFindings,
} from './calibration-findings.ts';
import { recordOf, type House } from '../cannon/drive/records.ts';
import type { TestShot } from '../../../ballistics/fit-losses.ts';
import { ENOUGH_SHOTS, fitShots, type ShotFit } from '../../../ballistics/fit-shots.ts';

export interface Calibration extends ShotFit {
  readonly findings: readonly Finding[];
  /** What applying it stores. Null when the model cannot account for the shots. */
  readonly changes: Changes | null;
}

export interface CalibrationOptions {
  readonly keepOutliers?: boolean;
  /** Whose cannon fired the shots. Without it, the fit stands for both. */
  readonly house?: House | undefined;
  /** Those of the messages. */
  readonly units?: LengthUnit;
}

const rounded = (value: number, decimals: number): number => Number(formatNumber(value, decimals));

/** The fit to a cannon's shots, what is doubtful about it, and the changes that apply it. */
export function calibrate(
  setup: CannonSetup,
  shots: readonly TestShot[],
  options: CalibrationOptions = {},
): Calibration {
  if (shots.length === 0) throw new InputError('There are no shots to calibrate from. Fire and measure about a dozen.');
  const fit = fitShots(setup, shots, options.keepOutliers);
  const { uncertainty, scatter, misfit, isTooLong } = fit;
  const { units = 'mm', house } = options;
  const findings = shotFindings(setup, fit.shots, units);
  const isTooShort = fit.efficiency < LEAST_LIKELY_EFFICIENCY;
  const isPoor = isTooShort || isTooLong || misfit > MOST_MISFIT;
  if (isTooShort) findings.unshift(FAR_TOO_SHORT);
  else if (isTooLong) findings.unshift(FAR_TOO_LONG);
  else if (isPoor) findings.unshift(misfitFinding(misfit));
  else findings.push(...springErrorFindings(setup, fit.springError, units));
  if (!uncertainty && !isPoor) {
    findings.push({
      severity: 'warning',
      message:
        'These shots cannot tell efficiency and friction apart, so the fit holds only near the draws that were fired.',
      remedy: 'Add several shots at the shortest draw and several at the longest.',
    });
  }
  if (!scatter) {
    findings.push({
      severity: 'note',
      message: `It takes ${ENOUGH_SHOTS} shots to estimate the scatter or to spot an outlier.`,
      remedy: 'About a dozen give a good fit.',
    });
  }
  const stored = {
    efficiency: rounded(fit.efficiency, 4),
    friction: rounded(fit.friction, 4),
    springError: rounded(fit.springError, 3),
  };
  const record = recordOf(house);
  const changes = {
    [record.efficiency.key]: stored.efficiency,
    [record.friction.key]: stored.friction,
    [record.springError.key]: stored.springError,
    [record.calibrated.key]: true,
    [record.calibratedFor.key]: cannonFingerprint(setup),
    [record.calibratedLosses.key]: lossesFingerprint(stored),
    ...(scatter && { [record.drawScatter.key]: rounded(scatter.draw, 3) }),
  };
  return { ...fit, findings, changes: hasErrors(findings) ? null : changes };
}
