// A model sheet, cut stroke by stroke.
import { subtract, union } from '../../../base/geometry/clip.ts';
import { boundsOf, distance, regionContains } from '../../../base/geometry/measure.ts';
import { rectangle, regionOf } from '../../../base/geometry/shapes.ts';

export const segmentsOf = (lines) => lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to]));
export const between = ([a, b], share) => [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];

function kerfOf([a, b]) {
  const [x, y] = [(0.1 * (b[0] - a[0])) / distance(a, b), (0.1 * (b[1] - a[1])) / distance(a, b)];
  return regionOf([
    [a[0] - x + y, a[1] - y - x],
    [b[0] + x + y, b[1] + y - x],
    [b[0] + x - y, b[1] + y + x],
    [a[0] - x - y, a[1] - y + x],
  ]);
}

const wholeSheet = (size) => [regionOf(rectangle(-5, -5, size.width + 10, size.height + 10))];
const hasDropped = (left, point) =>
  left.some((region) => boundsOf(region.outline).minX > -4 && regionContains(region, point));

/** Those of the points that lie in something that has dropped once all is cut. */
export function dropped(strokes, size, points) {
  const left = subtract(wholeSheet(size), union(segmentsOf(strokes).map(kerfOf)));
  return points.filter((point) => hasDropped(left, point));
}

/** The strokes at whose last millimetre the laser would be cutting something that has already dropped. */
export function looseStrokes(strokes, size) {
  let left = wholeSheet(size);
  return strokes.filter((stroke) => {
    const segments = segmentsOf([stroke]);
    const last = segments.findLastIndex(([a, b]) => distance(a, b) > 2);
    if (last < 0) return false;
    const pointBefore = (mm) => between(segments[last], 1 - mm / distance(...segments[last]));
    const nearlyDone = subtract(
      left,
      union([...segments.slice(0, last), [segments[last][0], pointBefore(1)]].map(kerfOf)),
    );
    left = subtract(left, union(segments.map(kerfOf)));
    return hasDropped(nearlyDone, pointBefore(0.5));
  });
}
