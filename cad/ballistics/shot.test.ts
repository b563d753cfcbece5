import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apexOf, fly } from './flight.ts';
import { releaseOf, shoot, shotOf, type ShotInputs } from './shot.ts';
import { GRAVITY } from './si.ts';
import { LAUNCHER, testCannon } from './testing/setup.ts';
import { slowMuzzleSpeed, slowPath } from './testing/slow-shot.ts';

const SHOT: ShotInputs = { ...LAUNCHER, draw: 0.005, elevationDeg: 30, releaseHeight: 0.04 };
const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);
const errorOf = (value: number, exact: number) => Math.abs(value / exact - 1);

describe('the stroke', () => {
  it("turns all the spring's energy into motion on the level, with no losses", () => {
    const { muzzleSpeed } = shoot({ ...SHOT, elevationDeg: 0, preload: 0.002 });
    const moving = SHOT.plungerMass + SHOT.ballMass + SHOT.springMass / 3;
    expect((moving * muzzleSpeed ** 2) / 2).toBeCloseTo((SHOT.springRate * (0.007 ** 2 - 0.002 ** 2)) / 2, 12);
  });

  it.each([
    { when: 'the force runs out', preload: 0 },
    { when: 'the plunger meets its stop', preload: 0.003 },
  ])('agrees with its equation of motion when $when', ({ preload }) => {
    const inputs = { ...SHOT, preload, efficiency: 0.8, friction: 1.5, elevationDeg: 50 };
    expect(errorOf(shoot(inputs).muzzleSpeed, slowMuzzleSpeed(inputs))).toBeLessThan(2e-4);
  });

  it('moves nothing when friction holds the plunger', () => {
    const held = { muzzleSpeed: 0, range: 0, apex: 0.04, flightTime: 0, ballEnergy: 0 };
    expect(shoot({ ...SHOT, draw: 0.0002, friction: 1 })).toMatchObject(held);
  });
});

describe('the flight', () => {
  it('is the parabola in a vacuum', () => {
    fc.assert(
      fc.property(between(0.1, 30), between(0.5, 89), between(0, 0.3), (speed, degrees, height) => {
        const [vx, vy] = [speed * Math.cos((degrees * Math.PI) / 180), speed * Math.sin((degrees * Math.PI) / 180)];
        const time = (vy + Math.sqrt(vy * vy + 2 * GRAVITY * height)) / GRAVITY;
        const flight = fly(speed, degrees, height, 0);
        expect(errorOf(flight.duration, time)).toBeLessThan(1e-9);
        expect(errorOf(flight.range, vx * time)).toBeLessThan(1e-9);
        expect(errorOf(apexOf(flight), height + (vy * vy) / (2 * GRAVITY))).toBeLessThan(1e-9);
      }),
      { seed: 1 },
    );
  });

  it('matches the closed form for a vertical shot with drag', () => {
    const [speed, drag] = [8, 0.4];
    expect(
      errorOf(apexOf(fly(speed, 90, 0, drag)), Math.log(1 + (drag * speed ** 2) / GRAVITY) / (2 * drag)),
    ).toBeLessThan(1e-5);
  });

  it('matches a slow integrator to 0.02 %, from steel balls to foam', () => {
    fc.assert(
      fc.property(
        between(0.3, 12),
        between(1, 85),
        between(0, 0.2),
        between(0, 1.5),
        (speed, degrees, height, drag) => {
          const path = slowPath(speed, degrees, height, drag);
          const [time, range] = path.at(-1)!;
          const flight = fly(speed, degrees, height, drag);
          expect(errorOf(flight.range, range)).toBeLessThan(2e-4);
          expect(errorOf(flight.duration, time)).toBeLessThan(2e-4);
          expect(
            errorOf(
              apexOf(flight),
              path.reduce((top, [, , y]) => Math.max(top, y), 0),
            ),
          ).toBeLessThan(2e-4);
        },
      ),
      { seed: 2, numRuns: 60 },
    );
  });

  it("is within the 2 % of Chudinov's formulas for a baseball", () => {
    const flight = fly(40, 45, 0, 0.000625 * 9.81);
    expect(errorOf(flight.range, 95.65)).toBeLessThan(0.02);
    expect(errorOf(apexOf(flight), 30.1)).toBeLessThan(0.02);
    expect(errorOf(flight.duration, 4.956)).toBeLessThan(0.02);
  });
});

describe('a whole shot', () => {
  it('throws the ball about 7.2 m at full draw', () => {
    expect(shoot({ ...SHOT, draw: 0.0229 }).range).toBeCloseTo(7.2, 1);
  });

  it("falls from the release point to the ball's resting height on the board", () => {
    const setup = testCannon({}, { release: [20, 10] });
    expect(releaseOf(setup, 30).forward).toBeCloseTo(20 * Math.sqrt(0.75) - 5, 9);
    const height = 45 + 10 + 10 * Math.sqrt(0.75) - 6.35 - 6.35;
    expect(shotOf(setup, { draw: 5, elevation: 30 }).inputs.releaseHeight).toBeCloseTo(height / 1000, 9);
  });

  it('is finite over the whole range of every input', () => {
    const inputs = fc.record({
      springRate: between(1, 250_000),
      preload: between(0, 0.03),
      draw: between(0, 0.2),
      plungerMass: between(0.0001, 1),
      springMass: between(0, 0.3),
      ballMass: between(2e-6, 0.6),
      ballDiameter: between(0.004, 0.05),
      elevationDeg: between(0, 90),
      efficiency: between(0.05, 1),
      friction: between(0, 50),
      releaseHeight: between(0, 0.5),
      dragCoefficient: between(0, 2),
    });
    fc.assert(
      fc.property(inputs, (given) => {
        const { range, apex, flightTime, ballEnergy } = shoot(given);
        for (const value of [range, apex, flightTime, ballEnergy]) expect(value >= 0 && value < Infinity).toBe(true);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});
