import { describe, expect, it } from 'vitest';
import { compareOptions } from '../../studies/compare.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { applyPose, composePoses, zAxisOf } from '../../base/geometry/pose.ts';
import { newProject } from '../index.ts';
import { meshOf } from '../../model/solids/mesh.ts';
import { bricks } from './kit.ts';
import { needsUnderline } from '../../components/bricks/marks.ts';
import { AS_RELEASED, CONSTRUCTIONS, evaluateKit, faultsOf } from './testing/evaluate-kit.ts';

const make = (changes) => evaluateKit('bricks', changes);
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);
const cell = ({ design }, heading) => design.tables[0].rows.find(([first]) => first === heading)[1];
const pointsOf = (marks) => marks.flatMap((mark) => mark.lines ?? mark.regions.map(({ outline }) => outline)).flat();

/** Each marked face in the tower: where it is, which way it looks, and which way is up on it. */
function markedFaces({ design, materials }) {
  return design.instances.flatMap(({ part: name, pose, interim }) => {
    const part = partOf({ design }, name);
    if (!name.startsWith('brick') || interim) return [];
    const front = { origin: [0, 0, materials.get(part.material)?.thickness], xAxis: [1, 0, 0], yAxis: [0, 1, 0] };
    const faces = part.kind === 'flat' ? [{ pose: front, marks: part.marks }] : (part.decals ?? []);
    return faces
      .filter(({ marks }) => part.process !== 'laminated' || marks[0].operation === 'engrave')
      .filter(({ marks }) => marks.length > 0)
      .map((face) => ({ name, marks: face.marks, pose: composePoses(pose, face.pose) }));
  });
}

describe.each(CONSTRUCTIONS)('%s bricks', (construction) => {
  const chosen = { 'brick.construction': construction };

  it.each(['classic', 'mini', 'giant', 'custom'])('can be made in the %s size with no warning', (size) => {
    expect(faultsOf(make({ ...chosen, 'brick.size': size }))).toEqual([]);
  });

  it('show the same number upright on both ends, and none on a sliding face', () => {
    const faces = markedFaces(make({ ...chosen, 'brick.count': 3, 'brick.variation': 0 }));
    expect(faces).toHaveLength(6);
    for (const number of [1, 2, 3]) {
      const [one, other] = faces.filter(({ name }) => name.endsWith(`-${number}`));
      expect(one.marks).toEqual(other.marks);
      expect(one.pose.origin[1]).toBeCloseTo(-other.pose.origin[1]);
      for (const { pose } of [one, other]) {
        expect(pose.yAxis[2]).toBe(1);
        expect(zAxisOf(pose)[1] * pose.origin[1]).toBeGreaterThan(36.8);
      }
    }
  });

  it('take the user’s text on top, clear of every edge, and keep their numbers', () => {
    const text = {
      'brick.marking': 'text',
      'brick.textFace': 'top',
      'brick.texts': 'Zażółć gęślą jaźń, then go again',
    };
    const evaluation = make({ ...chosen, ...text, 'brick.count': 1, 'brick.variation': 0 });
    const faces = markedFaces(evaluation);
    const tops = faces.filter(({ pose }) => zAxisOf(pose)[2] === 1);
    expect([faces.length, tops.length]).toEqual([3, 1]);
    expect(applyPose(tops[0].pose, [0, 0, 0])[2]).toBeGreaterThan(14.3);
    const ink = boundsOf(pointsOf(tops[0].marks));
    expect(Math.max(ink.maxX - 37.5, ink.maxY - 12.5, -ink.minY - 12.5)).toBeLessThan(-1.5);
    expect(faultsOf(evaluation)).toEqual([]);
  });

  it('share their parts when plain', () => {
    const { design } = make({ ...chosen, 'brick.marking': 'plain', 'brick.variation': 0 });
    const names = design.parts.map(({ name }) => name).filter((name) => !name.startsWith('jig'));
    const expected = {
      laminated: ['brick-strip', 'brick-card', 'brick-block-a', 'brick-block-b'],
      hollow: ['brick-face', 'brick-side', 'brick-end', 'brick-ballast'],
    };
    expect(names).toEqual(expected[construction] ?? ['brick']);
  });

  it('vary in height by the seed, or say that they cannot', () => {
    const heights = (seed) =>
      make({ ...chosen, 'brick.seed': seed }).design.tables.find(({ title }) => title === 'Brick heights');
    const threeHeights = [
      ['A', 15, '27'],
      ['B', 14.8, '14'],
      ['C', 14.6, '13'],
    ];
    const twoHeights = [
      ['A', 16.175, '36'],
      ['B', 15.875, '18'],
    ];
    const rows = { laminated: twoHeights, hollow: threeHeights, printed: threeHeights }[construction];
    const varies = rows !== undefined;
    expect(heights(1)?.rows.map(([grade, { mm }, count]) => [grade, Number(mm.toFixed(3)), count])).toEqual(rows);
    expect(heights(1)).toEqual(heights(1));
    expect(JSON.stringify(heights(1)) !== JSON.stringify(heights(2))).toBe(varies);
    expect(make(chosen).findings.some(({ message }) => message.includes('cannot be given a variation'))).toBe(!varies);
  });
});

