import { describe, expect, test } from 'vitest';
import { newProject } from '../../kits/index.ts';
import { readProject } from '../../kits/read-project.ts';
import { withChanges } from '../../project/project.ts';
import { writeProject } from '../../project/write.ts';
import { projectWith } from '../../testing/evaluate-with.ts';
import { couponRecords, fitTestChanges } from '../apply-fit-test.ts';
import { adoptLaser, adoptMaterial } from './adopt.ts';
import { switchLaser, withWorkshop } from './copy.ts';
import { changesToFollow, withEdit } from './edits.ts';
import { readWorkshop } from './file.ts';
import { withDifference } from './merge.ts';
import { workshopPlans } from './plan.ts';
import { followChoice } from './remake.ts';
import { readStoredWorkshop } from './stored.ts';
import { NEW_WORKSHOP, valuesOn } from './workshop.ts';
import { writeWorkshop } from './write.ts';

/** A project and a workshop, as the window keeps them. */
function bench(project = newProject(), workshop = NEW_WORKSHOP) {
  const move = (next) => bench(next, withEdit(workshop, project, next));
  return {
    project,
    workshop,
    edit: (changes) => move(withChanges(project, changes)),
    on: (laser) => move(switchLaser(project, workshop, laser)),
    fitTest: (answers) => move(withChanges(project, fitTestChanges(project, answers))),
    open: (other) => bench(readProject(writeProject(other)), workshop),
  };
}

const KERF = 'materials.mdf-quarter.kerf';
const OFFCUTS = 'materials.ply-3mm.offcuts';
const GAUGE = { gauges: { 'mdf-quarter': { width: 49.9, height: 11.9 } } };
const poplar = (thickness) => ({ 'materials.my-poplar.name': 'Poplar', 'materials.my-poplar.thickness': thickness });

test('measurements, sizes and prices carry over to another kit in their currency, and the design does not', () => {
  const typed = {
    'materials.mdf-eighth.thickness': 3.02,
    'materials.ply-3mm.stock': [{ width: 500, height: 300, price: 4 }],
  };
  const { workshop } = bench()
    .edit({ 'cost.currency': 'EUR' })
    .edit({ ...typed, 'ball.price': 0.1, 'walls.perPlayer': 3, 'materials.ply-3mm.spares': 2 });
  const { values } = withWorkshop(newProject('bricks'), workshop);
  expect(values).toMatchObject({ ...typed, 'materials.ply-3mm.stockCurrency': 'EUR' });
  expect(Object.keys(values).filter((key) => /walls|spares|ball/.test(key))).toEqual([]);
  expect(withWorkshop(newProject(), workshop).values).toMatchObject({ 'ball.price': 0.1, 'ball.priceCurrency': 'EUR' });
});

test('an hourly rate that was typed before choosing a laser goes to it, and a lab’s stays at the lab', () => {
  const rate = ({ project }) => project.values['cost.laserRate'] ?? null;
  expect(rate(bench().edit({ 'cost.laserRate': 60 }).on('epilog'))).toBe(60);
  const home = bench().on('epilog').edit({ 'cost.laserRate': 60 }).on('grbl');
  expect([rate(home), rate(home.on('epilog'))]).toEqual([null, 60]);
});

test('an offcut that is used up leaves the workshop, though storing it has rounded its size', () => {
  const other = { width: 80, height: 70, count: 1 };
  const stored = { ...NEW_WORKSHOP, values: { [OFFCUTS]: [{ width: 209.6, height: 90, count: 1 }, other] } };
  const project = withChanges(newProject(), { [OFFCUTS]: [{ width: 209.6 + 1e-13, height: 90, count: 1 }] });
  expect(bench(project, stored).edit({ [OFFCUTS]: [] }).workshop.values[OFFCUTS]).toEqual([other]);
});

