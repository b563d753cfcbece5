import type { Size } from '../geometry/types.ts';
import type { Material } from '../materials/material.ts';
import type { FlatPart } from '../model/part.ts';
import { hasBackMarks, PIN_MARGIN } from './passes.ts';
import type { CutShape, NestJob } from './types.ts';

export interface Cutting {
  readonly part: FlatPart;
  readonly shape: CutShape;
  readonly count: number;
}

/** With `offcut`, that one piece is all the stock there is. */
export function nestJobOf(material: Material, cuttings: readonly Cutting[], bed: Size, offcut?: Size): NestJob {
  const owned = (offcut ? [{ ...offcut, count: 1 }] : material.offcuts).map(({ width, height, count = 1 }) => ({
    width,
    height,
    count,
    price: 0,
    owned: true,
  }));
  return {
    material: material.id,
    items: cuttings.map(({ part, shape, count }) => ({ part: part.name, outline: shape.outline, count })),
    stock: offcut ? owned : [...owned, ...material.stock.map((size) => ({ ...size, owned: false }))],
    bed,
    margin: cuttings.some(({ part }) => hasBackMarks(part)) ? Math.max(material.margin, PIN_MARGIN) : material.margin,
    gap: material.gap,
    grainLocked: material.grainLocked,
  };
}
