import { expect, test } from 'vitest';
import { evaluate } from '../../project/evaluate.ts';
import { KITS, newProject } from '../../kits/index.ts';
import { withChanges } from '../../project/project.ts';
import { adaptTo, makeAllFrom } from './adapt.ts';
import { soundEquipment } from './equipment.ts';

const SQUARE = [{ width: 300, height: 300 }];
const NO_TOOLS = { lathe: false, printer: false };

const on = (machine, kit?) => withChanges(newProject(kit), { 'machine.profile': machine });

test.each(KITS.map(({ id }) => id))('%s can be made from basswood squares on a diode, with no other tool', (kit) => {
  const project = on('grbl', kit);
  const { changes } = adaptTo(project, { sheets: [{ material: 'basswood-3mm', sizes: SQUARE }], ...NO_TOOLS });
  const { canExport, layout, design } = evaluate(withChanges(project, changes));
  expect(canExport).toBe(true);
  expect(new Set(layout.purchases.map(({ material, width, height }) => `${material} ${width} ${height}`))).toEqual(
    new Set(['basswood-3mm 300 300']),
  );
  expect(design.parts.filter((part) => part.kind === 'solid' && part.process !== 'bought')).toEqual([]);
});

test('parts are made smaller for small sheets, where no larger sheet is to be had', () => {
  const sizes = [{ width: 300, height: 200 }];
  const { evaluation, decisions } = adaptTo(newProject(), {
    sheets: [{ material: 'mdf-6mm', sizes }],
    lathe: true,
    printer: false,
  });
  expect(evaluation.canExport).toBe(true);
  expect(evaluation.materials.get('mdf-6mm').stock).toMatchObject(sizes);
  expect(decisions.join(' ')).toMatch(/plates of/);
});

test('each part gets the nearest sheet, and the armies different colours', () => {
  const sheets = ['ply-3mm', 'acrylic-green', 'ply-6mm', 'acrylic-yellow'].map((material) => ({ material }));
  expect(adaptTo(newProject(), { sheets, lathe: true, printer: false })).toMatchObject({
    decisions: [],
    changes: {
      'board.material': 'ply-6mm',
      'walls.material': 'ply-3mm',
      'houses.lancaster.material': 'acrylic-green',
      'houses.york.material': 'acrylic-yellow',
    },
  });
});

test('what a diode cannot cut is left out, and the user is told', () => {
  const project = on('grbl', 'shot-in-the-dark');
  const sheets = [{ material: 'acrylic-blue' }, { material: 'ply-3mm' }];
  const owned = adaptTo(project, { sheets, ...NO_TOOLS });
  expect([...owned.evaluation.materials.keys()]).toEqual(['ply-3mm']);
  expect(owned.decisions.join()).toContain('blue acrylic is not used');
  expect(adaptTo(project, { sheets: [], ...NO_TOOLS }).evaluation.canExport).toBe(true);
  expect(adaptTo(project, { sheets: sheets.slice(0, 1), ...NO_TOOLS }).evaluation.canExport).toBe(false);
});

test('a sheet that the user lacks is called for only where none of theirs will do, and they are told', () => {
  const having = (...ids) => adaptTo(newProject(), { sheets: ids.map((material) => ({ material })), ...NO_TOOLS });
  const thickOnly = having('ply-6mm');
  expect(thickOnly.evaluation.canExport).toBe(true);
  expect(thickOnly.decisions).toContain('You will also need some 1/8 in birch plywood.');
  expect(having('ply-6mm', 'ply-3mm').decisions.join()).not.toContain('also need');
});

test('someone with a lathe who will buy the sheets gets the kit as it was designed', () => {
  expect(adaptTo(newProject(), { sheets: [], lathe: true, printer: false }).changes).toEqual({});
});

test('all from a thin sheet doubles the board and tells the armies apart, and all from a thick one undoes the first', () => {
  const thin = makeAllFrom(newProject(), 'ply-3mm');
  expect(thin.changes).toMatchObject({ 'board.layers': 2, 'houses.york.figures': 'archers' });
  expect(thin.evaluation.findings.filter(({ message }) => /alike/.test(message))).toEqual([]);
  expect(makeAllFrom(thin.evaluation.project, 'ply-6mm').changes['board.layers']).toBe(1);
});

test('damaged answers lose only the sheets that are wrong', () => {
  const sheets = [
    null,
    { material: 'gone', sizes: SQUARE },
    { material: 'a', sizes: 7 },
    { material: 'a', sizes: SQUARE },
  ];
  expect(soundEquipment({ sheets, lathe: true }, ['a'])).toEqual({
    sheets: sheets.slice(3),
    lathe: true,
    printer: false,
  });
});
