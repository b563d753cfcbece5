import { describe, expect, test } from 'vitest';
import * as api from '../kit.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { evaluate } from '../project/evaluate.ts';
import { projectFor } from '../project/project.ts';
import { setValues } from '../project/set-values.ts';
import { writeProject } from '../project/write.ts';
import { errorsOf } from '../testing/evaluate-with.ts';
import { answerCall, describeKit, remoteKit } from './remote.ts';

const { assemble, bounds, circle, count, cuboid, defineKit, dimension, engraveText, follows, group, hardware } = api;
const { length, lying, material, mm, note, onBack, panel, phrase, piece, place, price, rectangle, repeat } = api;
const { solid, step, toggle, union } = api;

const coin = group('coin', 'Coins', {
  across: length(30, { min: 10, given: true }),
  drilled: toggle(false),
  hole: length(
    follows('the coin’s size', (get) => get(coin).across / 5),
    { when: (get) => get(coin.drilled) },
  ),
});

const purse = defineKit({
  id: 'purse',
  name: 'Purse',
  params: { coin, coins: count(3), sheet: material('mdf-eighth'), bag: price(1.5) },
  presets: { large: { values: { coins: 9, 'coin.across': 50 } } },
  rules: ({ coins }) => [{ heading: 'Setting up', points: [`Take ${coins} coins.`] }],
  migrations: { renamed: ({ values }) => ({ remove: ['purse.size'], set: { 'coin.across': values['purse.size'] } }) },
  shrinkToFit: (_part, room) => ({ label: 'Shrink', changes: { 'coin.across': Math.floor(room.height) - 1 } }),
  build: ({ coin: { across, drilled, hole }, coins, sheet, bag }) => [
    piece('coin', sheet, circle(across / 2), {
      count: coins,
      holes: drilled ? [circle(hole / 2)] : [],
      marks: [onBack(engraveText('F', { height: 5, at: [8, 0] }))],
      dimensions: [dimension('Across', [-across / 2, 0], [across / 2, 0], 5, coin.across)],
      step: 'Stack',
    }),
    place(
      solid(
        'peg',
        { shape: 'revolve', profile: rectangle(0, 0, 2, 9) },
        { process: 'printed', substance: 'PLA', mass: 1 },
      ),
      lying([50, 0, 0]),
    ),
    step('Stack', 'Stack the coins.'),
    hardware('Bag', 2, bag),
    coins < 4 &&
      note(phrase`Few coins of ${mm(25.4)}.`, 'Add one.', {
        parameter: 'coins',
        fix: { label: 'Four', changes: { coins: 4 } },
      }),
  ],
});

const sealed = remoteKit(JSON.parse(JSON.stringify(describeKit(purse))), (call) => JSON.parse(answerCall(purse, call)));

describe.each([
  ['a kit', purse],
  ['a sealed kit', sealed],
])('%s', (_, kit) => {
  const made = (values = {}) => evaluate({ ...setValues(newProject(kit), values), units: 'in' });
  const field = (values, key) => made(values).fields.find((one) => one.key === key);

  test('has groups, defaults that follow, and parameters that apply only sometimes', () => {
    expect(field({}, 'coin.across')).toMatchObject({ group: 'Coins', label: 'Across', source: 'given' });
    expect(field({}, 'coin.hole')).toMatchObject({ value: 6, applies: false, follows: 'the coin’s size' });
    const drilled = { 'coin.drilled': true, 'coin.across': 40 };
    expect(field(drilled, 'coin.hole')).toMatchObject({ value: 8, applies: true });
    expect(bounds(made(drilled).design.parts[0].holes[0]).width).toBeCloseTo(8);
    expect(kit.presets[0].changes).toEqual({ 'purse.coins': 9, 'coin.across': 50 });
  });

  test('has back marks, solids, hardware and pictured steps', () => {
    const { design, cost } = made();
    const [{ marks, dimensions }, peg] = design.parts;
    expect(marks[0].face).toBe('back');
    expect(bounds(marks[0].regions).maxX).toBeLessThan(-5);
    expect(dimensions[0].parameter).toBe('coin.across');
    expect(bounds(peg.silhouette)).toMatchObject({ width: 4, height: 9 });
    expect(design.instances.filter(({ step }) => step === design.steps[0].id)).toHaveLength(3);
    expect(cost.total - made({ 'purse.bag': 0 }).cost.total).toBeCloseTo(3);
  });

  test('has notes in the user’s units with a fix, and rules that follow its values', () => {
    const few = made().findings.find(({ message }) => message.startsWith('Few'));
    expect(few).toMatchObject({ severity: 'note', message: 'Few coins of 1 in.', parameter: 'purse.coins' });
    const fixed = made(few.fix.changes);
    expect(fixed.findings.filter(({ message }) => message.startsWith('Few'))).toEqual([]);
    expect(fixed.kit.rules[0].points).toEqual(['Take 4 coins.']);
  });

  test('shrinks to the bed, and migrates its old projects', () => {
    const [{ fix }] = errorsOf(made({ 'coin.across': 1500, 'purse.coins': 1 }));
    expect(fix.label).toBe('Shrink');
    const old = { format: 'siegeworks-project', version: 2, kit: 'purse', values: { 'purse.size': 44 } };
    const project = readProject(Buffer.from(JSON.stringify(old)), [kit]);
    const { values } = readProject(writeProject(project), [kit]);
    expect([values['coin.across'], values['purse.size']]).toEqual([44, undefined]);
  });
});

