import { ballistics, words, type Changes, type Finding, type Get } from 'siegeworks/kit';
import {
  CANNON_HOUSES,
  cannonBuilt,
  houseName,
  recordOf,
  SHARED_RECORD,
  type CannonRecord,
  type House,
} from './records.ts';
import type { CannonSetup } from './setup.ts';
import { hasOwnValues, measuredOf } from './measured.ts';

const { MILLI } = ballistics;
const NOTCHES_FOLLOW = ' | ';
/** Stands in a fingerprint for the notches or gauges of a cannon whose drawing we have replaced. */
const EARLIER = 'earlier';

/**
 * The values in a launcher's fingerprint, in order, in SI units. A change within `share` moves a shot less than its own
 * scatter does, so a sheet measured again, or a weighed plunger, leaves it the same cannon.
 */
const RECORDED = [
  {
    name: 'the spring’s rate',
    of: (l: ballistics.Launcher) => l.springRate,
    scale: 1 / MILLI,
    unit: 'N/mm',
    share: 0.02,
  },
  { name: 'the preload', of: ballistics.designedPreload, scale: MILLI, unit: 'mm', share: 0.01 },
  { name: 'the plunger', of: (l: ballistics.Launcher) => l.plungerMass, scale: MILLI, unit: 'g', share: 0.03 },
  { name: 'the ball', of: (l: ballistics.Launcher) => l.ballMass, scale: MILLI, unit: 'g', share: 0.05 },
  {
    name: 'the ball’s diameter',
    of: (l: ballistics.Launcher) => l.ballDiameter,
    scale: MILLI,
    unit: 'mm',
    share: 0.02,
  },
] as const;

function notchList({ geometry: { drawnBy, draws }, isEarlier }: CannonSetup): string {
  if (isEarlier) return EARLIER;
  return drawnBy === 'notch' ? draws.map((draw) => words.number(draw, 2)).join(', ') : '';
}

/** Tells one cannon from another, by its spring, plunger and ball, and then by any notches. */
export function cannonFingerprint(setup: CannonSetup): string {
  const launcher = RECORDED.map(({ of }) => of(setup.launcher).toPrecision(3)).join(' ');
  return [launcher, notchList(setup)].filter(Boolean).join(NOTCHES_FOLLOW);
}

/** For a fingerprint that an earlier release saved. */
export function markEarlier(fingerprint: string): string {
  return fingerprint + NOTCHES_FOLLOW + EARLIER;
}

/** How its notches differ from those of that fingerprint, as a clause. */
function notchChange(fingerprint: string, setup: CannonSetup): string | undefined {
  const [was = '', now] = [fingerprint.split(NOTCHES_FOLLOW)[1], notchList(setup)];
  if (was === now) return undefined;
  if (was === EARLIER) return 'it was built to an earlier drawing';
  return was !== '' && now !== '' && now !== EARLIER
    ? `the notches were at ${was} mm and are now at ${now} mm`
    : 'it was another kind of cannon';
}

/** How its spring, plunger and ball differ from those of that fingerprint, as a clause. */
function launcherChange(fingerprint: string, { launcher }: CannonSetup): string | undefined {
  const numbers = fingerprint.split(NOTCHES_FOLLOW)[0]!.split(' ').map(Number);
  if (numbers.length !== RECORDED.length || !numbers.every(Number.isFinite)) return 'its record cannot be read';
  const changes = RECORDED.flatMap(({ name, of, scale, unit, share }, index) => {
    const [was, now] = [numbers[index]!, of(launcher)];
    if (Math.abs(now - was) <= share * was + 1e-9) return [];
    return [`${name} was ${words.number(was * scale, 2)} ${unit} and is now ${words.number(now * scale, 2)} ${unit}`];
  });
  return changes.length > 0 ? changes.join('; ') : undefined;
}

export function lossesFingerprint({ efficiency, friction, springError }: ballistics.Measured): string {
  return `${efficiency} ${friction} ${springError}`;
}

/** What a cannon's predictions rest on. */
export interface Basis {
  readonly isCalibrated: boolean;
  /** Why a calibration that was applied no longer holds. */
  readonly lapse?: Finding;
}

/** Back to the guesses. The shots stay, and still know which cannon fired them. */
export function forgetting(record: CannonRecord): Changes {
  const { testShots: _shots, shotsFor: _cannon, calibrated, ...fitted } = record;
  return { ...Object.fromEntries(Object.values(fitted).map(({ key }) => [key, null])), [calibrated.key]: false };
}

/** New cannons are drawn from the project again, and have not been measured. The shared losses stay, as the best guess. */
export function newCannons(get: Get): Changes {
  const own = CANNON_HOUSES.filter((house) => hasOwnValues(get, house)).map((house) => forgetting(recordOf(house)));
  const { calibrated, springError } = SHARED_RECORD;
  return Object.assign(
    { [calibrated.key]: false },
    ...own,
    get(springError) > 0 && { [springError.key]: 0 },
    get(cannonBuilt) !== '' && { [cannonBuilt.key]: '' },
  );
}

