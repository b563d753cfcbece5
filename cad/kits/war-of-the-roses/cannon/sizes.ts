// The cannon as numbers. Nothing here draws a part, so Tune can ask for thousands of cannons.
import { follows, group, length, quantity, type Get } from 'siegeworks/kit';
import { LARGEST_WHEEL, sizeCarriage, usualWheel, type Carriage } from './carriage/size.ts';
import { driveOf } from './drive/drive.ts';
import { latchedStopTabs, sizeLatched, type LatchedSize } from './latched/size.ts';
import { cannon, isTurned, plungerWashers } from './params.ts';
import { SPARE_SHIMS } from './reach.ts';
import { shortestStop, TUBE } from './stress.ts';
import { sizeTurned, turnedStopTabs, type TurnedSize } from './turned/size.ts';

/** What the plunger brings to its stop from full draw, in mJ, with no ball, no losses and every shim in. */
export function stopEnergy(get: Get): number {
  const drive = driveOf(get);
  const spare = isTurned(get) ? SPARE_SHIMS : 0;
  // A preload goes on pushing while the rubber gives, by about 3 mm.
  return 1000 * (drive.workFrom(get(cannon.drawStop) + spare) - drive.workFrom(spare)) + 3 * drive.forceAt(0);
}

export const sizeParams = group('cannon', 'Cannon', {
  stopLength: length(
    follows('the spring’s energy and the barrel’s sheet', (get): number => {
      const stopTabs = isTurned(get) ? turnedStopTabs : latchedStopTabs;
      return shortestStop(stopEnergy(get), stopTabs(get(cannon.barrelMaterial)));
    }),
    {
      label: 'Rubber stop',
      help: 'The length of the silicone tube that stops the plunger. A longer one softens the blow. The turned cannon rounds it up to suit its rings.',
      min: TUBE.shortest,
      max: TUBE.longest,
      advanced: true,
    },
  ),
  wheelDiameter: length(
    follows("the barrel's length and the base's thickness", (get): number =>
      usualWheel(barrelSize(get).mount, get(cannon.baseMaterial)),
    ),
    {
      help: 'The wheels are fixed, so that the cannon stays where it is put.',
      min: 20,
      max: LARGEST_WHEEL,
      advanced: true,
    },
  ),
  trailLength: length(
    follows('the height of the barrel', (get): number => carriageSize(get, null).trail),
    {
      help: 'From the pivot to the back of the carriage. A short trail lets the cannon tip when it is drawn.',
      min: 40,
      max: 600,
      advanced: true,
    },
  ),
});

export const { mass: plungerMass } = group('plunger', 'Plunger', {
  mass: quantity(
    'mass',
    follows("the plunger's shape and material", (get): number => barrelSize(get).mass),
    {
      label: 'Plunger mass',
      help: 'Type in what the finished plunger weighs, with all that moves with it, for better predictions. It does not change the part.',
      min: 0.1,
      max: 2000,
    },
  ),
});

export function barrelSize(get: Get): TurnedSize | LatchedSize {
  const stopLength = get(sizeParams.stopLength);
  if (isTurned(get)) return sizeTurned(get, stopLength);
  const { barrelMaterial: sheet, drawStop } = get(cannon);
  return sizeLatched(get, { sheet, drawStop, stopLength, washers: get(plungerWashers) });
}

/** With a `trail` of null, it has the shortest that is sound. */
export function carriageSize(get: Get, trail: number | null = get(sizeParams.trailLength)): Carriage {
  const { baseMaterial: sheet, maxElevation } = get(cannon);
  return sizeCarriage(barrelSize(get).mount, { sheet, maxElevation, wheel: get(sizeParams.wheelDiameter), trail });
}
