import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { weakestPlace } from '../shop/checks/webs.ts';
import { evaluate } from './evaluate.ts';
import { newProject, KITS } from '../kits/index.ts';
import { clipLines, offset } from '../base/geometry/clip.ts';
import { areaOf, closed, regionContains } from '../base/geometry/measure.ts';
import { regionOf } from '../base/geometry/shapes.ts';
import { fitParams } from '../model/joints/fit.ts';
import { findParam } from '../base/params/read.ts';
import { paramsOf } from './params.ts';
import { findIntersections } from '../model/solids/testing/intersections.ts';
import { errorsOf, evaluateWith, projectWith } from '../testing/evaluate-with.ts';
import { IS_FULL, runs } from '../testing/effort.ts';

/** More runs, or other seeds, hunt further: PROPERTY_RUNS=500 PROPERTY_SEED=7 npx vitest run cad/project/evaluate.test.ts */
const RUNS = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? runs(25)),
  seed: Number(process.env.PROPERTY_SEED ?? 11),
  endOnFailure: true,
};

function anyValue({ control }) {
  if (control.kind === 'choice') return fc.constantFrom(...control.options.map(({ value }) => value));
  if (control.kind === 'toggle') return fc.boolean();
  if (control.kind === 'text')
    return fc.stringMatching(/^[A-Za-z0-9 éŁ城<&"=]{0,30}$/).map((text) => text.slice(0, control.maxLength));
  const { min, max, quantity } = control;
  // Cubing reaches both limits, and spends most runs among the small sizes where parts are near to failing.
  return fc.noBias(fc.integer({ min: -5, max: 105 })).map((step) => {
    const value = Math.min(max, min + (max - min) * Math.max(0, step / 100) ** 3);
    return quantity === 'count' ? Math.round(value) : value;
  });
}

function anyValues(kit, most) {
  const own = new Set(kit.params.map(({ key }) => key));
  const shown = new Set(evaluateWith({}, kit.id).fields.flatMap(({ key, applies }) => (applies ? [key] : [])));
  const params = paramsOf(newProject(kit)).filter(
    ({ key, control }) =>
      !['artwork', 'stock', 'colour', 'table'].includes(control.kind) &&
      (own.has(key) || (shown.has(key) && /^(fit|layout)\.|thickness|kerf|grainLock|bed|profile/.test(key))),
  );
  const entries = params.map((param) => anyValue(param).map((value) => [param.key, value]));
  return fc
    .noBias(fc.array(fc.oneof(...entries), { minLength: 1, maxLength: most, size: 'max' }))
    .map(Object.fromEntries);
}

/** One set of values for each option of the choice that the kit compares. */
function variantsOf(kit) {
  if (!kit.comparison) return [{}];
  const { key, control } = findParam(kit.params, kit.comparison.parameter);
  return control.options.map(({ value }) => ({ [key]: value }));
}

function faultsOf({ design, findings, canExport, cutShapes, layout, quantities, cost, time, fields }) {
  const faults = [];
  const check = (holds, fault) => holds || faults.push(fault);
  check(
    !/NaN|undefined|Infinity|\[object/.test(JSON.stringify([findings, design.tables, design.steps, design.hardware])),
    'broken text',
  );
  for (const { severity, parameter, message, remedy } of findings) {
    check(
      remedy.length > 0 && (severity !== 'error' || fields.some(({ key }) => key === parameter)),
      `no way on from: ${message}`,
    );
  }
  if (!canExport) return faults;
  check(Number.isFinite(cost.total + time.total), 'cost or time is not a number');
  check(
    design.instances.every(({ pose }) => Object.values(pose).flat().every(Number.isFinite)),
    'a pose is not a number',
  );
  check(new Set(design.parts.map(({ name }) => name)).size === design.parts.length, 'two parts share a name');
  const placed = layout.sheets.flatMap(({ placements }) => placements);
  for (const part of design.parts.filter(({ kind }) => kind === 'flat')) {
    const shape = cutShapes.get(part.name);
    check(areaOf(part) > 0 && !weakestPlace(shape, 1e-4), `${part.name} is not a simple shape`);
    check(regionContains(shape, shape.inside), `${part.name} has its inside point outside`);
    check(
      placed.filter((placement) => placement.part === part.name).length === quantities.get(part.name),
      `${part.name} is miscounted`,
    );
    const lines = part.marks.flatMap((mark) => mark.lines ?? mark.regions.map(({ outline }) => closed(outline)));
    check(
      clipLines(lines, offset([regionOf(part.outline)], 0.3), 'outside').length === 0,
      `${part.name} has a mark off its edge`,
    );
  }
  return faults;
}

describe.each(KITS.map((kit) => [kit.id, kit]))('%s', (id, kit) => {
  test.each([3, 12])('any %d values within their limits give sound geometry or a finding', (most) => {
    let made = 0;
    const property = fc.property(fc.constantFrom(...variantsOf(kit)), anyValues(kit, most), (variant, values) => {
      const evaluation = evaluateWith({ ...variant, ...values }, id);
      made += Number(evaluation.canExport);
      expect(faultsOf(evaluation)).toEqual([]);
    });
    fc.assert(property, RUNS);
    expect(made).toBeGreaterThan(0);
  });

  test.each(kit.presets.map((preset) => [preset.id, preset.changes]))('the preset %s can be made', (_, changes) => {
    const evaluation = evaluateWith(changes, id);
    expect([...errorsOf(evaluation), ...faultsOf(evaluation)]).toEqual([]);
  });

  test.each(variantsOf(kit))(
    'no two pieces intersect by more than the press fit, in unequal sheets, with %o',
    async (variant) => {
      const sheets = [...evaluateWith(variant, id).materials.values()];
      const measured = sheets.map((sheet, index) => [
        `materials.${sheet.id}.thickness`,
        sheet.thickness * [0.9, 1.03, 0.94, 0.97][index % 4],
      ]);
      const evaluation = evaluateWith({ ...variant, ...Object.fromEntries(measured) }, id);
      expect(errorsOf(evaluation)).toEqual([]);
      expect(await findIntersections(evaluation.design, evaluation.materials, fitParams.press.default)).toEqual([]);
    },
  );
});

describe('re-cutting', () => {
  const recut = (only, offcut) => evaluate(projectWith(), { kind: 'recut', only, offcut });
  const placed = ({ layout }) =>
    layout.sheets.flatMap(({ placements }) => placements.map(({ part }) => part)).toSorted();

  test('puts only the chosen parts on the offcut, at no cost', () => {
    const evaluation = recut([{ part: 'wall', count: 2 }, { part: 'die-face-1' }], { width: 120, height: 80 });
    expect(placed(evaluation)).toEqual(['die-face-1', 'die-face-1', 'wall', 'wall']);
    expect(evaluation.layout.sheets).toMatchObject([{ width: 120, height: 80 }]);
    expect(evaluation.cost.total).toBe(0);
  });

  test('shares a family’s count among its parts, and says so', () => {
    const evaluation = recut([{ part: 'soldier', count: 3 }]);
    expect(placed(evaluation)).toEqual(['soldier-lancaster', 'soldier-lancaster', 'soldier-york']);
    expect(evaluation.findings[0].message).toMatch(/shared among them/);
  });

  test('refuses an unknown part, and an offcut that is too small', () => {
    expect(() => recut([{ part: 'wal' }])).toThrow('Did you mean wall?');
    expect(errorsOf(recut([{ part: 'wall' }], { width: 60, height: 50 }))[0].message).toMatch(
      /no room left for 11 pieces/,
    );
  });
});

test('spares are added for one material, and a job past the limit is refused', () => {
  const { quantities } = evaluateWith({ 'materials.acrylic-red.spares': 1 });
  expect([quantities.get('soldier-lancaster'), quantities.get('soldier-york')]).toEqual([9, 8]);
  expect(errorsOf(evaluateWith({ 'cost.kits': 100 }))[0].message).toMatch(/over the limit of 10000/);
});

test.each(KITS)('$name words its findings in inches in an inch project', (kit) => {
  const sentences = [];
  // A bed that is too small gives any kit a finding with a length in it.
  const smallBed = { 'machine.bedWidth': 50, 'machine.bedHeight': 50 };
  for (const values of [smallBed, ...fc.sample(anyValues(kit, 6), { numRuns: IS_FULL ? 20 : 1, seed: RUNS.seed })]) {
    const { findings } = evaluate({ ...newProject(kit.id), units: 'in', values });
    sentences.push(...findings.flatMap(({ message, remedy, fix }) => [message, remedy, fix?.label ?? '']));
  }
  // A quoted cell of a table keeps its own unit, and so does a material's name.
  expect(
    sentences.filter((sentence) => /\d mm\b(?!”| [a-z ]*(?:plywood|basswood|MDF|acrylic|card))/.test(sentence)),
  ).toEqual([]);
  expect(sentences.some((sentence) => /\d in\b/.test(sentence))).toBe(true);
});

test.each(
  KITS.flatMap(({ id, presets }) =>
    presets
      .filter((preset) => ['home', 'balanced'].includes(preset.id))
      .map((preset) => [preset.id, id, preset.changes]),
  ),
)('no two pieces of the %s preset intersect by more than the press fit', async (_, kit, changes) => {
  const { design, materials } = evaluateWith(changes, kit);
  expect(await findIntersections(design, materials, fitParams.press.default)).toEqual([]);
});
