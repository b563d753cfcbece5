import { describe, expect, it } from 'vitest';
import { addVectors, applyPose } from '../../../../base/geometry/pose.ts';
import { direction } from '../../../../base/geometry/transform.ts';
import type { Vector } from '../../../../base/geometry/types.ts';
import type { Changes } from '../../../../base/params/types.ts';
import type { Instance } from '../../../../model/design/part.ts';
import { findIntersections } from '../../../../model/solids/testing/intersections.ts';
import { releaseOf } from '../../../../ballistics/shot.ts';
import { build, type Built } from '../testing/build.ts';
import { clashes, PRESS } from '../testing/clashes.ts';
import { assembleCannon, gaugeInSlot } from './assembly.ts';
import { gaugeDrawsOf } from './gauges.ts';

const UNEVEN = { 'materials.mdf-eighth.thickness': 2.83, 'materials.mdf-quarter.thickness': 5.49 };

const DESIGNS: [string, Changes][] = [
  ['the default', {}],
  ['a printed barrel', { 'cannon.barrel': 'printed', ...UNEVEN }],
  ['a small ball and a short spring', { 'ball.diameter': 6, 'spring.coils': 4, 'cannon.drawStop': 4, ...UNEVEN }],
  ['a large ball and a long spring', { 'ball.diameter': 25, 'spring.coils': 30, 'cannon.drawStop': 20 }],
  ['the sheets swapped', { 'cannon.barrelMaterial': 'mdf-quarter', 'cannon.baseMaterial': 'acrylic-black' }],
  ['a preload and a steep barrel', { 'spring.preload': 3, 'cannon.maxElevation': 70, 'plunger.diameter': 9.5 }],
];

const inBarrel = ({ part }: Instance): boolean => /ring|rail|plunger|ball|breech|chase/.test(part);

function barrelAt(built: Built, draw: number): Instance[] {
  return assembleCannon(built.model, { draw, elevation: 0 }).filter(inBarrel);
}

function moved(pieces: readonly Instance[], part: string, by: Vector): Instance[] {
  return pieces.map((piece) =>
    piece.part === part ? { ...piece, pose: { ...piece.pose, origin: addVectors(piece.pose.origin, by) } } : piece,
  );
}

describe.each(DESIGNS)('with %s', (_name, changes) => {
  const built = build(changes);
  const { barrel, carriage } = built.model;

  it('has no errors, and no two pieces intersect as it is shown', async () => {
    expect(built.design.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(await findIntersections(built.design, built.materials, PRESS)).toEqual([]);
  });

  it('swings through its whole scale at full draw, clear of the carriage and the table', async () => {
    for (const elevation of [5, 40, carriage.maxElevation]) {
      const pieces = assembleCannon(built.model, { draw: barrel.drawStop, elevation });
      // The other rings lie within the cradle and the muzzle, and move with them.
      const outer = pieces.filter(({ part }) => !/ring-0[2-9]|ball/.test(part));
      expect(await clashes(built, outer)).toEqual([]);
      const knob = applyPose(pieces.find(({ part }) => part === 'cannon-plunger')!.pose, [0, 0, barrel.plunger.tail]);
      expect(knob[2]).toBeGreaterThanOrEqual(18);
    }
  });

  it('cannot be set beyond either end of its scale', async () => {
    for (const elevation of [3.5, carriage.maxElevation + 1.5]) {
      const pieces = assembleCannon(built.model, { draw: 0, elevation }).filter(({ part }) => /bolt|cheek/.test(part));
      expect(await clashes(built, pieces)).toContain('cannon-bolt / cannon-cheek-right-lancaster');
    }
  });

  it('keeps the plunger captive, and stops it at rest and at the draw stop', async () => {
    for (const draw of [-0.1, barrel.drawStop + 0.1]) {
      const pieces = barrelAt(built, draw).filter(({ part }) => part !== 'cannon-ball');
      expect((await clashes(built, pieces, 0.05)).join()).toContain('cannon-plunger');
    }
  });

  it('holds the ball on the nose, and lets it out only through the muzzle', async () => {
    const along = (mm: number): Vector => [0, mm, 0];
    const drawn = barrelAt(built, barrel.drawStop);
    expect(await clashes(built, moved(drawn, 'cannon-ball', along(-0.3)))).toEqual(['cannon-ball / cannon-plunger']);
    for (const travel of [barrel.drawStop + 3, barrel.drawStop + barrel.muzzle - barrel.ballAt]) {
      expect(await clashes(built, moved(drawn, 'cannon-ball', along(travel)))).toEqual([]);
    }
    expect(barrel.ballAt).toBeLessThan(barrel.seatEnd);
  });

  it('stops the draw where each gauge says', async () => {
    const draws = gaugeDrawsOf(built.values);
    for (const index of [0, 5, draws.length - 1]) {
      const gauge = gaugeInSlot(built.model, index, 0);
      expect(await clashes(built, [gauge, ...barrelAt(built, draws[index]!)], 0.01)).toEqual([]);
      const past = await clashes(built, [gauge, ...barrelAt(built, draws[index]! + 0.05)], 0.02);
      expect(past).toEqual([`cannon-plunger / ${gauge.part}`]);
    }
  });

  it('releases the ball where ballistics says', () => {
    for (const elevation of [5, 45]) {
      const ball = assembleCannon(built.model, { draw: 0, elevation }).find(({ part }) => part === 'cannon-ball')!;
      const setup = built.design.data.cannon;
      const [forward, up] = setup.geometry.release;
      const [cos, sin] = direction(elevation);
      expect(ball.pose.origin[1]).toBeCloseTo(forward * cos - up * sin, 6);
      expect(ball.pose.origin[2]).toBeCloseTo(setup.geometry.pivotHeight + forward * sin + up * cos, 6);
      const fall = ball.pose.origin[2] - setup.field.surface - (setup.launcher.ballDiameter * 1000) / 2;
      expect(releaseOf(setup, elevation).height).toBeCloseTo(fall, 6);
    }
  });
});
