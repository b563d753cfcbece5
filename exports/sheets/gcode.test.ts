import { describe, expect, test } from 'vitest';
import { fill } from '../../cad/base/geometry/clip.ts';
import {
  areaOf,
  boundsOf,
  closed,
  distanceToRing,
  distanceToSegment,
  lengthOf,
  regionContains,
} from '../../cad/base/geometry/measure.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { withChanges } from '../../cad/project/project.ts';
import { newProject } from '../../cad/kits/index.ts';
import { readProject } from '../../cad/kits/read-project.ts';
import { basisOf, FORMAT_NAME } from '../../cad/project/format.ts';
import { exportFiles } from '../folder.ts';
import { grblSeconds, readGcode } from '../testing/gcode.ts';
import { readManifest, readPass, textOf } from '../testing/read-back.ts';
import { sampleEvaluation } from '../testing/sample.ts';
import { writeSheetGcode } from './gcode.ts';
import { OPERATION_IDS } from './paths.ts';
import { loadsOf } from './run.ts';

const GRBL = { 'machine.profile': 'grbl' };
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const burnsOf = (moves, operation) => moves.filter((move) => move.power > 0 && move.operation === operation);

async function sample(changes = {}, edit = (evaluation) => evaluation) {
  const files = await exportFiles(edit(sampleEvaluation({ ...GRBL, ...changes })), { formats: ['svg', 'gcode'] });
  const sheet = readManifest(files).sheets[0]!;
  const text = textOf(files, sheet.files.gcode);
  return { files, sheet, text, moves: readGcode(text) };
}

/** The farthest that any corner, or the middle of any edge, of the lines lies from the others, up to 1 mm. */
function farthest(lines, others) {
  const cells = new Map();
  for (const line of others) {
    line.slice(1).forEach((to, at) => {
      const { minX, minY, maxX, maxY } = boundsOf([line[at], to]);
      for (let x = Math.floor((minX - 0.1) / 4); x <= (maxX + 0.1) / 4; x++) {
        for (let y = Math.floor((minY - 0.1) / 4); y <= (maxY + 0.1) / 4; y++) {
          if (!cells.has(1000 * x + y)) cells.set(1000 * x + y, []);
          cells.get(1000 * x + y).push([line[at], to]);
        }
      }
    });
  }
  const away = (point) =>
    (cells.get(1000 * Math.floor(point[0] / 4) + Math.floor(point[1] / 4)) ?? []).reduce(
      (least, [a, b]) => Math.min(least, distanceToSegment(point, a, b)),
      1,
    );
  const probes = lines.flatMap((line) => [
    ...line,
    ...line.slice(1).map(([x, y], at) => [(x + line[at][0]) / 2, (y + line[at][1]) / 2]),
  ]);
  return probes.reduce((most, point) => Math.max(most, away(point)), 0);
}

