import type { Bounds, Point, Ring } from './types.ts';

type Window = Pick<Bounds, 'minX' | 'minY' | 'maxX' | 'maxY'>;

/** A bit for each side of the window that the point is beyond, as in Cohen and Sutherland's line clipping. */
function outcode(point: Point, { minX, minY, maxX, maxY }: Window): number {
  return (point[0] < minX ? 1 : point[0] > maxX ? 2 : 0) | (point[1] < minY ? 4 : point[1] > maxY ? 8 : 0);
}

/** A ring of fewer corners that encloses just the same within the window. What it does outside has no meaning. */
export function croppedTo(ring: Ring, window: Window): Ring {
  if (ring.length === 0) return ring;
  const kept = [ring[0]!];
  const first = outcode(ring[0]!, window);
  let last = first;
  let own = outcode(ring[1 % ring.length]!, window);
  for (let index = 1; index < ring.length; index++) {
    const next = index + 1 < ring.length ? outcode(ring[index + 1]!, window) : first;
    if ((last & own & next) === 0) {
      kept.push(ring[index]!);
      last = own;
    }
    own = next;
  }
  return kept;
}
