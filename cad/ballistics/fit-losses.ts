import { rangeOf, type Setting } from './shot.ts';
import { MILLI } from './si.ts';
import type { LaunchSetup } from './setup.ts';
import { withMeasured, type Measured } from './measured.ts';

export const MOST_FRICTION = 50;
export const LEAST_EFFICIENCY = 0.05;

/** A shot that was fired and measured, in mm and degrees. */
export interface TestShot extends Setting {
  readonly range: number;
  /** Where it stands in its table. */
  readonly line: number;
}

export interface Losses {
  readonly efficiency: number;
  /** N. Shots give only friction less the push of a spring that is too long, so below zero it is that push. */
  readonly friction: number;
}

export interface LossBounds {
  readonly least: Losses;
  readonly most: Losses;
}

const NUDGE = 1e-5;
const STEP_SHARES = [1, 0.5, 0.25, 0.1, 0.03, 0.01];

/** The most that a spring may be too long, in mm. Past it the project describes another spring, or the units are wrong. */
const MOST_SPRING_ERROR = { spring: 3, band: 10 };

export function lossBoundsOf({ launcher }: LaunchSetup): LossBounds {
  const push = (launcher.springRate * MOST_SPRING_ERROR[launcher.band ? 'band' : 'spring']) / MILLI;
  return {
    least: { efficiency: LEAST_EFFICIENCY, friction: -push },
    most: { efficiency: 1, friction: MOST_FRICTION },
  };
}

/** The least error in the spring's length that gives these losses. */
export function measuredFrom({ launcher }: LaunchSetup, { efficiency, friction }: Losses): Measured {
  if (friction >= 0) return { efficiency, friction, springError: 0 };
  return { efficiency, friction: 0, springError: (-friction * MILLI) / (efficiency * launcher.springRate) };
}

export function withLosses<Setup extends LaunchSetup>(setup: Setup, losses: Losses): Setup {
  return { ...setup, launcher: withMeasured(setup.launcher, measuredFrom(setup, losses)) };
}

/** Measured less predicted, in mm. */
export function residualsOf(setup: LaunchSetup, shots: readonly TestShot[], losses: Losses): number[] {
  const cannon = withLosses(setup, losses);
  return shots.map((shot) => shot.range - rangeOf(cannon, shot));
}

/** Weighted sums of products of the residual (r) and the range's slopes by efficiency (e) and friction (f). */
export type NormalEquations = Record<'ee' | 'ef' | 'ff' | 'er' | 'fr', number>;

export function normalEquations(
  setup: LaunchSetup,
  shots: readonly TestShot[],
  at: Losses,
  weights: readonly number[] = [],
): NormalEquations {
  const residuals = residualsOf(setup, shots, at);
  const byEfficiency = residualsOf(setup, shots, { ...at, efficiency: at.efficiency + NUDGE });
  const byFriction = residualsOf(setup, shots, { ...at, friction: at.friction + NUDGE });
  const sums = { ee: 0, ef: 0, ff: 0, er: 0, fr: 0 };
  for (const [index, r] of residuals.entries()) {
    const weight = weights[index] ?? 1;
    const e = (r - byEfficiency[index]!) / NUDGE;
    const f = (r - byFriction[index]!) / NUDGE;
    sums.ee += weight * e * e;
    sums.ef += weight * e * f;
    sums.ff += weight * f * f;
    sums.er += weight * e * r;
    sums.fr += weight * f * r;
  }
  return sums;
}

/** The least of the linearised problem within the bounds: inside them, or else on one of their four edges. */
function boundedStep({ ee, ef, ff, er, fr }: NormalEquations, at: Losses, { least, most }: LossBounds): Losses {
  const limitsOf = (key: keyof Losses): [number, number] => [least[key] - at[key], most[key] - at[key]];
  const within = (value: number, key: keyof Losses): number =>
    Math.min(most[key] - at[key], Math.max(least[key] - at[key], value || 0));
  const determinant = ee * ff - ef * ef;
  const steps = [
    [(er * ff - fr * ef) / determinant, (fr * ee - er * ef) / determinant],
    ...limitsOf('efficiency').map((e) => [e, (fr - ef * e) / ff]),
    ...limitsOf('friction').map((f) => [(er - ef * f) / ee, f]),
  ].map(([e = 0, f = 0]) => ({ efficiency: within(e, 'efficiency'), friction: within(f, 'friction') }));
  const cost = ({ efficiency: e, friction: f }: Losses): number =>
    ee * e * e + 2 * ef * e * f + ff * f * f - 2 * (er * e + fr * f);
  return steps.reduce((best, step) => (cost(step) < cost(best) ? step : best));
}

/** Least squares on range by the Gauss-Newton method. */
export function fitLosses(
  setup: LaunchSetup,
  shots: readonly TestShot[],
  bounds: LossBounds,
  weights: readonly number[] = [],
  // The least losses move the plunger if any do, so the search starts on a slope.
  start: Losses = { efficiency: bounds.most.efficiency, friction: Math.max(0, bounds.least.friction) },
): Losses {
  const costOf = (losses: Losses): number =>
    residualsOf(setup, shots, losses).reduce((sum, r, index) => sum + (weights[index] ?? 1) * r * r, 0);
  let best = { losses: start, cost: costOf(start) };
  for (let round = 0; round < 40; round++) {
    const from = best;
    const step = boundedStep(normalEquations(setup, shots, from.losses, weights), from.losses, bounds);
    for (const share of STEP_SHARES) {
      const losses = {
        efficiency: from.losses.efficiency + share * step.efficiency,
        friction: from.losses.friction + share * step.friction,
      };
      const cost = costOf(losses);
      if (cost >= from.cost) continue;
      best = { losses, cost };
      break;
    }
    if (best.cost >= from.cost * (1 - 1e-8)) break;
  }
  return best.losses;
}

/** Least absolute error, by reweighting: a few wild shots barely move it, so they stand out from it. */
export function fitLossesRobustly(setup: LaunchSetup, shots: readonly TestShot[], bounds: LossBounds): Losses {
  let losses = fitLosses(setup, shots, bounds);
  for (let round = 0; round < 12; round++) {
    const weights = residualsOf(setup, shots, losses).map((r) => 1 / Math.max(1, Math.abs(r)));
    losses = fitLosses(setup, shots, bounds, weights, losses);
  }
  return losses;
}
