import { circle, roundCorners } from '../../../../base/geometry/shapes.ts';
import { rotate, scale, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Ring } from '../../../../base/geometry/types.ts';
import { flatPart } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { cannonBarrelMaterial, cannonDrawStop } from '../params.ts';
import type { CannonModel } from './model.ts';

/** Where each pair of keyed rings is centred along the bore. */
function keyCentres({ barrel, keys }: CannonModel): number[] {
  return keys.map(([first]) => barrel.runs.find((run) => run.role === first)!.from + barrel.sheet.thickness);
}

/** The loose rings' slot from the first key to `end`, opened out to each key's own mortise. */
function slotOutline({ joints }: CannonModel, centres: readonly number[], end: number): Ring {
  const half = joints.loose.slotLength / 2;
  const side = joints.key.slotWidth / 2;
  const notch = rotate(joints.key.slot, 90).filter(([, y]) => y > 0);
  const rightToLeft = notch[0]![0] > 0 ? notch : notch.toReversed();
  const notches = centres.toReversed().flatMap((x) => translate([[side, half], ...rightToLeft, [-side, half]], x, 0));
  const top: Point[] = [[end, half], ...notches.slice(0, -1)];
  return [...top, ...scale(top, 1, -1).toReversed()];
}

/**
 * A plate on each side holds the rings by their tabs, in one long slot, and carries the two bolts. Its x is the
 * barrel's z. The spring's force goes from key to key through it, so no glue is loaded.
 */
export function cradlePart(model: CannonModel): FlatPart {
  const { barrel, carriage, joints, fits } = model;
  const { thickness } = barrel.sheet;
  const { pivotAt, pivotDrop, lockRadius, boss } = carriage;
  const web = Math.max(3, thickness) + 0.1 + Math.max(0, joints.loose.clearance) / 2;
  const centres = keyCentres(model);
  const slotStart = centres[0]!;
  const slotEnd = barrel.seatEnd + Math.max(0, joints.loose.clearance);

  const high = barrel.keyTab / 2 + fits.relief + web;
  const low = barrel.looseTab / 2 + web;
  const rise = high - low;
  const [back, front] = [slotStart - thickness - web, slotEnd + web];
  const bottom = -pivotDrop - boss;
  const keysEnd = Math.min(centres.at(-1)! + thickness + web, front - 0.5);
  const [dipFrom, dipTo] = [slotStart + thickness + web, centres[1]! - thickness - web];
  const dip: Point[] = [
    [dipTo, high],
    [dipTo - rise, low],
    [dipFrom + rise, low],
    [dipFrom, high],
  ];
  const nose = Math.max(front, pivotAt + boss + 1);
  const corners: Point[] = [
    [back, -high],
    [Math.min(slotStart, pivotAt - lockRadius - boss), bottom],
    [pivotAt + boss, bottom],
    [nose, -high],
    [nose, low],
    [keysEnd, high],
    ...(dipTo - dipFrom > 2 * rise + 2 ? dip : []),
    [back, high],
  ];
  return flatPart({
    name: 'cannon-cradle',
    label: 'Cradle plate',
    material: barrel.sheet.id,
    outline: roundCorners(corners, 2.5),
    holes: [
      slotOutline(model, centres, slotEnd),
      ...[pivotAt, pivotAt - lockRadius].map((x) => circle(model.boltHole / 2, [x, -pivotDrop])),
    ],
    parameters: [cannonBarrelMaterial.key, 'spring.coils', cannonDrawStop.key],
    dimensions: [{ from: [back, high], to: [nose, high], offset: 5, label: 'Length', parameter: 'spring.coils' }],
  });
}
