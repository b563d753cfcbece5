import type { Get } from 'siegeworks/kit';
import { MIN_ELEVATION } from './carriage/size.ts';
import { launcherOf } from './drive/drive.ts';
import type { Battlefield, CannonSetup } from './drive/setup.ts';
import { maxHeadingOf } from './printouts.ts';
import { barrelSize, carriageSize, plungerMass } from './sizes.ts';
import { cannonStandOff } from './stand-off.ts';

/** What ballistics needs to know of the cannon. It draws no parts, so Tune can call it thousands of times. */
export function cannonSetupOf(get: Get, field: Battlefield): CannonSetup {
  const [{ ball, drawing }, carriage, standOff] = [barrelSize(get), carriageSize(get), get(cannonStandOff)];
  // The board's edge meets the wheels low down, so they overhang it.
  const edge = Math.min(field.surface, carriage.wheelRadius);
  return {
    launcher: launcherOf(get, get(plungerMass)),
    geometry: {
      pivotHeight: carriage.pivotHeight,
      pivotSetback: carriage.axleAt + Math.sqrt(edge * (2 * carriage.wheelRadius - edge)) + standOff,
      standOff,
      release: [ball[0] - carriage.pivotAt, carriage.pivotDrop + ball[1]],
      baseWidth: carriage.width,
      minElevation: MIN_ELEVATION,
      maxElevation: carriage.maxElevation,
      elevationStep: 1,
      headingStep: 0.5,
      maxHeading: maxHeadingOf(carriage),
      ...drawing,
    },
    field,
  };
}
