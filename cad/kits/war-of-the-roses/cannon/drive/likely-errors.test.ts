import { expect, test } from 'vitest';
import { likelyErrors } from './likely-errors.ts';
import { rangeOf } from '../../../../ballistics/shot.ts';
import { testSetup } from './testing/setup.ts';

const setting = { draw: 6, elevation: 15 };
const none = { draw: 0, preload: 0, plungerMass: 0 };
const drift = { thickness: { ...none, preload: -10 }, kerf: { ...none, draw: 2 } };

test('each error moves the shot by as many squares as a cannon that was built with it', () => {
  const errors = Object.fromEntries(likelyErrors(testSetup({}, { drift }), setting).map((error) => [error.id, error]));
  const squares = (launcher, fired = setting) =>
    (rangeOf(testSetup(launcher), fired) - rangeOf(testSetup(), setting)) / 50.8;
  expect(errors.spring.more).toBeCloseTo(squares({ preload: 0.001 }), 9);
  expect(errors.spring.more).toBeGreaterThan(2);
  expect(errors.thickness.more).toBeCloseTo(errors.spring.less, 9);
  expect(errors.kerf.more).toBeCloseTo(squares({}, { ...setting, draw: 6.1 }), 9);
  expect(errors.ball.less).toBeCloseTo(squares({ ballMass: 0.00135 }), 9);
  expect(errors.elevation.more).toBeCloseTo(squares({}, { ...setting, elevation: 16 }), 1);
});