describe('a whole kit, read back by another parser', async () => {
  const evaluation = evaluate(withChanges(newProject(), { ...GRBL, 'board.columns': 1, 'board.rows': 2 }));
  const files = await exportFiles(evaluation, { formats: ['svg', 'gcode'] });
  const sheets = readManifest(files).sheets.map((sheet) => {
    const text = textOf(files, sheet.files.gcode);
    return { sheet, text, moves: readGcode(text) };
  });

  test('burns what the SVG draws within 0.02 mm, once for each pass', () => {
    for (const { sheet, moves } of sheets) {
      const svg = readPass(files, sheet, 'svg');
      for (const operation of ['score', 'cutInner', 'cutOuter']) {
        const drawn = svg
          .filter((path) => path.operation === operation)
          .map((path) => (path.closed ? closed(path.points) : path.points));
        const burnt = burnsOf(moves, OPERATION_IDS[operation]).map(({ points }) => points);
        expect(Math.max(farthest(drawn, burnt), farthest(burnt, drawn))).toBeLessThan(0.02);
        const passes = operation === 'score' ? 1 : evaluation.materials.get(sheet.material)!.cutPasses;
        if (drawn.length > 0) expect(sum(burnt.map(lengthOf)) / sum(drawn.map(lengthOf)) / passes).toBeCloseTo(1, 2);
      }
    }
  });

  test('takes as long as the estimate says, within 3 %', () => {
    const { travelSpeed, acceleration } = evaluation.machine;
    for (const { sheet, moves } of sheets) {
      expect(Math.abs(grblSeconds(moves, travelSpeed, acceleration) / sheet.seconds - 1)).toBeLessThan(0.03);
    }
  });

  test('keeps to GRBL’s rules and to the bed, is dark on every travel, and runs marks, holes, outlines', () => {
    expect(sheets.flatMap(({ moves }) => moves).filter(({ motion }) => /G[23]/.test(motion)).length).toBeGreaterThan(
      500,
    );
    for (const { text, moves } of sheets) {
      expect(text.split('\n').filter((line) => line.length > 79 || /[^ -}]|[?!()%]/.test(line))).toEqual([]);
      expect(
        moves.filter(({ motion, power, radiusError }) => (motion === 'G0' && power > 0) || radiusError > 0.005),
      ).toEqual([]);
      const { minX, minY, maxX, maxY } = boundsOf(moves.flatMap(({ points }) => points));
      expect(Math.min(minX, minY, 400 - maxX, 400 - maxY)).toBeGreaterThanOrEqual(0);
      const order = [...new Set(moves.filter(({ power }) => power > 0).map(({ operation }) => operation))];
      expect(order).toEqual(Object.values(OPERATION_IDS).filter((id) => order.includes(id)));
      expect(text).toMatch(/untested[^]*\nM4 [^]*\nM5\nM9\nG0 X0 Y0 S0\nM2\n$/);
    }
  });
});

test('scan lines fill just what is engraved, with room on both sides to reach their speed', async () => {
  const { files, sheet, moves } = await sample();
  const rings = readPass(files, sheet, 'svg')
    .filter(({ operation }) => operation === 'engrave')
    .map(({ points }) => points);
  const regions = fill(rings, 'evenodd');
  const burns = burnsOf(moves, 'engrave');
  expect((0.1 * sum(burns.map(({ points }) => lengthOf(points)))) / sum(regions.map(areaOf))).toBeCloseTo(1, 1);
  for (const {
    points: [a, b],
  } of burns) {
    expect(regions.some((region) => regionContains(region, [(a[0] + b[0]) / 2, a[1]]))).toBe(true);
    for (const end of [a, b]) expect(Math.min(...rings.map((ring) => distanceToRing(end, ring)))).toBeLessThan(0.02);
  }
  const runUps = moves.filter(
    ({ motion, operation }, at) =>
      operation === 'engrave' && motion === 'G1' && [moves[at - 1], moves[at + 1]].some((next) => next.motion === 'G0'),
  );
  // 100 mm/s at 1000 mm/s² takes 5 mm.
  expect(Math.min(...runUps.map(({ points }) => lengthOf(points)))).toBeCloseTo(5, 2);
  expect(runUps.filter(({ power }) => power > 0)).toEqual([]);
});

test('a run-up stops at the edge of the bed, and a cut beyond it is refused', async () => {
  const { moves } = await sample({ 'machine.acceleration': 100 });
  const { minX, maxX } = boundsOf(
    moves.filter(({ operation }) => operation === 'engrave').flatMap(({ points }) => points),
  );
  expect([minX, maxX]).toEqual([0, 400]);
  await expect(sample({ 'machine.bedWidth': 300 })).rejects.toThrow('off the bed');
});

test('power, speed, passes and air are each operation’s own, scaled to the machine’s full power', async () => {
  const settings = { cutPower: 80, cutSpeed: 5, cutPasses: 2, scorePower: 20, scorePasses: 3, engravePower: 40 };
  const { moves } = await sample({
    'machine.maxS': 255,
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [`materials.mdf-quarter.${name}`, value])),
  });
  const used = moves
    .filter(({ power }) => power > 0)
    .map(({ operation, power, feed, air }) => [operation, power, feed, air].join());
  expect([...new Set(used)]).toEqual([
    'engrave,102,6000,false',
    'score,51,3000,false',
    'cut-inner,204,300,true',
    'cut-outer,204,300,true',
  ]);
  expect(sum(burnsOf(moves, 'score').map(({ points }) => lengthOf(points)))).toBeCloseTo(3 * 5 * 22, 1);
});

