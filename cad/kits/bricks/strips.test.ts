import { readFileSync } from 'node:fs';
import { range, rollup, sum } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { cutPieces, readManifest, readPass } from '../../../exports/testing/read-back.ts';
import { boundsOf, distance } from '../../base/geometry/measure.ts';
import { seededRandom } from '../../base/random.ts';
import { allFromMaterial } from '../../model/materials/material.ts';
import { evaluate } from '../../project/evaluate.ts';
import { piecesToMake } from '../../project/evaluation.ts';
import { paramsOf } from '../../project/params.ts';
import { setValues } from '../../project/set-values.ts';
import { writeProject } from '../../project/write.ts';
import { newProject } from '../index.ts';
import { readProject } from '../read-project.ts';
import { FORFEITS } from './forfeits.ts';
import { across, evaluateKit, faultsOf, upward } from './testing/evaluate-kit.ts';

const make = (changes = {}) => evaluateKit('bricks', changes);
const PLAIN = { 'brick.marking': 'plain' };
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);
const counts = ({ quantities }, pattern) => Object.fromEntries([...quantities].filter(([name]) => pattern.test(name)));
const sticksOf = ({ design }) => new Set(design.instances.flatMap(({ interim, unit }) => (interim ? unit : [])));
const heightsOf = (evaluation) =>
  evaluation.design.instances.flatMap(({ part }) =>
    part.includes('block') ? partOf(evaluation, part).solid.height : [],
  );

/** The layer above lies on the two highest of three bricks, so the third is loose unless all are in line. */
function shareLoose(heights) {
  const layers = range(0, heights.length, 3).map((first) => heights.slice(first, first + 3));
  return layers.filter(([left, middle, right]) => Math.abs((left + right) / 2 - middle) > 0.075).length / layers.length;
}

it('a plain set is 90 cut strips and 12 of card, in 18 glue-ups', () => {
  const evaluation = make(PLAIN);
  expect(counts(evaluation, /^(?!brick-block)/)).toEqual({ 'brick-strip': 90, 'brick-card': 12 });
  expect([piecesToMake(evaluation), sticksOf(evaluation).size]).toEqual([90, 18]);
  expect(evaluation.design.steps[0].text).toMatch(/into 18 sticks.*12 of the 18 sticks/);
});

it.each([
  ['bricks', 270, 7],
  ['shot-in-the-dark', 330, 9],
])('%s is estimated at %i minutes and %i squares of plywood at most, on a 10 W diode', (kit, minutes, sheets) => {
  const { time, layout } = evaluateKit(kit, {
    ...allFromMaterial(paramsOf(newProject(kit)), 'ply-eighth'),
    'machine.profile': 'grbl',
    'materials.ply-eighth.stock': '300 x 300 mm',
  });
  expect(time.total / 60).toBeLessThanOrEqual(minutes);
  expect(layout.sheets.length).toBeLessThanOrEqual(sheets);
});

describe('at least half of the layers have a loose brick', () => {
  it.each(['bricks', 'shot-in-the-dark'])('in the tower of %s as it is shown', (kit) => {
    expect(shareLoose(heightsOf(evaluateKit(kit)))).toBeGreaterThanOrEqual(0.5);
  });

  it.each([0, 0.1])('in nine of ten towers stacked at random, with each sheet up to %f mm off', (error) => {
    const [random, drawn] = [seededRandom(3), heightsOf(make(PLAIN)).toSorted((a, b) => a - b)];
    const towers = range(300).map(() => {
      const sheets = range(7).map(() => (2 * random() - 1) * error);
      // The strips are dealt out in turn, and a sheet gives 13.
      const stray = (stick) => sum(range(5), (layer) => sheets[Math.floor((18 * layer + stick) / 13)]);
      const bricks = drawn.map((height, at) => ({ height: height + stray(Math.floor(at / 3)), rank: random() }));
      return shareLoose(bricks.toSorted((a, b) => a.rank - b.rank).map(({ height }) => height));
    });
    expect(towers.filter((share) => share >= 0.5).length).toBeGreaterThan(270);
  });

  it('and none does without the card', () => {
    expect(shareLoose(heightsOf(make({ ...PLAIN, 'brick.card': 0 })))).toBe(0);
  });
});

describe.each(['svg', 'dxf'] as const)('read back from %s', (format) => {
  const measured = { 'brick.count': 3, 'materials.mdf-eighth.thickness': 2.9, 'materials.mdf-eighth.kerf': 0.25 };

  it('a block and its two ends make a brick, and an end clears the sliding faces of the thinnest', async () => {
    const piece = await cutPieces(make(measured), format);
    const [strip, end] = [piece('brick-strip'), boundsOf(piece('brick-end-1').outline)];
    const edges = across(strip, 0);
    for (const at of [0, 2, 4]) expect(edges[at + 1] - edges[at] + 2 * 2.9).toBeCloseTo(75, 0.8);
    const bridges = upward(strip, (edges[1] + edges[2]) / 2);
    expect([bridges[1] - bridges[0], bridges[3] - bridges[2]]).toEqual([expect.closeTo(0.7), expect.closeTo(0.7)]);
    expect(5 * (2.9 - 0.1) - (end.height + 0.05)).toBeGreaterThan(0.4);
    expect(25 - 0.05 - (end.width + 0.05)).toBeGreaterThan(0.4);
  });

  it.each([0.25, 0.1])('a slit is one stroke where cuts are shared, with a kerf in y of %f', async (kerfY) => {
    const changes = { ...measured, ...PLAIN, 'layout.sharedCuts': true, 'materials.mdf-eighth.kerfY': kerfY };
    const files = await exportFiles(make(changes), { formats: [format] });
    const slits = readPass(files, readManifest(files).sheets[0], format).filter(
      ({ operation }) => operation === 'cutInner',
    );
    expect(slits.map(({ points }) => [points.length, distance(points[0], points[1])])).toEqual(
      Array(10).fill([2, expect.closeTo(25 - 2 * 0.7 - 0.25)]),
    );
  });
});

