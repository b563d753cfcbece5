import { expect, test } from 'vitest';
import { evaluate } from '../../../project/evaluate.ts';
import { withChanges } from '../../../project/project.ts';
import { newProject } from '../../index.ts';
import { calibrate } from './calibrate.ts';
import { strokeText } from '../../../model/lettering/stroke-text.ts';
import { playtestNotes } from '../playtest/tabletop.ts';
import { cannonOf } from './cannon-of.ts';
import { readFileSync } from 'node:fs';
import { readProject } from '../../read-project.ts';
import { foreignShots, cannonFingerprint } from '../cannon/drive/basis.ts';
import { worstEnergy } from '../cannon/firing-findings.ts';
import { rangeOf } from '../../../ballistics/shot.ts';

const { setup } = cannonOf(evaluate(newProject()));
const shots = [3, 4, 5, 6, 7].map((draw, line) => {
  const setting = { draw, elevation: 30 };
  return { ...setting, line, range: 0.9 * rangeOf(setup, setting) };
});

const evaluated = (changes) => evaluate(withChanges(newProject(), changes));

test.each([
  [{}, undefined],
  [{ 'walls.perPlayer': 4 }, undefined],
  [{ 'materials.mdf-eighth.thickness': 3.2004 }, undefined],
  [{ 'spring.coils': 10 }, /rate was 1.81 N\/mm and is now 1.45/],
  [{ 'plunger.mass': 20 }, /plunger was .* and is now 20 g/],
  [{ 'ball.mass': 3 }, /ball was 1.51 g and is now 3 g/],
  [{ 'cannon.efficiency': null }, /changed from what the shots gave/],
  [{ 'cannon.friction': 1 }, /changed from what the shots gave/],
])('after %o a calibration lapses for the reason %s', (edit, reason) => {
  const evaluation = evaluated({ ...calibrate(setup, shots).changes, ...edit });
  const { isCalibrated, lapse } = cannonOf(evaluation);
  expect(isCalibrated).toBe(!reason);
  expect(evaluation.findings.filter(({ message }) => message.includes('no longer holds'))).toMatchObject(
    reason ? [{ message: expect.stringMatching(reason) }] : [],
  );
  expect(evaluation.design.tables[0].title.includes('uncalibrated')).toBe(Boolean(reason));
  if (lapse) expect(cannonOf(evaluate(withChanges(evaluation.project, lapse.fix.changes))).lapse).toBeUndefined();
});

test('shots know which cannon fired them', () => {
  const fired = { 'cannon.testShots': '5, 30, 400', 'cannon.shotsFor': cannonFingerprint(setup) };
  const doubtAfter = (edit) => {
    const cannon = cannonOf(evaluated({ ...fired, ...edit }));
    return foreignShots(cannon.setup, cannon.get);
  };
  expect(doubtAfter({})).toBeUndefined();
  const doubt = doubtAfter({ 'spring.coils': 12 });
  expect(doubt.message).toMatch(/rate was 1.81/);
  expect(doubtAfter({ 'spring.coils': 12, ...doubt.fix.changes })).toBeUndefined();
});

test('each house has its own calibration and card', () => {
  const evaluation = evaluated(calibrate(setup, shots, { house: 'york' }).changes);
  const [both, lancaster, york] = [undefined, 'lancaster', 'york'].map((house) => cannonOf(evaluation, house));
  expect([lancaster, york].map(({ isCalibrated }) => isCalibrated)).toEqual([false, true]);
  expect(both.house).toBe('lancaster');
  expect(lancaster.setup).toEqual(setup);
  expect(rangeOf(york.setup, shots[2]) / shots[2].range).toBeCloseTo(1, 1);
  const [first, second] = evaluation.design.tables;
  expect([first.title, second.title]).toEqual([
    'Range card, Lancaster (uncalibrated)',
    'Range card, York (calibrated)',
  ]);
  expect(first.rows).not.toEqual(second.rows);
  const linesOf = (name) => evaluation.design.attachments.find(({ fileName }) => fileName === name).rows.slice(1);
  expect(linesOf('range-card.csv')).toEqual([
    ...linesOf('range-card-lancaster.csv').map((line) => [...line, 'Lancaster']),
    ...linesOf('range-card-york.csv').map((line) => [...line, 'York']),
  ]);
  expect(playtestNotes(evaluation)[0]).toMatch(/^Lancaster’s cannon is not calibrated/);
});

test('a tag carries its house’s own name, and the stand-off, on the same outline', () => {
  const [usual, renamed, foreign, back] = [
    {},
    { 'houses.york.name': 'Tudor' },
    { 'houses.york.name': 'Łódź' },
    { 'rules.standOff': 1 },
  ].map((edit) => evaluated(edit).design.parts.find(({ name }) => name === 'range-tag-york'));
  expect(renamed.label).toBe('Range tag, Tudor');
  expect(renamed.marks[1].lines).toHaveLength(strokeText('TUDOR', { height: 3 }).lines.length);
  expect(foreign.marks[1].regions.length).toBeGreaterThanOrEqual(4);
  expect(back.marks[0].lines.length).toBeGreaterThan(usual.marks[0].lines.length + 12);
  expect(back.outline).toEqual(usual.outline);
});

test('a project of format 1 follows a new wire or a new spring, and its calibration can lapse', () => {
  const saved = JSON.parse(
    readFileSync(new URL('../../../project/fixtures/v1-war-of-the-roses.siege.json', import.meta.url), 'utf8'),
  );
  const opened = (values, edit = {}) => {
    const bytes = Buffer.from(JSON.stringify({ ...saved, values: { ...saved.values, ...values } }));
    return cannonOf(evaluate(withChanges(readProject(bytes), edit)));
  };
  const thick = opened({ 'spring.wireDiameter': 1.6, 'cannon.drawStop': 13, 'ball.material': 'steel' });
  expect(worstEnergy(thick.setup, thick.get)).toBeGreaterThan(0.2);
  expect(opened({}, { 'spring.type': 'pen' }).setup.launcher.springRate).toBeCloseTo(330, -1);
  expect(opened({ 'spring.definedBy': 'rate', 'spring.coils': 12 }).setup.launcher.springRate).toBeCloseTo(1812.6, 1);
  const measured = {
    'cannon.calibrated': true,
    'cannon.calibratedFor': cannonFingerprint(opened({}, { 'plunger.mass': saved.automatic['plunger.mass'] }).setup),
    'cannon.efficiency': 0.77,
  };
  expect([{}, { 'cannon.efficiency': 0.6 }].map((edit) => opened(measured, edit).isCalibrated)).toEqual([true, false]);
});

test('centimetres that were read as mm are never applied', () => {
  const { changes, findings } = calibrate(
    setup,
    shots.map((shot) => ({ ...shot, range: shot.range / 10 })),
  );
  expect(changes).toBeNull();
  expect(findings[0]?.remedy).toMatch(/give the unit/);
});

test('is found in an evaluation that has come from another thread', () => {
  const evaluation = evaluated({ 'cannon.efficiency': 0.7, 'cannon.drawStop': null });
  const { setup, isCalibrated } = cannonOf({ ...evaluation, project: structuredClone(evaluation.project) });
  expect([setup.launcher.efficiency, setup.geometry.drawStop, isCalibrated]).toEqual([0.7, 7, false]);
});
