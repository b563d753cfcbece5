import { describe, expect, it } from 'vitest';
import { sampleErrors } from '../../../ballistics/scatter.ts';
import { calibrate } from './calibrate.ts';
import { reading } from '../cannon/drive/testing/setup.ts';
import { launcherOf } from '../cannon/drive/drive.ts';
import { withMeasured } from '../../../ballistics/measured.ts';
import { readShots, writeShots } from './shot-table.ts';
import type { TestShot } from '../../../ballistics/fit-losses.ts';
import { rangeOf } from '../../../ballistics/shot.ts';
import { testSetup } from '../cannon/drive/testing/setup.ts';

const guess = testSetup({ efficiency: 0.9, friction: 0.15 });
const TRUTH = { efficiency: 0.78, friction: 0.45 };

function fire(draws: number[], drawScatter = 0, seed = 1, truth: object = TRUTH): TestShot[] {
  const settings = draws.flatMap((draw) => [15, 30, 45].map((elevation) => ({ draw, elevation })));
  const errors = sampleErrors({ draw: drawScatter, elevation: 0, heading: 0 }, 2 * settings.length, seed);
  return settings.map((setting, index) => {
    const range = rangeOf(testSetup(truth), { ...setting, draw: setting.draw + errors[2 * index]!.draw });
    return { ...setting, range, line: index + 2 };
  });
}

