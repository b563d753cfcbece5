import { runs } from '../../../../testing/effort.ts';
import { describe, expect, it } from 'vitest';
import { addVectors, applyPose } from '../../../../base/geometry/pose.ts';
import { direction } from '../../../../base/geometry/transform.ts';
import type { Vector } from '../../../../base/geometry/types.ts';
import type { Changes } from '../../../../base/params/types.ts';
import type { Instance } from '../../../../model/design/part.ts';
import { findIntersections } from '../../../../model/solids/testing/intersections.ts';
import { releaseOf } from '../../../../ballistics/shot.ts';
import { build, posed, type Built } from '../testing/build.ts';
import { clashes, TOUCH } from '../testing/clashes.ts';
import { move, place } from '../../../../kit.ts';
import { barrelPose, upright } from '../carriage/mount.ts';
import { shareOfStrength } from '../stress.ts';
import { turnedStresses } from './build.ts';
import { runOf } from './size.ts';
import { gaugedDraws, gaugePose } from './works.ts';

const UNEVEN = { 'materials.mdf-eighth.thickness': 2.83, 'materials.mdf-quarter.thickness': 5.49 };

const DESIGNS: [string, Changes][] = [
  ['the default', {}],
  ['a printed barrel', { 'cannon.barrel': 'printed', ...UNEVEN }],
  ['a small ball and a short spring', { 'ball.diameter': 6, 'spring.coils': 4, 'cannon.drawStop': 4, ...UNEVEN }],
  ['a large ball and a long spring', { 'ball.diameter': 25, 'spring.coils': 30, 'cannon.drawStop': 20 }],
  ['the sheets swapped', { 'cannon.barrelMaterial': 'mdf-quarter', 'cannon.baseMaterial': 'acrylic-black' }],
  ['a preload and a steep barrel', { 'spring.preload': 3, 'cannon.maxElevation': 70, 'plunger.diameter': 9.5 }],
];

const inBarrel = ({ part }: Instance): boolean => /ring|rail|plunger|stop|ball|breech|chase/.test(part);

function barrelAt(built: Built, draw: number): Instance[] {
  return posed(built, { draw, elevation: 0 }).filter(inBarrel);
}

function moved(pieces: readonly Instance[], part: string, by: Vector): Instance[] {
  return pieces.map((piece) =>
    piece.part === part ? { ...piece, pose: { ...piece.pose, origin: addVectors(piece.pose.origin, by) } } : piece,
  );
}