test.each([
  ['top-left', ([x, y]) => [x, 200 - y]],
  ['bottom-right', ([x, y]) => [400 - x, y]],
  ['top-right', ([x, y]) => [400 - x, 200 - y]],
])('from the %s corner it burns the same picture, arcs included', async (origin, back) => {
  const [usual, other] = [await sample(), await sample({ 'machine.origin': origin })];
  const lines = ({ moves }) => moves.filter(({ power }) => power > 0).map(({ points }) => points);
  const returned = lines(other).map((line) => line.map(back));
  expect(Math.max(farthest(returned, lines(usual)), farthest(lines(usual), returned))).toBeLessThan(0.005);
  // A half circle that runs the wrong way draws the other half of the same circle, so the direction is checked too.
  const turns = ({ moves }) => moves.find(({ motion }) => /G[23]/.test(motion)).motion;
  expect(turns(other) === turns(usual)).toBe(origin === 'top-right');
});

test('the frame goes round every burn and never switches the beam on', async () => {
  const { files, sheet, moves } = await sample();
  const text = textOf(files, sheet.files['frame-gcode']);
  const frame = boundsOf(
    readGcode(text)
      .filter(({ motion }) => motion === 'G1')
      .flatMap(({ points }) => points),
  );
  const burnt = boundsOf(moves.filter(({ power }) => power > 0).flatMap(({ points }) => points));
  for (const side of ['minX', 'minY', 'maxX', 'maxY']) expect(frame[side]).toBeCloseTo(burnt[side], 2);
  expect(text).not.toMatch(/^M[34]|S[1-9]\d*$/m);
});

test('a user’s text cannot become a command, and xTool gets its preamble', async () => {
  const name = `Łódź! ~?\nM3 S1000\rG1 X5 (${'x'.repeat(200)}) 100%\nscore`;
  const plain = await sample({ 'machine.profile': 'xtool-d1-pro' });
  const { text } = await sample({ 'machine.profile': 'xtool-d1-pro' }, (evaluation) => ({
    ...evaluation,
    kit: { ...evaluation.kit, name },
  }));
  const commands = (program) => program.split('\n').filter((line) => !line.startsWith('; * '));
  expect(commands(text)).toEqual(commands(plain.text));
  expect(text.split('\n').filter((line) => line.length > 79 || /[^ -}]|[?!()%]/.test(line))).toEqual([]);
  expect(text).toContain('\nM17\nM106 S0\n');
});

test('G-code is written by default only for a machine that takes it', async () => {
  const has = async (changes) => {
    const paths = [];
    const onProgress = (_done, _total, path) => {
      if (!/^(?:project|bom|sheets)/.test(path)) throw new Error('enough');
      paths.push(path);
    };
    await expect(exportFiles(sampleEvaluation(changes), { onProgress })).rejects.toThrow('enough');
    return paths.some((path) => path.endsWith('.gcode'));
  };
  expect([await has(GRBL), await has({}), await has({ 'machine.profile': 'omtech-polar' })]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a pass over standing bricks states their height, and stops before it moves', () => {
  const changes = { ...GRBL, 'brick.construction': 'solid', 'brick.source': 'bought' };
  const runs = loadsOf(evaluate(withChanges(newProject('bricks'), changes))).flatMap((load) => load.runs);
  const [front, ends] = ['front', 'first-ends'].map((key) => {
    const text = new TextDecoder().decode(writeSheetGcode(runs.find((run) => run.key.endsWith(key))));
    return text.slice(0, text.search(/^G[01] /m));
  });
  expect(front).toContain('mm thick');
  expect(front).not.toMatch(/^M0$/m);
  expect(ends).toMatch(/75 mm above the bed[^]*^M0$/m);
  expect(ends).not.toContain('mm thick');
});

test('the xTool D1 Pro counts from the back left, in a project that was saved with the front left too', () => {
  const values = { 'machine.profile': 'xtool-d1-pro', 'machine.origin': null };
  const automatic = { 'machine.origin': 'bottom-left' };
  const saved = { format: FORMAT_NAME, version: 2, kit: 'bricks', values, automatic, automaticBasis: basisOf(values) };
  const { machine, project } = evaluate(readProject(new TextEncoder().encode(JSON.stringify(saved))));
  expect(machine.origin).toBe('top-left');
  expect(JSON.stringify(project.notices)).toContain('mirrored');
});
