import { InputError } from '../base/input-error.ts';
import type { Changes } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { formatSize } from '../base/units/format.ts';
import { machineOf } from '../model/machines/machine.ts';
import { describeTest } from '../model/machines/settings.ts';
import { shopMaterialOf } from '../model/materials/shop-material.ts';
import { materialInKey, materialParamsOf } from '../model/materials/params.ts';
import { paramsOf, projectValues } from '../project/params.ts';
import type { Project } from '../project/project.ts';
import { diodeFindings, takesBlueLight } from '../shop/checks/diode.ts';
import { nameFindings } from '../shop/checks/materials.ts';
import { buildTestCard, type TestCard } from '../shop/test-card/card.ts';
import { squareNamed } from '../shop/test-card/squares.ts';

/** Each is optional. */
export interface TestCardAnswers {
  /** The name of the best cut square, such as `V4`. */
  readonly square?: string | undefined;
  /** The power under the best scored and engraved squares, in per cent. */
  readonly scorePower?: number | undefined;
  readonly engravePower?: number | undefined;
}

function refuseUnknown(project: Project, id: string): void {
  const known = [...new Set(paramsOf(project).flatMap(({ key }) => materialInKey(key) ?? []))];
  if (!known.includes(id)) throw new InputError(`There is no material ${quoted(id)}.${didYouMean(id, known)}`);
}

/** Throws an `InputError` where the test could only fail. */
export function testCardOf(project: Project, materialId: string): TestCard {
  refuseUnknown(project, materialId);
  const values = projectValues(project);
  const [material, machine] = [shopMaterialOf(values, materialId), machineOf(values)];
  const [refusal] = [
    ...nameFindings(material),
    ...(takesBlueLight(material) === 'no' ? diodeFindings(material, machine) : []),
  ];
  if (refusal) throw new InputError(`${refusal.message} ${refusal.remedy}`);
  const card = buildTestCard(material, machine);
  if (card.size.width <= machine.bed.width && card.size.height <= machine.bed.height) return card;
  throw new InputError(`The test card needs a bed of ${formatSize(card.size, project.units)}. Check the bed’s size.`);
}

/** The settings of the squares that came out best. The cut then counts as tested on this machine. */
export function testCardChanges(project: Project, materialId: string, answers: TestCardAnswers): Changes {
  const { material, machine, squares } = testCardOf(project, materialId);
  const params = materialParamsOf(projectValues(project), materialId);
  const marks = (['scorePower', 'engravePower'] as const).flatMap((name) =>
    answers[name] === undefined ? [] : [[params[name].key, checkValue(params[name].control, answers[name])] as const],
  );
  if (answers.square === undefined) return Object.fromEntries(marks);
  const best = squareNamed(answers.square);
  if (!best) {
    throw new InputError(
      `${quoted(answers.square)} is not a square of the test card. Give its row’s letter and its column’s number, like ${squares[2]![2]!.name}.`,
    );
  }
  return {
    [params.cutPower.key]: best.power,
    [params.cutSpeed.key]: best.speed,
    [params.cutPasses.key]: best.passes,
    [params.testedCut.key]: describeTest(best, machine),
    [params.testedThickness.key]: material.thickness,
    ...Object.fromEntries(marks),
  };
}
