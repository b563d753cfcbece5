import type { Size } from '../base/geometry/types.ts';
import { InputError, isInputError } from '../base/input-error.ts';
import { fitParams, fitsOf } from '../model/joints/fit.ts';
import { kitOf } from '../project/kit.ts';
import { materialKey } from '../model/materials/material.ts';
import type { ShopMaterial } from '../model/materials/shop-material.ts';
import { findParam } from '../base/params/read.ts';
import type { Changes } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { paramsOf, projectValues } from '../project/params.ts';
import { withChanges, type Project } from '../project/project.ts';
import { sameData } from '../base/plain-data.ts';
import { machineIdIn } from '../model/machines/identity.ts';
import { hasReadings, readFitRecord, type FitRecord } from '../shop/coupon/record.ts';
import { quoted } from '../base/text/suggest.ts';
import { formatNumber } from '../base/units/format.ts';
import { adviceFor, fitAtStep, GAUGE, sheetsOf, STEPS, trialsOf, type Trial } from '../shop/coupon/plan.ts';

export interface FitQuestions {
  readonly rows: readonly {
    readonly id: string;
    readonly letter: string;
    readonly label: string;
    readonly advice: string;
    readonly parameter: string;
    readonly steps: readonly { readonly step: number; readonly value: number }[];
  }[];
  /** `width` is the bar's length. The bar marked Y, which only an oblong beam needs, has `:y` after its material. */
  readonly gauges: readonly (Size & { readonly material: string; readonly name: string })[];
  /** The last coupon for this laser: whether there was none, or its results are still to come, or are in. */
  readonly lastCoupon: 'none' | 'drawn' | 'entered';
}

/** Each is optional. */
export interface FitAnswers {
  /** The number that felt right, by the row's id. A half means between two. */
  readonly steps?: Readonly<Record<string, number>>;
  /** What each gauge's bar measures in mm, by material. */
  readonly gauges?: Readonly<Record<string, Size>>;
  /** Whether they are of the coupon that was last recorded, or of one drawn since. Without it, repeated answers are of the last. */
  readonly coupon?: 'last' | 'new' | undefined;
}

type Readings = Pick<FitAnswers, 'steps' | 'gauges'>;

/** More than calipers can be out by, over the gauge's length. */
const SCALE_TOLERANCE = 0.005;

function trialsFor(project: Project): Trial[] {
  return trialsOf(kitOf(project).joints(projectValues(project)));
}

function gaugesOf(trials: readonly Trial[], project: Project): { id: string; name: string }[] {
  return sheetsOf(trials, projectValues(project)).flatMap(({ id, name, oblongBeam }) => [
    { id, name },
    ...(oblongBeam ? [{ id: `${id}:y`, name: `${name}, marked Y` }] : []),
  ]);
}

/** What the project knows of the last coupon that its laser cut from each of these sheets. */
function lastCoupon(project: Project, trials: readonly Trial[]): Map<string, FitRecord> {
  const records = sheetsOf(trials, projectValues(project)).flatMap((sheet) => {
    const record = readFitRecord(project.values[materialKey(sheet, 'fitTest')]);
    return record?.laser === machineIdIn(project.values) ? [[sheet.id, record] as const] : [];
  });
  return new Map(records);
}

/** The project with the kerfs and fits that the coupon was drawn with. */
function asDrawn(project: Project, trials: readonly Trial[], records: ReadonlyMap<string, FitRecord>): Project {
  const kerfs = [...records].flatMap(([id, { drawn }]) =>
    (['kerf', 'kerfY'] as const).map((name) => [materialKey({ id }, name), drawn[name]] as const),
  );
  const fits = trials.map(
    ({ id, fit, openingSheet }) => [fitParams[fit].key, records.get(openingSheet.id)?.drawn[id]] as const,
  );
  const drawn = [...kerfs, ...fits].flatMap(([key, value]) => (value === undefined ? [] : [[key, value] as const]));
  return withChanges(project, Object.fromEntries(drawn));
}

