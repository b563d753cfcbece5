import { weakestPlace } from '../checks/webs.ts';
import { offset } from '../../base/geometry/clip.ts';
import { anticlockwise, distance as between, pointInside } from '../../base/geometry/measure.ts';
import { mitredOffset } from '../../base/geometry/mitre.ts';
import { slit, SLIT_PATH_WIDTH, slitLine } from '../../base/geometry/slit.ts';
import type { Point, Region, Ring } from '../../base/geometry/types.ts';
import type { CutShape } from './types.ts';

/** Most parts need only their edges moved, which takes a fraction of the time of a general offset. */
function grownDirectly(shape: Region, distance: number): Region | undefined {
  const outline = mitredOffset(anticlockwise(shape.outline), distance);
  const holes = shape.holes.map((hole) => mitredOffset(anticlockwise(hole), -distance));
  if (!outline || !holes.every((hole) => hole !== undefined)) return undefined;
  return weakestPlace({ outline, holes }, 0) ? undefined : { outline, holes };
}

function grownByClipper(shape: Region, distance: number): Region | undefined {
  const [grown, ...strays] = offset([shape], distance);
  if (!grown || strays.length > 0 || grown.holes.length < shape.holes.length) return undefined;
  return { outline: grown.outline, holes: grown.holes.map(anticlockwise) };
}

export const withoutSlits = ({ outline, holes }: Region): Region => ({
  outline,
  holes: holes.filter((hole) => !slitLine(hole)),
});

/** The beam runs down the middle of each, and stops half a kerf short of its ends. */
export function slitPaths({ holes }: Region, kerf: number): Ring[] {
  return holes.flatMap((hole) => {
    const [from, to] = slitLine(hole) ?? [];
    if (!from || !to) return [];
    const share = Math.min(0.25, kerf / 2 / between(from, to));
    const along = (at: number): Point => [from[0] + at * (to[0] - from[0]), from[1] + at * (to[1] - from[1])];
    return [slit(along(share), along(1 - share), SLIT_PATH_WIDTH)];
  });
}

/**
 * The one place where kerf is applied: the beam's centre runs half a kerf outside the finished shape.
 * Gives nothing when a hole is too narrow for the beam.
 */
export function cutShapeOf(shape: Region, kerf: number): CutShape | undefined {
  const whole = withoutSlits(shape);
  const grown = kerf === 0 ? whole : (grownDirectly(whole, kerf / 2) ?? grownByClipper(whole, kerf / 2));
  return (
    grown && { outline: grown.outline, holes: [...grown.holes, ...slitPaths(shape, kerf)], inside: pointInside(shape) }
  );
}
