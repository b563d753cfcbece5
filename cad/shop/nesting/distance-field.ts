import { sum } from 'd3-array';
import { convexHull } from '../../base/geometry/hull.ts';
import { boundsOf, crossingsAt, distance, distanceToRing, signedArea } from '../../base/geometry/measure.ts';
import { thinRing } from '../../base/geometry/thin.ts';
import { translate } from '../../base/geometry/transform.ts';
import type { Point, Ring } from '../../base/geometry/types.ts';

// These are shares of the shape's size.
const CELL = 1 / 40;
const BORDER = 0.15;
const PROBE_SPACING = 0.45;
/** The spacing of points, as a share of their distance from a sharp corner. */
const TAPER = 0.5;
const MOST_CELLS = 10_000;

/**
 * A shape as a rigid body, measured from its centre: points round its edge, and a grid of distances to that edge. Two
 * bodies overlap where the points of one lie in the other's grid, at whatever angle, so nothing is kept for each pair.
 */
export interface DistanceField {
  /** In the shape's own coordinates. */
  readonly centre: Point;
  /** Of the ellipse that is most like it. `axis` is in radians. */
  readonly axis: number;
  readonly length: number;
  readonly breadth: number;
  /** The side of a square of its area. */
  readonly size: number;
  /** For each point in turn: x, y, and its distance along the edge. */
  readonly probes: Float64Array;
  /** Fewer, for a first look. Two sharp corners can cross between these. */
  readonly roughProbes: Float64Array;
  /** The x and y of each corner of its hull. */
  readonly corners: Float64Array;
  /** The largest circle inside. It tells when one body lies right on top of another. */
  readonly core: { readonly x: number; readonly y: number; readonly radius: number };
  /** By rows. Negative inside. */
  readonly distances: Float32Array;
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly bottom: number;
  readonly cell: number;
  /** How far the grid reaches beyond the shape. */
  readonly border: number;
}

/** Each corner, and points between them: `spacing` apart, but closer towards a sharp corner, from `least` up. */
function probesOf(ring: Ring, spacing: number, least = spacing): Float64Array {
  const isSharp = ring.map(([x, y], index) => {
    const [before, after] = [ring.at(index - 1)!, ring[(index + 1) % ring.length]!];
    return (before[0] - x) * (after[0] - x) + (before[1] - y) * (after[1] - y) > 0;
  });
  const probes: number[] = [];
  let along = 0;
  for (const [index, from] of ring.entries()) {
    const next = (index + 1) % ring.length;
    const to = ring[next]!;
    const length = distance(from, to);
    const stepAt = (at: number): number => {
      const toCorner = Math.min(isSharp[index] ? at : Infinity, isSharp[next] ? (length - at) / (1 + TAPER) : Infinity);
      return Math.min(spacing, Math.max(least, TAPER * toCorner));
    };
    for (let at = 0; at === 0 || at < length - least / 4; at += stepAt(at)) {
      const share = at / (length || 1);
      probes.push(from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), along + at);
    }
    along += length;
  }
  return Float64Array.from(probes);
}

/** Reading between the cells rounds corners off, so the cells about each are lowered until it reads as on the edge. */
function coverCorners({ distances, columns, left, bottom, cell }: DistanceField, ring: Ring): void {
  const edge = probesOf(ring, cell / 2);
  for (let i = 0; i < edge.length; i += 3) {
    const [x, y] = [(edge[i]! - left) / cell, (edge[i + 1]! - bottom) / cell];
    const [at, across, up] = [Math.floor(y) * columns + Math.floor(x), x % 1, y % 1];
    const cells = [at, at + 1, at + columns, at + columns + 1];
    const weights = [(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up];
    const excess =
      sum(cells, (each, index) => distances[each]! * weights[index]!) / sum(weights, (weight) => weight ** 2);
    if (excess > 0) for (const [index, each] of cells.entries()) distances[each]! -= excess * weights[index]!;
  }
}

/** The centroid, and the ellipse that has the same moments of area. */
function ellipseOf(ring: Ring): Pick<DistanceField, 'centre' | 'axis' | 'length' | 'breadth'> {
  const mean = (points: Ring, term: (a: Point, b: Point) => number): number =>
    sum(points, (a, index) => {
      const b = points[(index + 1) % points.length]!;
      return term(a, b) * (a[0] * b[1] - b[0] * a[1]);
    }) / signedArea(points);
  const centre: Point = [mean(ring, (a, b) => (a[0] + b[0]) / 6), mean(ring, (a, b) => (a[1] + b[1]) / 6)];
  const centred = translate(ring, -centre[0], -centre[1]);
  const moment = (i: 0 | 1, j: 0 | 1): number =>
    mean(centred, (a, b) => (2 * a[i] * a[j] + a[i] * b[j] + b[i] * a[j] + 2 * b[i] * b[j]) / 24);
  const [xx, xy, yy] = [moment(0, 0), moment(0, 1), moment(1, 1)];
  const spread = Math.hypot(xx - yy, 2 * xy);
  return {
    centre,
    axis: Math.atan2(2 * xy, xx - yy) / 2,
    length: Math.sqrt(8 * (xx + yy + spread)),
    breadth: Math.sqrt(8 * Math.max(0, xx + yy - spread)),
  };
}

/** It knows distances up to `reach` at least, and leaves out details of the outline that are under `tolerance`. */
export function distanceField(outline: Ring, reach: number, tolerance: number): DistanceField {
  const ellipse = ellipseOf(outline);
  const { centre } = ellipse;
  const ring = translate(thinRing(outline, tolerance), -centre[0], -centre[1]);
  const { minX, minY, width, height } = boundsOf(ring);
  const size = Math.sqrt(Math.abs(signedArea(ring)));
  const border = reach + BORDER * size;
  const [left, bottom, across, up] = [minX - border, minY - border, width + 2 * border, height + 2 * border];
  const cell = Math.max(CELL * size, Math.sqrt((across * up) / MOST_CELLS));
  const [columns, rows] = [Math.ceil(across / cell) + 1, Math.ceil(up / cell) + 1];
  const distances = new Float32Array(columns * rows);
  let core = { x: 0, y: 0, radius: 0 };
  for (let row = 0; row < rows; row++) {
    const y = bottom + row * cell;
    const crossings = crossingsAt([ring], y);
    for (let column = 0, away = Infinity; column < columns; column++) {
      const x = left + column * cell;
      const isInside = crossings.filter((crossing) => crossing < x).length % 2 === 1;
      away = distanceToRing([x, y], ring, away + 1.01 * cell);
      distances[row * columns + column] = isInside ? -away : away;
      if (isInside && away > core.radius) core = { x, y, radius: away };
    }
  }
  const spacing = Math.max(cell, Math.min(PROBE_SPACING * size, 1.5 * core.radius + reach));
  const field = {
    ...ellipse,
    size,
    roughProbes: probesOf(ring, spacing),
    probes: probesOf(ring, Math.max(cell, spacing / 2), Math.max(cell, reach)),
    corners: Float64Array.from(convexHull(ring).flat()),
    core,
    distances,
    columns,
    rows,
    left,
    bottom,
    cell,
    border,
  };
  coverCorners(field, ring);
  return field;
}