it('underlines the numbers that read as another upside down', () => {
  expect(Array.from({ length: 100 }, (_, index) => index + 1).filter(needsUnderline)).toEqual([
    6, 9, 66, 68, 86, 89, 98, 99,
  ]);
  const engraved = make({});
  expect([5, 6, 9].map((number) => partOf(engraved, `brick-end-${number}`).marks[0].regions.length)).toEqual([1, 2, 2]);
  const scored = make({ 'brick.numerals': 'scored' });
  expect([5, 6, 9].map((number) => partOf(scored, `brick-end-${number}`).marks[0].lines.length)).toEqual([1, 2, 2]);
  expect(scored.time.total).toBeLessThan(engraved.time.total);
});

it('shows the height that the measured sheet gives', () => {
  const evaluation = make({ 'materials.mdf-eighth.thickness': 2.7 });
  expect(cell(evaluation, 'Real height').mm).toBeCloseTo(16.5);
  expect(evaluation.quantities.get('brick-strip')).toBe(6 * 18);
  expect(evaluation.findings).toEqual([]);
});

it('numbers every solid brick twice, in several loads when the bed is small', () => {
  const evaluation = make({
    'brick.construction': 'solid',
    'brick.size': 'giant',
    'machine.bedWidth': 300,
    'machine.bedHeight': 200,
  });
  const passes = partOf(evaluation, 'jig-ends').jigPasses;
  expect(faultsOf(evaluation)).toEqual([]);
  expect(passes.length).toBeGreaterThan(2);
  expect(passes.flatMap(({ marks }) => marks)).toHaveLength(2 * 54);
});

it('sinks the numbers into a chamfered printed brick', async () => {
  const evaluation = make({ 'brick.construction': 'printed', 'brick.count': 1 });
  const { positions } = await meshOf(partOf(evaluation, 'brick-1'), 0);
  const corners = Array.from({ length: positions.length / 3 }, (_, index) => positions.slice(3 * index, 3 * index + 3));
  const xs = new Set(corners.map(([x]) => x.toFixed(2)));
  expect(xs).toEqual(new Set(['37.50', '36.90', '36.70', '-37.50', '-36.90', '-36.70']));
  expect(Math.max(...corners.filter(([, , z]) => z === 0).map(([, y]) => y))).toBeCloseTo(11.7);
});

describe('mass', () => {
  const hollow = { 'brick.construction': 'hollow', 'brick.variation': 0 };

  it('is brought to the target by ballast', () => {
    const shell = ((75 * 25 * 15 - 68.65 * 18.65 * 8.65) * 790) / 1e6;
    const evaluation = make({ ...hollow, ...AS_RELEASED, 'brick.targetMass': 22 });
    expect(partOf(evaluation, 'brick-ballast').mass).toBeCloseTo(22 - shell, 1);
    expect(evaluation.design.hardware[0].quantity).toBeCloseTo((54 * (22 - shell)) / 1000, 2);
    expect([cell(evaluation, 'Mass'), cell(evaluation, 'Mass of a beech brick')]).toEqual(['22 g', '19.7 g']);
  });

  it('is compared across the constructions, ballast included', () => {
    const { options } = compareOptions(newProject('bricks'));
    expect(options.map(({ mass }) => Math.round(mass / 54))).toEqual([23, 20, 20, 20]);
  });
});

