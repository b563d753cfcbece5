import { describe, expect, it } from 'vitest';
import { boundsOf, distanceToRing, regionContains } from '../../../base/geometry/measure.ts';
import { radians } from '../../../base/geometry/transform.ts';
import type { Point, Region } from '../../../base/geometry/types.ts';
import { build, buildLatched, plywood } from './testing/build.ts';

const BALLS = [6, 9.5, 12.7, 25];
const SHEETS = [2.5, 3, 4];

/** The step that stops a ball from rolling back at the lowest elevation. */
const stallingHeight = (radius: number): number => radius * (1 - Math.cos(radians(5)));

/** How high the ball's centre rides over a plate with a gap along y = 0, every 0.1 mm. It lies on the nearest edges. */
function rideAlong(plate: Region, radius: number, from: number, to: number): number[] {
  return Array.from({ length: Math.ceil((to - from) * 10) + 1 }, (_, step) => {
    const centre: Point = [Math.min(to, from + step / 10), 0];
    const gap = regionContains(plate, centre) ? 0 : distanceToRing(centre, plate.outline);
    return Math.sqrt(radius ** 2 - gap ** 2);
  });
}

const spreadOf = (heights: number[]): number => Math.max(...heights) - Math.min(...heights);

describe.each(SHEETS)('in a sheet of %f mm', (thickness) => {
  it.each(BALLS)('a latched cannon has no step under a ball of %f mm', (diameter) => {
    const built = buildLatched({ ...plywood(thickness), 'ball.diameter': diameter });
    const { ball, travel, muzzleAt } = built.size;
    const floor = built.flat('cannon-floor');
    const stroke = rideAlong(floor, diameter / 2, ball[0] - travel, muzzleAt - 0.3);
    expect(spreadOf(stroke)).toBeLessThan(stallingHeight(diameter / 2) / 3);
    expect(stroke[0] + built.size.floor).toBeCloseTo(ball[1], 3);
    expect(distanceToRing([0, ball[1]], built.flat('cannon-muzzle').holes[0]) - diameter / 2).toBeGreaterThan(0.9);
  });

  it.each(BALLS)('a turned cannon has no step under a ball of %f mm, which clears every ring', (diameter) => {
    const built = build({ 'materials.mdf-eighth.thickness': thickness, 'ball.diameter': diameter });
    const {
      ball: [ballAt],
      drawing: { drawStop },
      rail,
      runs,
    } = built.size;
    const part = built.flat('cannon-rail');
    const stroke = rideAlong(part, diameter / 2, ballAt - drawStop, ballAt);
    expect(boundsOf(part.outline).maxX).toBeGreaterThan(ballAt);
    expect(spreadOf(stroke)).toBeLessThan(stallingHeight(diameter / 2) / 3);
    const centre: Point = [0, rail!.top + stroke[0]];
    const ahead = runs.flatMap(({ role }, index) =>
      /throat|seat|muzzle/.test(role) ? [built.flat(`cannon-ring-${String(index + 1).padStart(2, '0')}`)] : [],
    );
    // Twice the play of a loose ring.
    for (const ring of ahead) expect(distanceToRing(centre, ring.holes[0]) - diameter / 2).toBeGreaterThan(0.3);
  });
});
