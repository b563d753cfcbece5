import type { Changes, Values } from '../../../base/params/types.ts';
import { ballDiameter } from '../cannon/drive/ball.ts';
import { bandCount, bandLength } from '../cannon/drive/band-params.ts';
import {
  hasTypedRate,
  springCoils,
  springDiameter,
  springParams,
  springPreload,
  springSource,
  springWire,
} from '../cannon/drive/spring-params.ts';
import { isBand, METRIC_SPRINGS, springType } from '../cannon/drive/spring-types.ts';
import { plungerChoices } from '../cannon/plunger-choices.ts';
import { plungerMass } from '../cannon/plunger-mass.ts';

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
function canBeCutAgain(values: Values): boolean {
  const source = values.get(springSource);
  const isMeasured =
    source === 'wire' || (!hasTypedRate(values) && [springWire, springDiameter].some((size) => values.isSet(size)));
  return values.get(springType) === 'documented' && source !== 'rate' && !isMeasured;
}

/** A spring that was chosen from the list, or measured, is one that the user has. */
export function usualHolds(values: Values): Hold[] {
  return canBeCutAgain(values) ? [] : ['spring'];
}

function springsToTry(values: Values, isHeld: boolean): Changes[] {
  if (isBand(values)) {
    // Hooking the same band farther apart needs no new band.
    const stretches = BAND_STRETCHES.map((share) => Math.round(share * values.get(bandLength)));
    const counts = isHeld ? [{}] : [1, 2, 3].map((count) => ({ [bandCount.key]: count }));
    return counts.flatMap((count) => stretches.map((stretch) => ({ ...count, [springPreload.key]: stretch })));
  }
  if (isHeld) return [{}];
  if (values.get(springType) === 'documented' && values.get(springSource) !== 'rate') {
    return [...new Set([values.get(springCoils), ...COILS])].map((coils) => ({ [springCoils.key]: coils }));
  }
  const listedSizes = Object.fromEntries(springParams.map(({ key }) => [key, null]));
  // The ball follows the spring until it is set, and the user's balls stay what they are.
  const ball = { [ballDiameter.key]: values.get(ballDiameter) };
  return [{}, ...METRIC_SPRINGS.map((type) => ({ ...listedSizes, ...ball, [springType.key]: type }))];
}

/** Every spring with every plunger. A weighed mass is dropped, since any other cannon has another plunger. */
export function mechanismsToTry(values: Values, holds: readonly Hold[]): Changes[] {
  return springsToTry(values, holds.includes('spring')).flatMap((spring) => {
    const others = holds.includes('plunger') ? [] : plungerChoices(values.with(spring));
    return [{ [plungerMass.key]: null }, ...others].map((plunger) => ({ ...spring, ...plunger }));
  });
}
