import { DOMParser } from '@xmldom/xmldom';
import { describe, expect, test } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { readGcode } from '../../../exports/testing/gcode.ts';
import { readManifest, readPass, textOf } from '../../../exports/testing/read-back.ts';
import { closed, distance, distanceToSegment, lengthOf } from '../../base/geometry/measure.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { seededRandom } from '../../base/random.ts';
import { evaluate } from '../../project/evaluate.ts';
import { sharedCutsSaving } from '../../studies/shared-cuts.ts';
import { errorsOf, evaluateWith, projectWith } from '../../testing/evaluate-with.ts';
import { layOut } from '../stock/lay-out.ts';
import { placementMap } from '../stock/placed.ts';
import { jobOf, sheet as stock } from '../stock/testing/jobs.ts';
import { inPlace, orderPasses, passesOf } from './passes.ts';
import { cutTogether } from './shared-cuts.ts';
import { between, looseStrokes, segmentsOf } from './testing/loose.ts';

const SHARED = { 'layout.sharedCuts': true };

/** The outlines of the front pass, as each format's reader gives them. */
const READERS = {
  svg: (files, sheet) => readPass(files, sheet, 'svg').flatMap(outerLine),
  dxf: (files, sheet) => readPass(files, sheet, 'dxf').flatMap(outerLine),
  gcode: (files, sheet) =>
    readGcode(textOf(files, sheet.files.gcode))
      .filter(({ operation, motion, power }) => operation === 'cut-outer' && motion !== 'G0' && power > 0)
      .map(({ points }) => points),
  lbrn2: (files, sheet) =>
    [...new DOMParser().parseFromString(textOf(files, sheet.files.lbrn2), 'text/xml').getElementsByTagName('Shape')]
      .filter((shape) => shape.getAttribute('CutIndex') === '3' && shape.getAttribute('Type') === 'Path')
      .map((shape) => {
        const points = [...shape.textContent.matchAll(/V([\d.-]+) ([\d.-]+)c/g)].map(([, x, y]) => [
          Number(x),
          Number(y),
        ]);
        return /L\d+ 0$/.test(shape.textContent) ? closed(points) : points;
      }),
};

function outerLine({ operation, points, closed: isClosed }) {
  return operation === 'cutOuter' ? [isClosed ? closed(points) : points] : [];
}

describe.each([
  ['bricks', 'brick:30', { 'materials.mdf-eighth.kerf': 0.23 }],
  ['divers-alarums', 'tile:12', { 'materials.mdf-eighth.kerf': 0.12 }],
  ['bricks', 'brick:30', { 'materials.mdf-eighth.kerf': 0.1, 'materials.mdf-eighth.kerfY': 0.2 }],
])('%s with shared cuts (%s, %j)', (kit, only, values) => {
  const [part, count] = only.split(':');
  const project = projectWith(
    { ...SHARED, 'machine.profile': 'grbl', 'materials.mdf-eighth.cutPasses': 1, ...values },
    kit,
  );
  const evaluation = evaluate(project, { kind: 'recut', only: [{ part, count: Number(count) }] });
  const exported = exportFiles(evaluation, { formats: Object.keys(READERS) });

  test.each(Object.keys(READERS))(
    'every edge of every piece is where it was drawn, to 0.01 mm, in %s',
    async (format) => {
      const files = await exported;
      for (const sheet of readManifest(files).sheets) {
        const cuts = segmentsOf(READERS[format](files, sheet));
        for (const { part: name, placement } of sheet.parts) {
          const outline = evaluation.design.parts
            .find((each) => each.name === name)
            .outline.map(placementMap(placement));
          for (const edge of segmentsOf([closed(outline)]).filter(([a, b]) => distance(a, b) > 2)) {
            const heading = Math.atan2(edge[1][1] - edge[0][1], edge[1][0] - edge[0][0]);
            const halfKerf = Math.hypot(sheet.kerfMm * Math.sin(heading), sheet.kerfYMm * Math.cos(heading)) / 2;
            for (const share of [0.15, 0.5, 0.85]) {
              const nearest = Math.min(...cuts.map(([a, b]) => distanceToSegment(between(edge, share), a, b)));
              expect(Math.abs(nearest - halfKerf)).toBeLessThan(0.01);
            }
          }
        }
      }
    },
  );
});

