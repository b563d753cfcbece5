// What the window and the command line say of the spring, a shot and a calibration.
import type { Cannon } from './cannon-of.ts';
import { formatLength, formatNumber, formatQuantity, plural } from '../../../base/units/format.ts';
import { MILLI } from '../../../ballistics/si.ts';
import { loadAt, STABLE_SLENDERNESS } from '../../../ballistics/spring.ts';
import { MOST_BAND_RATIO } from '../cannon/drive/drive.ts';
import { bandParams, isBand, springParams } from '../cannon/drive/params.ts';
import type { CannonSetup } from '../cannon/drive/setup.ts';
import type { Get } from '../../../kit/settings.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import { shotOf, type Setting } from '../../../ballistics/shot.ts';
import type { ShotFit } from '../../../ballistics/fit-shots.ts';
import { springOf, type Spring } from '../cannon/drive/spring.ts';
import { bandForce, bandWork } from '../../../ballistics/band.ts';
import { bandOf } from '../cannon/drive/band.ts';
import { formatEnergy, formatRange } from './describe.ts';
import { hardestDraw } from '../cannon/firing-findings.ts';

/** One number, in words. */
export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly detail?: string;
}

/** How near the hardest draw comes to a limit. */
export interface Margin {
  readonly label: string;
  readonly text: string;
  /** Of the limit; over 1 is past it. */
  readonly share: number;
  /** Whether being past it is a fault. */
  readonly matters: boolean;
}

export interface DriveReport {
  /** The rate for one coil, the coils that divide it, and the rate. Only the last if that was typed, and none for a band. */
  readonly rate: readonly Figure[];
  readonly forces: readonly Figure[];
  readonly margins: readonly Margin[];
  readonly remark: string;
  /** Where its force is no longer known, as a draw in mm. */
  readonly end: { readonly name: string; readonly draw: number };
  /** Its numbers in SI units, under the names that `cannon spring --json` gives them. */
  readonly si: Readonly<Record<string, number | boolean>>;
}

const newtons = (force: number): string => `${formatNumber(force, 1)} N`;

function atTheStop(drawStop: number, force: number, energy: number): Figure {
  return {
    label: 'At the stop',
    value: newtons(force),
    detail: `${formatEnergy(energy)} stored at ${formatLength(drawStop)}`,
  };
}

function rateWorking(get: Get, { rate, coils, isCutToLength }: Spring): Figure[] {
  const { definedBy, constant, wireDiameter, outsideDiameter } = springParams;
  const pounds = (stiffness: number): string => formatQuantity(stiffness, 'stiffness', 'lb/in', 2);
  const result = { label: 'Rate', value: pounds(rate), detail: formatQuantity(rate, 'stiffness', 'N/mm', 3) };
  if (get(definedBy) === 'rate') return [result];
  const hasListedWire = isCutToLength && !get.isSet(wireDiameter) && !get.isSet(outsideDiameter);
  const isListed = get(definedBy) === 'constant' && (get.isSet(constant) || hasListedWire);
  return [
    {
      label: 'One coil',
      value: pounds(rate * coils),
      detail: isListed ? 'listed for one coil' : 'for one coil of this wire',
    },
    { label: 'Coils', value: formatNumber(coils), detail: isCutToLength ? 'kept' : 'that move' },
    result,
  ];
}

function springReport({ setup, get }: Cannon, units: LengthUnit): DriveReport {
  const spring = springOf(get);
  const { coils, freeLength, solidLength, bindDraw, needsGuide, stressLimit } = spring;
  const [{ drawStop }, hardest] = [setup.geometry, hardestDraw(setup)];
  const [load, { stress }] = [loadAt(spring, drawStop), loadAt(spring, hardest)];
  return {
    rate: rateWorking(get, spring),
    forces: [atTheStop(drawStop, load.force, load.energy)],
    margins: [
      {
        label: 'Coil bind',
        text: `${formatNumber(hardest, 1)} of ${formatNumber(Math.max(0, bindDraw), 1)} mm of travel`,
        share: hardest / bindDraw,
        matters: true,
      },
      {
        label: 'Wire stress',
        text: `${formatNumber(stress, 0)} of ${formatNumber(stressLimit, 0)} MPa allowed, at ${formatNumber(hardest, 1)} mm`,
        share: stress / stressLimit,
        matters: true,
      },
      {
        label: 'Buckling',
        text: needsGuide ? 'It needs a guide' : 'Stable without a guide',
        share: freeLength / spring.meanDiameter / STABLE_SLENDERNESS,
        matters: false,
      },
    ],
    remark: `${spring.isCutToLength ? 'Cut it' : 'It is'} ${formatLength(freeLength, units)} long. It weighs ${formatNumber(spring.mass, 2)} g, and is ${formatLength(solidLength, units)} long with its coils touching.`,
    end: { name: 'Coil bind', draw: bindDraw },
    si: {
      coils,
      freeLength: freeLength / MILLI,
      solidLength: solidLength / MILLI,
      bindDraw: bindDraw / MILLI,
      needsGuide,
      force: load.force,
      storedEnergy: load.energy,
      stress: load.stress * 1e6,
      hardestStress: stress * 1e6,
    },
  };
}

