import { cross, scaleVector } from '../../../base/geometry/pose.ts';
import type { Point, Polyline, Vector } from '../../../base/geometry/types.ts';
import { bulgedLine, ellipseArc, nurbs, splineThrough, type Vertex } from './curves.ts';
import {
  damaged,
  numberOf,
  numbersOf,
  pointOf,
  splitAt,
  textOf,
  vectorAt,
  vectorsAt,
  type DxfRecord,
} from './records.ts';
import { FROM_ABOVE, normalOf, ownAxes, type View } from './view.ts';

type Tagged = Pick<DxfRecord, 'tags'>;

const DEGREES_PER_RADIAN = 180 / Math.PI;
const HIGHEST_DEGREE = 11;
const POLYLINE_FLAGS = { closed: 1, threeDimensional: 8, mesh: 16 | 64 };
/** A vertex that only steers a smoothed polyline. */
const FRAME_VERTEX = 16;
const HATCH_PATH_IS_POLYLINE = 2;

export const hasFlag = (record: Tagged, flag: number, code = 70): boolean => (numberOf(record, code) & flag) !== 0;

const unit = (vector: Vector): Vector => scaleVector(vector, 1 / (Math.hypot(...vector) || 1));

const vertexOf = (record: Tagged): Vertex => ({ at: pointOf(record, 10), bulge: numberOf(record, 42) });

function circular(record: Tagged, fromDeg: number, toDeg: number, sense = 1): Point[] {
  const radius = numberOf(record, 40);
  return ellipseArc(pointOf(record, 10), [radius, 0], [0, sense * radius], fromDeg, toDeg);
}

function ellipse(record: Tagged, view: View): Point[] {
  const major = vectorAt(record, 11);
  const minor = scaleVector(cross(normalOf(record), major), numberOf(record, 40, 1));
  const [from, to] = [numberOf(record, 41), numberOf(record, 42)];
  return ellipseArc(
    view(vectorAt(record, 10)),
    view(major),
    view(minor),
    from * DEGREES_PER_RADIAN,
    to * DEGREES_PER_RADIAN,
  );
}

function spline(record: Tagged, line: number, degree: number, weights: readonly number[], view = FROM_ABOVE): Point[] {
  const [controls, knots] = [vectorsAt(record, 10).map(view), numbersOf(record, 40)];
  if (controls.length === 0) {
    const ends = [12, 13].map((code) => {
      const [x, y] = unit([...view(vectorAt(record, code)), 0]);
      return x === 0 && y === 0 ? undefined : ([x, y] as const);
    });
    return splineThrough(vectorsAt(record, 11).map(view), hasFlag(record, POLYLINE_FLAGS.closed), ends);
  }
  const isSound =
    Number.isInteger(degree) &&
    degree >= 1 &&
    degree <= HIGHEST_DEGREE &&
    knots.length === controls.length + degree + 1 &&
    knots.every((knot, index) => knot >= (knots[index - 1] ?? knot)) &&
    weights.every((weight) => weight > 0);
  if (!isSound) throw damaged(line, "a spline's degree, knots and weights do not suit its points");
  return nurbs(degree, controls, knots, weights);
}

function hatchEdge(edge: Tagged, line: number): Point[] {
  // A clockwise edge's angles are measured clockwise.
  const sense = numberOf(edge, 73, 1) === 0 ? -1 : 1;
  const [from, to] = [numberOf(edge, 50), numberOf(edge, 51)];
  const kind = numberOf(edge, 72);
  if (kind === 1) return [pointOf(edge, 10), pointOf(edge, 11)];
  if (kind === 2) return circular(edge, from, to, sense);
  if (kind === 4) return spline(edge, line, numberOf(edge, 94), numbersOf(edge, 42));
  const [[x, y], ratio] = [pointOf(edge, 11), numberOf(edge, 40, 1)];
  // Unlike an ellipse entity's, these are true angles.
  const parameter = (degrees: number): number =>
    Math.atan2(Math.sin(degrees / DEGREES_PER_RADIAN), ratio * Math.cos(degrees / DEGREES_PER_RADIAN)) *
    DEGREES_PER_RADIAN;
  return ellipseArc(pointOf(edge, 10), [x, y], [-y * ratio * sense, x * ratio * sense], parameter(from), parameter(to));
}

/** An edge that runs out and straight back encloses nothing, and does not show. */
function withoutSpurs(edges: readonly Polyline[]): Polyline[] {
  const kept: Polyline[] = [];
  for (const edge of edges) {
    if (kept.at(-1)?.toReversed().join() === edge.join()) kept.pop();
    else kept.push(edge);
  }
  return kept;
}

/** The edges of a filled area, as loose lines. */
export function hatchLines(record: DxfRecord, view: View): Polyline[] {
  // The pattern's own lines and seed points follow the style.
  const end = record.tags.findIndex((tag) => tag.code === 75);
  const lines = splitAt(record.tags.slice(0, end < 0 ? undefined : end), 92).flatMap((path) =>
    hasFlag(path, HATCH_PATH_IS_POLYLINE, 92)
      ? [bulgedLine(splitAt(path.tags, 10).map(vertexOf), true)]
      : withoutSpurs(splitAt(path.tags, 72).map((edge) => hatchEdge(edge, record.line))),
  );
  const axes = ownAxes(record, view);
  return lines.map((line) => line.map(axes));
}

/** The line that an entity draws, or nothing for one that is no part of an outline, such as a dimension. */
export function lineOf(record: DxfRecord, vertices: readonly DxfRecord[], view: View): Polyline | undefined {
  const flat = (points: readonly Point[]): Polyline => points.map(ownAxes(record, view));
  switch (record.type) {
    case 'LINE':
      return [vectorAt(record, 10), vectorAt(record, 11)].map(view);
    case 'CIRCLE':
      return flat(circular(record, 0, 360));
    case 'ARC':
      return flat(circular(record, numberOf(record, 50), numberOf(record, 51)));
    case 'ELLIPSE':
      return ellipse(record, view);
    case 'SPLINE':
      return spline(record, record.line, numberOf(record, 71, 3), numbersOf(record, 41), view);
    case 'SOLID':
    case 'TRACE':
      // Its corners are given in the order of a Z, and a triangle may leave out the last.
      return flat([10, 11, textOf(record, 13) === undefined ? 12 : 13, 12, 10].map((code) => pointOf(record, code)));
    case 'LWPOLYLINE':
      return flat(bulgedLine(splitAt(record.tags, 10).map(vertexOf), hasFlag(record, POLYLINE_FLAGS.closed)));
    case 'POLYLINE': {
      const drawn = vertices.filter((vertex) => !hasFlag(vertex, FRAME_VERTEX));
      const isClosed = hasFlag(record, POLYLINE_FLAGS.closed);
      if (!hasFlag(record, POLYLINE_FLAGS.threeDimensional)) return flat(bulgedLine(drawn.map(vertexOf), isClosed));
      return bulgedLine(
        drawn.map((vertex) => ({ at: view(vectorAt(vertex, 10)), bulge: 0 })),
        isClosed,
      );
    }
    default:
      return undefined;
  }
}

/** Surfaces and solids, whose edges the file does not give as lines. */
export function isSurface(record: DxfRecord): boolean {
  if (record.type === 'POLYLINE') return hasFlag(record, POLYLINE_FLAGS.mesh);
  return ['REGION', '3DSOLID', 'BODY', 'MESH', '3DFACE'].includes(record.type);
}
