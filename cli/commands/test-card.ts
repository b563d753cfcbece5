import { InputError } from '../../cad/base/input-error.ts';
import { findParam } from '../../cad/base/params/read.ts';
import { showValue } from '../../cad/base/params/show.ts';
import { formatSize } from '../../cad/base/units/format.ts';
import { parseQuantity } from '../../cad/base/units/parse.ts';
import { describeSpeed } from '../../cad/model/machines/settings.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { paramsOf } from '../../cad/project/params.ts';
import { withChanges, type Project } from '../../cad/project/project.ts';
import type { TestCard } from '../../cad/shop/test-card/card.ts';
import { testCardChanges, testCardOf } from '../../cad/studies/test-card.ts';
import { testCardFiles } from '../../exports/test-card.ts';
import { loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { about, requireProjectFile, saveProject } from '../load-project.ts';
import { print, printJson, table } from '../output.ts';
import { writeFiles } from '../write-export.ts';

interface TestCardOptions extends CuttingOptions {
  readonly material?: string;
  readonly out?: string;
  readonly best?: string;
  readonly score?: string;
  readonly engrave?: string;
  readonly save?: boolean;
}

function onlyMaterialOf(project: Project): string {
  const ids = [...evaluate(project).materials.keys()];
  if (ids.length === 1) return ids[0]!;
  throw new InputError(`Each material needs a card of its own. Name one with --material: ${ids.join(', ')}.`);
}

function instructions({ material, machine, size, squares }: TestCard, project: Project): string {
  const grid = [
    ['Power', 'Passes', ...squares[0]!.map(({ speed }) => describeSpeed(speed, machine))],
    ...squares.map((row) => [`${row[0]!.power} %`, String(row[0]!.passes), ...row.map(({ name }) => name)]),
  ];
  return [
    `Run it on a scrap of ${material.name}, ${formatSize(size, project.units)} or larger. Stay with the machine, and stop it if a square flames or chars.`,
    table(grid),
    'The best square drops out by itself and has the least charred edge. Enter it by running test-card again with',
    `  --material ${material.id} --best ${squares[2]![2]!.name} --save`,
    'and, if you like, the power under the best marks, as --score 40 --engrave 50.',
  ].join('\n\n');
}

async function applyAnswers(
  path: string | undefined,
  project: Project,
  id: string,
  options: TestCardOptions,
): Promise<void> {
  const percent = async (option: string, text?: string): Promise<number | undefined> =>
    text === undefined ? undefined : about(option, () => parseQuantity(text, 'percent'));
  const changes = testCardChanges(project, id, {
    square: options.best,
    scorePower: await percent('--score', options.score),
    engravePower: await percent('--engrave', options.engrave),
  });
  if (options.save) await saveProject(path, withChanges(project, changes));
  if (options.json) return printJson({ changes, saved: options.save ?? false });
  const params = paramsOf(project);
  const rows = Object.entries(changes).map(([key, value]) => [
    key,
    showValue(findParam(params, key), value, project.units),
  ]);
  const outcome = options.save
    ? `Saved in ${path ?? options.workshop}.`
    : 'To apply this, name a project file and add --save.';
  print(`${table([['Parameter', 'Value'], ...rows])}\n\n${outcome}`);
}

export async function testCardCommand(path: string | undefined, options: TestCardOptions): Promise<void> {
  const { out, save } = options;
  const hasAnswers = (options.best ?? options.score ?? options.engrave) !== undefined;
  if (hasAnswers === (out !== undefined) || (save && !hasAnswers)) {
    throw new InputError(
      'test-card takes two runs: --out DIR exports the card; once it is cut, --best, with --save, applies it.',
    );
  }
  if (save && options.workshop === undefined) requireProjectFile(path);
  const project = await loadForCutting(path, options);
  const id = options.material ?? onlyMaterialOf(project);
  if (out === undefined) return applyAnswers(path, project, id, options);

  const card = testCardOf(project, id);
  const { files, out: folder } = writeFiles(testCardFiles(card), out, path);
  if (options.json)
    printJson({ material: id, out: folder, files, squares: card.squares.flat(), markPowers: card.markPowers });
  else print(`Wrote ${files.join(', ')} to ${folder}.\n\n${instructions(card, project)}`);
}
