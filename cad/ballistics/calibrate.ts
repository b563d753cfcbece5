import type { CannonSetup } from '../model/design/cannon-setup.ts';
import { InputError } from '../base/input-error.ts';
import { hasErrors, type Finding } from '../model/design/finding.ts';
import type { Changes } from '../base/params/types.ts';
import { formatNumber } from '../base/units/format.ts';
import type { LengthUnit } from '../base/units/units.ts';
import { launcherFingerprint, lossesFingerprint } from './basis.ts';
import {
  FAR_TOO_LONG,
  FAR_TOO_SHORT,
  LEAST_LIKELY_EFFICIENCY,
  misfitFinding,
  MOST_MISFIT,
  shotFindings,
  springErrorFindings,
  type FittedShot,
} from './calibration-findings.ts';
import {
  fitLosses,
  fitLossesRobustly,
  lossBoundsOf,
  measuredFrom,
  normalEquations,
  residualsOf,
  withLosses,
  type LossBounds,
  type Losses,
} from './fit-losses.ts';
import { MOST_DRAW_SCATTER, recordOf, type House } from './losses.ts';
import type { Measured } from './measured.ts';
import type { TestShot } from './shot-table.ts';
import { rangeOf } from './shot.ts';

/** With fewer shots, neither an outlier nor the scatter can be judged. */
const ENOUGH_SHOTS = 5;
/** An outlier is off by more than all of these: standard deviations, a share of the range, and mm. */
const OUTLIER = { deviations: 5, share: 0.12, distance: 10 };
/** How well a landing can be read off a ruler, in mm. */
const READING_ERROR = 2;
/** Even exact shots are written down to about this, in mm. */
const ROUNDING_ERROR = 0.1;
/** An error in the spring's length must cut the squared misses by this many variances: two standard errors. */
const CLEARLY_BETTER = 4;
/** Past this standard error in efficiency, the two losses are not told apart. */
const VAGUE_EFFICIENCY = 0.08;

