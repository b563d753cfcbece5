import { describe, expect, test } from 'vitest';
import { evaluate } from '../../project/evaluate.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { circle } from '../../base/geometry/shapes.ts';
import { mainFirst } from '../../model/design/kit.ts';
import { withChanges } from '../../project/project.ts';
import { errorsOf, evaluateWith } from '../../testing/evaluate-with.ts';

const standard = evaluateWith();
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);
const count = ({ design }, family) => design.instances.filter(({ part }) => part.startsWith(family)).length;
const artwork = (outline) => ({ fileName: 'mine.svg', outline, holes: [] });

test('the default kit has the designers’ pieces, no warning, and fits their first order', () => {
  expect(['plate', 'soldier', 'commander', 'princess', 'wall', 'die'].map((family) => count(standard, family))).toEqual(
    [4, 16, 2, 2, 12, 12],
  );
  expect(standard.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  const describeSheet = ({ material, width, height }) => `${material} ${width} ${height}`;
  const ordered = standard.kit.originalOrder.sheets.flatMap((sheet) => Array(sheet.count).fill(describeSheet(sheet)));
  const sorted = (names) => names.toSorted((a, b) => a.localeCompare(b));
  expect(sorted(standard.layout.purchases.map(describeSheet))).toEqual(sorted(ordered));
});

test('its 15 main parameters all exist, and come first', () => {
  const listed = mainFirst(standard.fields, standard.kit);
  expect(listed.slice(0, 15).map(({ key }) => key)).toEqual(standard.kit.main);
  expect(listed).toHaveLength(standard.fields.length);
});

test.each([2.5, 6.35])(
  'in plates of %d mm, only a mark that the slot hides tells the commander from a soldier',
  (thickness) => {
    const evaluation = evaluateWith({ 'materials.mdf-quarter.thickness': thickness });
    const [soldier, commander] = [partOf(evaluation, 'soldier-york'), partOf(evaluation, 'commander-york')];
    expect([commander.outline, commander.holes, commander.marks.slice(0, -1)]).toEqual([
      soldier.outline,
      soldier.holes,
      soldier.marks,
    ]);
    const mark = boundsOf(commander.marks.at(-1).regions.flatMap(({ outline }) => outline));
    expect(mark.maxY).toBeLessThan(-0.5);
    expect(mark.minY).toBeGreaterThan(0.5 - thickness);
    expect(mark.width).toBeLessThan(15.2);
  },
);

test.each([
  [2, 2, 5],
  [3, 1, 4],
  [1, 3, 3],
])(
  'the grid of %d x %d plates keeps its pitch across the seams, with the halfway line marked',
  (columns, rows, squares) => {
    const { design } = evaluateWith({
      'board.columns': columns,
      'board.rows': rows,
      'board.squaresPerPlate': squares,
      'board.plateSize': 40 * squares,
    });
    const levels = new Set();
    for (const { part, pose } of design.instances.filter((instance) => instance.part.startsWith('plate'))) {
      for (const [a, b] of partOf({ design }, part).marks.flatMap((mark) => mark.lines ?? [])) {
        if (a[1] === b[1] && Math.abs(a[0] - b[0]) > 8) levels.add(Number((a[1] + pose.origin[1]).toFixed(3)));
      }
    }
    const onPitch = [...levels].filter((y) => y % 40 === 0).toSorted((a, b) => a - b);
    expect(onPitch).toEqual(Array.from({ length: rows * squares - 1 }, (_, index) => 40 * (index + 1)));
    const halfway = [...levels].filter((y) => y % 40 !== 0);
    expect(halfway).toHaveLength(2);
    expect(halfway[0] + halfway[1]).toBeCloseTo(40 * rows * squares, 2);
  },
);

test.each([
  [125, 5],
  [250, 10],
  [50, 2],
  [25, 1],
  [254, 7],
  [254, 2],
])('plates of %d mm with %d squares can be made', (plateSize, squares) => {
  expect(errorsOf(evaluateWith({ 'board.plateSize': plateSize, 'board.squaresPerPlate': squares }))).toEqual([]);
});

test('a thinner sheet is said to wobble, and a team’s colour is swapped in one step', () => {
  const { findings, materials } = evaluateWith({
    'houses.york.material': 'acrylic-blue',
    'materials.acrylic-blue.thickness': 2.7,
  });
  expect(findings.find(({ message }) => /wobble/.test(message))).toMatchObject({
    severity: 'warning',
    parameter: 'materials.mdf-eighth.thickness',
  });
  expect([materials.has('acrylic-blue'), materials.has('acrylic-black')]).toEqual([true, false]);
});

test('once every sheet is measured, the wobble leads to the thinnest', () => {
  const { findings } = evaluateWith({
    'materials.acrylic-red.thickness': 3.1,
    'materials.acrylic-black.thickness': 2.7,
    'materials.mdf-eighth.thickness': 3,
  });
  expect(findings.find(({ message }) => /wobble/.test(message)).parameter).toBe('materials.acrylic-black.thickness');
});

test.each([
  ['plate-a1', 'Slot width', 'materials.acrylic-black.thickness', 3.575],
  ['soldier-york', 'Peg length', 'materials.mdf-quarter.thickness', 6.75],
])('on %s, “%s” follows the thickness that a click on it edits', (name, label, key, thickness) => {
  const measure = (changes) => {
    const part = evaluateWith(changes).design.parts.find((each) => each.name === name);
    const { from, to, parameter } = part.dimensions.find((dimension) => dimension.label === label);
    return { length: to[1] - from[1], parameter };
  };
  const thicker = measure({ [key]: thickness });
  expect(thicker.length - measure({}).length).toBeCloseTo(0.4, 6);
  expect(thicker.parameter).toBe(key);
});

test('a motto is engraved with its accents, and a letter that the font lacks is named', () => {
  const evaluation = evaluateWith({ 'houses.lancaster.motto': 'Łaska é 城' });
  expect(partOf(evaluation, 'plate-b1').marks[0].regions.length).toBeGreaterThanOrEqual(7);
  expect(evaluation.findings.find(({ parameter }) => parameter === 'houses.lancaster.motto').message).toContain('城');
});

test.each([
  [{ 'pieces.pegWidth': 50.5 }, 'pieces.pegWidth', /meet each other/],
  [{ 'pieces.pegWidth': 30 }, 'pieces.pegWidth', /no shoulder/],
  [{ 'board.jointWidth': 70, 'board.jointDepth': 30 }, 'board.jointWidth', /cuts into a slot/],
  [{ 'walls.width': 52 }, 'walls.width', /foul its neighbour/],
  [{ 'dice.size': 10 }, 'dice.size', /no room for fingers/],
  [{ 'board.plateSize': 330 }, 'materials.mdf-quarter.stock', /larger than any stock size/],
  [{ 'machine.profile': 'k40' }, 'board.plateSize', /the laser’s bed is 325 × 220 mm/],
])('%o blocks export, naming the part, the parameter and a remedy', (values, parameter, message) => {
  const evaluation = evaluateWith(values);
  expect(evaluation.canExport).toBe(false);
  expect(errorsOf(evaluation)[0]).toMatchObject({
    part: expect.any(String),
    parameter,
    message: expect.stringMatching(message),
  });
});

test.each([{ 'machine.profile': 'k40' }, { 'board.plateSize': 330 }, { 'dice.size': 10 }])(
  'one click cures %o',
  (values) => {
    const broken = evaluateWith(values);
    const cured = evaluate(withChanges(broken.project, errorsOf(broken)[0].fix.changes));
    expect(errorsOf(cured)).toEqual([]);
    expect(cured.design.data.cannon.field).toMatchObject({
      columns: 10,
      rows: 10,
      pitch: expect.closeTo(broken.design.data.cannon.field.pitch),
    });
  },
);

describe('the user’s silhouette', () => {
  test('is scaled to the figure’s height and joined to the peg, even by a round foot', () => {
    const egg = circle(0.5, [0, 0.5], 0.001).map(([x, y]) => [x / 2, y]);
    const evaluation = evaluateWith({ 'pieces.soldier.artwork': artwork(egg), 'pieces.soldier.height': 40 });
    expect(evaluation.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
    expect(boundsOf(partOf(evaluation, 'soldier-york').outline)).toMatchObject({
      maxY: expect.closeTo(40),
      minY: expect.closeTo(-5.85),
    });
    expect(partOf(evaluation, 'commander-york').outline).toEqual(partOf(evaluation, 'soldier-york').outline);
  });

  test.each([
    [0.01, 'warning'],
    [0.003, 'error'],
  ])('with a neck of half-width %d gives a %s', (half, severity) => {
    const hourglass = [
      [-0.3, 0],
      [0.3, 0],
      [half, 0.5],
      [0.3, 1],
      [-0.3, 1],
      [-half, 0.5],
    ];
    const [finding] = evaluateWith({ 'pieces.princess.artwork': artwork(hourglass) }).findings;
    expect(finding).toMatchObject({
      severity,
      parameter: 'pieces.princess.artwork',
      message: expect.stringContaining('neck'),
    });
  });
});
