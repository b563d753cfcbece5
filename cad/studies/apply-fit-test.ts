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
import type { Project } from '../project/project.ts';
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
}

/** Each is optional. */
export interface FitAnswers {
  /** The number that felt right, by the row's id. A half means between two. */
  readonly steps?: Readonly<Record<string, number>>;
  /** What each gauge's bar measures in mm, by material. */
  readonly gauges?: Readonly<Record<string, Size>>;
}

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

export function fitQuestions(project: Project): FitQuestions {
  const fits = fitsOf(projectValues(project));
  const trials = trialsFor(project);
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

/** The kerfs and fits that make the kit's joints come out like the steps that felt right. */
export function fitTestChanges(project: Project, answers: FitAnswers): Changes {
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
