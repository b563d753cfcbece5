import { sum } from 'd3-array';
import { circle, defineKit, material, piece, rectangle, regularPolygon } from 'siegeworks/kit';
import { describe, expect, test } from 'vitest';
import { closed, distance, distanceToSegment, lengthOf } from '../../base/geometry/measure.ts';
import { seededRandom } from '../../base/random.ts';
import { runs } from '../../testing/effort.ts';
import { errorsOf, evaluateWith } from '../../testing/evaluate-with.ts';
import { placementMap } from '../stock/placed.ts';
import { inPlace, orderPasses } from './passes.ts';
import { between, dropped, looseStrokes, segmentsOf } from './testing/loose.ts';

// oxfmt-ignore
const SHAPES = {
  cross: [[8, 0], [16, 0], [16, 8], [24, 8], [24, 16], [16, 16], [16, 24], [8, 24], [8, 16], [0, 16], [0, 8], [8, 8]],
  triangle: regularPolygon(3, 20),
  wedge: [[0, 0], [70, 0], [70, 10], [0, 35]],
  chevron: [[0, 0], [25, 0], [35, 12], [25, 24], [0, 24], [10, 12]],
  hexagon: regularPolygon(6, 15),
  square: rectangle(0, 0, 30, 30),
};

function cut(outlines, count, values = {}) {
  const build = ({ sheet }) =>
    outlines.map((outline, at) => piece(`tile-${at}`, sheet, outline, { count, at: [150 * at, 0, 0] }));
  const kit = defineKit({ id: 'tiles', name: 'Tiles', params: { sheet: material('ply-3mm') }, build });
  const evaluation = evaluateWith({ 'machine.profile': 'grbl', ...values }, kit);
  expect(errorsOf(evaluation)).toEqual([]);
  const [sheet] = evaluation.layout.sheets;
  const strokes = orderPasses(evaluation, 0)[0].shapes.cutOuter.flatMap(inPlace);
  const pieces = sheet.placements.map((placement) => {
    const [{ outline, inside }, place] = [evaluation.cutShapes.get(placement.part), placementMap(placement)];
    return { outline: closed(outline.map(place)), inside: place(inside) };
  });
  const share = sum(strokes, lengthOf) / sum(pieces, ({ outline }) => lengthOf(outline));
  return { sheet, strokes, pieces, share };
}

function expectCutFreeInOrder({ sheet, strokes, pieces }) {
  const cuts = segmentsOf(strokes);
  const edges = segmentsOf(pieces.map(({ outline }) => outline)).filter(([a, b]) => distance(a, b) > 1);
  const isCut = (point) => cuts.some(([a, b]) => distanceToSegment(point, a, b) < 0.01);
  expect(edges.filter((edge) => ![0.1, 0.5, 0.9].every((share) => isCut(between(edge, share))))).toEqual([]);
  expect(looseStrokes(strokes, sheet)).toEqual([]);
}

describe.each(Object.entries(SHAPES))('twelve of a %s', (_, outline) => {
  test('share a quarter of their cutting, and none is cut after it has come loose', () => {
    const result = cut([outline], 12);
    expect(result.share).toBeLessThan(0.76);
    expectCutFreeInOrder(result);
  });
});

test.each(['triangle', 'wedge', 'hexagon', 'square'])('with holding tabs, each %s shares and stays in', (name) => {
  const { sheet, strokes, pieces, share } = cut([SHAPES[name]], 12, { 'layout.holdingTabs': true });
  expect(share).toBeLessThan(0.76);
  const insides = pieces.map(({ inside }) => inside);
  expect(dropped(strokes, sheet, insides)).toEqual([]);
  expect(
    dropped(
      pieces.map(({ outline }) => outline),
      sheet,
      insides,
    ),
  ).toHaveLength(12);
});

test('a small piece keeps its tabs among large ones that have none, and leaves no stub on them', () => {
  const { sheet, strokes, pieces } = cut([rectangle(0, 0, 70, 60), SHAPES.square, rectangle(0, 0, 45, 20)], 6, {
    'layout.holdingTabs': true,
  });
  const insides = pieces.map(({ inside }) => inside);
  expect(dropped(strokes, sheet, insides)).toEqual(insides.filter((_, at) => sheet.placements[at].part === 'tile-0'));
});

test('random triangles and quadrilaterals tile, beside discs that do not', () => {
  const random = seededRandom(26);
  for (let run = 0; run < runs(12); run++) {
    const polygon = (sides) => regularPolygon(sides, 18).map(([x, y]) => [x + 8 * random(), y + 8 * random()]);
    const result = cut([polygon(3), polygon(4), circle(6)], 6);
    expect(result.share).toBeLessThan(0.9);
    expectCutFreeInOrder(result);
  }
});

test('a layout that is not refined shares only what lies along a box or a honeycomb', () => {
  expect(cut([SHAPES.cross], 12, { 'layout.refine': false }).share).toBeCloseTo(1);
  expect(cut([SHAPES.hexagon], 12, { 'layout.refine': false }).share).toBeLessThan(0.9);
});
