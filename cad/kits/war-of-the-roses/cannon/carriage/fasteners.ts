import { standing } from '../../../../base/geometry/pose.ts';
import { circle, regionOf, regularPolygon } from '../../../../base/geometry/shapes.ts';
import { scale } from '../../../../base/geometry/transform.ts';
import type { Point, Region } from '../../../../base/geometry/types.ts';
import type { Solid, SolidPart } from '../../../../model/design/part.ts';
import { boughtPart, sideView, STEEL, type BoughtSpec } from '../bought.ts';
import { cannonBarrelMaterial, cannonBaseMaterial } from '../params.ts';
import type { CarriageModel } from './model.ts';
import { BOLT_DIAMETER, WING_NUT_REACH } from './size.ts';

/** Usual sizes of M4 fasteners, in mm. */
export const WASHER_THICKNESS = 0.8;
const WASHER_RADIUS = 4.5;
const NUT_HEIGHT = 5;
const THREAD_TO_SPARE = 0.7;

/** From the outside of one pointer to the middle of the cannon. */
export function halfGripOf({ carriage }: CarriageModel): number {
  return carriage.halfGap + carriage.sheet.thickness + carriage.plate.thickness;
}

/** The next length that is commonly sold, for a bolt through this much and a washer. */
export function boltLengthFor(through: number): number {
  const needed = through + WASHER_THICKNESS + NUT_HEIGHT + THREAD_TO_SPARE;
  const step = needed > 60 ? 10 : 5;
  return Math.ceil(needed / step) * step;
}

export function boltLengthOf(model: CarriageModel): number {
  return boltLengthFor(2 * halfGripOf(model));
}

function steel(name: string, label: string, mass: number, solid: Solid): BoughtSpec {
  return { ...STEEL, name, label, mass, solid, parameters: [cannonBaseMaterial.key, cannonBarrelMaterial.key] };
}

/** It stands on z = 0 by the underside of its head, with its thread towards +z. */
export function boltPart(name: string, length: number): SolidPart {
  const thread = BOLT_DIAMETER / 2;
  const profile: Point[] = [
    [0, -3],
    [2.6, -3],
    [3.5, -2.2],
    [3.5, 0],
    [thread, 0],
    [thread, length],
    [0, length],
  ];
  return boughtPart(
    steel(name, `M4 bolt, ${length} mm`, 0.8 + 0.08 * length, { shape: 'revolve', profile }),
    sideView(profile),
  );
}

/** What holds the barrel in its carriage. Each stands on z = 0. */
export function fastenerParts(model: CarriageModel): SolidPart[] {
  const hole = circle(BOLT_DIAMETER / 2 + 0.05, [0, 0], 0.02);
  const nut = regionOf(regularPolygon(6, 4.04), [hole]);
  const washer = regionOf(circle(WASHER_RADIUS, [0, 0], 0.02), [hole]);
  const wing: Point[] = [
    [2.5, 0.5],
    [6, 2.5],
    [WING_NUT_REACH, 7],
    [WING_NUT_REACH - 1, 9.5],
    [6, 9.5],
    [2.5, 4],
  ];
  const wings = [wing, scale(wing, -1, 1)].map((ring) => regionOf(ring));
  const extrude = (regions: readonly Region[], height: number): Solid => ({ shape: 'extrude', regions, height });
  const wingNut: Solid = {
    shape: 'union',
    solids: [
      extrude([regionOf(circle(3.8, [0, 0], 0.02), [hole])], 4.5),
      { shape: 'placed', solid: extrude(wings, 1.6), pose: standing([0, 0, 0], 1.6) },
    ],
  };
  const wingView = [...wing.slice(1), ...scale(wing, -1, 1).slice(1).toReversed(), [-3.8, 0], [3.8, 0]] as Point[];
  return [
    boltPart('cannon-bolt', boltLengthOf(model)),
    boughtPart(steel('cannon-washer', 'M4 washer', 0.3, extrude([washer], WASHER_THICKNESS)), washer.outline, [hole]),
    boughtPart(steel('cannon-lock-nut', 'M4 lock nut', 1, extrude([nut], NUT_HEIGHT)), nut.outline, [hole]),
    boughtPart(steel('cannon-wing-nut', 'M4 wing nut', 2, wingNut), wingView),
  ];
}
