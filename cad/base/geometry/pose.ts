import { direction } from './transform.ts';
import type { Pose, Vector } from './types.ts';

export function addVectors(a: Vector, b: Vector): Vector {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

export function scaleVector(vector: Vector, factor: number): Vector {
  return [vector[0] * factor, vector[1] * factor, vector[2] * factor];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function vectorLength(vector: Vector): number {
  return Math.sqrt(dot(vector, vector));
}

export function unitVector(vector: Vector): Vector {
  const length = vectorLength(vector);
  return [vector[0] / length, vector[1] / length, vector[2] / length];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function zAxisOf(pose: Pose): Vector {
  return cross(pose.xAxis, pose.yAxis);
}

/** Turns a direction as the pose does, without moving it. */
export function turnByPose(pose: Pose, turned: Vector): Vector {
  const { xAxis, yAxis } = pose;
  const zAxis = zAxisOf(pose);
  const along = (axis: 0 | 1 | 2): number =>
    xAxis[axis] * turned[0] + yAxis[axis] * turned[1] + zAxis[axis] * turned[2];
  return [along(0), along(1), along(2)];
}

export function applyPose(pose: Pose, point: Vector): Vector {
  return addVectors(pose.origin, turnByPose(pose, point));
}

/** The reverse of `applyPose`: a point over the table, in the pose's own axes. */
export function pointInPose(pose: Pose, point: Vector): Vector {
  const { origin } = pose;
  const from: Vector = [point[0] - origin[0], point[1] - origin[1], point[2] - origin[2]];
  return [dot(from, pose.xAxis), dot(from, pose.yAxis), dot(from, zAxisOf(pose))];
}

/** Where `inner` lies once the frame that it was given in is put at `outer`. */
export function composePoses(outer: Pose, inner: Pose): Pose {
  return {
    origin: applyPose(outer, inner.origin),
    xAxis: turnByPose(outer, inner.xAxis),
    yAxis: turnByPose(outer, inner.yAxis),
  };
}

/** Lying front up, turned anticlockwise as seen from above. */
export function lying(origin: Vector, headingDeg = 0): Pose {
  const [cos, sin] = direction(headingDeg);
  return { origin, xAxis: [cos, sin, 0], yAxis: [-sin, cos, 0] };
}

/** Standing with its y up and the middle of its thickness at `origin`. At heading 0 its front faces the near player. */
export function standing(origin: Vector, thickness: number, headingDeg = 0): Pose {
  const [cos, sin] = direction(headingDeg);
  return {
    origin: addVectors(origin, scaleVector([-sin, cos, 0], thickness / 2)),
    xAxis: [cos, sin, 0],
    yAxis: [0, 0, 1],
  };
}
