import { ballistics, type Get } from 'siegeworks/kit';
import type { CannonSetup } from './setup.ts';
import { CANNON_HOUSES, recordOf, type House } from './records.ts';

export function measuredOf(get: Get, house?: House): ballistics.Measured {
  const { efficiency, friction, springError } = recordOf(house);
  return { efficiency: get(efficiency), friction: get(friction), springError: get(springError) };
}

/** Whether this house's cannon has values of its own, and does not only follow those for both. */
export function hasOwnValues(get: Get, house: House): boolean {
  const { efficiency, friction, springError, calibrated } = recordOf(house);
  return get(calibrated) || [efficiency, friction, springError].some((param) => get.isSet(param));
}

export function housesDiffer(get: Get): boolean {
  return CANNON_HOUSES.some((house) => hasOwnValues(get, house));
}

/** Each house has a card of its own once its cannon or the soldiers that it faces are its own. Undefined stands for both. */
export function cardHouses({ field }: CannonSetup, get: Get): readonly (House | undefined)[] {
  return housesDiffer(get) || field.soldiers ? CANNON_HOUSES : [undefined];
}

/** One house's cannon, facing the other's soldiers. It is the same object as `setup` while the houses are alike. */
export function houseSetupOf(setup: CannonSetup, get: Get, house: House | undefined): CannonSetup {
  if (!house) return setup;
  const { field } = setup;
  const enemy = field.soldiers?.[house === 'york' ? 'lancaster' : 'york'];
  const facing = enemy ? { ...setup, field: { ...field, pieces: { ...field.pieces, soldier: enemy } } } : setup;
  if (!hasOwnValues(get, house)) return facing;
  return { ...facing, launcher: ballistics.withMeasured(setup.launcher, measuredOf(get, house)) };
}
