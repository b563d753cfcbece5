import { offset } from '../geometry/clip.ts';
import { anticlockwise, pointInside } from '../geometry/measure.ts';
import type { Region } from '../geometry/types.ts';
import type { CutShape } from './types.ts';

/**
 * The one place where kerf is applied: the beam's centre runs half a kerf outside the finished shape.
 * Gives nothing when a hole is too narrow for the beam.
 */
export function cutShapeOf(shape: Region, kerf: number): CutShape | undefined {
  const inside = pointInside(shape);
  if (kerf === 0) return { outline: shape.outline, holes: shape.holes, inside };
  const [grown, ...strays] = offset([shape], kerf / 2);
  if (!grown || strays.length > 0 || grown.holes.length < shape.holes.length) return undefined;
  return { outline: grown.outline, holes: grown.holes.map(anticlockwise), inside };
}