describe('a fit test', () => {
  const once = bench().fitTest({ ...GAUGE, steps: { slip: 4 } });

  test('changes nothing when it is entered again, in another project too', () => {
    expect(once.project.values[KERF]).toBe(0.3);
    const again = bench(withWorkshop(newProject(), once.workshop), once.workshop).fitTest({
      ...GAUGE,
      steps: { slip: 4 },
    });
    expect(again.workshop).toEqual(once.workshop);
    expect(again.project.values).toMatchObject(once.project.values);
  });

  test('is corrected against the same coupon, and a new coupon starts from its result', () => {
    const better = { gauges: { 'mdf-quarter': { width: 49.95, height: 11.95 } } };
    expect(once.fitTest({ ...better, coupon: 'last' }).project.values[KERF]).toBe(0.25);
    expect(once.edit(couponRecords(once.project)).fitTest({ ...better, coupon: 'last' }).project.values[KERF]).toBe(
      0.35,
    );
    expect(once.fitTest(better).project.values[KERF]).toBe(0.35);
  });

  test('on a second laser leaves the first one’s kerf', () => {
    const second = once.on('k40').fitTest({ gauges: { 'mdf-quarter': { width: 50.05, height: 12.05 } } });
    expect([second.project.values[KERF], second.on('generic').project.values[KERF]]).toEqual([0.15, 0.3]);
  });

  test('gives each material its own fit, which a typed one replaces', () => {
    const both = once.edit({ 'board.material': 'ply-6mm' }).edit({
      'fit.slip': 0.1,
      ...fitTestChanges(projectWith({ 'board.material': 'ply-6mm' }), { steps: { slip: 2 } }),
    });
    const slipIn = ({ workshop }, sheet) =>
      withWorkshop(projectWith({ 'board.material': sheet }), workshop).values['fit.slip'];
    expect([slipIn(both, 'mdf-quarter'), slipIn(both, 'ply-6mm')]).toEqual([0.3, 0.1]);
    const chosen = withChanges(both.project, { 'board.material': 'mdf-quarter' });
    expect(followChoice(chosen, { 'board.material': 'ply-6mm' }, both.workshop).values['fit.slip']).toBe(0.3);
    const typed = both.edit({ 'fit.slip': 0.12 });
    expect([slipIn(typed, 'mdf-quarter'), slipIn(typed, 'ply-6mm')]).toEqual([0.3, 0.12]);
  });
});

describe('a stranger’s project', () => {
  const mine = bench()
    .on('grbl')
    .edit({ [KERF]: 0.1, ...poplar(3), [OFFCUTS]: [{ width: 100, height: 90, count: 1 }] });
  const theirs = projectWith({
    'machine.profile': 'grbl',
    'machine.power': 20,
    ...poplar(3.3),
    'walls.material': 'my-poplar',
    [OFFCUTS]: '200 x 200',
  });
  const visit = mine.open(theirs);

  test('is edited without changing our laser or our material of the same name', () => {
    const edited = visit.edit({ [KERF]: 0.25, 'machine.air': 'never', 'materials.my-poplar.density': 500 });
    expect(edited.workshop).toEqual(mine.workshop);
    expect(
      changesToFollow(mine.workshop, 'grbl', { [KERF]: 0.2, 'materials.my-poplar.density': 400 }, visit.project),
    ).toEqual({});
  });

  test('adds a new offcut to ours, and none of its own', () => {
    const kept = visit.edit({ [OFFCUTS]: [visit.project.values[OFFCUTS], { width: 50, height: 60 }].flat() });
    expect(kept.workshop.values[OFFCUTS].map(({ width }) => width)).toEqual([100, 50]);
    expect(withDifference(kept.workshop, kept.workshop, mine.workshop)).toEqual(mine.workshop);
  });

  test('differs from the workshop until it is given our values', () => {
    const differing = (project) =>
      workshopPlans.compareWithWorkshop(project, mine.workshop, ['my-poplar', 'ply-3mm']).map(({ key }) => key);
    expect(differing(visit.project).toSorted()).toEqual(['machine.power', 'materials.my-poplar.thickness', OFFCUTS]);
    expect(differing(withWorkshop(visit.project, mine.workshop))).toEqual([]);
  });

  test('gives its laser and its material whole, beside ours', () => {
    const laser = adoptLaser(mine.workshop, visit.project);
    expect(valuesOn(laser.workshop)).toMatchObject({
      'machine.power': 20,
      'machine.name': 'Diode laser, 10 W (GRBL) (2)',
    });
    expect(laser.workshop.lasers.grbl).toEqual(mine.workshop.lasers.grbl);
    const { workshop, changes } = adoptMaterial(mine.workshop, visit.project, 'my-poplar');
    expect(workshop.values).toMatchObject({ ...poplar(3), 'materials.my-poplar-2.thickness': 3.3 });
    expect(readProject(writeProject(withChanges(visit.project, changes))).values['walls.material']).toBe('my-poplar-2');
  });
});