const sheet = { id: 'mdf-eighth', thickness: 3, brittle: false };

test('a piece takes any shape, and a hole that crosses its edge is a notch', () => {
  const cross = union(rectangle(-15, -5, 30, 10), rectangle(-5, -15, 10, 30));
  const [notched] = piece('cross', sheet, cross, { holes: [rectangle(13, -1, 4, 2), circle(2)] }).parts;
  expect(notched.holes).toHaveLength(1);
  expect(api.area(notched.outline)).toBeCloseTo(496);
  expect(() => piece('two', sheet, [circle(2), circle(2, [9, 0])])).toThrow('falls into 2 pieces');
});

test('an assembly is made four times, clear of each other, with one set of steps', () => {
  const fits = { press: 0.07, pressBrittle: 0, slip: 0.15, paint: 0, relief: 0.4 };
  const faces = cuboid(60, 40, 30);
  const panels = ['bottom', 'near', 'left'].map((name) => panel(name, sheet, faces[name]));
  const one = [assemble('tray', panels, { fits }), hardware('Foot', 3, { amount: 1, parameter: 'tray.foot' })];
  const four = repeat(one, 4);
  expect(four.parts).toEqual(one[0].parts);
  expect(four.steps).toHaveLength(one[0].steps.length);
  expect(four.steps.at(-1).text).toContain('Make 4 in all');
  expect(four.hardware[0].quantity).toBe(12);
  expect(new Set(four.instances.map(({ unit }) => unit)).size).toBe(4);
  const bottoms = four.instances.filter(({ part }) => part === 'tray-bottom');
  expect(bottoms.map(({ pose }) => Math.round(pose.origin[0] - bottoms[0].pose.origin[0]))).toEqual([0, 80, 160, 240]);
});

test('any kit may have editable rules and main parameters, also when it is sealed', () => {
  const definition = {
    id: 'coins',
    name: 'Coins',
    params: { coin, coins: count(3), sheet: material('ply-3mm') },
    main: ['coins', coin.across],
    editableRules: true,
    rules: ({ coins }) => [
      { heading: 'A turn', points: ['Flick.'] },
      { heading: 'Setting up', points: [`Take ${coins} coins.`], automatic: true },
    ],
    build: ({ sheet }) => piece('coin', sheet, circle(10)),
  };
  const own = defineKit(definition);
  const sealed = remoteKit(describeKit(own), (call) => JSON.parse(answerCall(own, call)));
  const { kit } = evaluate(setValues(newProject(sealed), { 'rules.text': 'Throw.', 'coins.coins': 5 }));
  expect(kit.rules.flatMap(({ points }) => points)).toEqual(['Throw.', 'Take 5 coins.']);
  expect(kit.main).toEqual(['coins.coins', 'coin.across']);
  expect(() => defineKit({ ...definition, main: ['coons'] })).toThrow(/Did you mean/);
});

test('an edit rebuilds only what read it', () => {
  let calls = 0;
  const hole = (get) => ++calls && get(coin.hole);
  const build = (params, { get }) =>
    piece('coin', params.sheet, circle(10 + api.cached(hole)(get)), { count: params.coins });
  const kit = defineKit({
    id: 'cached',
    name: 'Cached',
    params: { coin, coins: count(1), sheet: material('ply-3mm') },
    build,
  });
  for (const values of [{}, { 'cached.coins': 2 }, { 'coin.across': 35 }]) evaluate({ ...projectFor(kit), values });
  expect(calls).toBe(2);
});

test.each([
  [{ defaults: { 'machine.preamble': 'M3' } }, /cannot set machine\.preamble/],
  [{ presets: { hot: { values: { 'materials.ply-3mm.cutPower': 100 } } } }, /belongs to the user’s laser/],
  [{ presets: { odd: { values: { 'box.stile': 'none' } } } }, /box\.stile/],
  [{ defaults: { 'fit.slip': 9 } }, /fit\.slip.*too large/],
  [{ params: { slip: length(1, { key: 'fit.slip' }) } }, /already uses the key “fit\.slip”/],
])('a kit is refused for %o', (fields, message) => {
  const build = () => piece('coin', sheet, circle(9));
  expect(() => evaluate(newProject(defineKit({ id: 'odd', name: 'Odd', params: {}, build, ...fields })))).toThrow(
    message,
  );
});
