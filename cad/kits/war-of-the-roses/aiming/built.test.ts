import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rangeOf } from '../../../ballistics/shot.ts';
import { evaluate } from '../../../project/evaluate.ts';
import { withChanges } from '../../../project/project.ts';
import { writeProject } from '../../../project/write.ts';
import { projectWith } from '../../../testing/evaluate-with.ts';
import { findKit } from '../../index.ts';
import { readProject } from '../../read-project.ts';
import { cannonFingerprint, foreignShots, newCannons } from '../cannon/drive/basis.ts';
import { balance } from '../playtest/balance.ts';
import { playtestEngine } from '../playtest/engine.ts';
import { calibrate } from './calibrate.ts';
import { builtChanges, cannonOf } from './cannon-of.ts';
import { readShots } from './shot-table.ts';
import { tuneProject } from './tune-project.ts';

const HOME = findKit('war-of-the-roses').presets.find(({ id }) => id === 'home').changes;
const edited = ({ project }, changes) => evaluate(withChanges(project, changes));
const cannonParts = ({ design }) =>
  JSON.stringify(design.parts.filter(({ name }) => /^(?:cannon|plunger|gauge|spring|band)/.test(name)));
const aboutBuilt = ({ findings }) =>
  findings.filter(({ message }) => /cannons (are|were) built|built cannons/.test(message));

/** As the Calibrate panel leaves it. */
function calibrated(changes) {
  const drawn = evaluate(projectWith(changes));
  const { setup, get } = cannonOf(drawn);
  const isNotched = setup.geometry.drawnBy === 'notch';
  const rows = setup.geometry.draws
    .slice(-3)
    .flatMap((draw, notch) =>
      [10, 25].map((elevation) =>
        [isNotched ? notch + 1 : draw, elevation, 0.95 * rangeOf(setup, { draw, elevation })].join(),
      ),
    );
  const text = [`${isNotched ? 'Notch' : 'Draw'},Elevation,Range`, ...rows].join('\n');
  const fit = calibrate(setup, readShots(text, {}, setup.geometry).shots);
  const shots = { 'cannon.testShots': text, 'cannon.shotsFor': cannonFingerprint(setup) };
  return { drawn, built: edited(drawn, { ...fit.changes, ...shots, ...builtChanges(get) }) };
}

const latched = calibrated(HOME);

describe.each([
  ['latched', latched, 'ply-eighth'],
  ['turned', calibrated({}), 'mdf-eighth'],
])('a calibrated %s cannon', (_, { drawn, built }, sheet) => {
  const thickness = `materials.${sheet}.thickness`;
  const { draws } = cannonOf(drawn).setup.geometry;

  test('is the one that was drawn, with nothing more to say', () => {
    const said = ({ findings }) => findings.map(({ message }) => message);
    expect(cannonParts(built) === cannonParts(drawn)).toBe(true);
    expect(said(built)).toEqual(said(drawn));
  });

  test.each([
    [{ 'rules.standOff': 100, 'board.squaresPerPlate': 6, 'board.plateSize': 240 }, []],
    [{ [thickness]: 3.25, 'fit.press': 0.1, 'fit.slip': 0.2 }, ['note']],
    [{ [thickness]: 3.6 }, ['warning']],
    [
      {
        'cannon.drawStop': 6.2,
        'spring.type': 'metric-10',
        'ball.diameter': 9.525,
        'cannon.barrelMaterial': 'ply-4mm',
      },
      ['warning'],
    ],
  ])('keeps its parts, its draws and its calibration after %j', (changes, severities) => {
    const after = edited(built, changes);
    expect(cannonParts(after) === cannonParts(built)).toBe(true);
    expect(cannonOf(after)).toMatchObject({ isCalibrated: true, setup: { geometry: { draws } } });
    expect(aboutBuilt(after).map(({ severity }) => severity)).toEqual(severities);
  });

  test('keeps its parts when what was measured is corrected', () => {
    const after = edited(built, {
      'ball.material': 'wood',
      'plunger.mass': 4,
      'spring.rate': 0.5,
      'cannon.friction': 0.3,
    });
    const outlines = ({ design }) =>
      JSON.stringify(
        design.parts.filter(({ name }) => name.startsWith('cannon')).map(({ outline, holes }) => [outline, holes]),
      );
    expect(outlines(after) === outlines(built)).toBe(true);
  });

  test('stays built through saving, and follows the project again once the user will make a new one', () => {
    const waiting = evaluate(readProject(writeProject(withChanges(built.project, { 'cannon.drawStop': 6.2 }))));
    expect(cannonOf(waiting).setup.geometry.draws).toEqual(draws);
    const [{ message, fix }] = aboutBuilt(waiting);
    expect(message).toContain('“Draw stop”');
    expect(cannonOf(edited(waiting, fix.changes))).toMatchObject({
      isCalibrated: false,
      setup: { geometry: { drawStop: 6.2 } },
    });
  });

  test('is left alone by Tune', () => {
    expect(tuneProject(built.project)).toMatchObject({
      changes: {},
      findings: [{ message: expect.stringContaining('are built') }],
    });
  });
});