describe('the file', () => {
  const { workshop } = bench()
    .on('k40')
    .edit({ ...poplar(3.3), 'ball.price': 0.1 })
    .fitTest({ ...GAUGE, steps: { slip: 2 } });
  const full = { ...workshop, sheets: ['my-poplar'], tools: ['printer'] };
  const read = (text) => readWorkshop(new TextEncoder().encode(text));

  test('holds all of a workshop', () => {
    expect(read(writeWorkshop(full, 2))).toEqual(full);
  });

  test.each([
    ['"materials.my-poplar.thickness":3.3', '"materials.my-poplar.thickness":330', 'too large'],
    ['"materials.my-poplar.thickness"', '"materials.my-poplar.thicknes"', 'Did you mean materials.my-poplar.thickness'],
    ['"printer"', '"printr"', 'Did you mean printer'],
    ['"version":1', '"version":2', 'newer version'],
    ['siegeworks-workshop', 'siegeworks-project', 'not a workshop file'],
  ])('with %s changed to %s is refused', (from, to, reason) => {
    expect(() => read(writeWorkshop(full).replace(from, to))).toThrow(reason);
  });
});

test('what an earlier release remembered becomes a workshop, whole but for a damaged value', () => {
  const offcuts = [{ width: 100, height: 90, count: 2 }];
  const measured = {
    ...poplar(3.3),
    'materials.my-poplar.stock': [{ width: 400, height: 300, price: 3 }],
    'materials.my-poplar.stockCurrency': 'EUR',
    [KERF]: 0.22,
    [OFFCUTS]: offcuts,
    'fit.slip': 0.1,
    'fit.press': 'x',
    'fit.paint': 0.05,
    'quote.seller': 'Me',
    'cost.laserRate': 30,
    'machine.profile': 'grbl',
    'machine.name': 'Garage',
  };
  const machines = {
    'grbl:Garage': { 'machine.power': 20, 'materials.my-poplar.cutSpeed': 5 },
    'xtool-d1-pro': { 'machine.origin': 'bottom-left', 'cost.laserRate': 5 },
  };
  const sheets = [{ material: 'my-poplar', sizes: [{ width: 400, height: 300 }] }, { material: 'gone' }, null];
  const start = { kit: 'bricks', equipment: { sheets, lathe: false, printer: true } };
  const onEvery = { [KERF]: 0.22, 'fit.slip': 0.1 };
  expect(readStoredWorkshop(JSON.stringify({ measured, machines }), JSON.stringify(start))).toEqual({
    laser: 'grbl:Garage',
    lasers: {
      'grbl:Garage': { ...onEvery, ...machines['grbl:Garage'], 'cost.laserRate': 30 },
      'xtool-d1-pro': { ...onEvery, 'cost.laserRate': 5 },
    },
    values: {
      ...poplar(3.3),
      'materials.my-poplar.stock': measured['materials.my-poplar.stock'],
      'materials.my-poplar.stockCurrency': 'EUR',
      [OFFCUTS]: offcuts,
      'fit.paint': 0.05,
      'quote.seller': 'Me',
    },
    sheets: ['my-poplar'],
    tools: ['printer'],
  });
  expect(readStoredWorkshop('{', undefined)).toEqual(NEW_WORKSHOP);
});
