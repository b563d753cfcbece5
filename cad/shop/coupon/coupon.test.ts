import { expect, test } from 'vitest';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { evaluate } from '../../project/evaluate.ts';
import { boundsOf, crossingsAt } from '../../base/geometry/measure.ts';
import { KITS } from '../../kits/index.ts';
import { withChanges } from '../../project/project.ts';
import { errorsOf, projectWith } from '../../testing/evaluate-with.ts';
import { fitTestChanges } from '../../studies/apply-fit-test.ts';

const project = projectWith({
  'board.allowance': 0,
  'materials.mdf-quarter.thickness': 5.8,
  'materials.acrylic-red.thickness': 3.3,
});
const couponOf = (of) => evaluate(of, { kind: 'fit-test' });
const slotWidth = (hole) => Math.min(boundsOf(hole).width, boundsOf(hole).height);
const leftToRight = (holes) => holes.toSorted((a, b) => a[0][0] - b[0][0]);

/** The widths of a piece's sockets or tabs, 2 mm from the edge at `y`. */
function widthsAt(outline, y, skipEnds) {
  const crossings = crossingsAt([outline], y).slice(skipEnds);
  return crossings.flatMap((x, index) => (index % 2 ? [x - crossings[index - 1]] : []));
}

test.each(KITS.map(({ id }) => id))('the coupon of %s can be cut from scraps, in under three minutes', (kit) => {
  const coupon = couponOf(projectWith({}, kit));
  expect(errorsOf(coupon)).toEqual([]);
  expect(coupon.cost.total).toBe(0);
  expect(coupon.time.total).toBeGreaterThan(10);
  expect(coupon.time.total).toBeLessThan(180);
});

test.each([1, 4])('step %d of the coupon, once chosen, is the fit of the kit’s exported joints', async (step) => {
  const coupon = await cutPieces(couponOf(project));
  const kit = await cutPieces(
    evaluate(withChanges(project, fitTestChanges(project, { steps: { slip: step, press: step } }))),
  );
  expect(slotWidth(kit('plate-a1').holes[0])).toBeCloseTo(
    slotWidth(leftToRight(coupon('coupon-row-a').holes)[step - 1]),
    2,
  );

  const tried =
    widthsAt(coupon('coupon-gauge-mdf-quarter').outline, -6 - 2, 0)[0] -
    widthsAt(coupon('coupon-row-b').outline, 2, 1)[step - 1];
  const made = widthsAt(kit('plate-a1').outline, 254 + 2, 0)[0] - widthsAt(kit('plate-a2').outline, 2, 1)[0];
  expect(made).toBeCloseTo(tried, 2);
  expect(made).toBeCloseTo(0.07 + (3 - step) * 0.05, 2);
});

test('a measured kerf is applied without changing the slot that felt right', async () => {
  const changes = fitTestChanges(project, {
    steps: { slip: 2 },
    gauges: { 'mdf-quarter': { width: 49.94, height: 11.94 } },
  });
  expect(changes['materials.mdf-quarter.kerf']).toBe(0.26);
  const tried = leftToRight((await cutPieces(couponOf(project)))('coupon-row-a').drawn.holes)[1];
  const made = (await cutPieces(evaluate(withChanges(project, changes))))('plate-a1').drawn.holes[0];
  expect(slotWidth(made)).toBeCloseTo(slotWidth(tried), 2);
});

test('a scaled gauge, an unknown row and a step off the coupon are refused', () => {
  expect(() => fitTestChanges(project, { gauges: { 'mdf-quarter': { width: 48, height: 11.52 } } })).toThrow(
    /96 % of its size/,
  );
  expect(() => fitTestChanges(project, { steps: { snug: 2 } })).toThrow(/It has: slip, press/);
  expect(() => fitTestChanges(project, { steps: { slip: 6 } })).toThrow(/from 1 to 5/);
});
