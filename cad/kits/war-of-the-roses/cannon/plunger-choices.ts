import type { Changes, Values } from '../../../base/params/types.ts';
import { springOf } from './drive/spring.ts';
import { isTurned } from './params.ts';
import { plungerMass } from './plunger-mass.ts';
import { plungerDiameter, plungerMaterial, SPRING_CLEARANCE } from './turned/params.ts';
import { reader } from '../../../kit/settings.ts';

/** Shank diameters as shares of the thickest that the spring takes. Acetal is not turned thin, since it bends. */
const SHANKS = { acetal: [0.68, 0.85], aluminium: [0.52, 0.68, 0.85, 1], steel: [0.42, 0.52, 0.68, 0.85, 1] };

/** Plungers that can be turned for this spring, from light to heavy, for a tuner to choose among. */
export function plungerChoices(values: Values): Changes[] {
  if (!isTurned(values)) return [];
  const thickest = springOf(reader(values)).insideDiameter - SPRING_CLEARANCE;
  return Object.entries(SHANKS).flatMap(([material, shares]) => {
    const diameters = new Set(shares.map((share) => Math.floor(2 * share * thickest) / 2));
    return [...diameters]
      .filter((diameter) => diameter >= 2.5 && diameter <= 28)
      .map((diameter) => ({
        [plungerMaterial.key]: material,
        [plungerDiameter.key]: diameter,
        [plungerMass.key]: null,
      }));
  });
}
