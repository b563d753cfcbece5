import type { Launcher } from '../../../../ballistics/setup.ts';
import { finding, type Finding } from '../../../../model/design/finding.ts';
import type { Changes, Values } from '../../../../base/params/types.ts';
import { formatNumber } from '../../../../base/units/format.ts';
import { CANNON_HOUSES, houseName, recordOf, SHARED_RECORD, type CannonRecord, type House } from './losses.ts';
import { designedPreload, type Measured } from '../../../../ballistics/measured.ts';
import { measuredOf } from './measured.ts';
import { MILLI } from '../../../../ballistics/si.ts';

/**
 * The values in a launcher's fingerprint, in order, in SI units. A change within `share` moves a shot less than its own
 * scatter does, so a sheet measured again, or a weighed plunger, leaves it the same cannon.
 */
const RECORDED = [
  { name: 'the spring’s rate', of: (l: Launcher) => l.springRate, scale: 1 / MILLI, unit: 'N/mm', share: 0.02 },
  { name: 'the preload', of: designedPreload, scale: MILLI, unit: 'mm', share: 0.01 },
  { name: 'the plunger', of: (l: Launcher) => l.plungerMass, scale: MILLI, unit: 'g', share: 0.03 },
  { name: 'the ball', of: (l: Launcher) => l.ballMass, scale: MILLI, unit: 'g', share: 0.05 },
  { name: 'the ball’s diameter', of: (l: Launcher) => l.ballDiameter, scale: MILLI, unit: 'mm', share: 0.02 },
] as const;

/** Tells one spring, plunger and ball from another. */
export function launcherFingerprint(launcher: Launcher): string {
  return RECORDED.map(({ of }) => of(launcher).toPrecision(3)).join(' ');
}

/** How this launcher differs from the one of that fingerprint, as a clause. Undefined if it is the same. */
function changeSince(fingerprint: string, launcher: Launcher): string | undefined {
  const numbers = fingerprint.split(' ').map(Number);
  if (numbers.length !== RECORDED.length || !numbers.every(Number.isFinite)) return 'its record cannot be read';
  const changes = RECORDED.flatMap(({ name, of, scale, unit, share }, index) => {
    const [was, now] = [numbers[index]!, of(launcher)];
    if (Math.abs(now - was) <= share * was + 1e-9) return [];
    return [`${name} was ${formatNumber(was * scale, 2)} ${unit} and is now ${formatNumber(now * scale, 2)} ${unit}`];
  });
  return changes.length > 0 ? changes.join('; ') : undefined;
}

export function lossesFingerprint({ efficiency, friction, springError }: Measured): string {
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

function lossesLapse(values: Values, source: CannonRecord, house: House | undefined): Changes | undefined {
  const [efficiency = Number.NaN, friction = Number.NaN, springError = Number.NaN] = values
    .get(source.calibratedLosses)
    .split(' ')
    .map(Number);
  const fitted = { efficiency, friction, springError };
  if (!Object.values(fitted).every(Number.isFinite)) return undefined;
  if (lossesFingerprint(fitted) === lossesFingerprint(measuredOf(values, house))) return undefined;
  const own = recordOf(house);
  const names = ['efficiency', 'friction', 'springError'] as const;
  return Object.fromEntries([
    ...names.map((name) => [own[name].key, null] as const),
    ...names.map((name) => [source[name].key, fitted[name]] as const),
  ]);
}

export function basisOf(launcher: Launcher, values: Values, house?: House): Basis {
  const source = values.get(recordOf(house).calibrated) ? recordOf(house) : SHARED_RECORD;
  if (!values.get(source.calibrated)) return { isCalibrated: false };
  const subject = house ? `${houseName(values, house)}’s calibration` : 'The calibration';
  const fingerprint = values.get(source.calibratedFor);
  const about = { severity: 'note', parameter: source.efficiency.key } as const;
  if (fingerprint === '') {
    const lapse = finding({
      ...about,
      message: `${subject} rests on no shots, so its efficiency and friction count as a guess.`,
      remedy: 'Fire about a dozen shots, measure them, and calibrate.',
      fix: { label: 'Keep them as a guess', changes: { [source.calibrated.key]: false } },
    });
    return { isCalibrated: false, lapse };
  }
  const change = changeSince(fingerprint, launcher);
  if (change !== undefined) {
    const lapse = finding({
      ...about,
      message: `${subject} no longer holds: ${change}.`,
      remedy: 'Its values are still used, as a guess. Undo that change, or fire new shots and calibrate again.',
      fix: { label: 'Forget the calibration', changes: forgetting(source) },
    });
    return { isCalibrated: false, lapse };
  }
  const restoring = lossesLapse(values, source, house);
  if (!restoring) return { isCalibrated: true };
  const lapse = finding({
    ...about,
    message: `${subject} no longer holds: the efficiency, the friction or the spring’s error has been changed from what the shots gave.`,
    remedy: 'Put the fitted values back, or calibrate again.',
    fix: { label: 'Put them back', changes: restoring },
  });
  return { isCalibrated: false, lapse };
}

/** Lapsed calibrations, and values typed for both cannons that one of them does not follow. */
export function basisFindings(launcher: Launcher, values: Values): Finding[] {
  const shared = basisOf(launcher, values);
  const findings = shared.lapse ? [shared.lapse] : [];
  for (const house of CANNON_HOUSES) {
    const record = recordOf(house);
    const { lapse } = basisOf(launcher, values, house);
    if (lapse && (values.get(record.calibrated) || !shared.lapse)) findings.push(lapse);
    const isTyped = (name: 'efficiency' | 'friction'): boolean =>
      values.get(SHARED_RECORD[name]) !== values.with({ [SHARED_RECORD[name].key]: null }).get(SHARED_RECORD[name]);
    const passedOver = (['efficiency', 'friction'] as const).find(
      (name) => values.isSet(record[name]) && !shared.isCalibrated && isTyped(name),
    );
    if (!passedOver) continue;
    findings.push({
      severity: 'note',
      message: `${houseName(values, house)}’s cannon has its own ${passedOver}, so the one that you typed for both does not apply to it.`,
      remedy: 'Change its own value, or let it follow those for both again.',
      parameter: record[passedOver].key,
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

/** Why the shots that the project holds for this cannon may not be fitted to it. Undefined if they may. */
export function foreignShots(launcher: Launcher, values: Values, house?: House): Finding | undefined {
  const { testShots, shotsFor, calibratedFor } = recordOf(house);
  if (values.get(testShots).trim() === '') return undefined;
  // Format 1 recorded the cannon only when a fit was applied.
  const fingerprint = values.get(shotsFor) || values.get(calibratedFor);
  const change =
    fingerprint === '' ? 'the project does not say which cannon fired them' : changeSince(fingerprint, launcher);
  if (change === undefined) return undefined;
  return {
    severity: 'error',
    message: `These shots may not be from this cannon: ${change}.`,
    remedy: 'If you changed the cannon, fire new shots. If you only corrected a value, confirm that it fired these.',
    fix: { label: 'This cannon fired them', changes: { [shotsFor.key]: launcherFingerprint(launcher) } },
  };
}
