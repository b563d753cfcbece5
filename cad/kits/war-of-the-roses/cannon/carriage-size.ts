import { paramGroup } from '../../../base/params/define.ts';
import type { Values } from '../../../base/params/types.ts';
import { materialOf, type Material } from '../../../model/materials/material.ts';
import { frameFor, LARGEST_WHEEL, wheelFor, type CarriageSize, type Mount } from './carriage/size.ts';
import { latchedSizeOf } from './latched/model.ts';
import { cannonBaseMaterial, cannonMaxElevation, isTurned } from './params.ts';
import { barrelSizeOf } from './turned/barrel-size.ts';
import { turnedMountOf } from './turned/mount.ts';

const group = paramGroup('Cannon');

function mountOf(values: Values): Mount {
  return isTurned(values) ? turnedMountOf(barrelSizeOf(values)) : latchedSizeOf(values).mount;
}

function baseSheetOf(values: Values): Material {
  return materialOf(values, values.get(cannonBaseMaterial));
}

function frameOf(values: Values): Omit<CarriageSize, 'trail'> {
  return frameFor(mountOf(values), baseSheetOf(values), values.get(cannonMaxElevation), values.get(cannonWheel));
}

export const cannonWheel = group.length('cannon.wheelDiameter', {
  label: 'Wheel diameter',
  help: 'The wheels are fixed, so that the cannon stays where it is put.',
  default: {
    follows: "the barrel's length and the base's thickness",
    value: (values) => wheelFor(mountOf(values), baseSheetOf(values)),
  },
  min: 20,
  max: LARGEST_WHEEL,
  advanced: true,
});

export const cannonTrail = group.length('cannon.trailLength', {
  label: 'Trail length',
  help: 'From the pivot to the back of the carriage. A short trail lets the cannon tip when it is drawn.',
  default: {
    follows: 'the height of the barrel',
    value: (values) => {
      const { leastTrail, steadyTrail } = frameOf(values);
      return Math.max(leastTrail, steadyTrail);
    },
  },
  min: 40,
  max: 600,
  advanced: true,
});

/** The carriage for whichever barrel the project has. */
export function carriageSizeOf(values: Values): CarriageSize {
  const frame = frameOf(values);
  // A trail with no room for its deck is refused by a finding, and must still be drawn.
  return { ...frame, trail: Math.max(values.get(cannonTrail), frame.leastTrail) };
}
