import { describe, expect, test } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { readGcode } from '../../../exports/testing/gcode.ts';
import { readManifest, readPass, textOf } from '../../../exports/testing/read-back.ts';
import { boundsOf, closed, distance, lengthOf } from '../../base/geometry/measure.ts';
import { lying } from '../../base/geometry/pose.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { valuesOf } from '../../base/params/values.ts';
import { flatPart } from '../../model/design/build.ts';
import { combineDesigns } from '../../model/design/design.ts';
import { evaluate } from '../../project/evaluate.ts';
import { projectWith } from '../../testing/evaluate-with.ts';
import { withTabs } from './tabs.ts';

const ON = { 'layout.holdingTabs': true };
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const tabbed = ({ cutShapes }) => [...cutShapes].filter(([, shape]) => shape.tabs).map(([name]) => name);

describe('War of the Roses with holding tabs', () => {
  const evaluation = evaluate(projectWith(ON));

  test('has them on its figures, above the peg and the feet, and none on dice or plates', () => {
    expect(tabbed(evaluation).filter((name) => /^(?:die|plate)/.test(name))).toEqual([]);
    expect(evaluation.findings.map(({ message }) => message).join()).toContain('get no holding tab');
    for (const { name, outline } of evaluation.design.parts.filter((part) => /^(?:soldier|princess)/.test(part.name))) {
      const { at } = evaluation.cutShapes.get(name).tabs;
      expect(at).toHaveLength(2);
      const pegLength = evaluation.materials.get('mdf-quarter').thickness;
      for (const [, y] of at) expect(y).toBeGreaterThan(boundsOf(outline).minY + pegLength);
    }
  });

  test('has none until asked, none on the fit test, and the same ones on a re-cut', () => {
    expect([...tabbed(evaluate(projectWith({}))), ...tabbed(evaluate(projectWith(ON), { kind: 'fit-test' }))]).toEqual(
      [],
    );
    const recut = evaluate(projectWith(ON), { kind: 'recut', only: [{ part: 'soldier' }, { part: 'cannon' }] });
    for (const [name, { tabs }] of recut.cutShapes) expect(tabs).toEqual(evaluation.cutShapes.get(name).tabs);
  });
});

test('every format leaves two bridges of the width asked for, and cuts all the rest', async () => {
  const project = projectWith({ ...ON, 'layout.tabWidth': 0.6, 'materials.acrylic-black.kerf': 0.2 });
  const evaluation = evaluate(project, { kind: 'recut', only: [{ part: 'soldier-york', count: 1 }] });
  const files = await exportFiles(evaluation, { formats: ['svg', 'dxf', 'lbrn2', 'gcode'] });
  const [sheet] = readManifest(files).sheets;
  const toCut = lengthOf(closed(evaluation.cutShapes.get('soldier-york').outline)) - 2 * (0.6 + 0.2);
  for (const format of ['svg', 'dxf']) {
    const [a, b, ...more] = readPass(files, sheet, format).filter(({ operation }) => operation === 'cutOuter');
    expect([a.closed, b.closed, more]).toEqual([false, false, []]);
    expect(distance(a.points.at(-1), b.points[0])).toBeCloseTo(0.8, 1);
    expect(distance(b.points.at(-1), a.points[0])).toBeCloseTo(0.8, 1);
    expect(lengthOf(a.points) + lengthOf(b.points)).toBeCloseTo(toCut, 0);
  }
  const burns = readGcode(textOf(files, sheet.files.gcode)).filter(
    ({ operation, power }) => operation === 'cut-outer' && power > 0,
  );
  expect(sum(burns.map(({ points }) => lengthOf(points)))).toBeCloseTo(toCut, 0);
  expect(textOf(files, sheet.files.lbrn2).match(/CutIndex="3".*<PrimList>L0 1/g)).toHaveLength(2);
});

function tabsOf(outline, neighbours = []) {
  const parts = [outline, ...neighbours].map((ring, at) =>
    flatPart({ name: `part-${at}`, label: 'Part', material: 'mdf-eighth', parameters: [], outline: ring }),
  );
  const instances = parts.map(({ name }) => ({ part: name, pose: lying([0, 0, 0]), explode: [0, 0, 0] }));
  const cutting = { part: parts[0], shape: { outline, holes: [], inside: [1, 1] } };
  return withTabs([cutting], { kind: 'kit' }, () => combineDesigns({ parts, instances }), valuesOf(ON)).cuttings[0]
    .shape.tabs?.at;
}

test('a slider gets none along its sides, even where its guides do not reach now', () => {
  const guides = [rectangle(0, -5.2, 8, 5), rectangle(0, 10.2, 8, 5)];
  expect(
    tabsOf(rectangle(0, 0, 60, 10), guides)
      .map(([x]) => x)
      .toSorted((a, b) => a - b),
  ).toEqual([0, 60]);
});

test('a peg gets none, although nothing holds it in the assembly', () => {
  const tee = [
    [0, 0],
    [2, 0],
    [2, -12],
    [22, -12],
    [22, 0],
    [24, 0],
    [24, 6],
    [0, 6],
  ];
  for (const [, y] of tabsOf(tee)) expect(y).toBeGreaterThan(0);
});

test('no single brick has one, although the top course touches nothing in the stacked tower', () => {
  const single = { ...ON, 'brick.lamination': 'single' };
  expect(tabbed(evaluate(projectWith(single, 'bricks'))).filter((name) => name.startsWith('brick'))).toEqual([]);
});

test('the latched cannon has them on its small parts, and none on what slides or guides the ball', () => {
  const names = tabbed(evaluate(projectWith({ ...ON, 'cannon.action': 'latched' })));
  expect(names).toContain('cannon-knob');
  expect(names.filter((name) => /^cannon-(plunger|trigger|floor)/.test(name))).toEqual([]);
});
