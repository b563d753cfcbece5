import type { Changes, Get } from 'siegeworks/kit';
import { springOf } from './drive/spring.ts';
import { isTurned } from './params.ts';
import { plungerMass } from './sizes.ts';
import { plungerParams, SPRING_CLEARANCE } from './turned/params.ts';

/** Shank diameters as shares of the thickest that the spring takes. Acetal is not turned thin, since it bends. */
const SHANKS = { acetal: [0.68, 0.85], aluminium: [0.52, 0.68, 0.85, 1], steel: [0.42, 0.52, 0.68, 0.85, 1] };

/** Plungers that can be turned for this spring, from light to heavy, for a tuner to choose among. */
export function plungerChoices(get: Get): Changes[] {
  if (!isTurned(get)) return [];
  const thickest = springOf(get).insideDiameter - SPRING_CLEARANCE;
  return Object.entries(SHANKS).flatMap(([material, shares]) => {
    const diameters = new Set(shares.map((share) => Math.floor(2 * share * thickest) / 2));
    return [...diameters]
      .filter((diameter) => diameter >= 2.5 && diameter <= 28)
      .map((diameter) => ({
        [plungerParams.material.key]: material,
        [plungerParams.diameter.key]: diameter,
        [plungerMass.key]: null,
      }));
  });
}
