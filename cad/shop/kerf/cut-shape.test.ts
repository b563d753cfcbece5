import { describe, expect, test } from 'vitest';
import { weakestPlace } from '../checks/webs.ts';
import { offset, subtract } from '../../base/geometry/clip.ts';
import { boundsOf, distanceToRing, ringsOf } from '../../base/geometry/measure.ts';
import { circle, rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { KITS } from '../../kits/index.ts';
import { evaluateWith } from '../../testing/evaluate-with.ts';
import { cutShapeOf, withoutSlits } from './cut-shape.ts';

test('with a kerf of 0.2, a 10 mm peg is drawn 10.2 and a 10 mm hole 9.8', () => {
  expect(boundsOf(cutShapeOf(regionOf(rectangle(0, 0, 10, 10)), 0.2).outline).width).toBeCloseTo(10.2, 4);
  const { holes } = cutShapeOf(regionOf(rectangle(0, 0, 40, 20), [rectangle(5, 5, 10, 10), circle(5, [28, 10])]), 0.2);
  expect(holes.map((hole) => boundsOf(hole).width)).toEqual([expect.closeTo(9.8, 2), expect.closeTo(9.8, 2)]);
});

test('a hole narrower than the beam is refused rather than dropped', () => {
  expect(cutShapeOf(regionOf(rectangle(0, 0, 10, 10), [rectangle(2, 2, 0.3, 5)]), 0.4)).toBeUndefined();
});

test('a keyhole whose throat is narrower than the beam still gives a simple contour', () => {
  const keyhole = subtract(
    [regionOf(rectangle(0, 0, 20, 20))],
    [regionOf(circle(4, [10, 10])), regionOf(rectangle(9.9, 10, 0.2, 11))],
  )[0];
  expect(weakestPlace(cutShapeOf(keyhole, 0.4), 1e-4)).toBeUndefined();
});

describe.each(KITS.map(({ id }) => id))('%s', (kit) => {
  const flat = evaluateWith({}, kit).design.parts.filter((part) => part.kind === 'flat');

  test.each([0.1, 0.3, 0.5])('at a kerf of %d, every contour is simple and within 0.01 mm of Clipper’s', (kerf) => {
    for (const part of flat) {
      expect(weakestPlace(cutShapeOf(part, kerf), 1e-4), part.name).toBeUndefined();
      const cut = cutShapeOf(withoutSlits(part), kerf);
      const reference = offset([withoutSlits(part)], kerf / 2).flatMap(ringsOf);
      const stray = (point) => reference.every((ring) => distanceToRing(point, ring) > 0.01);
      expect(ringsOf(cut).flat().filter(stray), part.name).toEqual([]);
    }
  });
});