function answersIn(records: ReadonlyMap<string, FitRecord>, trials: readonly Trial[]): Required<Readings> {
  const gauges = [...records].flatMap(([id, { gauge, gaugeY }]) => [
    ...(gauge ? [[id, gauge] as const] : []),
    ...(gaugeY ? [[`${id}:y`, gaugeY] as const] : []),
  ]);
  const steps = trials.flatMap(({ id, openingSheet }) => {
    const step = records.get(openingSheet.id)?.steps[id];
    return step === undefined ? [] : [[id, step] as const];
  });
  return { gauges: Object.fromEntries(gauges), steps: Object.fromEntries(steps) };
}

/** Two coupons hardly ever measure the same, unless the first was already right, and then it makes no odds. */
function repeats({ gauges = {}, steps = {} }: Readings, earlier: Required<Readings>): boolean {
  const sameGauges = Object.keys(gauges).map((id) => sameData(gauges[id], earlier.gauges[id]));
  return sameGauges.length > 0
    ? sameGauges.includes(true)
    : Object.keys(steps).every((id) => steps[id] === earlier.steps[id]);
}

/** Records that a coupon was drawn with the project's present kerfs and fits, and any readings from it. */
export function couponRecords(project: Project, { gauges = {}, steps = {} }: Readings = {}): Changes {
  const trials = trialsFor(project);
  const fits = fitsOf(projectValues(project));
  const records = sheetsOf(trials, projectValues(project)).map((sheet) => {
    const rows = trials.filter(({ openingSheet }) => openingSheet.id === sheet.id);
    const kerfs = { kerf: sheet.kerf, ...(sheet.oblongBeam && { kerfY: sheet.kerfY }) };
    const record: FitRecord = {
      laser: machineIdIn(project.values),
      drawn: { ...kerfs, ...Object.fromEntries(rows.map(({ id, fit }) => [id, fits[fit]])) },
      gauge: gauges[sheet.id],
      gaugeY: gauges[`${sheet.id}:y`],
      steps: Object.fromEntries(rows.flatMap(({ id }) => (steps[id] === undefined ? [] : [[id, steps[id]]]))),
    };
    return [materialKey(sheet, 'fitTest'), JSON.stringify(record)] as const;
  });
  return Object.fromEntries(records);
}

export function fitQuestions(project: Project): FitQuestions {
  const fits = fitsOf(projectValues(project));
  const trials = trialsFor(project);
  const records = [...lastCoupon(project, trials).values()];
  return {
    rows: trials.map((trial) => ({
      id: trial.id,
      letter: trial.letter,
      label: trial.sample.label,
      advice: adviceFor(trial),
      parameter: fitParams[trial.fit].key,
      steps: STEPS.map((step) => ({ step, value: Number(formatNumber(fitAtStep(fits, trial, step))) })),
    })),
    gauges: gaugesOf(trials, project).map(({ id, name }) => ({ material: id, name, ...GAUGE })),
    lastCoupon: records.some(hasReadings) ? 'entered' : records.length > 0 ? 'drawn' : 'none',
  };
}

/** How much wider the beam really is than the kerf that was drawn, from a bar's length and a width along one axis. */
function kerfErrorOf(sheet: ShopMaterial, long: number, short: number): number {
  const scale = (long - short) / (GAUGE.width - GAUGE.height);
  if (!(Math.abs(scale - 1) <= SCALE_TOLERANCE)) {
    throw new InputError(
      `The gauge in ${sheet.name} was cut at ${formatNumber(100 * scale, 1)} % of its size. Measure it again; if that holds, ` +
        'the laser’s software has scaled the file. Import or print at actual size, and cut the coupon again.',
    );
  }
  return GAUGE.height * scale - short;
}

const longOf = ({ width, height }: Size): number => Math.max(width, height);
const shortOf = ({ width, height }: Size): number => Math.min(width, height);