describe('calibration', () => {
  it.each([TRUTH, { efficiency: 1, friction: 0 }, { efficiency: 0.4, friction: 0 }, { efficiency: 1, friction: 2.5 }])(
    'recovers %j from exact shots',
    (truth) => {
      const fit = calibrate(guess, fire([3, 5, 7], 0, 1, truth));
      expect(fit.efficiency).toBeCloseTo(truth.efficiency, 4);
      expect(fit.friction).toBeCloseTo(truth.friction, 4);
      expect(fit).toMatchObject({ used: 9, springError: 0, findings: [], changes: { 'cannon.calibrated': true } });
    },
  );

  it.each([
    { friction: 0, least: 0.8 },
    { friction: 0.45, least: 0.8 - 0.45 / (0.78 * 1.8126) },
  ])('follows a spring that is 0.8 mm too long, with $friction N of friction', ({ friction, least }) => {
    const shots = fire([3, 5, 7], 0, 1, { efficiency: 0.78, friction, preload: 0.0008 });
    const fit = calibrate(guess, shots);
    expect(fit).toMatchObject({
      efficiency: expect.closeTo(0.78, 4),
      friction: 0,
      springError: expect.closeTo(least, 3),
      rmsError: expect.closeTo(0, 2),
    });
    // The error that is already stored is not counted twice.
    const again = calibrate({ ...guess, launcher: withMeasured(guess.launcher, fit) }, shots);
    expect(again.changes).toEqual(fit.changes);
  });

  it('does not blame the spring for scatter', () => {
    const truth = { efficiency: 0.8, friction: 0.1 };
    const fits = Array.from({ length: 30 }, (_, seed) => calibrate(guess, fire([3, 5, 7], 0.05, seed, truth)));
    expect(fits.filter(({ springError }) => springError > 0).length).toBeLessThanOrEqual(2);
  });

  it('follows a band that is hooked 4 mm too far', () => {
    const band = launcherOf(reading({ 'spring.type': 'band' }), 6);
    const truth = { ...band, efficiency: 0.7, friction: 0, preload: band.preload + 0.004 };
    const fit = calibrate(testSetup(band, { drawStop: 24 }), fire([10, 17, 24], 0, 1, truth));
    expect(fit).toMatchObject({ efficiency: expect.closeTo(0.7, 3), springError: expect.closeTo(4, 1) });
  });

  it('recovers the losses and the scatter from noisy shots, with honest uncertainty and no false outlier', () => {
    const fits = Array.from({ length: 40 }, (_, seed) => calibrate(guess, fire([3, 4, 5, 6, 7], 0.05, seed)));
    const mean = (measure: (fit: (typeof fits)[number]) => number) =>
      fits.reduce((sum, fit) => sum + measure(fit), 0) / fits.length;
    expect(mean((fit) => fit.efficiency)).toBeCloseTo(TRUTH.efficiency, 1);
    expect(mean((fit) => fit.friction)).toBeCloseTo(TRUTH.friction, 1);
    expect(mean((fit) => fit.scatter!.draw)).toBeCloseTo(0.05, 2);
    expect(
      mean((fit) => Number(Math.abs(fit.efficiency - TRUTH.efficiency) < 2 * fit.uncertainty!.efficiency)),
    ).toBeGreaterThan(0.8);
    expect(mean((fit) => fit.used)).toBe(15);
  });

  it('names outliers by line and leaves them out, unless told to keep them', () => {
    const factors = new Map([
      [4, 10],
      [11, 0.6],
    ]);
    const shots = fire([3, 4, 6, 7], 0.02).map((shot) => ({
      ...shot,
      range: shot.range * (factors.get(shot.line) ?? 1),
    }));
    const fit = calibrate(guess, shots);
    expect(fit.findings.map(({ message }) => message.slice(0, 21))).toEqual([
      'Line 4 is an outlier,',
      'Line 11 is an outlier',
    ]);
    expect(fit.used).toBe(10);
    expect(fit.efficiency).toBeCloseTo(TRUTH.efficiency, 1);
    expect(calibrate(guess, shots, { keepOutliers: true }).used).toBe(12);
  });

  it.each([[[5, 5]], [[5, 5.2]]])(
    'says that draws of %j cannot tell the losses apart, and still predicts them',
    (draws) => {
      const fit = calibrate(guess, fire(draws, 0.03));
      expect(fit.uncertainty).toBeNull();
      expect(fit.findings[0]?.message).toMatch(/cannot tell efficiency and friction apart/);
      expect(fit.rmsError).toBeLessThan(6);
    },
  );

  it('applies nothing that is still 12 % out', () => {
    const shots = fire([3, 5, 7]).flatMap((shot) => [0.88, 1.12].map((by) => ({ ...shot, range: shot.range * by })));
    expect(calibrate(guess, shots, { keepOutliers: true })).toMatchObject({
      changes: null,
      findings: [{ severity: 'error', message: expect.stringContaining('12 % out') }],
    });
  });

  it('fits a single shot', () => {
    expect(calibrate(guess, fire([5]).slice(0, 1))).toMatchObject({
      friction: 0.15,
      scatter: null,
      rmsError: expect.closeTo(0, 3),
    });
  });

  it.each([
    ['farther than the spring can throw', 10, /farther than this cannon could/],
    ['inches taken for millimetres', 1 / 25.4, /No efficiency and friction account/],
  ])('applies nothing for ranges that are %s', (_, factor, message) => {
    const fit = calibrate(
      guess,
      fire([3, 5, 7]).map((shot) => ({ ...shot, range: shot.range * factor })),
    );
    expect(fit.findings[0]?.message).toMatch(message);
    expect(fit.changes).toBeNull();
  });
});

describe('a table of shots', () => {
  it('reads back what it writes', () => {
    const shots = [{ draw: 4.125, elevation: 30, range: 1250.5, line: 2 }];
    expect(readShots(writeShots(shots))).toEqual({ shots, findings: [] });
  });

  it('names the line of a shot that cannot be real', () => {
    const { shots, findings } = readShots('Pull;Angle;Distance (cm)\n4,5;30;38\n-1;30;38\n4;120;38\n4;30;0');
    expect(shots).toEqual([{ draw: 4.5, elevation: 30, range: 380, line: 2 }]);
    expect(findings.map(({ message }) => message.slice(0, 15))).toEqual([
      'Line 3: A draw ',
      'Line 4: An elev',
      'Line 5: A range',
    ]);
  });

  it('is refused when no shot can be read', () => {
    expect(() => readShots('Draw,Elevation,Range\n4,30,far')).toThrow(/No shot .* Line 2/);
  });
});