describe.each(DESIGNS.slice(0, runs(DESIGNS.length)))('with %s', (_name, changes) => {
  const built = build(changes);
  const { size: barrel, carriage } = built;
  const { drawStop } = barrel.drawing;
  const inBarrelAxes = (name, pose, elevation = 0) =>
    move(place(built.flat(name), pose), barrelPose(carriage, elevation)).instances[0];

  it('has no errors, and no two pieces intersect as it is shown', async () => {
    expect(built.design.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    expect(await findIntersections(built.design, built.materials, TOUCH)).toEqual([]);
  });

  it('swings through its whole scale at full draw, clear of the carriage and the table', async () => {
    for (const elevation of [5, 40, carriage.maxElevation]) {
      const pieces = posed(built, { draw: drawStop, elevation });
      // The other rings lie within the cradle and the muzzle, and move with them.
      const outer = pieces.filter(({ part }) => !/ring-0[2-9]|ball/.test(part));
      expect(await clashes(built, outer)).toEqual([]);
      const knob = applyPose(pieces.find(({ part }) => part === 'cannon-plunger')!.pose, [0, 0, barrel.plunger.tail]);
      expect(knob[2]).toBeGreaterThanOrEqual(18);
    }
  });

  it('cannot be set beyond either end of its scale', async () => {
    for (const elevation of [3.5, carriage.maxElevation + 1.5]) {
      const pieces = posed(built, { draw: 0, elevation }).filter(({ part }) => /bolt|cheek/.test(part));
      expect(await clashes(built, pieces)).toContain('cannon-bolt / cannon-cheek-right-lancaster');
    }
  });

  it('keeps the plunger captive, and stops it at rest and at the draw stop', async () => {
    for (const draw of [-0.1, drawStop + 0.1]) {
      const pieces = barrelAt(built, draw).filter(({ part }) => part !== 'cannon-ball');
      expect((await clashes(built, pieces, 0.05)).join()).toContain(draw < 0 ? 'cannon-stop' : 'cannon-plunger');
    }
  });

  it('holds the ball on the nose, and lets it out only through the muzzle', async () => {
    const along = (mm: number): Vector => [0, mm, 0];
    const drawn = barrelAt(built, drawStop);
    expect(await clashes(built, moved(drawn, 'cannon-ball', along(-0.3)))).toEqual(['cannon-ball / cannon-plunger']);
    for (const travel of [drawStop + 3, drawStop + barrel.mount.muzzle - barrel.ball[0]]) {
      expect(await clashes(built, moved(drawn, 'cannon-ball', along(travel)))).toEqual([]);
    }
    expect(barrel.ball[0]).toBeLessThan(runOf(barrel, 'seat').to);
  });

  it('stops the draw where each gauge says', async () => {
    const draws = gaugedDraws(barrel);
    for (const index of [0, 5, draws.length - 1]) {
      const gauge = inBarrelAxes(`gauge-${Math.floor(index / 4) + 1}`, gaugePose(barrel, index % 4));
      expect(await clashes(built, [gauge, ...barrelAt(built, draws[index]!)], 0.01)).toEqual([]);
      const past = await clashes(built, [gauge, ...barrelAt(built, draws[index]! + 0.05)], 0.02);
      expect(past).toEqual([`cannon-plunger / ${gauge.part}`]);
    }
  });

  it('has a hook that catches the knob, clear of the carriage and the table at any elevation', async () => {
    const hookAt = (draw, elevation) =>
      inBarrelAxes('cannon-hook', upright(barrel.sheet.thickness / 2, 0, -draw), elevation);
    for (const [draw, elevation] of [
      [0, 5],
      [drawStop, Math.min(55, carriage.maxElevation)],
    ]) {
      const hook = hookAt(draw, elevation);
      const near = posed(built, { draw, elevation }).filter(({ part }) =>
        /plunger|ring-01|breech|deck|cheek/.test(part),
      );
      expect(await clashes(built, [hook, ...near])).toEqual([]);
      expect(
        Math.min(...built.flat('cannon-hook').outline.map(([x, y]) => applyPose(hook.pose, [x, y, 0])[2])),
      ).toBeGreaterThan(15);
    }
    const plunger = posed(built).filter(({ part }) => part === 'cannon-plunger');
    expect(await clashes(built, [hookAt(0.2, 0), ...plunger])).toEqual(['cannon-hook / cannon-plunger']);
  });

  it('releases the ball where ballistics says', () => {
    for (const elevation of [5, 45]) {
      const ball = posed(built, { draw: 0, elevation }).find(({ part }) => part === 'cannon-ball')!;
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

it('stops the designers’ spring within a third of the strength, which a short rubber would not', () => {
  const shares = ({ get, size }) => turnedStresses(get, size).map((one) => shareOfStrength(one, size.sheet));
  expect(Math.max(...shares(build()))).toBeLessThan(1 / 3);
  const hard = build({ 'cannon.stopLength': 4, 'cannon.drawStop': 11 });
  expect(Math.max(...shares(hard))).toBeGreaterThan(1 / 3);
  expect(hard.design.findings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('nose guide’s tabs') }),
  );
});

it('has shims for eight full coils, which measure 35.1 mm', () => {
  const [, ...lengths] = build().design.steps.find(({ id }) => id === 'cannon-take-up').table.rows[0];
  expect([lengths[0].mm, lengths.at(-1).mm]).toEqual([35.7, 33]);
});
