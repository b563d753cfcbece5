import { subtract, union } from '../../../../base/geometry/clip.ts';
import {
  arc,
  circle,
  rectangle,
  regionOf,
  roundedRectangle,
  withoutRepeats,
} from '../../../../base/geometry/shapes.ts';
import { rotate, scale, toDegrees, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Region } from '../../../../base/geometry/types.ts';
import { flatPart, score } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { cannonBarrelMaterial, cannonDrawStop } from '../params.ts';
import type { Rail, RingRole, RingRun } from './barrel-size.ts';
import type { CannonModel } from './model.ts';
import { cannonBallPath, cannonBore, cannonWall, plungerDiameter } from './params.ts';
import { ballParams } from '../drive/ball.ts';

/** How much of a ring bears on the cradle above and below its tab. */
const SHOULDER = 1.2;
const NUMBER_HEIGHT = 2;
/** How far the sights stand over the widest rings. */
export const SIGHT = 4;

const ROLES: Readonly<Record<RingRole, { label: string; follows: string }>> = {
  breech: { label: 'breech', follows: plungerDiameter.key },
  chamber: { label: 'spring chamber', follows: 'spring.outsideDiameter' },
  back: { label: 'gauge back', follows: 'spring.outsideDiameter' },
  stop: { label: 'draw stop', follows: cannonDrawStop.key },
  window: { label: 'gauge slot', follows: cannonDrawStop.key },
  guide: { label: 'nose guide', follows: 'cannon.guideClearance' },
  throat: { label: 'throat', follows: cannonBore.key },
  seat: { label: 'ball seat', follows: cannonBore.key },
  muzzle: { label: 'muzzle', follows: cannonBore.key },
};

const degreesUp = (height: number, radius: number): number => toDegrees(Math.asin(height / radius));

/** The widest slot that leaves the stop ring a rim for the flange to bear on. */
export function widestGaugeSlot({ barrel }: CannonModel): number {
  return 0.8 * barrel.chamberBore;
}

function plainSection(model: CannonModel, { role, bore, radius }: RingRun): Region {
  const holes = [circle(bore / 2)];
  if (role === 'muzzle') return { outline: circle(radius), holes };

  const { halfWidth } = model.barrel;
  const joint = model.keys.flat().includes(role) ? model.joints.key : model.joints.loose;
  const shoulder = joint.footprint / 2 + SHOULDER;
  const shoulderAngle = degreesUp(shoulder, radius);
  const skirt = -model.carriage.pivotDrop - 2;
  const slotted = role === 'stop' || role === 'window';
  const halfSlot = slotted ? Math.min(model.gaugeSlot, widestGaugeSlot(model)) / 2 : 0;

  // The breech rings reach down beside the lock bolt, as a spacer for it to tighten against.
  const below: Point[] =
    role === 'breech' ? [[halfWidth, skirt]] : [...arc([0, 0], radius, -90, -shoulderAngle), [halfWidth, -shoulder]];
  const right: Point[] = [
    ...below,
    ...translate(rotate(joint.peg, 90), halfWidth, 0),
    [halfWidth, shoulder],
    ...arc([0, 0], radius, shoulderAngle, 90 - degreesUp(halfSlot, radius)),
    ...(slotted ? arc([0, 0], bore / 2, 90 - degreesUp(halfSlot, bore / 2), -90) : []),
  ];
  return { outline: withoutRepeats([...right, ...scale(right, -1, 1).toReversed()]), holes: slotted ? [] : holes };
}

/** The rear sight is a notch on the breech. The front one is a blade, on the muzzle's swell. */
function sightOn({ barrel, fitted }: CannonModel, run: RingRun): Region[] {
  const top = barrel.bandRadius + SIGHT;
  const foot = run.radius - 1.5;
  if (fitted && run === barrel.runs.at(-2))
    return [
      regionOf([
        [-2.2, foot],
        [2.2, foot],
        [0.5, top],
        [-0.5, top],
      ]),
    ];
  if (!fitted || run.role !== 'breech') return [];
  return [
    regionOf([
      [-5, foot],
      [5, foot],
      [3.4, top],
      [1.8, top],
      [0, top - 2.6],
      [-1.8, top],
      [-3.4, top],
    ]),
  ];
}

function carriesRail({ role }: RingRun): boolean {
  return role === 'throat' || role === 'seat';
}

/** The barrel's section through a run of rings, centred on the bore. */
export function ringSection(model: CannonModel, run: RingRun): Region {
  const plain = plainSection(model, run);
  const { rail, sheet } = model.barrel;
  if (rail && carriesRail(run)) {
    const half = rail.halfWidth + Math.max(3.3, sheet.thickness) + 0.1;
    const chin = regionOf(roundedRectangle(-half, -rail.chin, 2 * half, rail.chin, 3));
    const notch = rectangle(
      -rail.halfWidth - 0.05,
      rail.top - sheet.thickness,
      2 * rail.halfWidth + 0.1,
      sheet.thickness + 0.2,
    );
    return (
      subtract(
        [regionOf(plain.outline), chin],
        [...plain.holes, notch].map((hole) => regionOf(hole)),
      )[0] ?? plain
    );
  }
  const sight = sightOn(model, run);
  return sight.length > 0
    ? { outline: union([regionOf(plain.outline), ...sight])[0]!.outline, holes: plain.holes }
    : plain;
}

/** It lies between the nose guide and the muzzle, with x up the bore. */
export function railPart({ barrel }: CannonModel, { halfGap, halfWidth }: Rail): FlatPart {
  const from = barrel.runs.find(carriesRail)!.from + 0.1;
  const to = barrel.seatEnd - 0.1;
  // The ball dips into the gap, which must begin behind it at full draw.
  const gapFrom = barrel.ballAt - barrel.drawStop - halfGap - 0.3;
  const side: Point[] = [
    [from, -halfWidth],
    [to, -halfWidth],
    [to, -halfGap],
    [gapFrom, -halfGap],
  ];
  return flatPart({
    name: 'cannon-rail',
    label: 'Ball rail',
    noTabs: true,
    material: barrel.sheet.id,
    outline: [...side, ...scale(side, 1, -1).toReversed()],
    parameters: [ballParams.diameter.key, cannonDrawStop.key, cannonBallPath.key],
  });
}

/** Rings are numbered from the breech, one number to each run. */
export function ringName(index: number): string {
  return `cannon-ring-${String(index + 1).padStart(2, '0')}`;
}

export function ringParts(model: CannonModel): FlatPart[] {
  return model.barrel.runs.map((run, index) => {
    const { label, follows } = ROLES[run.role];
    const number = strokeText(String(index + 1), { height: NUMBER_HEIGHT, maxWidth: run.radius / 3 });
    const { rail, sheet } = model.barrel;
    const wall = rail && carriesRail(run) ? rail.chin + sheet.thickness - rail.top : run.radius + run.bore / 2;
    const baseline = -(wall + number.height) / 2;
    const half = run.bore / 2;
    return flatPart({
      ...ringSection(model, run),
      name: ringName(index),
      label: `Barrel ring ${index + 1}, ${label}`,
      mark: String(index + 1),
      material: model.barrel.sheet.id,
      marks: [score(number.lines.map((line) => translate(line, 0, baseline)))],
      parameters: [cannonWall.key, follows, cannonBarrelMaterial.key],
      dimensions: [{ from: [-half, 0], to: [half, 0], offset: 0, label: 'Bore', parameter: follows }],
    });
  });
}
