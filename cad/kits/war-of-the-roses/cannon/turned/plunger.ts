import type { Point } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import type { SolidPart } from '../../../../model/design/part.ts';
import { sideView } from '../bought.ts';
import { cannonDrawStop } from '../params.ts';
import { barrelSizeOf, type PlungerSize } from './barrel-size.ts';
import { PLUNGER_MATERIALS, plungerDiameter, plungerGrip, plungerMaterial } from './params.ts';

export const CHAMFER = 0.4;

/** The groove behind the breech that fingers or a cord pull on. */
export function neckOf(size: PlungerSize): { from: number; to: number; diameter: number } {
  const to = size.breechFace - 1.5;
  return { from: size.tail + 0.4 * (to - size.tail), to, diameter: Math.round(6 * size.shankDiameter) / 10 };
}

/** [radius, z] from the tail to the tip, both ends on the axis. */
export function plungerProfile(size: PlungerSize): Point[] {
  const { tail, springSeat, flangeBack, flangeFront, tip } = size;
  const neck = neckOf(size);
  const shank = size.shankDiameter / 2;
  const nose = size.noseDiameter / 2;
  return [
    [0, tail],
    [shank - CHAMFER, tail],
    [shank, tail + CHAMFER],
    [shank, neck.from],
    [neck.diameter / 2, neck.from],
    [neck.diameter / 2, neck.to],
    [shank - CHAMFER, neck.to],
    [shank, neck.to + CHAMFER],
    [shank, springSeat],
    [size.bossDiameter / 2, springSeat],
    [size.bossDiameter / 2, flangeBack],
    [size.flangeDiameter / 2, flangeBack],
    [size.flangeDiameter / 2, flangeFront],
    [nose, flangeFront],
    [nose, tip - CHAMFER],
    [nose - CHAMFER, tip],
    [0, tip],
  ];
}

/** In grams, from its shape and material. */
export function turnedMassOf(values: Values): number {
  const profile = plungerProfile(barrelSizeOf(values).plunger);
  let volume = 0;
  profile.slice(1).forEach(([r1, z1], index) => {
    const [r0, z0] = profile[index]!;
    volume += (Math.PI * (z1 - z0) * (r0 * r0 + r0 * r1 + r1 * r1)) / 3;
  });
  return Math.round((volume * PLUNGER_MATERIALS[values.get(plungerMaterial)].density) / 10) / 100;
}

export function plungerPart(values: Values, mass: number): SolidPart {
  const size = barrelSizeOf(values).plunger;
  const { label, colour } = PLUNGER_MATERIALS[values.get(plungerMaterial)];
  const profile = plungerProfile(size);
  const shank = size.shankDiameter / 2;
  const middle = size.springSeat / 2;
  return {
    kind: 'solid',
    name: 'cannon-plunger',
    label: 'Plunger',
    process: 'turned',
    substance: label.toLowerCase(),
    colour,
    mass: mass,
    solid: { shape: 'revolve', profile },
    silhouette: { outline: sideView(profile), holes: [] },
    parameters: [plungerDiameter.key, plungerMaterial.key, 'plunger.mass', plungerGrip.key, cannonDrawStop.key],
    dimensions: [
      { from: [middle, -shank], to: [middle, shank], offset: 0, label: 'Shank', parameter: plungerDiameter.key },
      { from: [size.tail, shank], to: [size.breechFace, shank], offset: 4, label: 'Grip', parameter: plungerGrip.key },
    ],
  };
}