/** Lengths are in mm. */
export interface Calibration extends Measured {
  readonly rmsError: number;
  readonly shots: readonly FittedShot[];
  /** How many of them the fit uses. */
  readonly used: number;
  /** Standard errors. Null when the shots cannot tell the two losses apart. */
  readonly uncertainty: Losses | null;
  /** The standard deviation of range, and that of draw which would cause it all. Null with too few shots. */
  readonly scatter: { readonly range: number; readonly draw: number } | null;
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

const sumOfSquares = (values: readonly number[]): number => values.reduce((sum, value) => sum + value * value, 0);
const rounded = (value: number, decimals: number): number => Number(formatNumber(value, decimals));

function outliersOf(setup: CannonSetup, shots: readonly TestShot[]): Set<TestShot> {
  if (shots.length < ENOUGH_SHOTS) return new Set();
  const residuals = residualsOf(setup, shots, fitLossesRobustly(setup, shots, lossBoundsOf(setup)));
  // That fit passes through two shots, whose residuals therefore say nothing.
  const sizes = residuals
    .map(Math.abs)
    .toSorted((a, b) => a - b)
    .slice(2);
  const deviation = 1.4826 * sizes[Math.floor((sizes.length - 1) / 2)]!;
  const wild = shots.filter((shot, index) => {
    const residual = residuals[index]!;
    const allowed = Math.max(OUTLIER.deviations * deviation, OUTLIER.share * (shot.range - residual), OUTLIER.distance);
    return Math.abs(residual) > allowed;
  });
  return new Set(wild.length <= shots.length / 3 ? wild : []);
}

/** At one draw any pair of losses with the same sum fits, so friction stays as it is unless efficiency alone cannot. */
function fitAtOneDraw(setup: CannonSetup, shots: readonly TestShot[]): Losses {
  const { least, most } = lossBoundsOf(setup);
  const holding = (held: Partial<Losses>): LossBounds => ({
    least: { ...least, ...held },
    most: { ...most, ...held },
  });
  const losses = fitLosses(setup, shots, holding({ friction: setup.launcher.friction }));
  return losses.efficiency < 1 ? losses : fitLosses(setup, shots, holding({ efficiency: 1 }));
}

/** Blames the spring's length only where friction alone cannot account for the shots, to within their own scatter. */
function fitAcrossDraws(setup: CannonSetup, shots: readonly TestShot[]): Losses {
  const bounds = lossBoundsOf(setup);
  const free = fitLosses(setup, shots, bounds);
  if (free.friction >= 0) return free;
  const byFriction = fitLosses(setup, shots, { ...bounds, least: { ...bounds.least, friction: 0 } });
  const [best, plain] = [free, byFriction].map((losses) => sumOfSquares(residualsOf(setup, shots, losses)));
  const variance = Math.max(best! / Math.max(1, shots.length - 2), ROUNDING_ERROR ** 2);
  return plain! - best! > CLEARLY_BETTER * variance ? free : byFriction;
}

function uncertaintyOf(
  setup: CannonSetup,
  shots: readonly TestShot[],
  losses: Losses,
  deviation: number,
): Losses | null {
  const { ee, ef, ff } = normalEquations(setup, shots, losses);
  const scale = Math.max(deviation, READING_ERROR) / Math.sqrt(ee * ff - ef * ef);
  const efficiency = scale * Math.sqrt(ff);
  return efficiency <= VAGUE_EFFICIENCY ? { efficiency, friction: scale * Math.sqrt(ee) } : null;
}

function drawScatterOf(cannon: CannonSetup, shots: readonly TestShot[], deviation: number): number {
  const slopes = shots.map(
    (shot) => (rangeOf(cannon, { ...shot, draw: shot.draw + 0.01 }) - rangeOf(cannon, shot)) / 0.01,
  );
  return Math.min(MOST_DRAW_SCATTER, deviation / Math.sqrt(sumOfSquares(slopes) / shots.length) || 0);
}

/** Fits efficiency, friction and any error in the spring's length to measured ranges by least squares. */
export function calibrate(
  setup: CannonSetup,
  shots: readonly TestShot[],
  options: CalibrationOptions = {},
): Calibration {
  if (shots.length === 0) throw new InputError('There are no shots to calibrate from. Fire and measure about a dozen.');
  const outliers = options.keepOutliers ? new Set() : outliersOf(setup, shots);
  const used = shots.filter((shot) => !outliers.has(shot));
  const draws = used.map(({ draw }) => draw);
  const isOneDraw = Math.max(...draws) < 1.03 * Math.min(...draws);
  const losses = isOneDraw ? fitAtOneDraw(setup, used) : fitAcrossDraws(setup, used);

  const cannon = withLosses(setup, losses);
  const squares = sumOfSquares(residualsOf(setup, used, losses));
  const deviation = Math.sqrt(squares / Math.max(1, used.length - 2));
  const uncertainty = isOneDraw ? null : uncertaintyOf(setup, used, losses, deviation);
  const scatter =
    used.length < ENOUGH_SHOTS ? null : { range: deviation, draw: drawScatterOf(cannon, used, deviation) };
  const fitted = shots.map((shot) => ({ ...shot, predicted: rangeOf(cannon, shot), isOutlier: outliers.has(shot) }));

  const { units = 'mm', house } = options;
  const findings = shotFindings(setup, fitted, units);
  const misfit = Math.sqrt(squares / sumOfSquares(used.map(({ range }) => range)));
  const isTooShort = losses.efficiency < LEAST_LIKELY_EFFICIENCY;
  const strongest = { efficiency: 1, friction: lossBoundsOf(setup).least.friction };
  const isTooLong = residualsOf(setup, used, strongest).every((residual) => residual > READING_ERROR);
  const isPoor = isTooShort || isTooLong || misfit > MOST_MISFIT;
  const measured = measuredFrom(setup, losses);
  if (isTooShort) findings.unshift(FAR_TOO_SHORT);
  else if (isTooLong) findings.unshift(FAR_TOO_LONG);
  else if (isPoor) findings.unshift(misfitFinding(misfit));
  else findings.push(...springErrorFindings(setup, measured.springError, units));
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
    efficiency: rounded(measured.efficiency, 4),
    friction: rounded(measured.friction, 4),
    springError: rounded(measured.springError, 3),
  };
  const record = recordOf(house);
  const changes = {
    [record.efficiency.key]: stored.efficiency,
    [record.friction.key]: stored.friction,
    [record.springError.key]: stored.springError,
    [record.calibrated.key]: true,
    [record.calibratedFor.key]: launcherFingerprint(setup.launcher),
    [record.calibratedLosses.key]: lossesFingerprint(stored),
    ...(scatter && { [record.drawScatter.key]: rounded(scatter.draw, 3) }),
  };
  return {
    ...measured,
    rmsError: Math.sqrt(squares / used.length),
    shots: fitted,
    used: used.length,
    uncertainty,
    scatter,
    findings,
    changes: hasErrors(findings) ? null : changes,
  };
}