function lossesLapse(get: Get, source: CannonRecord, house: House | undefined): Changes | undefined {
  const [efficiency = Number.NaN, friction = Number.NaN, springError = Number.NaN] = get(source.calibratedLosses)
    .split(' ')
    .map(Number);
  const fitted = { efficiency, friction, springError };
  if (!Object.values(fitted).every(Number.isFinite)) return undefined;
  if (lossesFingerprint(fitted) === lossesFingerprint(measuredOf(get, house))) return undefined;
  const own = recordOf(house);
  const names = ['efficiency', 'friction', 'springError'] as const;
  return Object.fromEntries([
    ...names.map((name) => [own[name].key, null] as const),
    ...names.map((name) => [source[name].key, fitted[name]] as const),
  ]);
}

export function basisOf(setup: CannonSetup, get: Get, house?: House): Basis {
  const source = get(recordOf(house).calibrated) ? recordOf(house) : SHARED_RECORD;
  if (!get(source.calibrated)) return { isCalibrated: false };
  const subject = house ? `${houseName(get, house)}’s calibration` : 'The calibration';
  const fingerprint = get(source.calibratedFor);
  const about = { severity: 'note', parameter: SHARED_RECORD.efficiency.key } as const;
  if (fingerprint === '') {
    const lapse: Finding = {
      ...about,
      message: `${subject} rests on no shots, so its efficiency and friction count as a guess.`,
      remedy: 'Fire about a dozen shots, measure them, and calibrate.',
      fix: { label: 'Keep them as a guess', changes: { [source.calibrated.key]: false } },
    };
    return { isCalibrated: false, lapse };
  }
  const change = notchChange(fingerprint, setup) ?? launcherChange(fingerprint, setup);
  if (change !== undefined) {
    const lapse: Finding = {
      ...about,
      message: `${subject} no longer holds: ${change}.`,
      remedy: 'Its values are still used, as a guess. Undo that change, or fire new shots and calibrate again.',
      fix: { label: 'Forget the calibration', changes: forgetting(source) },
    };
    return { isCalibrated: false, lapse };
  }
  const restoring = lossesLapse(get, source, house);
  if (!restoring) return { isCalibrated: true };
  const lapse: Finding = {
    ...about,
    message: `${subject} no longer holds: the efficiency, the friction or the spring’s error has been changed from what the shots gave.`,
    remedy: 'Put the fitted values back, or calibrate again.',
    fix: { label: 'Put them back', changes: restoring },
  };
  return { isCalibrated: false, lapse };
}

/** Lapsed calibrations, and values typed for both cannons that one of them does not follow. */
export function basisFindings(setup: CannonSetup, get: Get): Finding[] {
  const shared = basisOf(setup, get);
  const findings = shared.lapse ? [shared.lapse] : [];
  for (const house of CANNON_HOUSES) {
    const record = recordOf(house);
    const { lapse } = basisOf(setup, get, house);
    if (lapse && (get(record.calibrated) || !shared.lapse)) findings.push(lapse);
    const isTyped = (name: 'efficiency' | 'friction'): boolean =>
      get(SHARED_RECORD[name]) !== get.with({ [SHARED_RECORD[name].key]: null })(SHARED_RECORD[name]);
    const passedOver = (['efficiency', 'friction'] as const).find(
      (name) => get.isSet(record[name]) && !shared.isCalibrated && isTyped(name),
    );
    if (!passedOver) continue;
    findings.push({
      severity: 'note',
      message: `${houseName(get, house)}’s cannon has its own ${passedOver}, so the one that you typed for both does not apply to it.`,
      remedy: 'Calibrate it again, or let it follow those for both.',
      parameter: SHARED_RECORD[passedOver].key,
      fix: { label: 'Follow those for both', changes: forgetting(record) },
    });
  }
  return findings;
}

export const UNCALIBRATED: Finding = {
  severity: 'note',
  message:
    'Predictions are uncalibrated: efficiency and friction have not been fitted to real shots with this spring, plunger and ball.',
  remedy: 'Fire about a dozen shots, measure them, and calibrate.',
  parameter: SHARED_RECORD.efficiency.key,
};

/** Why the shots that the project holds for this cannon may not be fitted to it. Without a fix, they never may. */
export function foreignShots(setup: CannonSetup, get: Get, house?: House): Finding | undefined {
  const { testShots, shotsFor, calibratedFor } = recordOf(house);
  if (get(testShots).trim() === '') return undefined;
  // Format 1 recorded the cannon only when a fit was applied.
  const fingerprint = get(shotsFor) || get(calibratedFor);
  const otherNotches = fingerprint !== '' && notchChange(fingerprint, setup);
  if (otherNotches) {
    return {
      severity: 'error',
      message: `These shots are not from this cannon: ${otherNotches}.`,
      remedy: 'Fire new shots, or undo the change to the cannon.',
    };
  }
  const change =
    fingerprint === '' ? 'the project does not say which cannon fired them' : launcherChange(fingerprint, setup);
  if (change === undefined) return undefined;
  return {
    severity: 'error',
    message: `These shots may not be from this cannon: ${change}.`,
    remedy: 'If you changed the cannon, fire new shots. If you only corrected a value, confirm that it fired these.',
    fix: { label: 'This cannon fired them', changes: { [shotsFor.key]: cannonFingerprint(setup) } },
  };
}
