// The core's geometry, widened to take whatever a kit has drawn.
import { sum } from 'd3-array';
import * as clip from '../base/geometry/clip.ts';
import { areaOf, boundsOf } from '../base/geometry/measure.ts';
import {
  addVectors,
  applyPose,
  composePoses,
  cross,
  dot,
  pointInPose,
  scaleVector,
  zAxisOf,
} from '../base/geometry/pose.ts';
import { mapRegion, turnAndMove, type PointMap } from '../base/geometry/transform.ts';
import type { Bounds, Point, Polyline, Region } from '../base/geometry/types.ts';
import { mapMark } from '../model/design/build.ts';
import type { Mark } from '../model/design/part.ts';
import { regionsOfShape, type Shape } from '../model/panels/shape.ts';

/** A point, an outline or line, an outline with holes, a mark, or a list of any of them. */
export type Drawn = Point | Region | Mark | readonly Drawn[];

export type Moved<T> = T extends Point
  ? Point
  : T extends readonly (infer Item)[]
    ? Moved<Item>[]
    : T extends Mark
      ? Mark
      : Region;

const isList = (drawn: Drawn): drawn is Point | readonly Drawn[] => Array.isArray(drawn);
const isPoint = (list: Point | readonly Drawn[]): list is Point => typeof list.at(0) === 'number';

function mapped(drawn: Drawn, map: PointMap): Drawn {
  if (isList(drawn)) return isPoint(drawn) ? map(drawn) : drawn.map((item) => mapped(item, map));
  return 'operation' in drawn ? mapMark(drawn, map) : mapRegion(drawn, map);
}

/** Puts each of its points through `map`. */
export function transform<T extends Drawn>(drawn: T, map: PointMap): Moved<T> {
  return mapped(drawn, map) as Moved<T>;
}

/** With `degrees`, it is first turned anticlockwise about the origin. */
export function translate<T extends Drawn>(drawn: T, x: number, y: number, degrees = 0): Moved<T> {
  return transform(drawn, turnAndMove(degrees, x, y));
}

/** Anticlockwise, about the origin. */
export function rotate<T extends Drawn>(drawn: T, degrees: number): Moved<T> {
  return translate(drawn, 0, 0, degrees);
}

/** About the origin. A negative factor mirrors. */
export function scale<T extends Drawn>(drawn: T, x: number, y: number = x): Moved<T> {
  return transform(drawn, (point) => [point[0] * x, point[1] * y]);
}

export function union(...shapes: readonly Shape[]): Region[] {
  return clip.union(regionsOfShape(shapes));
}

export function subtract(shape: Shape, ...tools: readonly Shape[]): Region[] {
  return clip.subtract(regionsOfShape(shape), regionsOfShape(tools));
}

export function intersect(shape: Shape, other: Shape): Region[] {
  return clip.intersect(regionsOfShape(shape), regionsOfShape(other));
}

/** Grows it by `distance` all round, or shrinks it when that is negative. */
export function offset(shape: Shape, distance: number, corners: 'sharp' | 'round' = 'sharp'): Region[] {
  return clip.offset(regionsOfShape(shape), distance, corners);
}

/** The stretches of the lines that lie inside the shape, or outside it. */
export function clipLines(lines: readonly Polyline[], shape: Shape, keep: 'inside' | 'outside' = 'inside'): Polyline[] {
  return clip.clipLines(lines, regionsOfShape(shape), keep);
}

export function bounds(shape: Shape): Bounds {
  const outlines = regionsOfShape(shape).map(({ outline }) => outline);
  if (outlines.length === 1) return boundsOf(outlines[0]!);
  const boxes = outlines.filter((outline) => outline.length > 0).map(boundsOf);
  return boundsOf(boxes.map((box): Point => [box.minX, box.minY]).concat(boxes.map((box) => [box.maxX, box.maxY])));
}

/** In mm², less its holes. */
export function area(shape: Shape): number {
  return sum(regionsOfShape(shape), areaOf);
}

/** Sums with `[x, y, z]` and with poses. */
export const space = {
  add: addVectors,
  scale: scaleVector,
  dot,
  cross,
  /** Where a pose that was given in a frame of its own lies, once that frame is put at the first. */
  compose: composePoses,
  /** From a pose's own axes to the table's. */
  toWorld: applyPose,
  toLocal: pointInPose,
  /** The way that a part at this pose faces. */
  normal: zAxisOf,
};
