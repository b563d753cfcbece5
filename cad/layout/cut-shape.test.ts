import { expect, test } from 'vitest';
import { weakestPlace } from '../checks/webs.ts';
import { boundsOf } from '../geometry/measure.ts';
import { circle, rectangle, regionOf } from '../geometry/shapes.ts';
import { evaluateWith } from '../testing/evaluate-with.ts';
import { cutShapeOf } from './cut-shape.ts';

test('with a kerf of 0.2, a 10 mm peg is drawn 10.2 and a 10 mm hole 9.8', () => {
  expect(boundsOf(cutShapeOf(regionOf(rectangle(0, 0, 10, 10)), 0.2).outline).width).toBeCloseTo(10.2, 4);
  const { holes } = cutShapeOf(regionOf(rectangle(0, 0, 40, 20), [rectangle(5, 5, 10, 10), circle(5, [28, 10])]), 0.2);
  expect(holes.map((hole) => boundsOf(hole).width)).toEqual([expect.closeTo(9.8, 2), expect.closeTo(9.8, 2)]);
});

test('a hole narrower than the beam is refused rather than dropped', () => {
  expect(cutShapeOf(regionOf(rectangle(0, 0, 10, 10), [rectangle(2, 2, 0.3, 5)]), 0.4)).toBeUndefined();
});

test.each([0, 0.1, 0.3, 0.5])('no contour of the default kit crosses itself at a kerf of %d', (kerf) => {
  const flat = evaluateWith().design.parts.filter((part) => part.kind === 'flat');
  expect(flat.filter((part) => weakestPlace(cutShapeOf(part, kerf), 1e-4)).map(({ name }) => name)).toEqual([]);
});
