import type { Pose } from '../../base/geometry/types.ts';
import type { BrickSize } from './size.ts';

export const LONG_SIDES = ['near', 'far'] as const;
export type LongSide = (typeof LONG_SIDES)[number];

/** A long side of a brick, `depth` below the surface: centred, upright and facing outward. */
export function sidePose({ width, height }: BrickSize, side: LongSide, depth: number): Pose {
  const sign = side === 'near' ? 1 : -1;
  return { origin: [0, sign * (depth - width / 2), height / 2], xAxis: [sign, 0, 0], yAxis: [0, 0, 1] };
}

/** Both ends of a brick, `depth` below the surface: each is centred, upright and faces outward. */
export function endPoses({ length, height }: BrickSize, depth: number): Pose[] {
  return [1, -1].map((side) => ({
    origin: [side * (length / 2 - depth), 0, height / 2],
    xAxis: [0, side, 0],
    yAxis: [0, 0, 1],
  }));
}
