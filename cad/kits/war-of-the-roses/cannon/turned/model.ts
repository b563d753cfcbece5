import type { Values } from '../../../../base/params/types.ts';
import { clearanceOf } from '../../../../model/joints/fit.ts';
import { pegJoint, type PegJoint } from '../../../../model/joints/peg.ts';
import type { CarriageModel } from '../carriage/model.ts';
import { barrelSizeOf, type BarrelSize, type RingRole } from './barrel-size.ts';
import { cannonBarrel } from './params.ts';

/** A gauge must drop into its slot under its own weight, so it gets this on top of the slip fit. */
const GAUGE_PLAY = 0.15;

/** The sizes and joints that the cannon's parts share. */
export interface CannonModel extends CarriageModel {
  readonly barrel: BarrelSize;
  readonly printed: boolean;
  /** The pairs of rings that are pressed into notches of their own in the cradle. */
  readonly keys: readonly (readonly [RingRole, RingRole])[];
  readonly joints: CarriageModel['joints'] & Readonly<Record<'key' | 'loose', PegJoint>>;
  readonly gaugeSlot: number;
}

export function cannonModelOf(values: Values, base: CarriageModel): CannonModel {
  const barrel = barrelSizeOf(values);
  const { fits } = base;
  const printed = values.get(cannonBarrel) === 'printed';
  const ring = { pegSheet: barrel.sheet, slotSheet: barrel.sheet, fits };
  const pair = { ...barrel.sheet, thickness: 2 * barrel.sheet.thickness };
  const slip = Math.max(0, clearanceOf('slip', fits, [barrel.sheet]));
  return {
    ...base,
    barrel,
    printed,
    // A printed chamber is one piece with the breech, and a second key would fight the first.
    keys: [['breech', 'breech'], ...(printed ? [] : [['back', 'stop'] as const]), ['guide', 'throat']],
    joints: {
      ...base.joints,
      key: pegJoint({ ...ring, pegSheet: pair, width: barrel.keyTab, fit: 'press' }),
      loose: pegJoint({ ...ring, width: barrel.looseTab, fit: 'slip' }),
    },
    gaugeSlot: barrel.sheet.thickness + slip + GAUGE_PLAY,
  };
}
