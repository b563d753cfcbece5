import type { Size } from '../geometry/types.ts';
import type { Material } from '../materials/material.ts';
import type { Cutting } from './cuttings.ts';
import { hasBackMarks, PIN_MARGIN } from './passes.ts';
import type { NestJob } from './types.ts';

/** With `offcut`, that one piece is all the stock there is. */
export function nestJobOf(
  material: Material,
  all: readonly Cutting[],
  quantities: ReadonlyMap<string, number>,
  bed: Size,
  offcut?: Size,
): NestJob {
  const cuttings = all.filter(({ part }) => part.material === material.id && (quantities.get(part.name) ?? 0) > 0);
  const owned = (offcut ? [{ ...offcut, count: 1 }] : material.offcuts).map(({ width, height, count = 1 }) => ({
    width,
    height,
    count,
    price: 0,
    owned: true,
  }));
  return {
    material: material.id,
    items: cuttings.map(({ part, shape }) => ({
      part: part.name,
      outline: shape.outline,
      count: quantities.get(part.name)!,
    })),
    stock: offcut ? owned : [...owned, ...material.stock.map((size) => ({ ...size, owned: false }))],
    bed,
    margin: cuttings.some(({ part }) => hasBackMarks(part)) ? Math.max(material.margin, PIN_MARGIN) : material.margin,
    gap: material.gap,
    grainLocked: material.grainLocked,
  };
}