/** Along x and along y, or nothing if this sheet's gauges were not measured. */
function kerfErrorsOf(
  sheet: ShopMaterial,
  gauges: FitAnswers['gauges'] = {},
): readonly [x: number, y: number] | undefined {
  const [level, upright] = [gauges[sheet.id], gauges[`${sheet.id}:y`]];
  if (level && upright) {
    return [kerfErrorOf(sheet, longOf(level), shortOf(upright)), kerfErrorOf(sheet, longOf(upright), shortOf(level))];
  }
  const bar = level ?? upright;
  if (!bar) return undefined;
  const error = kerfErrorOf(sheet, longOf(bar), shortOf(bar));
  if (!sheet.oblongBeam) return [error, error];
  // One bar cannot tell a second kerf from a small error of scale, so the scale is taken as true.
  const [along, across] = [GAUGE.width - longOf(bar), GAUGE.height - shortOf(bar)];
  return level ? [along, across] : [across, along];
}

function named<T extends { readonly id: string }>(known: readonly T[], id: string, kind: string): T {
  const found = known.find((candidate) => candidate.id === id);
  if (found) return found;
  throw new InputError(
    `The coupon has no ${kind} ${quoted(id)}. It has: ${known.map((each) => each.id).join(', ') || 'none'}.`,
  );
}

/** `project` is as the coupon was drawn. */
function settingsFrom(project: Project, answers: Readings): Changes {
  const trials = trialsFor(project);
  const fits = fitsOf(projectValues(project));
  const found = new Map<string, number>();
  const kerfErrors = new Map<string, number>();
  for (const id of Object.keys(answers.gauges ?? {})) named(gaugesOf(trials, project), id, 'gauge');
  for (const sheet of sheetsOf(trials, projectValues(project))) {
    const errors = kerfErrorsOf(sheet, answers.gauges);
    if (!errors) continue;
    // The openings of a row are side by side, so their fit lies along x.
    kerfErrors.set(sheet.id, errors[0]);
    found.set(materialKey(sheet, 'kerf'), sheet.kerf + errors[0]);
    if (sheet.oblongBeam) found.set(materialKey(sheet, 'kerfY'), sheet.kerfY + errors[1]);
  }
  for (const [id, step] of Object.entries(answers.steps ?? {})) {
    const trial = named(trials, id, 'row');
    if (!(step >= 1 && step <= STEPS.length)) {
      throw new InputError(`Row ${trial.letter} has no step ${step}. Give a number from 1 to ${STEPS.length}.`);
    }
    // The step that felt right was cut with the old kerf, so the fit takes up what the new kerf would change.
    // A peg's thickness is not cut, but both halves of a dovetail are.
    const looser = (kerfErrors.get(trial.openingSheet.id) ?? 0) * (trial.sample.joint === 'dovetail' ? 2 : 1);
    found.set(fitParams[trial.fit].key, fitAtStep(fits, trial, step) + (trial.fit === 'slip' ? looser : -looser));
  }
  const params = paramsOf(project);
  return Object.fromEntries(
    [...found].map(([key, value]) => {
      try {
        return [key, checkValue(findParam(params, key).control, Number(formatNumber(value)))];
      } catch (error) {
        if (!isInputError(error)) throw error;
        throw new InputError(
          `These answers put ${key} out of range: ${error.message} Check the measurements and the thickness.`,
        );
      }
    }),
  );
}

/**
 * The kerfs and fits that make the kit's joints come out like the steps that felt right, and the record of the test.
 * They follow from what the coupon was drawn with, so entering it again changes nothing.
 */
export function fitTestChanges(project: Project, answers: FitAnswers): Changes {
  if (Object.keys({ ...answers.gauges, ...answers.steps }).length === 0) return {};
  const trials = trialsFor(project);
  const records = lastCoupon(project, trials);
  const earlier = answersIn(records, trials);
  const isWaiting = ![...records.values()].some(hasReadings);
  const isLast = answers.coupon ? answers.coupon === 'last' : isWaiting || repeats(answers, earlier);
  const drawn = isLast ? asDrawn(project, trials, records) : project;
  const readings = isLast
    ? { gauges: { ...earlier.gauges, ...answers.gauges }, steps: { ...earlier.steps, ...answers.steps } }
    : answers;
  return { ...settingsFrom(drawn, readings), ...couponRecords(drawn, readings) };
}
