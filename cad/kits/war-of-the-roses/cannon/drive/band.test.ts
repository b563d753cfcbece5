import { describe, expect, it } from 'vitest';
import { reading } from './testing/setup.ts';
import { bandForce } from '../../../../ballistics/band.ts';
import { bandOf } from './band.ts';
import { launcherOf } from './drive.ts';
import { GRAVITY } from '../../../../ballistics/si.ts';
import { bandDoubts, impossibleDrive, overloadAt } from './drive-findings.ts';
import { muzzleSpeedOf, resistanceOf } from '../../../../ballistics/stroke.ts';

const measured = {
  'spring.type': 'band',
  'band.length': 50,
  'band.lightWeight': 150,
  'band.lightLength': 68,
  'band.heavyWeight': 350,
  'band.heavyLength': 110,
};

describe('a rubber band', () => {
  it('passes through both pulls, is slack at its own length, and softens as no steel spring does', () => {
    const band = bandOf(reading(measured));
    const grams = (stretch: number) => (1000 * bandForce(band, stretch)) / GRAVITY;
    expect([-5, 0, 18, 60].map(grams)).toEqual([0, 0, 150, 350].map((weight) => expect.closeTo(weight, 6)));
    expect(grams(39)).toBeGreaterThan(1.03 * 250);
    expect(bandForce(bandOf(reading({ ...measured, 'band.count': 2 })), 18)).toBeCloseTo(2 * bandForce(band, 18), 9);
  });

  it.each([0.15, 1.5])('gives the speed of a step-by-step stroke, with %d N of friction', (friction) => {
    const launcher = launcherOf(reading({ ...measured, 'cannon.friction': friction }), 6);
    const mass = launcher.plungerMass + launcher.ballMass + launcher.springMass / 3;
    let [left, speed] = [0.025, 0];
    while (left > 0) {
      const net = launcher.efficiency * bandForce(launcher.band!, launcher.preload + left) - resistanceOf(launcher, 30);
      if (net <= 0) break;
      speed += (net / mass) * 1e-6;
      left -= speed * 1e-6;
    }
    expect(speed).toBeGreaterThan(0.5);
    expect(muzzleSpeedOf(launcher, 0.025, 30)).toBeCloseTo(speed, 2);
  });

  it.each([
    [{ 'band.lightLength': 18 }, /whole length/],
    [{ 'band.heavyWeight': 100 }, /must weigh more/],
    [{ 'band.heavyLength': 60 }, /stretch it farther/],
  ])('refuses the pulls %j, and still gives finite figures', (pulls, words) => {
    const values = reading({ ...measured, ...pulls });
    expect(JSON.stringify(impossibleDrive(values))).toMatch(words);
    expect(muzzleSpeedOf(launcherOf(values, 6), 0.02, 30)).toBeGreaterThan(0);
  });

  it('has no coils to bind, and says where its pulls cannot vouch for it', () => {
    const values = reading(measured);
    expect([overloadAt(values, 40), ...bandDoubts(values, 40)]).toEqual([undefined]);
    expect(bandDoubts(values, 60)[0]?.message).toMatch(/measured it only up to 110 mm/);
    expect(overloadAt(values, 120)?.message).toMatch(/may snap/);
    expect(bandDoubts(reading({ 'spring.type': 'band' }), 20)[0]?.message).toMatch(/still our example/);
  });
});
