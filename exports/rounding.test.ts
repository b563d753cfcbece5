import fc from 'fast-check';
import { expect, it } from 'vitest';
import { decimal, rounded } from './rounding.ts';

it('writes a length just as its rounded number prints', () => {
  const steps = fc.integer({ min: -3e7, max: 3e7 }).map((count) => count / 1e4);
  fc.assert(
    fc.property(fc.oneof(steps, fc.double({ min: -3000, max: 3000, noNaN: true })), (mm) => {
      expect(decimal(mm)).toBe(String(rounded(mm)));
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect([-0, -0.00001, -0.0001, 0.05, 12, -3.175].map(decimal)).toEqual(['0', '0', '-0.0001', '0.05', '12', '-3.175']);
});