test('the form shows the built draw stop, and a stand-off that is too far is offered a nearer one', () => {
  const stopIn = ({ fields }) => fields.find(({ key }) => key === 'cannon.drawStop').value;
  const [drawn, built] = [latched.drawn, latched.built].map((one) => edited(one, { 'rules.standOff': 600 }));
  expect(stopIn(drawn)).not.toBe(stopIn(latched.drawn));
  expect(stopIn(built)).toBe(stopIn(latched.drawn));
  const reachOf = ({ findings }) => findings.find(({ message }) => message.includes("cannon's reach"));
  const { changes } = reachOf(built).fix;
  expect(Object.keys(changes)).toEqual(['rules.standOff']);
  expect(reachOf(edited(built, changes))).toBeUndefined();
});

test('Balance works round built cannons', async () => {
  const effort = { designs: 4, heats: [{ designs: 5, games: 2 }], startGames: 2, finalGames: 2 };
  const options = { targetRounds: 12, seed: 1, houseRules: true, effort };
  const { after } = await balance(latched.built.project, options, { engines: [playtestEngine()] });
  const balanced = evaluate(after.project);
  expect(after.project.values).not.toEqual(latched.built.project.values);
  expect(cannonParts(balanced) === cannonParts(latched.built)).toBe(true);
  expect([cannonOf(balanced).isCalibrated, aboutBuilt(balanced)]).toEqual([true, []]);
});

test('old shots are never read against new notches, even with the record taken away by hand', () => {
  const { drawStop } = cannonOf(latched.built).setup.geometry;
  const { setup, get, isCalibrated } = cannonOf(
    edited(latched.built, { 'cannon.built': '', 'cannon.drawStop': drawStop - 0.2 }),
  );
  expect(isCalibrated).toBe(false);
  expect(foreignShots(setup, get)).toEqual({
    severity: 'error',
    message: expect.stringContaining('the notches were at'),
    remedy: expect.any(String),
  });
});

test.each([
  'yes',
  'null',
  '{"sizes":{"cannon.drawStop":1e9}}',
  '{"sizes":{"cannon.barrelMaterial":"tin"}}',
  '{"sizes":{},"earlier":{}}',
])('a damaged record, %s, is named and draws nothing', (record) => {
  const after = edited(latched.drawn, { 'cannon.built': record });
  expect(aboutBuilt(after)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('cannot be read') },
  ]);
  expect(cannonParts(after) === cannonParts(latched.drawn)).toBe(true);
});

test('records are in no form', () => {
  expect(
    latched.built.fields.filter(({ key }) => /calibrated|[sS]hots|built|^cannon\.(york|lancaster)|^aim\./.test(key)),
  ).toEqual([]);
});

// Calibrated, saved and exported by release c03df33. All but the first were then cut down by hand to the cannon's values.
describe.each(['latched', 'band', 'turned', 'rings'])(
  'a project whose %s cannons were calibrated in format 2',
  (kind) => {
    const fixture = (name) => readFileSync(new URL(`fixtures/v2-${name}.json`, import.meta.url));
    const cards = JSON.parse(fixture('cards').toString())[kind];
    const opened = evaluate(readProject(fixture(`${kind}.siege`)));
    const cardsOf = ({ design }) =>
      Object.fromEntries(
        ['lancaster', 'york'].map((house) => [
          house,
          design.attachments
            .find(({ fileName }) => fileName === `range-card-${house}.csv`)
            .rows.slice(1)
            .map((row) => row.join()),
        ]),
      );

    test('has the same cards, before and after it is saved again, and its shots give the same fit', () => {
      expect(cardsOf(opened)).toEqual(cards);
      expect(cardsOf(evaluate(readProject(writeProject(opened.project))))).toEqual(cards);
      expect(opened.canExport).toBe(true);
      expect(opened.findings.filter(({ message }) => message.includes('Gauge step'))).toEqual([]);
      const { setup, get } = cannonOf(opened, 'york');
      expect(foreignShots(setup, get, 'york')).toBeUndefined();
      const { shots } = readShots(opened.project.values['cannon.york.testShots'], {}, setup.geometry);
      expect(calibrate(setup, shots).efficiency).toBeCloseTo(opened.project.values['cannon.york.efficiency'], 3);
    });

    test('gets the new cannon’s card, and fits no old shots to it, once the user will make that', () => {
      const { setup, get, isCalibrated } = cannonOf(edited(opened, newCannons(cannonOf(opened).get)), 'york');
      expect([setup.isEarlier, isCalibrated]).toEqual([undefined, false]);
      expect(foreignShots(setup, get, 'york')).toBeDefined();
    });
  },
);