it.each([
  [{ 'brick.count': 8 }, { 'brick-strip': 10, 'brick-strip-of-2': 5 }],
  [{ 'brick.count': 1 }, { 'brick-strip-of-1': 5 }],
  [
    { 'brick.count': 6, 'machine.bedWidth': 200, 'machine.bedHeight': 140 },
    { 'brick-strip-of-2': 10, 'brick-strip-of-1': 10 },
  ],
])('%o makes shorter strips, and no spare bricks', (changes, strips) => {
  const evaluation = make(changes);
  expect(counts(evaluation, /strip/)).toEqual(strips);
  expect(evaluation.findings).toEqual([]);
});

it('cuts each of 54 different forfeits once, clear of the slits', () => {
  const evaluation = make({ 'brick.marking': 'text', 'brick.textFace': 'top', 'brick.texts': FORFEITS.join('\n') });
  const tops = evaluation.design.parts.filter(({ name }) => name.includes('top-strip'));
  expect(tops.map(({ name }) => evaluation.quantities.get(name))).toEqual(Array(18).fill(1));
  const texts = tops.flatMap(({ marks }) =>
    marks.map(({ regions }) => boundsOf(regions.flatMap(({ outline }) => outline))),
  );
  expect([texts.length, new Set(FORFEITS).size]).toEqual([54, 54]);
  expect(new Set(tops.map(({ marks }) => JSON.stringify(marks))).size).toBe(18);
  const pitch = 75 - 2 * 3.175 + 0.2;
  for (const [at, { minX, maxX }] of texts.entries()) {
    const middle = ((at % 3) - 1) * pitch;
    expect(Math.max(maxX - middle, middle - minX)).toBeLessThan(pitch / 2 - 1.5);
  }
});

it('boxes the bricks, and not the strips that they were made from', () => {
  const evaluation = make({ 'brick.count': 6, 'box.style': 'sliding' });
  const packed = evaluation.design.instances.filter(({ part, packed: inBox }) => inBox && part.startsWith('brick'));
  expect(
    Object.fromEntries(
      rollup(
        packed,
        (own) => own.length,
        ({ part }) => part.split('-')[1],
      ),
    ),
  ).toEqual({ block: 6, end: 12 });
  expect(faultsOf(evaluation)).toEqual([]);
});

it('re-cuts one stick and a pair of ends', () => {
  const only = [{ part: 'brick-strip', count: 5 }, { part: 'brick-end-7' }];
  const { layout } = evaluate(newProject('bricks'), { kind: 'recut', only });
  expect(layout.sheets.flatMap(({ placements }) => placements.map(({ part }) => part)).toSorted()).toEqual([
    ...Array(2).fill('brick-end-7'),
    ...Array(5).fill('brick-strip'),
  ]);
});

it('orders share their plain strips, and each gets its own marked ones', () => {
  const lettered = (name, line) => ({
    name,
    line,
    values: { 'brick.marking': 'text', 'brick.textFace': 'top', 'brick.texts': name },
  });
  const project = {
    ...setValues(newProject('bricks'), { 'brick.count': 3 }),
    orders: [lettered('Ann', 2), lettered('Bo', 3)],
  };
  expect(counts(evaluate(project), /strip/)).toEqual({
    'brick-strip': 8,
    'brick-top-strip-1': 1,
    'brick-top-strip-1-order-2': 1,
  });
});

it('puts holding tabs only on the ends of strips, which do not slide', () => {
  const { cutShapes } = make({ ...PLAIN, 'brick.count': 9, 'layout.holdingTabs': true });
  expect(cutShapes.get('brick-strip').tabs.at.map(([x]) => Math.abs(x))).toEqual(Array(2).fill(expect.closeTo(112.7)));
});

it('a saved project keeps its single bricks until its owner takes the fix, and keeps that too', () => {
  const saved = readProject(readFileSync(new URL('../../project/fixtures/v2-bricks.siege.json', import.meta.url)));
  const before = evaluate(readProject(writeProject(saved)));
  expect(counts(before, /layer|strip/)).toEqual({ 'brick-layer': 270 });
  const { fix } = before.findings.find(({ parameter }) => parameter === 'brick.lamination');
  expect(counts(evaluate(readProject(writeProject(setValues(saved, fix.changes)))), /layer|strip/)).toEqual({
    'brick-strip': 90,
  });
});
