import { lying, standing } from '../../../../base/geometry/pose.ts';
import { direction } from '../../../../base/geometry/transform.ts';
import type { Pose, Vector } from '../../../../base/geometry/types.ts';
import { placeInstances } from '../../../../model/design/build.ts';
import type { Instance } from '../../../../model/design/part.ts';
import type { House } from '../drive/records.ts';
import { halfGripOf, WASHER_THICKNESS } from './fasteners.ts';
import type { CarriageModel } from './model.ts';
import { cheekName, deckCentre } from './parts.ts';

/** How far each piece on the bolts moves outward, in the order that they come off. */
const OUTWARD = { nut: 78, washer: 66, pointer: 54, wheel: 54, cheek: 34, cradle: 16 };
export const SIDES = [-1, 1] as const;

export function piece(part: string, pose: Pose, explode: Vector, step: `cannon-${string}`): Instance {
  return { part, pose, explode, step };
}

/** The barrel's own axes in the cannon's: z up the bore, y above it, and so x to the gunner's left. */
export function barrelPose({ carriage }: CarriageModel, elevation: number): Pose {
  const { pivotAt, pivotDrop, pivotHeight } = carriage;
  const [cos, sin] = direction(elevation);
  return {
    origin: [0, -pivotAt * cos - pivotDrop * sin, pivotHeight - pivotAt * sin + pivotDrop * cos],
    xAxis: [-1, 0, 0],
    yAxis: [0, -sin, cos],
  };
}

/** In the barrel's axes: lying along it with its front outward. The part's x runs up the bore on both sides. */
export function facingOut(side: number, x: number, y: number, z: number): Pose {
  return { origin: [side * x, y, z], xAxis: [0, 0, 1], yAxis: [0, -side, 0] };
}

/** In the barrel's axes: upright along it, with the middle of its thickness at `x`. The part's x is the barrel's z. */
export function alongBarrel(x: number, thickness: number): Pose {
  return { origin: [x + thickness / 2, 0, 0], xAxis: [0, 0, 1], yAxis: [0, 1, 0] };
}

/** The cradle, the pointers and the two bolts, in the barrel's axes. */
function mountPieces(model: CarriageModel): Instance[] {
  const { pivotAt, pivotDrop, lockRadius, halfWidth, plate } = model.carriage;
  const grip = halfGripOf(model);
  const cradles = SIDES.map((side) => {
    const pose = alongBarrel(side * (halfWidth + plate.thickness / 2), plate.thickness);
    return piece('cannon-cradle', pose, [side * OUTWARD.cradle, 0, 0], 'cannon-cradle');
  });
  const onBolt = (part: string, side: number, x: number, z: number, travel: number): Instance =>
    piece(part, facingOut(side, x, -pivotDrop, z), [side * travel, 0, 0], 'cannon-mount');
  const bolts = [
    { z: pivotAt, nut: 'cannon-lock-nut' },
    { z: pivotAt - lockRadius, nut: 'cannon-wing-nut' },
  ].flatMap(({ z, nut }) => [
    onBolt('cannon-bolt', -1, -grip, z, -OUTWARD.washer - 2 * grip),
    onBolt(nut, -1, grip + WASHER_THICKNESS, z, OUTWARD.nut),
    onBolt('cannon-washer', -1, grip, z, OUTWARD.washer),
  ]);
  const pointers = SIDES.map((side) =>
    onBolt('cannon-pointer', side, grip - plate.thickness, pivotAt, OUTWARD.pointer),
  );
  return [...cradles, ...pointers, ...bolts];
}

function carriagePieces(model: CarriageModel, house: House): Instance[] {
  const { carriage } = model;
  const { halfGap, axleAt, wheelRadius } = carriage;
  const { thickness } = carriage.sheet;
  const [deckAt, deckHeight] = deckCentre(carriage);
  const sides = SIDES.flatMap((side) => {
    const at = (layer: number, y: number, z: number): Pose =>
      standing([side * (halfGap + (layer + 0.5) * thickness), y, z], thickness, 90 * side);
    const cheek = cheekName(model, side > 0 ? 'right' : 'left', house);
    return [
      piece(cheek, at(0, 0, 0), [side * OUTWARD.cheek, 0, 0], 'cannon-carriage'),
      piece('cannon-wheel', at(1, axleAt, wheelRadius), [side * OUTWARD.wheel, 0, 0], 'cannon-carriage'),
    ];
  });
  return [
    piece('cannon-axle', standing([0, axleAt, wheelRadius], thickness), [0, 0, 0], 'cannon-carriage'),
    piece('cannon-deck', lying([0, deckAt, deckHeight - thickness / 2]), [0, 0, 0], 'cannon-carriage'),
    ...sides,
  ];
}

/** A whole cannon, from its barrel's pieces in the barrel's axes. */
export function onCarriage(
  model: CarriageModel,
  barrel: readonly Instance[],
  elevation: number,
  house: House,
): Instance[] {
  const swinging = placeInstances([...barrel, ...mountPieces(model)], barrelPose(model, elevation));
  return [...carriagePieces(model, house), ...swinging];
}
