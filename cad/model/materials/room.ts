import type { Size } from '../../base/geometry/types.ts';
import { bedOf } from '../machines/machine.ts';
import type { Material } from './material.ts';
import { materialParamsOf } from './params.ts';
import type { Values } from '../../base/params/types.ts';

/** Kept in hand, in mm, so that rounding never decides whether a part fits. */
const SPARE = 0.2;

function landscape({ width, height }: Size): Size {
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

/** The largest finished part that each stock size gives within the bed, longer side first, roomiest first. */
export function roomsOn(values: Values, sheet: Material): Size[] {
  const bed = landscape(bedOf(values));
  const params = materialParamsOf(values, sheet.id);
  const lost = 2 * values.get(params.margin) + Math.max(values.get(params.kerf), values.get(params.kerfY)) + SPARE;
  const sold = values.get(params.stock);
  const stock: readonly Size[] = sold.length > 0 ? sold : values.get(params.offcuts);
  return (stock.length > 0 ? stock : [bed])
    .map(landscape)
    .map(({ width, height }) => ({
      width: Math.min(width, bed.width) - lost,
      height: Math.min(height, bed.height) - lost,
    }))
    .toSorted((a, b) => b.height * Math.abs(b.width) - a.height * Math.abs(a.width));
}
