import fc from 'fast-check';
import { expect, it } from 'vitest';
import { croppedTo } from './crop.ts';
import { ringContains } from './measure.ts';
import { circle } from './shapes.ts';

const window = { minX: -2, minY: -1, maxX: 3, maxY: 2 };

it('encloses the same points of the window, however the ring winds round it', () => {
  const corner = fc.tuple(fc.integer({ min: -12, max: 12 }), fc.integer({ min: -12, max: 12 }));
  const inside = [-1.913, 0.437, 2.871].flatMap((x) => [-0.929, 0.611, 1.957].map((y) => [x, y]));
  fc.assert(
    fc.property(fc.array(corner, { maxLength: 30, size: 'max' }), (ring) => {
      const cropped = croppedTo(ring, window);
      expect(inside.map((at) => ringContains(cropped, at))).toEqual(inside.map((at) => ringContains(ring, at)));
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('keeps few corners of a ring that stays far from the window', () => {
  expect(circle(200).length).toBeGreaterThan(200);
  expect(croppedTo(circle(200), window).length).toBeLessThan(10);
});
