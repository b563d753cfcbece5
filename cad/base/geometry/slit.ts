// A slit is a hole that is only as wide as the beam, so that what lies on either side of it can be snapped apart.
import { distance } from './measure.ts';
import type { Point, Ring } from './types.ts';

/** As it is drawn, in mm. As it is cut, it is one kerf wide. */
export const SLIT_WIDTH = 0.2;

/** The beam's way there and its way back lie this far apart, in mm, so that files can hold it as a closed shape. */
export const SLIT_PATH_WIDTH = 0.02;

/** A hole along this line. */
export function slit(from: Point, to: Point, width = SLIT_WIDTH): Point[] {
  const share = width / 2 / distance(from, to);
  const [x, y] = [(from[1] - to[1]) * share, (to[0] - from[0]) * share];
  return [
    [from[0] - x, from[1] - y],
    [to[0] - x, to[1] - y],
    [to[0] + x, to[1] + y],
    [from[0] + x, from[1] + y],
  ];
}

/** The line along a hole, if it is a slit of this width. */
export function slitLine(hole: Ring, width = SLIT_WIDTH): [Point, Point] | undefined {
  if (hole.length !== 4) return undefined;
  const ends = hole.flatMap((a, at): Point[] => {
    const b = hole[(at + 1) % 4]!;
    return Math.abs(distance(a, b) - width) < 1e-6 ? [[(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]] : [];
  });
  return ends.length === 2 && distance(ends[0]!, ends[1]!) > 1 ? [ends[0]!, ends[1]!] : undefined;
}
