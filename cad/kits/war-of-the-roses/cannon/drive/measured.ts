import type { CannonSetup } from './setup.ts';
import type { Values } from '../../../../base/params/types.ts';
import { CANNON_HOUSES, recordOf, type House } from './losses.ts';
import { withMeasured, type Measured } from '../../../../ballistics/measured.ts';

export function measuredOf(values: Values, house?: House): Measured {
  const { efficiency, friction, springError } = recordOf(house);
  return { efficiency: values.get(efficiency), friction: values.get(friction), springError: values.get(springError) };
}

/** Whether this house's cannon has values of its own, and does not only follow those for both. */
export function hasOwnValues(values: Values, house: House): boolean {
  const { efficiency, friction, springError, calibrated } = recordOf(house);
  return values.get(calibrated) || [efficiency, friction, springError].some((param) => values.isSet(param));
}

export function housesDiffer(values: Values): boolean {
  return CANNON_HOUSES.some((house) => hasOwnValues(values, house));
}

/** Each house has a card of its own once its cannon or the soldiers that it faces are its own. Undefined stands for both. */
export function cardHouses({ field }: CannonSetup, values: Values): readonly (House | undefined)[] {
  return housesDiffer(values) || field.soldiers ? CANNON_HOUSES : [undefined];
}

/** One house's cannon, facing the other's soldiers. It is the same object as `setup` while the houses are alike. */
export function houseSetupOf(setup: CannonSetup, values: Values, house: House | undefined): CannonSetup {
  if (!house) return setup;
  const { field } = setup;
  const enemy = field.soldiers?.[house === 'york' ? 'lancaster' : 'york'];
  const facing = enemy ? { ...setup, field: { ...field, pieces: { ...field.pieces, soldier: enemy } } } : setup;
  if (!hasOwnValues(values, house)) return facing;
  return { ...facing, launcher: withMeasured(setup.launcher, measuredOf(values, house)) };
}
