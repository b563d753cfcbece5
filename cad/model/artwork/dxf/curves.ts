import { sum } from 'd3-array';
import { distance } from '../../../base/geometry/measure.ts';
import { arc } from '../../../base/geometry/shapes.ts';
import { toDegrees } from '../../../base/geometry/transform.ts';
import type { Point } from '../../../base/geometry/types.ts';
import { CURVE_TOLERANCE, refuseIfMore, SKETCH_LIMITS } from '../sketch.ts';

/** The most chords for one span of a spline. A spline of many spans needs fewer for each. */
const CHORDS = { most: 64, least: 4, inAll: 1200 };

const chordsPerSpan = (spans: number): number =>
  Math.max(CHORDS.least, Math.min(CHORDS.most, Math.ceil(CHORDS.inAll / spans)));

/** From `centre + major` towards `centre + minor`. Equal angles make a whole turn. */
export function ellipseArc(centre: Point, major: Point, minor: Point, fromDeg: number, toDeg: number): Point[] {
  const turn = (((toDeg - fromDeg) % 360) + 360) % 360;
  // A whole ellipse is saved as 0 to 2π, rounded either way.
  const sweep = turn < 1e-4 ? 360 : turn;
  const from = fromDeg % 360;
  return arc([0, 0], 1, from, from + sweep, CURVE_TOLERANCE * (sweep / 360) ** 0.5).map(([cos, sin]) => [
    centre[0] + cos * major[0] + sin * minor[0],
    centre[1] + cos * major[1] + sin * minor[1],
  ]);
}

export interface Vertex {
  readonly at: Point;
  /** The tangent of a quarter of the angle that the next segment turns through, anticlockwise. */
  readonly bulge: number;
}

/** From a vertex up to, but not including, the next. */
function segment({ at, bulge }: Vertex, next: Point | undefined): Point[] {
  if (!next || Math.abs(bulge) < 1e-6) return [at];
  const [dx, dy] = [next[0] - at[0], next[1] - at[1]];
  const aside = (1 - bulge * bulge) / (4 * bulge);
  const centre: Point = [at[0] + dx / 2 - dy * aside, at[1] + dy / 2 + dx * aside];
  const major: Point = [at[0] - centre[0], at[1] - centre[1]];
  const minor: Point = [-major[1] * Math.sign(bulge), major[0] * Math.sign(bulge)];
  const sweep = Math.max(1e-4, toDegrees(4 * Math.atan(Math.abs(bulge))));
  return ellipseArc(centre, major, minor, 0, sweep).slice(0, -1);
}

export function bulgedLine(vertices: readonly Vertex[], isClosed: boolean): Point[] {
  const all = isClosed ? [...vertices, ...vertices.slice(0, 1)] : vertices;
  const points: Point[] = [];
  all.forEach((vertex, index) => {
    refuseIfMore(points.push(...segment(vertex, all[index + 1]?.at)), SKETCH_LIMITS.points, 'points');
  });
  return points;
}

/** A rational B-spline, by de Boor's method. It needs `controls.length + degree + 1` knots. */
export function nurbs(
  degree: number,
  controls: readonly Point[],
  knots: readonly number[],
  weights: readonly number[],
): Point[] {
  const pointAt = (span: number, t: number): Point => {
    const work = controls.slice(span - degree, span + 1).map(([x, y], index) => {
      const weight = weights[span - degree + index] ?? 1;
      return [x * weight, y * weight, weight];
    });
    for (let level = 1; level <= degree; level++) {
      for (let at = degree; at >= level; at--) {
        const from = knots[span - degree + at]!;
        const share = (t - from) / (knots[span + 1 + at - level]! - from);
        work[at] = work[at]!.map((value, axis) => (1 - share) * work[at - 1]![axis]! + share * value);
      }
    }
    const [x = 0, y = 0, weight = 1] = work[degree]!;
    return [x / weight, y / weight];
  };
  const chords = degree === 1 ? 1 : chordsPerSpan(controls.length - degree);
  refuseIfMore(chords * (controls.length - degree), SKETCH_LIMITS.points, 'points');
  const points: Point[] = [];
  for (let span = degree; span < controls.length; span++) {
    const [from, to] = [knots[span]!, knots[span + 1]!];
    if (to <= from) continue;
    for (let step = points.length === 0 ? 0 : 1; step <= chords; step++) {
      points.push(pointAt(span, from + ((to - from) * step) / chords));
    }
  }
  return points;
}

/** The smooth cubic through the points, paced by the distance between them, with any end directions that are given. */
export function splineThrough(
  given: readonly Point[],
  isClosed: boolean,
  ends: readonly (Point | undefined)[],
): Point[] {
  refuseIfMore(given.length, SKETCH_LIMITS.fitPoints, 'fit points in one spline');
  const all = isClosed ? [...given, ...given.slice(0, 1)] : given;
  const points = all.filter((point, index) => index === 0 || distance(point, all[index - 1]!) > 0);
  const spans = points.slice(1).map((to, index) => {
    const from = points[index]!;
    const length = distance(from, to);
    return { from, to, length, slope: [(to[0] - from[0]) / length, (to[1] - from[1]) / length] as Point };
  });
  const count = isClosed ? spans.length : points.length;
  const tangents = Array.from({ length: count }, (): Point => [0, 0]);
  const tangentAt = (index: number): Point => tangents.at(index % count)!;
  // Each tangent makes the curvature meet at its point. Every pass at least halves the error.
  for (let pass = 0; pass < 30 && spans.length > 0; pass++) {
    for (let index = 0; index < count; index++) {
      const sides = [
        { span: isClosed ? spans.at(index - 1) : spans[index - 1], other: tangentAt(index - 1) },
        { span: spans[index], other: tangentAt(index + 1) },
      ].flatMap(({ span, other }) => (span ? [{ ...span, other }] : []));
      const solve = (axis: 0 | 1): number =>
        sum(sides, ({ slope, other, length }) => (3 * slope[axis] - other[axis]) / length) /
        sum(sides, ({ length }) => 2 / length);
      tangents[index] = (sides.length === 1 ? ends[Math.sign(index)] : undefined) ?? [solve(0), solve(1)];
    }
  }
  const controls = spans.flatMap(({ from, to, length }, index): Point[] => {
    const [leaving, arriving] = [tangentAt(index), tangentAt(index + 1)];
    return [
      [from[0] + (leaving[0] * length) / 3, from[1] + (leaving[1] * length) / 3],
      [to[0] - (arriving[0] * length) / 3, to[1] - (arriving[1] * length) / 3],
      to,
    ];
  });
  const knots = [0, ...points.flatMap((_, index) => [index, index, index]), spans.length];
  return nurbs(3, [...points.slice(0, 1), ...controls], knots, []);
}
