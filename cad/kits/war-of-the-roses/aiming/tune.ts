import { sum } from 'd3-array';
import type { Battlefield, CannonSetup } from '../cannon/drive/setup.ts';
import type { Finding } from '../../../model/design/finding.ts';
import type { Changes } from '../../../base/params/types.ts';
import { enemyRows } from './board.ts';
import { driveOf } from '../cannon/drive/drive.ts';
import { withLosses } from '../../../ballistics/fit-losses.ts';
import { gaugeOf } from '../../../ballistics/gauge.ts';
import { scatterOf, SHARED_RECORD } from '../cannon/drive/records.ts';
import type { Scatter } from '../../../ballistics/scatter.ts';
import { newCannons } from '../cannon/drive/basis.ts';
import { shotAtRow, soldierInRow } from '../cannon/drive/range-card.ts';
import { rangeOf, releaseOf } from '../../../ballistics/shot.ts';
import { boundary } from '../../../ballistics/solve.ts';
import { impossibleDrive, overloadAt } from '../cannon/drive/drive-findings.ts';
import { isBand } from '../cannon/drive/params.ts';
import { bandOf } from '../cannon/drive/band.ts';
import { springOf } from '../cannon/drive/spring.ts';
import { ENERGY_LIMIT, hardestDraw, springFindings, worstEnergy } from '../cannon/firing-findings.ts';
import { latchedStresses } from '../cannon/latched/build.ts';
import { turnedStresses } from '../cannon/turned/build.ts';
import { SAFE_SHARE, shareOfStrength } from '../cannon/stress.ts';
import { cannon } from '../cannon/params.ts';
import { barrelSize, plungerMass } from '../cannon/sizes.ts';
import { cannonSetupOf } from '../cannon/setup-of.ts';
import { mechanismsToTry, type Hold } from './tune-choices.ts';
import { failureFinding, HURDLES, type Hurdle } from './tune-failure.ts';
import type { Get } from '../../../kit/settings.ts';

/** Draw stops to try, as multiples of the shortest that reaches the far row. */
const STOP_SPARES = [1, 1.1, 1.25, 1.45];
const STOP_STEP = 0.5;
const TYPICAL_STOP = 12;
/** A cannon this near the best is as good, and the smallest such is chosen. */
const AS_GOOD = 0.92;
/** N. A harder pull is tiring between finger and thumb, and drags the cannon off its aim. */
const EASY_PULL = 15;
/** A player in a hurry sets the draw to no better than this, in mm. */
const HASTY_DRAW = 0.3;
/** Checking that a cannon can be made builds all its parts, so only this many are checked. */
const MOST_FINALISTS = 10;

interface Trial {
  readonly changes: Changes;
  /** The harmonic mean of the enemy rows' margins, which a poor row drags down. */
  readonly forgiveness: number;
  /** 2 if it would still reach with a rough barrel, and 1 more if it is easy to pull. The highest grade wins. */
  readonly grade: number;
  /** The spring's length and the stop, in mm, which set the barrel's length. */
  readonly bulk: number;
}

/** A cannon that will not do, and the greatest energy that it would have. */
interface Fall {
  readonly hurdle: Hurdle;
  readonly energy: number;
}

/** The scatter that a forgiving cannon has to put up with. Haste cannot move a notch, nor tuning mend the heading. */
export function hastyScatterOf({ geometry }: CannonSetup, get: Get): Scatter {
  const { draw, elevation } = scatterOf(get);
  return { draw: geometry.drawnBy === 'notch' ? draw : Math.max(HASTY_DRAW, draw), elevation, heading: 0 };
}

/** New parts have unknown losses. */
function roughened(setup: CannonSetup): CannonSetup {
  const { efficiency, friction } = setup.launcher;
  return withLosses(setup, { efficiency: Math.min(0.8, 0.95 * efficiency), friction: Math.max(0.3, friction) });
}

/** 0 if any enemy row cannot be hit. */
function forgivenessOf(setup: CannonSetup, scatter: Scatter): number {
  const gauge = gaugeOf(setup, scatter);
  const rows = enemyRows(setup.field);
  return rows.length / sum(rows, (row) => 1 / (shotAtRow(gauge, row)?.margin ?? 0));
}

function landsOnFarRow(setup: CannonSetup, draw = setup.geometry.drawStop): boolean {
  const elevation = Math.min(38, setup.geometry.maxElevation);
  const reach = releaseOf(setup, elevation).forward + rangeOf(setup, { draw, elevation });
  return reach >= soldierInRow(setup, setup.field.rows).ahead;
}

function trialOf(get: Get, field: Battlefield, changes: Changes): Trial | Fall {
  const changed = get.with(changes);
  const setup = cannonSetupOf(changed, field);
  const energy = worstEnergy(setup, changed);
  const fall = (hurdle: Hurdle): Fall => ({ hurdle: landsOnFarRow(setup) ? hurdle : 'reach', energy });
  if (impossibleDrive(changed) ?? overloadAt(changed, hardestDraw(setup))) return fall('spring');
  if (energy >= ENERGY_LIMIT) return fall('energy');
  const size = barrelSize(changed);
  const stresses = size.kind === 'latched' ? latchedStresses(changed, size) : turnedStresses(changed, size);
  if (stresses.some((stress) => shareOfStrength(stress, size.sheet) > SAFE_SHARE)) return fall('strength');
  const forgiveness = forgivenessOf(setup, hastyScatterOf(setup, get));
  if (forgiveness === 0) return fall('rows');
  const { drawStop } = setup.geometry;
  const grade = (landsOnFarRow(roughened(setup)) ? 2 : 0) + (driveOf(changed).forceAt(drawStop) <= EASY_PULL ? 1 : 0);
  const length = isBand(changed) ? bandOf(changed).fittedLength : springOf(changed).freeLength;
  return { changes, forgiveness, grade, bulk: length + drawStop };
}

