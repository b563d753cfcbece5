import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boundsOf } from '../cad/base/geometry/measure.ts';
import { evaluate, newProject, setValues } from '../cad/index.ts';
import { checkTolerances } from '../cad/model/mechanisms/tolerance.ts';
import { findIntersections } from '../cad/model/solids/testing/intersections.ts';
import catapult from './catapult.kit.ts';
import diceTower from './dice-tower.kit.ts';
import game from './noughts-and-crosses.kit.ts';
import tray from './tray.kit.ts';

const evaluated = (kit, values, job) => evaluate(setValues(newProject(kit), values), job);

test.each([
  ['tray', 40],
  ['catapult', 60],
  ['dice-tower', 80],
  ['noughts-and-crosses', 120],
])('%s is no longer than %i lines', (name, most) => {
  const source = readFileSync(new URL(`${name}.kit.ts`, import.meta.url), 'utf8');
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(most);
});

test.each([
  [tray, {}],
  [tray, { 'tray.length': 30, 'tray.width': 30, 'tray.height': 20, 'tray.sheet': 'ply-4mm' }],
  [diceTower, {}],
  [diceTower, { 'dice-tower.die': 20, 'dice-tower.baffles': 3, 'dice-tower.slope': 45, 'dice-tower.sheet': 'ply-4mm' }],
  [diceTower, { 'dice-tower.die': 10, 'dice-tower.baffles': 1, 'dice-tower.slope': 25 }],
  [catapult, {}],
  [catapult, { 'catapult.launch': 30, 'catapult.width': 60, 'catapult.sheet': 'ply-4mm' }],
  [catapult, { 'catapult.launch': 50, 'catapult.width': 36, 'materials.ply-3mm.thickness': 2.7 }],
  [game, {}],
  [game, { 'noughts-and-crosses.board': 'mdf-quarter', 'materials.acrylic-red.thickness': 2.7 }],
])('example %# goes together, and has a fit test', async (kit, values) => {
  const { design, materials, findings } = evaluated(kit, values);
  expect(findings).toEqual([]);
  expect(design.instances.filter(({ step }) => !step)).toEqual([]);
  expect(checkTolerances(design, (id) => materials.get(id).thickness)).toEqual([]);
  expect(await findIntersections(design, materials, 0.07, { between: (a, b) => !a.stretches && !b.stretches })).toEqual(
    [],
  );
  expect(evaluated(kit, values, { kind: 'fit-test' }).canExport).toBe(true);
});

test('the tray’s outside is the size asked for, whatever its sheet', () => {
  const { parts } = evaluated(tray, { 'tray.length': 120, 'materials.mdf-eighth.thickness': 2.8 }).design;
  const sizes = parts.map(({ name, outline }) => [name, boundsOf(outline).width, boundsOf(outline).height]);
  expect(sizes).toEqual([
    ['tray-bottom', 120, 70],
    ['tray-side', 120, 40],
    ['tray-end', 70, 40],
  ]);
});
