import type { LaunchSetup } from './setup.ts';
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
  type TestShot,
} from './fit-losses.ts';
import type { Measured } from './measured.ts';
import { rangeOf } from './shot.ts';

/** With fewer shots, neither an outlier nor the scatter can be judged. */
export const ENOUGH_SHOTS = 5;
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
/** In mm. */
export const MOST_DRAW_SCATTER = 3;

export interface FittedShot extends TestShot {
  readonly predicted: number;
  /** Left out of the fit. */
  readonly isOutlier: boolean;
}

/** Lengths are in mm. */
export interface ShotFit extends Measured {
  readonly rmsError: number;
  /** That error, as a share of the ranges. */
  readonly misfit: number;
  /** Whether every shot goes farther than the least losses and the longest spring would throw it. */
  readonly isTooLong: boolean;
  readonly shots: readonly FittedShot[];
  /** How many of them the fit uses. */
  readonly used: number;
  /** Standard errors. Null when the shots cannot tell the two losses apart. */
  readonly uncertainty: Losses | null;
  /** The standard deviation of range, and that of draw which would cause it all. Null with too few shots. */
  readonly scatter: { readonly range: number; readonly draw: number } | null;
}

const sumOfSquares = (values: readonly number[]): number => values.reduce((sum, value) => sum + value * value, 0);

function outliersOf(setup: LaunchSetup, shots: readonly TestShot[]): Set<TestShot> {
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
function fitAtOneDraw(setup: LaunchSetup, shots: readonly TestShot[]): Losses {
  const { least, most } = lossBoundsOf(setup);
  const holding = (held: Partial<Losses>): LossBounds => ({
    least: { ...least, ...held },
    most: { ...most, ...held },
  });
  const losses = fitLosses(setup, shots, holding({ friction: setup.launcher.friction }));
  return losses.efficiency < 1 ? losses : fitLosses(setup, shots, holding({ efficiency: 1 }));
}

/** Blames the spring's length only where friction alone cannot account for the shots, to within their own scatter. */
function fitAcrossDraws(setup: LaunchSetup, shots: readonly TestShot[]): Losses {
  const bounds = lossBoundsOf(setup);
  const free = fitLosses(setup, shots, bounds);
  if (free.friction >= 0) return free;
  const byFriction = fitLosses(setup, shots, { ...bounds, least: { ...bounds.least, friction: 0 } });
  const [best, plain] = [free, byFriction].map((losses) => sumOfSquares(residualsOf(setup, shots, losses)));
  const variance = Math.max(best! / Math.max(1, shots.length - 2), ROUNDING_ERROR ** 2);
  return plain! - best! > CLEARLY_BETTER * variance ? free : byFriction;
}

function uncertaintyOf(
  setup: LaunchSetup,
  shots: readonly TestShot[],
  losses: Losses,
  deviation: number,
): Losses | null {
  const { ee, ef, ff } = normalEquations(setup, shots, losses);
  const scale = Math.max(deviation, READING_ERROR) / Math.sqrt(ee * ff - ef * ef);
  const efficiency = scale * Math.sqrt(ff);
  return efficiency <= VAGUE_EFFICIENCY ? { efficiency, friction: scale * Math.sqrt(ee) } : null;
}

function drawScatterOf(cannon: LaunchSetup, shots: readonly TestShot[], deviation: number): number {
  const slopes = shots.map(
    (shot) => (rangeOf(cannon, { ...shot, draw: shot.draw + 0.01 }) - rangeOf(cannon, shot)) / 0.01,
  );
  return Math.min(MOST_DRAW_SCATTER, deviation / Math.sqrt(sumOfSquares(slopes) / shots.length) || 0);
}

/** Fits efficiency, friction and any error in the spring's length to measured ranges by least squares. */
export function fitShots(setup: LaunchSetup, shots: readonly TestShot[], keepOutliers = false): ShotFit {
  const outliers = keepOutliers ? new Set() : outliersOf(setup, shots);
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
  const strongest = { efficiency: 1, friction: lossBoundsOf(setup).least.friction };
  return {
    ...measuredFrom(setup, losses),
    rmsError: Math.sqrt(squares / used.length),
    misfit: Math.sqrt(squares / sumOfSquares(used.map(({ range }) => range))),
    isTooLong: residualsOf(setup, used, strongest).every((residual) => residual > READING_ERROR),
    shots: fitted,
    used: used.length,
    uncertainty,
    scatter,
  };
}
