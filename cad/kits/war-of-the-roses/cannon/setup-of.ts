import type { Point } from '../../../base/geometry/types.ts';
import type { Values } from '../../../base/params/types.ts';
import type { Battlefield, CannonSetup } from './drive/setup.ts';
import type { CannonGeometry } from '../../../ballistics/setup.ts';
import { launcherOf } from './drive/drive.ts';
import { carriageSizeOf } from './carriage-size.ts';
import { MIN_ELEVATION } from './carriage/size.ts';
import { KEY_RANGE, OVERDRAW } from './latched/dimensions.ts';
import { latchedSizeOf } from './latched/model.ts';
import { isTurned } from './params.ts';
import { plungerMass } from './plunger-mass.ts';
import { maxHeadingOf } from './printouts.ts';
import { cannonStandOff } from './stand-off.ts';
import { barrelSizeOf } from './turned/barrel-size.ts';
import { gaugeDrawsOf } from './turned/gauges.ts';
import { reader } from '../../../kit/settings.ts';

type BarrelGeometry = Pick<CannonGeometry, 'drawStop' | 'draws' | 'drawnBy' | 'overdraw' | 'sparePreload' | 'drift'> & {
  /** The ball's centre at release, in the barrel's axes. */
  readonly ball: Point;
};

function turnedGeometry(values: Values): BarrelGeometry {
  const { ballAt, ballSag, drawStop, shimRoom } = barrelSizeOf(values);
  return {
    ball: [ballAt, -ballSag],
    drawStop,
    draws: [...gaugeDrawsOf(values).toReversed(), drawStop],
    sparePreload: shimRoom,
    drift: {
      // Each keyed pair of rings grows by a whole error at each face, into the draw and the spring's room.
      thickness: { draw: -2, preload: 2, plungerMass: 0 },
      // Their notches widen by half an error at each end.
      kerf: { draw: 1, preload: -1, plungerMass: 0 },
    },
  };
}

function latchedGeometry(values: Values): BarrelGeometry {
  const { ball, notches, works, sheet } = latchedSizeOf(values);
  return {
    ball,
    drawStop: notches.at(-1)!,
    draws: notches,
    drawnBy: 'notch',
    overdraw: OVERDRAW,
    sparePreload: works.isBand ? 0 : KEY_RANGE,
    drift: {
      // Two pieces lie in line with a spring, and four with a band.
      thickness: { draw: 0, preload: works.isBand ? 4 : 2, plungerMass: values.get(plungerMass) / sheet.thickness },
      // Half an error for each cut edge that the force passes through.
      kerf: { draw: -2, preload: works.isBand ? -1 : -2, plungerMass: 0 },
    },
  };
}

/** What ballistics needs to know of the cannon. It builds no parts, so a tuner can call it thousands of times. */
export function cannonSetupOf(values: Values, field: Battlefield): CannonSetup {
  const { ball, ...barrel } = isTurned(values) ? turnedGeometry(values) : latchedGeometry(values);
  const carriage = carriageSizeOf(values);
  // The board's edge meets the wheels low down, so they overhang it.
  const edge = Math.min(field.surface, carriage.wheelRadius);
  return {
    launcher: launcherOf(reader(values), values.get(plungerMass)),
    geometry: {
      pivotHeight: carriage.pivotHeight,
      pivotSetback: carriage.axleAt + Math.sqrt(edge * (2 * carriage.wheelRadius - edge)) + values.get(cannonStandOff),
      standOff: values.get(cannonStandOff),
      release: [ball[0] - carriage.pivotAt, carriage.pivotDrop + ball[1]],
      baseWidth: carriage.width,
      minElevation: MIN_ELEVATION,
      maxElevation: carriage.maxElevation,
      elevationStep: 1,
      headingStep: 0.5,
      maxHeading: maxHeadingOf(carriage),
      ...barrel,
    },
    field,
  };
}
