import { arc, circle, roundCorners } from '../../../../base/geometry/shapes.ts';
import { polar, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Polyline, Ring } from '../../../../base/geometry/types.ts';
import { flatPart, score } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { cannonBarrelMaterial } from '../params.ts';
import type { CarriageModel } from './model.ts';
import { MIN_ELEVATION, type CarriageSize } from './size.ts';

/** The lock bolt runs free in its slot; it is the wing nut that holds it. */
const SLOT_PLAY = 0.3;
const NUMERAL_HEIGHT = 2.6;

/** Where the breech points at an elevation, on a cheek drawn with the muzzle towards +x. */
const bearingOf = (elevation: number): number => 180 + elevation;

/** The slot in a cheek that the lock bolt swings in. */
export function lockSlot({ carriage, boltHole }: CarriageModel): Ring {
  const { lockRadius, maxElevation, pivotHeight } = carriage;
  const pivot: Point = [0, pivotHeight];
  const half = (boltHole + SLOT_PLAY) / 2;
  const [first, last] = [bearingOf(MIN_ELEVATION), bearingOf(maxElevation)];
  return [
    ...arc(pivot, lockRadius + half, first, last),
    ...arc(polar(lockRadius, last, pivot), half, last, last + 180),
    ...arc(pivot, lockRadius - half, last, first),
    ...arc(polar(lockRadius, first, pivot), half, first + 180, first + 360),
  ];
}

/** A tick for each degree and a number for each ten. `facing` is 1 where the muzzle is towards +x, and else -1. */
export function scaleLines({ scaleRadius, maxElevation, pivotHeight }: CarriageSize, facing: number): Polyline[] {
  const at = (radius: number, elevation: number): Point => {
    const [x, y] = polar(scaleRadius + radius, bearingOf(elevation));
    return [facing * x, pivotHeight + y];
  };
  const lines: Polyline[] = [];
  for (let elevation = MIN_ELEVATION; elevation <= maxElevation; elevation++) {
    const length = elevation % 10 === 0 ? 4.2 : elevation % 5 === 0 ? 3.2 : 2;
    lines.push([at(0, elevation), at(length, elevation)]);
    if (elevation % 10 !== 0) continue;
    const [x, y] = at(7.2, elevation);
    const numeral = strokeText(String(elevation), { height: NUMERAL_HEIGHT });
    lines.push(...numeral.lines.map((line) => translate(line, x, y - NUMERAL_HEIGHT / 2)));
  }
  return lines;
}

/** It hangs on both bolts outside the cheek, so it follows the barrel exactly. The pivot is its origin. */
export function pointerPart({ carriage, boltHole }: CarriageModel): FlatPart {
  const { boss, lockRadius, scaleRadius } = carriage;
  const shoulder = -lockRadius - boss / 2;
  const point = roundCorners(
    [
      [0, boss],
      [shoulder, boss],
      [-scaleRadius, 0.6],
      [-scaleRadius, -0.6],
      [shoulder, -boss],
      [0, -boss],
    ],
    [0, boss, 0, 0, boss, 0],
  );
  const hairline: Polyline = [
    [0.3 - scaleRadius, 0],
    [-lockRadius - boltHole / 2 - 1, 0],
  ];
  return flatPart({
    name: 'cannon-pointer',
    label: 'Elevation pointer',
    material: carriage.plate.id,
    outline: [...point, ...arc([0, 0], boss, -90, 90)],
    holes: [0, -lockRadius].map((x) => circle(boltHole / 2, [x, 0])),
    marks: [score([hairline])],
    parameters: [cannonBarrelMaterial.key],
  });
}
