import { assemble, centredRectangle, checkJoints, cuboid, defineKit, level, lying, material } from 'siegeworks/kit';
import { panel, piece, rectangle, standing } from 'siegeworks/kit';
import { expect, test } from 'vitest';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { evaluateWith } from '../../testing/evaluate-with.ts';

function evaluated(draw) {
  const build = ({ sheet }, { fits, get }) => {
    const design = draw(sheet, fits);
    return [design, checkJoints(design, get)];
  };
  return evaluateWith({}, defineKit({ id: 'joint', name: 'Joint', params: { sheet: material('ply-3mm') }, build }));
}
const warnings = (draw) => evaluated(draw).findings.map(({ message, remedy }) => `${message} ${remedy}`);

/** A peg 10 mm wide in a slot with this much play along it and across it. */
const pegIn =
  (along, across, options = {}) =>
  (sheet) => [
    piece('plate', sheet, centredRectangle(40, 40), {
      holes: [centredRectangle(10 + along, sheet.thickness + across)],
      unit: options.unit,
    }),
    piece('peg', sheet, rectangle(-5, 0, 10, 20), { poses: [standing([0, 0, 0], sheet.thickness, 0)], ...options }),
  ];

test('a slide needs 0.1 mm between cut edges, and 0.15 mm round a sheet', () => {
  expect(warnings(pegIn(0.1, 0.15))).toEqual([]);
  expect(warnings(pegIn(0.07, 0.3))).toEqual([expect.stringMatching(/0.07 mm of play, and bind.*0.03 mm more/)]);
  expect(warnings(pegIn(0.3, 0.1))).toEqual([expect.stringMatching(/0.1 mm of play, and bind.*0.05 mm more/)]);
});

test('a press fit needs something else to hold it, which a piece that comes out cannot have', () => {
  expect(warnings(pegIn(-0.07, 0, { unit: 'one' }))).toEqual([expect.stringContaining('held only by a tight fit')]);
  expect(warnings(pegIn(-0.07, 0, { unit: 'one', held: 'wedged' }))).toEqual([]);
  expect(warnings(pegIn(-0.07, 0, { held: 'wedged' }))).toHaveLength(1);
});

test('a slide between two other pieces is judged against both', () => {
  const between = (play) => (sheet) => {
    const heights = [0, 2 * sheet.thickness + play];
    return [
      piece('cheek', sheet, centredRectangle(40, 40), { poses: heights.map((z) => lying([0, 0, z])), unit: 'frame' }),
      piece('slider', sheet, centredRectangle(60, 10), { at: [0, 0, sheet.thickness + play / 2] }),
    ];
  };
  expect(warnings(between(0.2))).toEqual([]);
  expect(warnings(between(0.1))).toEqual([expect.stringContaining('0.1 mm more')]);
});

test('fingers must be glued, as the exported outlines show too', async () => {
  const corner = (glued) => (sheet, fits) => {
    const { bottom, near } = cuboid(60, 40, 30);
    return assemble('corner', [panel('floor', sheet, bottom), panel('wall', sheet, near)], { fits, glued });
  };
  expect(warnings(corner(true))).toEqual([]);
  expect(await jointFaults(evaluated(corner(true)))).toEqual([]);
  expect(await jointFaults(evaluated(corner(false)))).toEqual([
    expect.stringContaining('Corner floor and Corner wall'),
  ]);
});

test('dovetails hold by their shape, and a square tongue does not', () => {
  const dovetailed = (sheet, fits) => {
    const halves = [0, 48].map((x) => panel(`half-${x}`, sheet, level(0, rectangle(x, 0, 60, 60))));
    return assemble('board', halves, { fits });
  };
  const tongued = (sheet) => [
    piece('groove', sheet, rectangle(0, 0, 40, 40), { holes: [rectangle(30, 15, 20, 10)] }),
    piece('tongue', sheet, rectangle(30, 15, 30, 10)),
  ];
  expect(warnings(dovetailed)).toEqual([]);
  expect(warnings(tongued)).toHaveLength(1);
});