const isTrial = (tried: Trial | Fall): tried is Trial => 'changes' in tried;

function stopsFor(get: Get, field: Battlefield): number[] {
  const setup = cannonSetupOf(get, field);
  const { control } = cannon.drawStop;
  if (control.kind !== 'number') return [];
  const shortestFor = (tried: CannonSetup): number => {
    const least = boundary((stop) => landsOnFarRow(tried, stop), control.max, control.min, 8);
    return Math.ceil(least / STOP_STEP) * STOP_STEP;
  };
  const shortest = shortestFor(roughened(setup));
  const stops = STOP_SPARES.map((spare) => Math.ceil((shortest * spare) / STOP_STEP) * STOP_STEP);
  const drive = driveOf(get);
  const easy = boundary((stop) => drive.forceAt(stop) <= EASY_PULL, 0, 2 * control.max, 14);
  const longestEasy = Math.floor(easy / STOP_STEP) * STOP_STEP;
  const least = shortestFor(setup);
  return [...new Set([least, ...stops, longestEasy])].filter((stop) => stop >= least && stop <= control.max);
}

function designsToTry(get: Get, field: Battlefield, holds: readonly Hold[]): Changes[] {
  // The same parts with their weighed mass forgotten are no better a cannon.
  const fingerprintOf = (changes: Changes): string => JSON.stringify(cannonSetupOf(get.with(changes), field));
  const unweighed = get.isSet(plungerMass) && fingerprintOf({ [plungerMass.key]: null });
  const isAnother = (changes: Changes): boolean => !unweighed || fingerprintOf(changes) !== unweighed;
  return mechanismsToTry(get, holds).flatMap((changes) => {
    // The same stop for every search, so that tuning a tuned cannon tries the same designs and changes nothing.
    const stops = holds.includes('stop')
      ? [get(cannon.drawStop)]
      : stopsFor(get.with({ ...changes, [cannon.drawStop.key]: TYPICAL_STOP }), field);
    return stops.map((stop) => ({ ...changes, [cannon.drawStop.key]: stop })).filter(isAnother);
  });
}

/** The smallest of those that are as good as the best; the cannon as it stands, if that is one of them. */
function choose(trials: readonly Trial[], present: Trial | undefined): Trial | undefined {
  const highest = Math.max(...trials.map(({ grade }) => grade));
  const pool = trials.filter(({ grade }) => grade === highest);
  const best = Math.max(...pool.map(({ forgiveness }) => forgiveness));
  const good = pool.filter(({ forgiveness }) => forgiveness >= AS_GOOD * best);
  if (present && good.includes(present)) return present;
  return good.toSorted((a, b) => a.bulk - b.bulk || b.forgiveness - a.forgiveness)[0];
}

function whyNone(get: Get, field: Battlefield, holds: readonly Hold[], falls: readonly Fall[]): Finding {
  const hurdle = HURDLES.findLast((one) => falls.some((fall) => fall.hurdle === one)) ?? 'reach';
  const energy = Math.min(...falls.filter((fall) => fall.hurdle === hurdle).map((fall) => fall.energy));
  const usual = get.with({ [SHARED_RECORD.efficiency.key]: null, [SHARED_RECORD.friction.key]: null });
  const isByLosses = designsToTry(usual, field, holds).some((changes) => isTrial(trialOf(usual, field, changes)));
  return failureFinding(cannonSetupOf(get, field), { hurdle, energy, isByLosses }, holds);
}

export type Tuned = { readonly changes: Changes } | { readonly failure: Finding };

/**
 * Searches springs, plungers and draw stops for the most forgiving cannon that covers the enemy's half and stays under
 * the energy limit. Gives no changes if the present one is as good. `obstacleTo` says why a cannon cannot be made.
 */
export function tune(
  get: Get,
  field: Battlefield,
  holds: readonly Hold[],
  obstacleTo: (changes: Changes) => Finding | undefined,
): Tuned {
  // Other coils or another stop do not mend a spring whose sizes are wrong, or a band with nowhere to hook.
  const [fault] = springFindings(cannonSetupOf(get, field), get);
  if (fault && fault.parameter !== cannon.drawStop.key) return { failure: fault };

  const asItIs = trialOf(get, field, {});
  const present = isTrial(asItIs) ? asItIs : undefined;
  const renewed = newCannons(get);
  const others = designsToTry(get, field, holds).map((changes) => trialOf(get, field, { ...changes, ...renewed }));
  let trials = [asItIs, ...others].filter(isTrial);
  let obstacle: Finding | undefined;
  for (let finalist = 0; finalist < MOST_FINALISTS; finalist++) {
    const chosen = choose(trials, present);
    if (!chosen || chosen === present) break;
    obstacle = obstacleTo(chosen.changes);
    if (!obstacle) return { changes: chosen.changes };
    // What stops a cannon being made is nearly always its size, so the next one is clearly smaller.
    trials = trials.filter((trial) => trial === present || trial.bulk < 0.92 * chosen.bulk);
  }
  if (present) return { changes: {} };
  if (obstacle) {
    const { message, remedy, parameter } = obstacle;
    const lead = 'A cannon that covers the enemy’s half was found, but it has a fault of its own.';
    return { failure: { severity: 'error', message: `${lead} ${message}`, remedy, ...(parameter && { parameter }) } };
  }
  return {
    failure: whyNone(
      get,
      field,
      holds,
      [asItIs, ...others].filter((tried) => 'hurdle' in tried),
    ),
  };
}
