import type { Pose } from '../geometry/types.ts';

// oxfmt-ignore
export type Matrix = [
  number, number, number, number, number, number, number, number,
  number, number, number, number, number, number, number, number,
];

/** Column by column, as manifold and three.js take it. */
export function matrixOf({ origin, xAxis, yAxis }: Pose): Matrix {
  const [ax, ay, az] = xAxis;
  const [bx, by, bz] = yAxis;
  return [...xAxis, 0, ...yAxis, 0, ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx, 0, ...origin, 1];
}
