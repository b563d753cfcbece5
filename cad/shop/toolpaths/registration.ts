import { boundsOf } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Polyline, Size } from '../../base/geometry/types.ts';
import { inPlace, type OrderedPass } from './passes.ts';

export const TICK_LENGTH = 0.5;
/** Closer than this to an edge of the frame counts as reaching it. */
const REACHED = 0.005;

/**
 * Much laser software centres a drawing, or crops it to its lines, and so would put each pass of a sheet in a place
 * of its own. Passes whose lines have the same extent all land in one place.
 */
export interface Registration {
  /** The extent that all the sheet's passes share, once they have their ticks. */
  readonly frame: Bounds;
  /** Short lines to score, at each of two opposite corners that this pass does not reach by itself. */
  readonly ticks: readonly Polyline[];
}

export function extentOf({ shapes }: OrderedPass): Bounds {
  return boundsOf(Object.values(shapes).flat().flatMap(inPlace).flat());
}

function cornersOf({ minX, minY, maxX, maxY }: Bounds): Point[] {
  return [
    [minX, minY],
    [maxX, maxY],
  ];
}

/** Ticks lie along the frame's own edge, which is beyond every finished part. */
function ticksFor(own: Bounds, { minX, minY, maxX, maxY }: Bounds): Polyline[] {
  const tick = (x: number, y: number): Polyline => [
    [x, y],
    [x + TICK_LENGTH, y],
  ];
  return [
    ...(own.minX > minX + REACHED || own.maxY < maxY - REACHED ? [tick(minX, maxY)] : []),
    ...(own.maxX < maxX - REACHED || own.minY > minY + REACHED ? [tick(maxX - TICK_LENGTH, minY)] : []),
  ];
}

/** One for each pass, or none for a sheet that has a single pass. Passes that are run again line up with the `first`. */
export function registrationOf(passes: readonly OrderedPass[], sheet: Size, first = passes): Registration[] {
  if (passes === first && passes.length < 2) return [];
  const extents = passes.map(extentOf);
  const corners = (passes === first ? extents : first.map(extentOf))
    .filter(({ width }) => width >= 0)
    .flatMap(cornersOf);
  // A sheet that is turned over gets a frame that is the same from both faces, with the pins on its centre line.
  const turned = first.some(({ key }) => key === 'back') ? corners.map(([x, y]): Point => [sheet.width - x, y]) : [];
  const frame = boundsOf([...corners, ...turned]);
  return extents.map((own) => ({ frame, ticks: ticksFor(own, frame) }));
}