function bandReport({ setup, get }: Cannon, units: LengthUnit): DriveReport {
  const band = bandOf(get);
  const { count, restLength, fittedLength } = band;
  const [atRest, { drawStop }] = [fittedLength - restLength, setup.geometry];
  const [force, storedEnergy] = [bandForce(band, atRest + drawStop), bandWork(band, atRest + drawStop) / MILLI];
  const [longest, measured] = [fittedLength + hardestDraw(setup), get(bandParams.heavyLength)];
  return {
    rate: [],
    forces: [
      {
        label: 'Hooked at',
        value: formatLength(fittedLength, units),
        detail: `${plural(count, 'band')} of ${formatLength(restLength, units)}`,
      },
      { label: 'At rest', value: newtons(bandForce(band, atRest)), detail: 'it never goes slack' },
      atTheStop(drawStop, force, storedEnergy),
    ],
    margins: [
      {
        label: 'Stretch',
        text: `${formatNumber(longest / restLength, 1)} of ${MOST_BAND_RATIO} times its length`,
        share: longest / restLength / MOST_BAND_RATIO,
        matters: true,
      },
      {
        label: 'Within your pulls',
        text: `${formatNumber(longest, 0)} of ${formatNumber(measured, 0)} mm measured`,
        share: longest / measured,
        matters: true,
      },
    ],
    remark: 'Rubber weakens with age and use. Unhook the band after a game, and calibrate a new one.',
    end: { name: 'The heavy pull', draw: measured - fittedLength },
    si: { bands: count, freeLength: restLength / MILLI, fittedLength: fittedLength / MILLI, force, storedEnergy },
  };
}

export function driveReport(cannon: Cannon, units: LengthUnit): DriveReport {
  const report = isBand(cannon.get) ? bandReport(cannon, units) : springReport(cannon, units);
  const { launcher, geometry } = cannon.setup;
  const { springRate, springMass } = launcher;
  const draws = { drawStop: geometry.drawStop / MILLI, hardestDraw: hardestDraw(cannon.setup) / MILLI };
  return { ...report, si: { springRate, springMass, ...draws, ...report.si } };
}

export function shotReport(setup: CannonSetup, setting: Setting, units: LengthUnit): Figure[] {
  const { range, apex, muzzleSpeed, flightTime, ballEnergy } = shotOf(setup, setting);
  return [
    { label: 'Range', value: formatRange(range * MILLI, units) },
    { label: 'Apex', value: formatRange(apex * MILLI, units) },
    { label: 'Speed', value: `${formatNumber(muzzleSpeed, 2)} m/s` },
    { label: 'Flight', value: `${formatNumber(flightTime, 2)} s` },
    { label: 'Energy', value: formatEnergy(ballEnergy) },
  ];
}

export function fitReport(fit: ShotFit, units: LengthUnit): { title: string; figures: Figure[] } {
  const { efficiency, friction, springError, uncertainty, rmsError, scatter } = fit;
  const giveOrTake = (error: number | undefined): string =>
    error === undefined ? 'uncertain' : `± ${formatNumber(error, 3)}`;
  return {
    title: `Fit to ${plural(fit.used, 'shot')}`,
    figures: [
      { label: 'Efficiency', value: formatNumber(efficiency, 2), detail: giveOrTake(uncertainty?.efficiency) },
      { label: 'Friction', value: `${formatNumber(friction, 2)} N`, detail: giveOrTake(uncertainty?.friction) },
      ...(springError > 0 ? [{ label: 'Spring', value: formatLength(springError, units), detail: 'too long' }] : []),
      { label: 'RMS error', value: formatRange(rmsError, units), detail: 'in range' },
      { label: 'Scatter', value: scatter ? formatLength(scatter.draw) : '–', detail: 'as an error in draw' },
    ],
  };
}
