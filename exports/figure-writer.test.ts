import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FigureWriter } from './figure-writer.ts';
import { figure, stepsOf } from './figure.ts';

test('writes what joining strings would, across several growths of its buffer', () => {
  const anyLength = fc.integer({ min: -500_000_000, max: 500_000_000 }).map((steps) => steps / 100_000);
  const lengths = [
    0,
    -0,
    1e-9,
    -1e-9,
    0.0001,
    -0.05,
    1,
    10,
    100.5,
    3.175,
    ...fc.sample(anyLength, { seed: 1, numRuns: 40_000 }),
  ];
  const out = new FigureWriter(4);
  out.text('Łódź 城 🌹');
  for (const mm of lengths) out.figure('L'.charCodeAt(0), stepsOf(mm));
  expect(new TextDecoder().decode(out.bytes())).toBe(`Łódź 城 🌹${lengths.map((mm) => `L${figure(mm)}`).join('')}`);
});
