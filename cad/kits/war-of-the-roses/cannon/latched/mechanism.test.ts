import { describe, expect, it } from 'vitest';
import { signedArea } from '../../../../base/geometry/measure.ts';
import { applyPose } from '../../../../base/geometry/pose.ts';
import { direction, rotate } from '../../../../base/geometry/transform.ts';
import type { Changes } from '../../../../base/params/types.ts';
import type { Instance } from '../../../../model/design/part.ts';
import { findIntersections } from '../../../../model/solids/testing/intersections.ts';
import { buildLatched, plywood, posed, type State } from '../testing/build.ts';
import { clashes, TOUCH } from '../testing/clashes.ts';

const DESIGNS: [string, Changes][] = [
  ['the documented spring in MDF', {}],
  ['a pen’s spring in thin plywood', { 'spring.type': 'pen', ...plywood(2.5) }],
  ['a rubber band', { 'spring.type': 'band', ...plywood(3) }],
  [
    'a large ball in thick plywood',
    {
      'spring.type': 'metric-12',
      'ball.diameter': 25,
      'ball.material': 'wood',
      'cannon.maxElevation': 70,
      ...plywood(4),
    },
  ],
];

describe.each(DESIGNS)('with %s', (_name, changes) => {
  const built = buildLatched(changes);
  const { size, carriage } = built;
  const { latch, travel, overrun } = size;
  const released = latch.releaseAngle;
  const only = (names: RegExp, state: State): Instance[] => posed(built, state).filter(({ part }) => names.test(part));
  const latchAt = (state: State): Promise<string[]> => clashes(built, only(/plunger|trigger$|roof/, state));
  const HELD = ['cannon-plunger / cannon-trigger'];

  it('has no two pieces that intersect', async () => {
    const instances = built.design.instances.slice(0, built.design.instances.length / 2);
    expect(await findIntersections({ parts: built.design.parts, instances }, built.materials, TOUCH)).toEqual([]);
  });

  it('moves from the draw stop into its rubber without touching anything', async () => {
    for (const draw of [travel, travel / 2, -overrun]) {
      const moving = draw > 0 ? /plunger|shank|collar|knob|weight|stop|ball/ : /plunger|shank|collar|knob|weight/;
      const pieces = only(new RegExp(`${moving.source}|breech|guide|roof|floor|side|muzzle|trigger$|-bolt`), { draw });
      expect(await clashes(built, pieces), `at a draw of ${draw}`).toEqual([]);
    }
  });

  it('keeps the plunger captive at both ends', async () => {
    for (const draw of [travel + 0.1, -overrun - 0.6])
      expect(await clashes(built, only(/plunger|side-left/, { draw }))).toEqual(['cannon-plunger / cannon-side-left']);
    expect(await clashes(built, only(/stop|guide/, { draw: -0.1 }))).toEqual(['cannon-guide / cannon-stop']);
  });

  it.each([1, 2, 3])('holds at notch %i, and lets go at the draw that ballistics is told', async (notch) => {
    const draw = built.design.data.cannon.geometry.draws[notch - 1]!;
    const held = draw - latch.camBack;
    expect(await latchAt({ notch, draw: held, lift: 0 })).toEqual([]);
    expect(await latchAt({ notch, draw: held - 0.1, lift: 0 })).toEqual(HELD);
    // It cannot lift without pushing the plunger back, so the spring holds it down with no help from friction.
    expect(await latchAt({ notch, draw: held, lift: released / 2 })).toEqual(HELD);
    for (const share of [0, 0.5, 0.95]) expect(await latchAt({ notch, draw, lift: share * released })).toEqual([]);
    expect(await latchAt({ notch, draw: draw - 0.2, lift: 0.95 * released })).toEqual(HELD);
    expect(await latchAt({ notch, draw: draw - 1, lift: released })).toEqual([]);
  });

  it('lifts its trigger right out, to slide it to another notch', async () => {
    for (const [notch, share] of [
      [1, 0.5],
      [3, 0.8],
      [1.5, 1],
      [3, 1],
    ]) {
      const pieces = only(/trigger$|roof|side|muzzle|collar|plunger/, { notch, lift: share * latch.liftAngle });
      expect(await clashes(built, pieces)).toEqual([]);
    }
    expect(await latchAt({ notch: 1.5, lift: released })).toEqual(['cannon-roof / cannon-trigger']);
  });

  it('has a trigger that falls by its own weight at every elevation', () => {
    const { outline } = built.flat('cannon-trigger');
    const moment = [0, 1].map((axis) =>
      outline.reduce((sum, a, at) => {
        const b = outline[(at + 1) % outline.length]!;
        return sum + (a[0] * b[1] - b[0] * a[1]) * ((a[axis] + b[axis]) / 3);
      }, 0),
    );
    for (const elevation of [5, carriage.maxElevation]) {
      const [cos, sin] = direction(elevation);
      // Its weight acts well behind the bolt, so that friction there cannot hold it up.
      expect((moment[0] * cos - moment[1] * sin) / (2 * signedArea(outline))).toBeLessThan(-3);
    }
  });

  it('swings through its whole scale at full draw, clear of the carriage and the table', async () => {
    for (const elevation of [5, carriage.maxElevation]) {
      const pieces = posed(built, { draw: travel, elevation, notch: 3, lift: released });
      expect(
        await clashes(
          built,
          pieces.filter(({ part }) => !/weight|stop|collar|ball|roof|washer/.test(part)),
        ),
      ).toEqual([]);
      const plunger = pieces.find(({ part }) => part === 'cannon-plunger')!;
      expect(applyPose(plunger.pose, [size.tail, 0, 0])[2]).toBeGreaterThan(16);
    }
  });

  it('releases the ball where ballistics says', () => {
    const { pivotHeight, release } = built.design.data.cannon.geometry;
    const ball = posed(built, { draw: 0, elevation: 30, notch: 1, lift: 0 }).find(
      ({ part }) => part === 'cannon-ball',
    )!;
    const [forward, up] = rotate([release], 30)[0]!;
    expect(ball.pose.origin).toEqual([0, forward, pivotHeight + up].map((mm) => expect.closeTo(mm, 6)));
  });
});
