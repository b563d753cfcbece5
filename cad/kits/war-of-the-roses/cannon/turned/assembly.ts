import { lying } from '../../../../base/geometry/pose.ts';
import { direction } from '../../../../base/geometry/transform.ts';
import type { Pose } from '../../../../base/geometry/types.ts';
import { placeInstances } from '../../../../model/design/build.ts';
import type { Instance } from '../../../../model/design/part.ts';
import type { House } from '../drive/records.ts';
import type { Setting } from '../../../../ballistics/shot.ts';
import { barrelPose, onCarriage, piece } from '../carriage/assembly.ts';
import type { RingRole } from './barrel-size.ts';
import { DRAWS_PER_GAUGE, gaugeSeatOf } from './gauges.ts';
import type { CannonModel } from './model.ts';
import { ringName } from './rings.ts';

/** How far the two ends of the barrel part when it is exploded, and how far each ring parts from the next. */
const PARTING = 16;
const RING_SPREAD = 6;
/** The plunger and spring also rise, or the rings would hide them. */
const LIFT = 42;
const REAR_ROLES: ReadonlySet<RingRole> = new Set(['breech', 'chamber', 'back', 'stop', 'window']);

function stepOf(role: RingRole): `cannon-${string}` {
  if (role === 'muzzle') return 'cannon-muzzle';
  return REAR_ROLES.has(role) ? 'cannon-barrel' : 'cannon-nose';
}

function rings({ barrel }: CannonModel): Instance[] {
  const { runs, sheet } = barrel;
  const behind = runs.reduce((sum, run) => sum + (REAR_ROLES.has(run.role) ? run.count : 0), 0);
  let place = -behind;
  return runs.flatMap((run, index) =>
    Array.from({ length: run.count }, (_, ring) => {
      const middle = run.from + ((ring + 0.5) * (run.to - run.from)) / run.count;
      const spread = (place < 0 ? -PARTING : PARTING) + RING_SPREAD * place++;
      // Numbers face the breech, which leaves the muzzle's face clean.
      const pose: Pose = { origin: [0, 0, middle + sheet.thickness / 2], xAxis: [-1, 0, 0], yAxis: [0, 1, 0] };
      return piece(ringName(index), pose, [0, 0, spread], stepOf(run.role));
    }),
  );
}

function printedPieces({ barrel: { plunger } }: CannonModel): Instance[] {
  return [
    piece('cannon-breech', lying([0, 0, plunger.breechFace]), [0, 0, -45], 'cannon-barrel'),
    piece('cannon-chase', lying([0, 0, plunger.flangeFront]), [0, 0, 25], 'cannon-barrel'),
  ];
}

function railPieces({ barrel: { rail, sheet, muzzle } }: CannonModel): Instance[] {
  if (!rail) return [];
  return [
    piece(
      'cannon-rail',
      { origin: [0, rail.top - sheet.thickness, 0], xAxis: [0, 0, 1], yAxis: [1, 0, 0] },
      [0, 0, muzzle],
      'cannon-nose',
    ),
  ];
}

/** Standing on the barrel, with the finger for the nth of the gauges' draws at the back of the slot. */
export function gaugeInSlot(model: CannonModel, index: number, elevation: number): Instance {
  const { barrel } = model;
  const [forward, height] = gaugeSeatOf(barrel);
  const [cos, sin] = direction(-90 * (index % DRAWS_PER_GAUGE));
  const pose: Pose = {
    origin: [barrel.sheet.thickness / 2, height, forward],
    xAxis: [0, sin, cos],
    yAxis: [0, cos, -sin],
  };
  const gauge = piece(`gauge-${Math.floor(index / DRAWS_PER_GAUGE) + 1}`, pose, [0, 30, 0], 'cannon-fire');
  return placeInstances([gauge], barrelPose(model, elevation))[0]!;
}

/** All that swings with the barrel, in the barrel's axes. */
function swinging(model: CannonModel, draw: number): Instance[] {
  const { barrel } = model;
  const ballSpread = PARTING + RING_SPREAD * (barrel.runs.length - 1) + barrel.muzzle - barrel.ballAt + 10;
  return [
    piece('cannon-plunger', lying([0, 0, -draw]), [0, LIFT, 0], 'cannon-plunger'),
    piece(
      'cannon-spring',
      lying([0, 0, barrel.shimRoom]),
      [0, LIFT, barrel.plunger.tail - barrel.plunger.springSeat - 4],
      'cannon-plunger',
    ),
    ...(model.printed ? printedPieces(model) : rings(model)),
    ...railPieces(model),
    piece('cannon-ball', lying([0, -barrel.ballSag, barrel.ballAt - draw]), [0, 0, ballSpread], 'cannon-fire'),
  ];
}

/** One cannon, firing towards +y, with the origin on the table under its pivot. */
export function assembleCannon(
  model: CannonModel,
  { draw, elevation }: Setting,
  house: House = 'lancaster',
): Instance[] {
  return onCarriage(model, swinging(model, draw), elevation, house);
}
