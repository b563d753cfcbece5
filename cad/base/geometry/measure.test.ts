import { expect, test } from 'vitest';
import { crossingsAt, crossingsAtEach } from './measure.ts';
import { circle, rectangle } from './shapes.ts';

test('many level lines cross rings where each does alone, also through corners and along edges', () => {
  const rings = [circle(10), rectangle(-2, -3, 4, 5)];
  const ys = [-20, -3, 0.5, 2, 20, ...rings[0]!.map(([, y]) => y)].toSorted((a, b) => a - b);
  expect(crossingsAtEach(rings, ys)).toEqual(ys.map((y) => crossingsAt(rings, y)));
  expect(crossingsAtEach(rings, [0.5])[0]).toHaveLength(4);
});
