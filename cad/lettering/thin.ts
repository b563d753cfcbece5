import type { Point, Ring } from '../geometry/types.ts';

/** Drops points that lie within `tolerance` of what is left (Douglas and Peucker), unless the ring would collapse. */
export function thinRing(ring: Ring, tolerance: number): Ring {
  const kept: Point[] = [];
  const keepFrom = (first: number, last: number): void => {
    const [ax, ay] = ring[first]!;
    const [bx, by] = ring[last % ring.length]!;
    const chord = Math.hypot(bx - ax, by - ay);
    let [farthest, distance] = [0, tolerance];
    for (let i = first + 1; i < last; i++) {
      const [x, y] = ring[i]!;
      const off =
        chord === 0 ? Math.hypot(x - ax, y - ay) : Math.abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / chord;
      if (off > distance) [farthest, distance] = [i, off];
    }
    if (farthest === 0) kept.push(ring[first]!);
    else {
      keepFrom(first, farthest);
      keepFrom(farthest, last);
    }
  };
  keepFrom(0, ring.length);
  return kept.length > 2 ? kept : ring;
}
