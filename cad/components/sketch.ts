import { reusing } from '../base/reuse.ts';
import { pathLines, pathRings } from '../base/geometry/path.ts';
import type { PointMap } from '../base/geometry/transform.ts';
import type { Point, Polyline, Region } from '../base/geometry/types.ts';

/** SVG path data on a page 100 units tall, with y down and x = 0 in the middle. */
export interface Sketch {
  readonly outline: string;
  readonly holes: readonly string[];
  readonly lines: string;
  readonly badge: { readonly at: Point; readonly radius: number };
}

/** In mm, standing on y = 0 and centred on x = 0. The plinth is 0.58 of the height wide and 0.09 tall. */
export interface Figure extends Region {
  /** To score. */
  readonly lines: readonly Polyline[];
  /** A circle that is clear of lines, for an emblem. */
  readonly badge: { readonly at: Point; readonly radius: number };
}

/** In the sketch's units: a sixth of a laser's spot on a figure of the usual size. No curve here is part of a fit. */
const TOLERANCE = 0.08;

export const drawFigure = reusing((sketch: Sketch, height: number): Figure => {
  const unit = height / 100;
  const map: PointMap = ([x, y]) => [x * unit, (100 - y) * unit];
  const tolerance = TOLERANCE * unit;
  return {
    outline: pathRings(sketch.outline, map, tolerance).flat(),
    holes: sketch.holes.flatMap((hole) => pathRings(hole, map, tolerance)),
    lines: pathLines(sketch.lines, map, tolerance),
    badge: { at: map(sketch.badge.at), radius: sketch.badge.radius * unit },
  };
});