it.each([
  ['an empty shell', { 'brick.construction': 'hollow', 'brick.ballast': 'none' }, /weighs 1[23][.\d]* g/],
  ['too little infill', { 'brick.construction': 'printed', 'brick.infill': 0.1 }, /Light bricks/],
  ['more sand than fits', { 'brick.construction': 'hollow', 'brick.targetMass': 40 }, /holds only/],
  ['a shell too small for its sheet', { 'brick.construction': 'hollow', 'brick.material': 'mdf-quarter' }, /finger/],
  [
    'a chamfer that leaves no face',
    { 'brick.construction': 'printed', 'brick.size': 'mini', 'brick.chamfer': 5 },
    /no flat/,
  ],
  ['a layer that is not square', { 'brick.size': 'custom', 'brick.width': 30 }, /not square/],
  ['spare lines', { 'brick.marking': 'text', 'brick.texts': 'A\nB\nC', 'brick.count': 2 }, /last 1 line/],
  [
    'a sentence on the ends',
    { 'brick.marking': 'text', 'brick.texts': 'Tell everyone the most embarrassing thing that you did' },
    /hard to read/,
  ],
  [
    'bricks longer than the bed',
    {
      'brick.size': 'custom',
      'brick.length': 330,
      'brick.count': 3,
      'machine.bedWidth': 300,
      'machine.bedHeight': 200,
    },
    /bed/,
  ],
])('finds %s, and its fix cures it', (_name, changes, message) => {
  const [finding] = faultsOf(make(changes));
  expect(finding.message).toMatch(message);
  expect(faultsOf(make({ ...changes, ...finding.fix.changes }))).toEqual([]);
});

describe('the user’s text', () => {
  const lettered = (texts) => make({ 'brick.marking': 'text', 'brick.count': 4, 'brick.texts': texts });

  it('gives the same bricks however it was typed, and one part for lines that are alike', () => {
    const clean = lettered('Café\nGo on\nCafé\nDare');
    expect(lettered(' Cafe\u0301 \r\nGo \u00a0on\r\nCafé\r\nDare\r\n\r\n').design.parts).toEqual(clean.design.parts);
    expect(clean.quantities.get('brick-end-text-1')).toBe(4);
  });

  it('names a letter that the font lacks, and refuses no text at all', () => {
    expect(faultsOf(lettered('Go 漢'))[0].message).toContain('“漢”');
    expect(lettered('').canExport).toBe(false);
  });
});

it.each(bricks.presets)('the preset $label leaves nothing to say', ({ changes }) => {
  expect(make(changes).findings).toEqual([]);
});

it('offers another construction only where that one can be made', () => {
  const hollow = { 'brick.construction': 'hollow', 'brick.material': 'mdf-quarter' };
  const { fix } = faultsOf(make(hollow))[0];
  expect(make({ ...hollow, ...fix.changes }).canExport).toBe(true);
  const narrow = { ...hollow, ...AS_RELEASED, 'brick.size': 'custom', 'brick.length': 45 };
  expect(make({ ...narrow, 'brick.construction': 'laminated' }).canExport).toBe(false);
  expect(faultsOf(make(narrow)).map((finding) => finding.fix)).toEqual([undefined]);
});

it('says to finish each laminated brick in turn, and speaks of a marked layer only where there is one', () => {
  const stacking = (changes) =>
    make({ ...AS_RELEASED, ...changes }).design.steps.find(({ id }) => id === 'brick-layers').text;
  expect(stacking({})).toMatch(/while the glue is wet.*54 bricks/);
  expect(stacking({})).not.toContain('marked layer');
  expect(stacking(bricks.presets.find(({ id }) => id === 'forfeits').changes)).toContain('marked layer');
});
