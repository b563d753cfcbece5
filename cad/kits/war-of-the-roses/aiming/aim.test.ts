import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawFor, elevationsFor } from './aim.ts';
import { farthestSetting } from '../../../ballistics/leeway.ts';
import { strikes } from '../../../ballistics/contact.ts';
import { rangeOf, releaseOf } from '../../../ballistics/shot.ts';
import { testSetup } from '../cannon/drive/testing/setup.ts';

const setup = testSetup({ efficiency: 0.85, friction: 0.2 });

describe('aiming', () => {
  it('inverts a shot, by draw and by elevation', () => {
    fc.assert(
      fc.property(fc.integer({ min: 20, max: 75 }), fc.integer({ min: 0, max: 70 }), (tenths, elevation) => {
        const draw = tenths / 10;
        const range = rangeOf(setup, { draw, elevation });
        expect(drawFor(setup, range, elevation).nearest.draw).toBeCloseTo(draw, 6);
        const { solutions } = elevationsFor(setup, range, draw);
        expect(Math.min(...solutions.map((found) => Math.abs(found.elevation - elevation)))).toBeLessThan(1e-3);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('gives the low arc and then the high one', () => {
    const { solutions } = elevationsFor(setup, 400, 6);
    expect(solutions.map(({ arc }) => arc)).toEqual(['low', 'high']);
    for (const solution of solutions) expect(rangeOf(setup, solution)).toBeCloseTo(400, 4);
  });

  it('says when one of the arcs is off the scale', () => {
    expect(elevationsFor(setup, 300, 7)).toMatchObject({
      solutions: [{ arc: 'low' }],
      findings: [{ message: expect.stringContaining('high arc is off') }],
    });
  });

  it('gives leeway that ends just where the soldier is missed', () => {
    const { draw, elevation, leeway } = drawFor(setup, 400, 20).solutions[0]!;
    const soldier = { across: 0, ahead: releaseOf(setup, 20).forward + 400, size: setup.field.pieces.soldier };
    const around = ([from, to]: readonly [number, number]) => [from - 0.01, from + 0.01, to - 0.01, to + 0.01];
    const expected = [false, true, true, false];
    expect(around(leeway.draw).map((tried) => strikes(setup, { draw: tried, elevation }, soldier))).toEqual(expected);
    expect(around(leeway.elevation).map((tried) => strikes(setup, { draw, elevation: tried }, soldier))).toEqual(
      expected,
    );
  });

  it.each([
    [30, 0.35],
    [15, 0.89],
  ])('at %d° leaves %d mm of draw to hit a 1.5 in figure at 18 in', (elevation, expected) => {
    // Those figures are for a point, 40 mm up, and a target with no thickness.
    const point = testSetup({ ballDiameter: 1e-5 }, { pivotHeight: 46.35, release: [0, 0], drawStop: 10 });
    const pieces = { ...point.field.pieces, soldier: { width: 20, height: 38.1, thickness: 0 } };
    const [from, to] = drawFor({ ...point, field: { ...point.field, pieces } }, 457.2, elevation).solutions[0]!.leeway
      .draw;
    expect(to - from).toBeCloseTo(expected, 1);
  });

  it('says how far the cannon does reach', () => {
    const reach = Math.round(rangeOf(setup, farthestSetting(setup)));
    for (const { solutions, findings } of [drawFor(setup, 5000, 30), elevationsFor(setup, 5000, 5)]) {
      expect(solutions).toEqual([]);
      expect(findings).toMatchObject([{ severity: 'error', remedy: expect.stringContaining(`reaches ${reach} mm`) }]);
    }
  });

  it('says when a draw throws too far at every elevation', () => {
    expect(elevationsFor(setup, 20, 7).findings[0]?.message).toMatch(/too near .* reaches from \d+/);
  });
});
