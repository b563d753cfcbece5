import type { Changes } from '../../../base/params/types.ts';
import {
  bandParams,
  driveParams,
  hasTypedRate,
  isBand,
  METRIC_SPRINGS,
  springParams,
  springPreload,
  springType,
} from '../cannon/drive/params.ts';
import { plungerChoices } from '../cannon/plunger-choices.ts';
import { plungerMass } from '../cannon/sizes.ts';
import type { Get } from '../../../kit/settings.ts';
import { ballParams } from '../cannon/drive/ball.ts';

/** What the user already owns, and Tune must leave as it is. */
export const HOLDS = ['spring', 'plunger', 'stop'] as const;
export type Hold = (typeof HOLDS)[number];

export const HOLD_NAMES: Readonly<Record<Hold, string>> = {
  spring: 'the spring',
  plunger: 'the plunger’s material and shank',
  stop: 'the draw stop',
};

/** More than 20 coils make a barrel too long for a table game. */
const COILS = [4, 5, 6, 8, 10, 12, 14, 16, 18, 20];
/** A band's stretch at rest, as shares of its length. */
const BAND_STRETCHES = [0.1, 0.25, 0.4, 0.6];

/** Whether it is sold by the length, so that another count of coils costs only a cut. */
function canBeCutAgain(get: Get): boolean {
  const source = get(springParams.definedBy);
  const isMeasured =
    source === 'wire' ||
    (!hasTypedRate(get) && [springParams.wireDiameter, springParams.outsideDiameter].some((size) => get.isSet(size)));
  return get(springType) === 'documented' && source !== 'rate' && !isMeasured;
}

/** A spring that was chosen from the list, or measured, is one that the user has. */
export function usualHolds(get: Get): Hold[] {
  return canBeCutAgain(get) ? [] : ['spring'];
}

function springsToTry(get: Get, isHeld: boolean): Changes[] {
  if (isBand(get)) {
    // Hooking the same band farther apart needs no new band.
    const stretches = BAND_STRETCHES.map((share) => Math.round(share * get(bandParams.length)));
    const counts = isHeld ? [{}] : [1, 2, 3].map((count) => ({ [bandParams.count.key]: count }));
    return counts.flatMap((count) => stretches.map((stretch) => ({ ...count, [springPreload.key]: stretch })));
  }
  if (isHeld) return [{}];
  if (get(springType) === 'documented' && get(springParams.definedBy) !== 'rate') {
    return [...new Set([get(springParams.coils), ...COILS])].map((coils) => ({ [springParams.coils.key]: coils }));
  }
  const listedSizes = Object.fromEntries(driveParams.map(({ key }) => [key, null]));
  // The ball follows the spring until it is set, and the user's balls stay what they are.
  const ball = { [ballParams.diameter.key]: get(ballParams.diameter) };
  return [{}, ...METRIC_SPRINGS.map((type) => ({ ...listedSizes, ...ball, [springType.key]: type }))];
}

/** Every spring with every plunger. A weighed mass is dropped, since any other cannon has another plunger. */
export function mechanismsToTry(get: Get, holds: readonly Hold[]): Changes[] {
  return springsToTry(get, holds.includes('spring')).flatMap((spring) => {
    const others = holds.includes('plunger') ? [] : plungerChoices(get.with(spring));
    return [{ [plungerMass.key]: null }, ...others].map((plunger) => ({ ...spring, ...plunger }));
  });
}
