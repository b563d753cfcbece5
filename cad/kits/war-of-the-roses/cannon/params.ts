import { paramGroup } from '../../../base/params/define.ts';
import type { Values } from '../../../base/params/types.ts';
import { MATERIAL_OPTIONS, materialOf } from '../../../model/materials/material.ts';
import { LONGEST_DRAW, reachingDraw } from './latched/reach.ts';

const cannon = paramGroup('Cannon');

export const cannonAction = cannon.choice(
  'cannon.action',
  [
    { value: 'turned', label: 'Turned plunger (needs a lathe)' },
    { value: 'latched', label: 'Latched, with a trigger (laser only)' },
  ],
  {
    label: 'Cannon',
    help: 'The designers’ cannon has a metal plunger made on a lathe. The latched one is all cut from sheet, and has a trigger.',
    default: 'turned',
  },
);

export function isTurned(values: Values): boolean {
  return values.get(cannonAction) === 'turned';
}

export const cannonBarrelMaterial = cannon.choice('cannon.barrelMaterial', MATERIAL_OPTIONS, {
  label: 'Barrel material',
  help: 'For the barrel and its works, the cradle, the pointers and the range tag.',
  default: 'mdf-eighth',
});

export const cannonBaseMaterial = cannon.choice('cannon.baseMaterial', MATERIAL_OPTIONS, {
  label: 'Base material',
  help: 'For the carriage and its wheels.',
  default: {
    follows: 'the kind of cannon: a latched one is all of one sheet',
    value: (values) => (isTurned(values) ? 'mdf-quarter' : values.get(cannonBarrelMaterial)),
  },
});

export const cannonDrawStop = cannon.length('cannon.drawStop', {
  label: 'Draw stop',
  help: 'The longest draw, which on a latched cannon is its last notch. It limits both the range and the energy.',
  default: {
    follows: 'the kind of cannon, its spring and its ball',
    value: (values) =>
      isTurned(values) ? 7 : reachingDraw(values, materialOf(values, values.get(cannonBarrelMaterial))),
  },
  min: 2,
  max: LONGEST_DRAW,
});

export const cannonMaxElevation = cannon.number('cannon.maxElevation', 'angle', {
  label: 'Greatest elevation',
  help: 'A steeper barrel can drop a ball behind a wall, and needs a taller carriage.',
  default: { follows: 'the kind of cannon', value: (values) => (isTurned(values) ? 55 : 45) },
  min: 30,
  max: 70,
  advanced: true,
});

export const cannonFittings = cannon.toggle('cannon.fittings', {
  label: 'Sights, badges and shims',
  help: 'Sights, a heading pointer, each house’s rose, and room for shims behind the spring. It changes the plunger’s length.',
  default: true,
  advanced: true,
  applies: isTurned,
});

/** A latched cannon always has them. */
export function hasFittings(values: Values): boolean {
  return !isTurned(values) || values.get(cannonFittings);
}