test('nothing is cut after it has come loose, in random mixes of notched and plain rectangles', () => {
  const random = seededRandom(8);
  let looseInReverse = 0;
  for (let run = 0; run < 12; run++) {
    const items = ['a', 'b', 'c'].map((part) => {
      const [w, h] = [20 + 5 * Math.floor(10 * random()), 15 + 5 * Math.floor(5 * random())];
      // prettier-ignore
      const notched = [[0, 0], [w, 0], [w, 4], [w - 4, 4], [w - 4, h - 4], [w, h - 4], [w, h], [12, h], [12, h - 4], [6, h - 4], [6, h], [0, h]];
      return {
        part,
        outline: random() < 0.6 ? notched : rectangle(0, 0, w, h),
        count: 2 + Math.floor(6 * random()),
        sharesCuts: true,
      };
    });
    const { layout, findings } = layOut([jobOf(items, [run % 2 ? stock(300, 200, 1) : stock(170, 400, 1)])], []);
    expect(findings).toEqual([]);
    const [sheet] = layout.sheets;
    const pieces = sheet.placements.map((at) => ({
      outline: items.find(({ part }) => part === at.part).outline,
      place: placementMap(at),
    }));
    const cuts = cutTogether(pieces).map(({ turn, strokes }, index) => ({
      turn,
      strokes: strokes.map((line) => line.map(pieces[index].place)),
    }));
    const strokes = cuts.sort((a, b) => a.turn - b.turn).flatMap((cut) => cut.strokes);
    expect(looseStrokes(strokes, sheet)).toEqual([]);
    looseInReverse += looseStrokes(strokes.toReversed(), sheet).length;
  }
  // The same cuts the other way round do drop pieces, so the check can fail.
  expect(looseInReverse).toBeGreaterThan(0);
});

test('nor on a sheet of tiles', () => {
  const evaluation = evaluate(projectWith(SHARED, 'divers-alarums'), {
    kind: 'recut',
    only: [{ part: 'tile', count: 14 }],
  });
  const strokes = orderPasses(evaluation, 0)
    .find(({ key }) => key === 'front')
    .shapes.cutOuter.flatMap(inPlace);
  expect(looseStrokes(strokes, evaluation.layout.sheets[0])).toEqual([]);
});

test('the default bricks have 30 % less outline to cut, for no more money, and the card says how to run them', () => {
  const { apart, shared } = sharedCutsSaving(projectWith({}, 'bricks'));
  expect(shared.length).toBeLessThan(0.7 * apart.length);
  expect(shared.seconds).toBeLessThan(0.9 * apart.seconds);
  expect(shared.cost.total).toBeLessThanOrEqual(apart.cost.total);
  expect(passesOf(evaluateWith(SHARED, 'bricks'), 0)[0].instructions).toContain('cut in the file’s order');
});

test('the tiles have 25 % less, and each back still lies behind its own tile', () => {
  const [apart, shared] = [{}, SHARED].map((values) =>
    evaluate(projectWith(values, 'divers-alarums'), { kind: 'recut', only: [{ part: 'tile' }] }),
  );
  const lengthIn = (evaluation) =>
    evaluation.layout.sheets
      .flatMap((_, index) => orderPasses(evaluation, index).flatMap(({ shapes }) => shapes.cutOuter.flatMap(inPlace)))
      .reduce((sum, line) => sum + lengthOf(line), 0);
  expect(lengthIn(shared)).toBeLessThan(0.75 * lengthIn(apart));

  for (const [index, { width, placements }] of shared.layout.sheets.entries()) {
    const back = passesOf(shared, index).find(({ key }) => key === 'back').toolpaths;
    const drawn = [...back.score, ...back.engrave.map(({ outline }) => outline)].flat();
    for (const placement of placements) {
      const mark = shared.design.parts
        .find(({ name }) => name === placement.part)
        .marks.find(({ face }) => face === 'back');
      if (!mark) continue;
      const [x, y] = placementMap(placement)((mark.lines?.[0] ?? mark.regions[0].outline)[0]);
      expect(drawn.some((point) => distance(point, [width - x, y]) < 1e-6)).toBe(true);
    }
  }
});

test.each(['war-of-the-roses', 'shot-in-the-dark', 'divers-alarums', 'bricks'])(
  '%s is sound with every layout setting on',
  (kit) => {
    expect(errorsOf(evaluateWith({ ...SHARED, 'layout.fillHoles': true, 'layout.mirror': true }, kit))).toEqual([]);
  },
);

test('cuts are shared and holes filled by default only where the order of cutting is ours', () => {
  const settings = (values) =>
    evaluateWith(values, 'game-box')
      .fields.filter(({ key }) => ['layout.sharedCuts', 'layout.fillHoles'].includes(key))
      .map(({ value }) => value);
  expect(settings({ 'machine.profile': 'grbl' })).toEqual([true, true]);
  expect(settings({ 'machine.profile': 'glowforge' })).toEqual([false, false]);
});
