import { greatest } from 'd3-array';
import { addVectors, cross, dot, scaleVector, vectorLength } from '../../../base/geometry/pose.ts';
import type { PointMap } from '../../../base/geometry/transform.ts';
import type { Point, Vector } from '../../../base/geometry/types.ts';
import { numberOf, vectorsAt, type DxfRecord } from './records.ts';

/** Where a point in space is seen on the paper. */
export type View = (point: Vector) => Point;

export const FROM_ABOVE: View = ([x, y]) => [x, y];

const UP: Vector = [0, 0, 1];
/** A plane is seen from above if it can be, else from the front, else from the right. */
const VIEWER: Vector = [1, -10, 100];
/** Entities that lie in the plane of their normal, and those whose points are given in space. */
const FLAT = new Set(['CIRCLE', 'ARC', 'ELLIPSE', 'LWPOLYLINE', 'HATCH', 'SOLID', 'INSERT', 'POLYLINE']);
const IN_SPACE = new Set(['LINE', 'SPLINE', 'VERTEX']);

const unit = (vector: Vector): Vector => scaleVector(vector, 1 / (vectorLength(vector) || 1));

export function normalOf(record: Pick<DxfRecord, 'tags'>): Vector {
  return unit([numberOf(record, 210), numberOf(record, 220), numberOf(record, 230, 1)]);
}

/** The DXF reference's "arbitrary axis algorithm". */
function axesAcross(normal: Vector): [Vector, Vector] {
  const upright = Math.abs(normal[0]) < 1 / 64 && Math.abs(normal[1]) < 1 / 64;
  const xAxis = unit(cross(upright ? [0, 1, 0] : UP, normal));
  return [xAxis, cross(normal, xAxis)];
}

/** Flat entities are drawn in axes of their own. Mirroring one in CAD turns its normal over, and so its x axis round. */
export function ownAxes(record: Pick<DxfRecord, 'tags'>, view: View): PointMap {
  const [xAxis, yAxis] = axesAcross(normalOf(record));
  const [across, up] = [view(xAxis), view(yAxis)];
  return ([x, y]) => [x * across[0] + y * up[0], x * across[1] + y * up[1]];
}

/** The normal of the one plane that holds all the points, if there is one. */
function commonPlane(points: readonly Vector[]): Vector | undefined {
  const spokes = points.map((point) => addVectors(point, scaleVector(points[0]!, -1)));
  const longest = greatest(spokes, vectorLength);
  const widest =
    longest &&
    greatest(
      spokes.map((spoke) => cross(unit(longest), spoke)),
      vectorLength,
    );
  if (!longest || !widest) return undefined;
  const [normal, slack] = [unit(widest), vectorLength(longest) / 1000];
  return vectorLength(widest) > slack && spokes.every((spoke) => Math.abs(dot(spoke, normal)) < slack)
    ? normal
    : undefined;
}

/** Looks square on at a sketch that was made on the front, the side or any other one plane. */
export function chooseView(records: readonly DxfRecord[]): View {
  const inSpace = records.filter(({ type }) => IN_SPACE.has(type));
  // A polyline in space has no normal of its own.
  const flat = records.filter((one) => FLAT.has(one.type) && !(one.type === 'POLYLINE' && numberOf(one, 70) & 8));
  const [normal = UP, ...others] = flat.map(normalOf);
  if (others.some((other) => Math.abs(dot(other, normal)) < 0.999)) return FROM_ABOVE;
  const plane =
    flat.length > 0 ? normal : commonPlane(inSpace.flatMap((one) => [...vectorsAt(one, 10), ...vectorsAt(one, 11)]));
  if (!plane || Math.abs(plane[2]) > 0.999) return FROM_ABOVE;
  const [across, up] = axesAcross(scaleVector(plane, Math.sign(dot(plane, VIEWER)) || 1));
  return (point) => [dot(point, across), dot(point, up)];
}
