import { expect, test } from 'vitest';
import { isMade } from '../../model/design/part.ts';
import { KITS, newProject } from '../../kits/index.ts';
import { readProject } from '../../kits/read-project.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { markCut } from '../../project/tick-off.ts';
import { writeProject } from '../../project/write.ts';
import { makeAllFrom } from './adapt.ts';
import { allFields } from './adapted.ts';
import { valueIn } from './alternatives.ts';
import { switchLaser } from './copy.ts';
import { only, ownerOf } from './keys.ts';
import { workshopPlans } from './plan.ts';
import { designFields, presetInUse } from './presets.ts';
import { adaptToLaser, followChoice, remakeFor, withPreset } from './remake.ts';
import { NEW_WORKSHOP } from './workshop.ts';

const having = (sheets, more = {}) => ({ ...NEW_WORKSHOP, sheets, tools: [], ...more });
const HOME = having(['basswood-3mm'], {
  laser: 'grbl',
  values: { 'materials.basswood-3mm.stock': [{ width: 300, height: 300 }] },
});
const made = (workshop, kit?) => remakeFor(newProject(kit), workshop);
const sheetsOf = ({ layout }) => [
  ...new Set(layout.purchases.map(({ material, width, height }) => `${material} ${width} ${height}`)),
];

test.each(KITS.map(({ id }) => id))('%s can be made from basswood squares on a diode, with no other tool', (kit) => {
  const evaluation = evaluate(made(HOME, kit).project);
  expect(evaluation.canExport).toBe(true);
  expect(sheetsOf(evaluation)).toEqual(['basswood-3mm 300 300']);
  expect(evaluation.design.parts.filter((part) => part.kind === 'solid' && isMade(part))).toEqual([]);
});

test('a preset chooses the game, and the workshop how it is made, also after saving', () => {
  let { project } = made(HOME);
  for (const id of ['balanced', 'home', 'original']) {
    project = readProject(writeProject(withPreset(project, id, HOME).project));
    const evaluation = evaluate(project);
    expect([id, evaluation.canExport, sheetsOf(evaluation)]).toEqual([id, true, ['basswood-3mm 300 300']]);
    expect(project.values['cannon.action']).toBe('latched');
    expect(presetInUse(evaluation.kit.presets, designFields(project, allFields(project)))?.id).toBe(id);
  }
});

test('what the user has set outlives a preset and a change of laser', () => {
  const workshop = having(['ply-3mm', 'ply-6mm']);
  const own = withChanges(made(workshop).project, { 'board.material': 'mdf-6mm' });
  expect(withPreset(own, 'travel', workshop).project.values['board.material']).toBe('mdf-6mm');
  const onK40 = (changes) =>
    adaptToLaser(switchLaser(withChanges(newProject(), changes), NEW_WORKSHOP, 'omtech-k40-plus'), NEW_WORKSHOP);
  expect(evaluate(onK40({}).project).canExport).toBe(true);
  expect(onK40({ 'board.plateSize': 240 }).project.values['board.plateSize']).toBe(240);
});

test('what was changed for one laser is taken back for the next, also after saving, unless the user has changed it', () => {
  const on = (project, laser) =>
    adaptToLaser(switchLaser(readProject(writeProject(project)), NEW_WORKSHOP, laser), NEW_WORKSHOP).project;
  const small = on(newProject(), 'omtech-k40-plus');
  expect(small.values['board.plateSize']).toBeLessThan(200);
  expect(writeProject(on(small, 'generic'))).toEqual(writeProject(newProject()));
  expect(on(withChanges(small, { 'board.plateSize': 110 }), 'generic').values['board.plateSize']).toBe(110);
});

test('what was chosen in spite of a workshop outlives remaking there, with more sheets too, but not in another', () => {
  const choices = { 'cannon.action': 'turned', 'walls.material': 'mdf-3mm' };
  const saved = readProject(writeProject(withChanges(made(HOME).project, choices)));
  const after = (project) => Object.keys(choices).map((key) => valueIn(project, key));
  const again = remakeFor(saved, { ...HOME, sheets: ['basswood-3mm', 'acrylic-red'] }).project;
  expect(after(again)).toEqual(['turned', 'mdf-3mm']);
  expect(after(remakeFor(again, { ...HOME, sheets: ['basswood-3mm', 'acrylic-red'] }).project)).toEqual(after(again));
  expect(after(remakeFor(saved, having(['ply-3mm'])).project)).toEqual(['latched', 'ply-3mm']);
});

test('remaking says what changed, and another workshop gets the design as it was meant', () => {
  const { changes, differences } = workshopPlans.planFor(newProject(), HOME);
  expect(differences).toContainEqual(expect.objectContaining({ key: 'board.material', to: '3 mm basswood' }));
  const lab = remakeFor(withChanges(newProject(), changes), having([], { tools: ['lathe'] })).project;
  expect(Object.entries(only(lab.values, (key) => key !== 'workshop.adapted'))).toEqual([
    ['machine.profile', 'generic'],
  ]);
});

