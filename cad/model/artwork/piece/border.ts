import { offset } from '../../../base/geometry/clip.ts';
import { convexHull } from '../../../base/geometry/hull.ts';
import { boundsOf } from '../../../base/geometry/measure.ts';
import { regionOf } from '../../../base/geometry/shapes.ts';
import { mapRegion } from '../../../base/geometry/transform.ts';
import type { Region } from '../../../base/geometry/types.ts';
import type { Artwork } from '../../../base/params/types.ts';
import { solid } from '../areas.ts';
import { SIZE } from '../drawing.ts';
import { CURVE_TOLERANCE } from '../sketch.ts';
import { stored, toUnit } from './piece.ts';

/** As shares of the picture's height: the border, and the curves that span its gaps, from tight to loose. */
const BORDER = 0.06;
const REACHES = [0.15, 0.3, 0.6];

/** One piece from a picture of separate shapes: it is cut round them all, as a sticker is, and they are engraved. */
export function bordered(unit: readonly Region[]): Omit<Artwork, 'fileName'> {
  const ink = unit.map((region) => mapRegion(region, ([x, y]) => [x * SIZE, y * SIZE]));
  const spanned = (reach: number): Region[] =>
    offset(solid(offset(solid(ink), (reach + BORDER) * SIZE, 'round')), -reach * SIZE, 'round');
  // A neck that is narrower than the two borders would snap.
  const isSound = (body: Region[]): boolean => body.length === 1 && offset(body, -BORDER * SIZE, 'round').length === 1;
  const reach = REACHES.find((one) => isSound(spanned(one)));
  const body = reach
    ? spanned(reach)
    : offset([regionOf(convexHull(ink.flatMap(({ outline }) => outline)))], BORDER * SIZE, 'round');
  const place = toUnit(boundsOf(body[0]!.outline), false);
  return { ...stored(body, (CURVE_TOLERANCE / 2) * SIZE, place)[0]!, engraved: stored(ink, 0.01, place) };
}
