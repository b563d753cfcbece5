import { intersect, offset, subtract } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf } from '../../base/geometry/measure.ts';
import { rectangle, regionOf, withoutRepeats } from '../../base/geometry/shapes.ts';
import { thinLine } from '../../base/geometry/thin.ts';
import type { Point, Region, Ring, Size } from '../../base/geometry/types.ts';
import { MOST_OFFCUT_CORNERS } from '../../base/params/validate.ts';
import { LEAST_OFFCUT } from './offcut.ts';
import type { Placement, Sheet } from './types.ts';

/** Less than this, in mm², is not worth shelf room. */
const LEAST_AREA = 3000;
/** How far a simplified outline may stray, in mm. Parts are grown by enough to cover it twice. */
const STRAY = 0.5;

/** An outline has no holes, so a region that surrounds parts gives up whatever lies to the left of them. */
function withoutHoles(region: Region, { height }: Size): Region[] {
  if (region.holes.length === 0) return [region];
  const { maxX } = boundsOf(region.holes.flat());
  return subtract([region], [regionOf(rectangle(0, 0, maxX, height))]);
}

/** The outline of the largest uncut stretch of a sheet, in the sheet's coordinates, if that is worth keeping. */
export function leftoverOf(
  sheet: Omit<Sheet, 'purchase'>,
  outlineOf: (placement: Placement) => Ring,
): Ring | undefined {
  const whole = regionOf(sheet.outline ?? rectangle(0, 0, sheet.width, sheet.height));
  const parts = sheet.placements.map((placement) => regionOf(thinLine(outlineOf(placement), STRAY)));
  const uncut = subtract([whole], offset(parts, 3 * STRAY));
  // Shrinking and growing again drops the webs between parts, and keeps the sheet's square corners.
  const wide = intersect(offset(offset(uncut, -LEAST_OFFCUT / 2, 'round'), LEAST_OFFCUT / 2), uncut);
  const [largest] = wide.flatMap((region) => withoutHoles(region, sheet)).sort((a, b) => areaOf(b) - areaOf(a));
  if (!largest || areaOf(largest) < LEAST_AREA) return undefined;
  const tenth = (length: number, most: number): number => Math.min(most, Math.round(10 * length) / 10);
  const outline = withoutRepeats(
    thinLine(largest.outline, STRAY).map(([x, y]): Point => [tenth(x, sheet.width), tenth(y, sheet.height)]),
  );
  return outline.length <= MOST_OFFCUT_CORNERS ? outline : undefined;
}
