import { boundsOf } from '../geometry/measure.ts';
import { rotate, turnAndMove } from '../geometry/transform.ts';
import type { Bounds, Ring } from '../geometry/types.ts';
import type { NestJob, Placement } from './types.ts';

/** Where a job's parts really lie, worked out from their placements alone. Unknown parts have no points. */
export interface Placed {
  readonly outline: (placement: Placement) => Ring;
  readonly bounds: (placement: Placement) => Bounds;
}

export function placedParts({ items }: NestJob): Placed {
  const outlines = new Map(items.map(({ part, outline }) => [part, outline]));
  const turned = new Map<string, Bounds>();
  return {
    outline: ({ part, rotationDeg, x, y }) => (outlines.get(part) ?? []).map(turnAndMove(rotationDeg, x, y)),
    bounds({ part, rotationDeg, x, y }) {
      const key = `${rotationDeg} ${part}`;
      let box = turned.get(key);
      if (!box) {
        const outline = outlines.get(part) ?? [];
        box = boundsOf(rotationDeg === 0 ? outline : rotate(outline, rotationDeg));
        turned.set(key, box);
      }
      const { minX, minY, maxX, maxY, width, height } = box;
      return { minX: minX + x, minY: minY + y, maxX: maxX + x, maxY: maxY + y, width, height };
    },
  };
}
