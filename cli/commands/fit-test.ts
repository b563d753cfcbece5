import { evaluate } from '../../cad/project/evaluate.ts';
import { fitQuestions, fitTestChanges, type FitAnswers, type FitQuestions } from '../../cad/studies/apply-fit-test.ts';
import type { Size } from '../../cad/base/geometry/types.ts';
import { InputError } from '../../cad/base/input-error.ts';
import { findParam } from '../../cad/base/params/read.ts';
import { showValue } from '../../cad/base/params/show.ts';
import { parseSize } from '../../cad/base/params/stock-text.ts';
import { withChanges, type Project } from '../../cad/project/project.ts';
import { formatSize, plural } from '../../cad/base/units/format.ts';
import { parseQuantity } from '../../cad/base/units/parse.ts';
import { formatsOf, loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { evaluateOrRefuse } from '../evaluate-project.ts';
import { about, requireProjectFile, saveProject, splitPair } from '../load-project.ts';
import { print, printJson, table, tell } from '../output.ts';
import { summaryJson, summaryText } from '../summary.ts';
import { writeExport } from '../write-export.ts';

interface FitTestOptions extends CuttingOptions {
  readonly out?: string;
  readonly step?: readonly string[];
  readonly gauge?: readonly string[];
  readonly newCoupon?: boolean;
  readonly save?: boolean;
}

function instructions({ rows, gauges }: FitQuestions): string {
  return [
    'Cut the coupon, then run fit-test again with what you find, and --save:',
    ...rows.map(({ letter, label, advice }) => `\n  --step ${letter}=NUMBER\n    For ${label}. ${advice}`),
    ...gauges.map(
      (gauge) =>
        `\n  --gauge ${gauge.material}=LENGTHxWIDTH\n    Measure the bar in ${gauge.name}, drawn at ${formatSize(gauge)}.`,
    ),
  ].join('\n');
}

async function answersOf(options: FitTestOptions, { rows }: FitQuestions): Promise<FitAnswers> {
  const steps: [string, number][] = [];
  const gauges: [string, Size][] = [];
  for (const pair of options.step ?? []) {
    const [name, text] = splitPair('--step', pair, 'A=4');
    const id = rows.find(({ letter }) => letter === name.toUpperCase())?.id ?? name;
    steps.push([id, await about(`--step ${name}`, () => parseQuantity(text, 'ratio'))]);
  }
  for (const pair of options.gauge ?? []) {
    const [material, text] = splitPair('--gauge', pair, 'mdf-quarter=49.95x11.95');
    gauges.push([material, await about(`--gauge ${material}`, () => parseSize(text))]);
  }
  return {
    steps: Object.fromEntries(steps),
    gauges: Object.fromEntries(gauges),
    ...(options.newCoupon && { coupon: 'new' }),
  };
}

async function applyAnswers(path: string | undefined, project: Project, options: FitTestOptions): Promise<void> {
  const changes = fitTestChanges(project, await answersOf(options, fitQuestions(project)));
  const isRepeat = Object.entries(changes).every(
    ([key, value]) => !key.endsWith('.fitTest') || project.values[key] === value,
  );
  if (isRepeat) tell('note: These answers are already in. If they are from a new coupon, add --new-coupon.');
  if (options.save) await saveProject(path, withChanges(project, changes));
  if (options.json) return printJson({ changes, saved: options.save ?? false });
  const { fields } = evaluate(project);
  const rows = Object.entries(changes)
    .filter(([key]) => !key.endsWith('.fitTest'))
    .map(([key, value]) => {
      const field = findParam(fields, key);
      return [key, showValue(field, field.value, project.units), showValue(field, value, project.units)];
    });
  const outcome = options.save
    ? `Saved in ${path ?? options.workshop}.`
    : 'To apply this, name a project file and add --save.';
  print(`${table([['Parameter', 'Before', 'After'], ...rows], [1, 2])}\n\n${outcome}`);
}

export async function fitTestCommand(path: string | undefined, options: FitTestOptions): Promise<void> {
  const { out, save } = options;
  const hasAnswers = Boolean(options.step ?? options.gauge);
  if (hasAnswers === (out !== undefined) || (save && !hasAnswers)) {
    throw new InputError(
      'fit-test takes two runs: --out DIR exports the coupon; once it is cut, --step and --gauge, with --save, apply it.',
    );
  }
  if (save && options.workshop === undefined) requireProjectFile(path);
  const project = await loadForCutting(path, options);
  if (out === undefined) return applyAnswers(path, project, options);

  const formats = formatsOf(options);
  const evaluation = evaluateOrRefuse(project, options, { kind: 'fit-test' });
  if (!evaluation) return;
  const { files, out: folder } = await writeExport(evaluation, out, formats, path);
  const questions = fitQuestions(project);
  if (options.json) printJson({ ...summaryJson(evaluation), out: folder, files, questions });
  else
    print(
      `${summaryText(evaluation)}\nWrote ${plural(files.length, 'file')} to ${folder}.\n\n${instructions(questions)}`,
    );
}
