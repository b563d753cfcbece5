import type { Values } from '../../../../base/params/types.ts';
import { clearanceOf, fitsOf, type Fits } from '../../../../model/joints/fit.ts';
import { pegJoint, type PegJoint, type PegSpec } from '../../../../model/joints/peg.ts';
import { hasFittings } from '../params.ts';
import { AXLE_PROUD, BOLT_DIAMETER, type CarriageSize } from './size.ts';

/** The sizes and joints that the carriage's parts share. */
export interface CarriageModel {
  readonly carriage: CarriageSize;
  readonly fits: Fits;
  readonly joints: Readonly<Record<'axle' | 'deck', PegJoint>>;
  readonly boltHole: number;
  /** Whether it has a heading pointer, sights, and its house's badge. */
  readonly fitted: boolean;
}

export function carriageModelOf(values: Values, carriage: CarriageSize): CarriageModel {
  const fits = fitsOf(values);
  const { sheet, plate, tenon } = carriage;
  const base: PegSpec = { pegSheet: sheet, slotSheet: sheet, width: tenon, fit: 'press', fits };
  return {
    carriage,
    fits,
    // One tenon goes through the cheek and on through the wheel.
    joints: { axle: pegJoint({ ...base, recess: -sheet.thickness - AXLE_PROUD }), deck: pegJoint(base) },
    boltHole: BOLT_DIAMETER + Math.max(0, clearanceOf('slip', fits, [plate])),
    fitted: hasFittings(values),
  };
}
