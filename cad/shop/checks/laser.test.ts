import { expect, test } from 'vitest';
import { readValue } from '../../base/params/read.ts';
import { showValue } from '../../base/params/show.ts';
import { evaluate } from '../../project/evaluate.ts';
import { projectValues } from '../../project/params.ts';
import { withChanges } from '../../project/project.ts';
import { newProject } from '../../kits/index.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { shopMaterialOf } from '../../model/materials/shop-material.ts';
import { diodeFindings } from './diode.ts';

const project = (changes) => withChanges(newProject(), changes);
const GRBL = { 'machine.profile': 'grbl' };

test.each([
  { 'machine.scoreColour': '#FF0000' },
  { 'machine.scoreColour': '#FA0005' },
  { 'machine.cutOuterColour': '#0000FF' },
])('%j would cut through the scores, so it blocks export until its fix is taken', (changes) => {
  const { canExport, findings } = evaluate(project(changes));
  expect([canExport, findings[0].message]).toEqual([false, expect.stringContaining('same colour as cuts')]);
  expect(evaluate(project({ ...changes, ...findings[0].fix.changes })).canExport).toBe(true);
});

function onDiode(id, changes = {}) {
  const values = projectValues(project({ ...GRBL, ...changes }));
  const material = shopMaterialOf(values, id);
  return { material, findings: diodeFindings(material, machineOf(values)) };
}

const own = (name, colour) => ({
  'materials.my-a.name': name,
  'materials.my-a.substance': 'acrylic',
  'materials.my-a.colour': colour,
});

test.each([
  ['acrylic-blue', {}, 'error', 'passes through blue acrylic'],
  ['my-a', own('Clear cast', '#202020'), 'error', 'passes through clear acrylic'],
  ['my-a', own('Ocean', '#2070D0'), 'error', 'passes through blue acrylic'],
  ['my-a', own('White acrylic', '#C4202F'), 'warning', 'may not cut'],
  ['my-a', { 'materials.my-a.name': 'Clear acrylic' }, 'error', 'passes through clear'],
  ['my-a', { 'materials.my-a.name': 'Frosted Perspex' }, 'error', 'passes through clear'],
  ['my-a', { 'materials.my-a.name': 'Mirror acrylic' }, 'error', 'back into the room'],
  ['my-a', { 'materials.my-a.name': 'Cast acrylic' }, 'warning', 'may not cut'],
  ['beech', {}, 'error', 'chars before it is through'],
  ['beech', { 'materials.beech.cutPasses': 20 }, 'warning', 'chars before it is through'],
  ['acrylic-white', {}, 'warning', 'may not cut'],
])('a diode is told about %s %j', (id, changes, severity, words) => {
  expect(onDiode(id, changes).findings).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test.each([
  'acrylic-red',
  'acrylic-black',
  'acrylic-green',
  'acrylic-yellow',
  'acrylic-orange',
  'mdf-quarter',
  'card-2mm',
])('a diode may cut %s, and never starts slower than 200 mm/min', (id) => {
  const { material, findings } = onDiode(id);
  expect(findings).toEqual([]);
  expect(60 * material.cutSpeed).toBeGreaterThan(200);
});

test.each([
  [5.5, 240 / 6],
  [10, 240 / 3],
  [20, 160],
  [40, 700],
])('a %d W diode starts within a tenth of the published rate for 5 mm MDF', (watts, rate) => {
  const { material } = onDiode('mdf-quarter', { 'machine.power': watts, 'materials.mdf-quarter.thickness': 5 });
  expect(Math.abs((60 * material.cutSpeed) / material.cutPasses / rate - 1)).toBeLessThan(0.1);
});

test('only a G-code machine is warned of untested settings, and shows its speeds in mm/min', () => {
  const [tube, diode] = [evaluate(project({})), evaluate(project(GRBL))];
  const isUntested = ({ message }) => message.includes('untested');
  expect([tube.findings.some(isUntested), diode.findings.some(isUntested)]).toEqual([false, true]);
  const shown = ({ fields }) => {
    const field = fields.find(({ key }) => key === 'materials.mdf-eighth.engraveSpeed');
    return [showValue(field, field.value), readValue(field, '3000', 'mm')];
  };
  expect([shown(tube), shown(diode)]).toEqual([
    ['400 mm/s', 3000],
    ['6000 mm/min', 50],
  ]);
});

test.each(['cutSpeed', 'scoreSpeed', 'engraveSpeed'])(
  'a %s beyond the machine blocks export, and mm/min is offered',
  (name) => {
    const key = `materials.mdf-eighth.${name}`;
    const { canExport, findings } = evaluate(project({ ...GRBL, [key]: 3000 }));
    expect(canExport).toBe(false);
    expect(findings[0]).toMatchObject({ parameter: key, fix: { label: 'Use 3000 mm/min', changes: { [key]: 50 } } });
  },
);

test('a 10 W machine that is left as a tube is asked whether it is a diode, whose speeds are several times quicker', () => {
  const tube = evaluate(project({ 'machine.power': 10 }));
  const { fix } = tube.findings.find(({ parameter }) => parameter === 'machine.source');
  const speedOf = (changes) =>
    shopMaterialOf(projectValues(project({ 'machine.power': 10, ...changes })), 'mdf-quarter').cutSpeed;
  expect(speedOf(fix.changes)).toBeGreaterThan(5 * speedOf({}));
});
