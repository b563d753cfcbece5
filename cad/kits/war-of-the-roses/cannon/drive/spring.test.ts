import { describe, expect, it } from 'vitest';
import { reading } from './testing/setup.ts';
import { ballOf } from './ball.ts';
import { launcherOf } from './drive.ts';
import { parseQuantity } from '../../../../base/units/parse.ts';
import { loadAt } from '../../../../ballistics/spring.ts';
import { springOf } from './spring.ts';

const POUND_PER_INCH = parseQuantity('1 lb/in', 'stiffness');

describe("the designers' spring", () => {
  const values = reading({});
  const spring = springOf(values);

  it('divides the listed constant by the coils', () => {
    expect(launcherOf(values, 8).springRate).toBeCloseTo(1812.6, 1);
    expect(springOf(values.with({ 'spring.coils': 16 })).rate / POUND_PER_INCH).toBeCloseTo(5.175, 6);
  });

  it('has the size, mass and load at solid that follow from its listing', () => {
    expect(spring.freeLength / 25.4).toBeCloseTo(1.333, 3);
    expect(spring.solidLength / 25.4).toBeCloseTo(0.432, 6);
    expect(spring.bindDraw).toBeCloseTo(22.9, 1);
    expect(spring.mass).toBeCloseTo(2.65, 1);
    const solid = loadAt(spring, spring.bindDraw);
    expect(solid.force).toBeCloseTo(41.5, 1);
    expect(solid.energy).toBeCloseTo(0.475, 3);
    expect(solid.stress / parseQuantity('1 ksi', 'pressure')).toBeCloseTo(112, 0);
  });

  it('needs a guide at 16 coils, and not at 8', () => {
    expect([8, 16].map((coils) => springOf(values.with({ 'spring.coils': coils })).needsGuide)).toEqual([false, true]);
  });

  it('loses travel to preload, and gains force', () => {
    const preloaded = springOf(values.with({ 'spring.preload': 2 }));
    expect(preloaded.bindDraw).toBeCloseTo(spring.bindDraw - 2, 9);
    expect(loadAt(preloaded, 5)).toEqual(loadAt(spring, 7));
  });
});

describe('other springs', () => {
  it.each([
    { name: '9662K19', wire: 0.035, mean: 0.34, coils: 1, modulus: 11.5, listed: 54.7 },
    { name: '96565K39', wire: 0.041, mean: 0.334, coils: 1, modulus: 11.5, listed: 109 },
    { name: 'a steel handbook spring', wire: 0.125, mean: 0.8, coils: 6, modulus: 11.5, listed: 115 },
    { name: 'a stainless handbook spring', wire: 0.035, mean: 0.153, coils: 6.6, modulus: 10, listed: 80 },
  ])('gives the published rate of $name to 1.5 %', ({ wire, mean, coils, modulus, listed }) => {
    const { rate } = springOf(
      reading({
        'spring.definedBy': 'wire',
        'spring.wireDiameter': wire * 25.4,
        'spring.outsideDiameter': (mean + wire) * 25.4,
        'spring.coils': coils,
        'spring.shearModulus': parseQuantity(`${modulus} Mpsi`, 'pressure'),
      }),
    );
    expect(Math.abs(rate / POUND_PER_INCH / listed - 1)).toBeLessThan(0.015);
  });

  it("takes a pen's spring with a 6 mm ball", () => {
    const values = reading({ 'spring.type': 'pen' });
    expect(springOf(values)).toMatchObject({ rate: expect.closeTo(0.33, 2), freeLength: 25, isCutToLength: false });
    expect(ballOf(values).diameter).toBe(6);
    expect(springOf(values.with({ 'spring.coils': 15 })).freeLength).toBe(25);
  });

  it('does not divide a rate that was typed in', () => {
    expect(springOf(reading({ 'spring.definedBy': 'rate', 'spring.rate': 2, 'spring.coils': 12 })).rate).toBe(2);
  });
});

it("takes a ball's mass from its material and size, unless it was weighed", () => {
  expect(ballOf(reading({})).mass).toBeCloseTo(1.5, 1);
  expect(ballOf(reading({ 'ball.material': 'steel' })).mass).toBeCloseTo(8.4, 1);
  expect(ballOf(reading({ 'ball.material': 'steel', 'ball.mass': 2 })).mass).toBe(2);
});