test('parts are made smaller for small sheets, where no larger sheet is to be had', () => {
  const values = { 'materials.mdf-6mm.stock': [{ width: 300, height: 200 }] };
  const { project, decisions } = made(having(['mdf-6mm'], { values, tools: ['lathe'] }));
  expect(evaluate(project).canExport).toBe(true);
  expect(sheetsOf(evaluate(project))).toEqual(['mdf-6mm 300 200']);
  expect(decisions.join(' ')).toMatch(/plates of/);
});

test('each part gets the nearest sheet, and the armies different colours', () => {
  expect(made(having(['ply-3mm', 'acrylic-green', 'ply-6mm', 'acrylic-yellow'], { tools: ['lathe'] }))).toMatchObject({
    decisions: [],
    project: {
      values: {
        'board.material': 'ply-6mm',
        'walls.material': 'ply-3mm',
        'houses.lancaster.material': 'acrylic-green',
        'houses.york.material': 'acrylic-yellow',
      },
    },
  });
});

test('a team is cut from acrylic of its colour where there is some, and painted where there is none', () => {
  const workshop = having(['ply-3mm', 'acrylic-red', 'acrylic-blue', 'acrylic-green']);
  const workers = (colour) =>
    followChoice(
      withChanges(made(workshop, 'shot-in-the-dark').project, { 'teams.blue.colour': colour }),
      { 'teams.blue.colour': null },
      workshop,
    ).values['workers.blue.material'];
  expect([workers('green'), workers('yellow')]).toEqual(['acrylic-green', 'ply-3mm']);
});

test('a choice moves only the materials that follow it, though the workshop has other sheets by then', () => {
  const project = withChanges(made(HOME).project, { 'box.style': 'sliding' });
  expect(followChoice(project, { 'box.style': null }, having(['mdf-3mm'])).values).toEqual(project.values);
});

test('once a sheet is cut, neither remaking nor another laser changes the design', () => {
  const begun = markCut(newProject(), [1]);
  const designOf = ({ project }) => only(project.values, (key) => ownerOf(key) === 'design');
  expect(designOf(remakeFor(begun, HOME))).toEqual({});
  expect(designOf(adaptToLaser(switchLaser(begun, NEW_WORKSHOP, 'k40'), NEW_WORKSHOP))).toEqual({});
});

test('what a diode cannot cut is left out, and the user is told', () => {
  const on = (...sheets) => made(having(sheets, { laser: 'grbl' }), 'shot-in-the-dark');
  const owned = on('acrylic-blue', 'ply-3mm');
  expect([...evaluate(owned.project).materials.keys()]).toEqual(['ply-3mm']);
  expect(owned.decisions.join()).toContain('blue acrylic is not used');
  expect(on().project.values['teams.blue.colour']).toBe('green');
  expect(evaluate(on().project).canExport).toBe(true);
});

test('a sheet that the user lacks is called for only where none of theirs will do, and they are told', () => {
  const { project, decisions } = made(having(['ply-6mm']));
  const others = [...evaluate(project).materials.values()].filter(({ id }) => id !== 'ply-6mm');
  expect(evaluate(project).canExport).toBe(true);
  expect(decisions.filter((said) => said.includes('also need'))).toEqual(
    others.map(({ name }) => `You will also need some ${name}.`),
  );
});

test('all from a thin sheet doubles the board and tells the armies apart, and all from a thick one undoes the first', () => {
  const thin = makeAllFrom(newProject(), 'ply-3mm').project;
  expect(thin.values).toMatchObject({ 'board.layers': 2, 'houses.york.figures': 'archers' });
  expect(makeAllFrom(thin, 'ply-6mm').project.values['board.layers']).toBe(1);
});

test('nothing that the user listed is left out of a box unasked, to suit a laser or a workshop', () => {
  const listed = withChanges(newProject('game-box'), { 'contents.others': '1 board: 280 x 280 x 10' });
  const small = having([], { laser: 'omtech-k40-plus' });
  const insert = withChanges(listed, { 'box.style': 'insert', 'insert.inside': '200 x 200 x 60' });
  for (const { project } of [
    adaptToLaser(switchLaser(listed, NEW_WORKSHOP, small.laser), NEW_WORKSHOP),
    remakeFor(listed, small),
    remakeFor(insert, having([])),
  ]) {
    expect(project.values['contents.leaveOut']).toBeUndefined();
    expect(evaluate(project).findings[0]).toMatchObject({ severity: 'error', fix: { label: 'Leave out “Board”' } });
  }
  expect(evaluate(withPreset(made(small, 'game-box').project, 'board-game', small).project).canExport).toBe(true);
});
