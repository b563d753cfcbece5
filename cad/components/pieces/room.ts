import { crossingsAt, ringsOf } from '../../base/geometry/measure.ts';
import { bounds, type Point, type Region, type Size } from '../../kit/index.ts';

/** An upright rectangle about its centre. */
export interface Slot extends Size {
  readonly at: Point;
}

interface Scanline {
  readonly y: number;
  readonly left: number;
  readonly right: number;
}

const SCANLINES = 41;

/** The widest stretch of the shape at each of many heights. */
export function scan(regions: readonly Region[]): Scanline[] {
  if (regions.length === 0) return [];
  const [{ minY, height }, rings] = [bounds(regions), regions.flatMap(ringsOf)];
  return Array.from({ length: SCANLINES }, (_, step) => {
    const y = minY + height * (0.001 + (0.998 * step) / (SCANLINES - 1));
    const crossings = crossingsAt(rings, y);
    let widest = { y, left: 0, right: 0 };
    for (let at = 0; at + 1 < crossings.length; at += 2) {
      const [left, right] = [crossings[at]!, crossings[at + 1]!];
      if (right - left > widest.right - widest.left + 1e-3) widest = { y, left, right };
    }
    return widest;
  });
}

/** The rectangle within the shape that best holds something `aspect` times as wide as it is tall. */
export function largestSlot(lines: readonly Scanline[], aspect: number): Slot | undefined {
  let [best, bestFit]: [Slot | undefined, number] = [undefined, 0];
  lines.forEach((low, from) => {
    let { left, right } = low;
    for (let to = from + 1; to < lines.length; to++) {
      const high = lines[to]!;
      [left, right] = [Math.max(left, high.left), Math.min(right, high.right)];
      if (right <= left) break;
      const [width, height] = [right - left, high.y - low.y];
      const offCentre = Math.abs((from + to) / (lines.length - 1) - 1);
      const fit = (Math.min(width / aspect, height) + 0.02 * Math.sqrt(width * height)) * (1 - 0.1 * offCentre);
      if (fit > bestFit) [best, bestFit] = [{ at: [(left + right) / 2, (low.y + high.y) / 2], width, height }, fit];
    }
  });
  return best;
}
