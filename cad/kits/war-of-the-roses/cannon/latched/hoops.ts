import { closed } from '../../../../base/geometry/measure.ts';
import { centredRectangle, circle, rectangle, regionOf, roundedRectangle } from '../../../../base/geometry/shapes.ts';
import type { Region, Ring } from '../../../../base/geometry/types.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { BOLT_DIAMETER } from '../carriage/size.ts';
import { LUG_REACH, SLIDING_PLAY, SWELL, type LatchedSize } from './dimensions.ts';
import { barrelPart, lettering, type LatchedModel } from './model.ts';
import { laneAt } from './moving-shapes.ts';
import { cutFrom } from './tube.ts';

/** The height of the tabs that hold a hoop in the cradle. */
const HOOP_TAB = 6;
/** How far the sights stand over the muzzle's swell. */
const SIGHT = 4.5;

export type HoopName = `cannon-${'breech-cap' | 'muzzle' | `hoop-${1 | 2 | 3 | 4 | 5 | 6}`}`;

export interface Hoop {
  readonly name: HoopName;
  /** Its rear face. */
  readonly at: number;
}

/** From the breech to the muzzle. They are numbered in that order. */
export function hoopsOf({ sheet: { thickness }, latch, tubeEnd, mount, works }: LatchedSize): Hoop[] {
  const cradled = latch.pivot[0] + LUG_REACH;
  const collar = tubeEnd - 2 * thickness;
  // A band makes a long barrel, which takes a second hoop on its chase.
  const shares = works.isBand && collar - cradled > 60 ? [1 / 3, 2 / 3] : [1 / 2];
  const chase = shares.map((share, at) =>
    Math.max(latch.padEnd + 1 + 2 * at * thickness, cradled + share * (collar - cradled)),
  );
  return [
    { name: 'cannon-breech-cap', at: -thickness },
    { name: 'cannon-hoop-1', at: 0 },
    { name: 'cannon-hoop-2', at: Math.min(cradled / 2, mount.pivotAt - thickness - BOLT_DIAMETER) },
    { name: 'cannon-hoop-3', at: cradled },
    ...chase.map((at): Hoop => ({ name: 'cannon-hoop-4', at })),
    { name: 'cannon-hoop-5', at: collar },
    { name: 'cannon-hoop-6', at: collar + thickness },
    { name: 'cannon-muzzle', at: tubeEnd },
  ];
}

/** Square shoulders and a tab on each side, for the cradle. */
function footOf({ sheet, mount: { halfWidth, pivotDrop } }: LatchedSize): Region[] {
  const bottom = -pivotDrop - HOOP_TAB / 2 - 1.5;
  return [
    rectangle(-halfWidth, bottom, 2 * halfWidth, -bottom),
    centredRectangle(2 * (halfWidth + sheet.thickness), HOOP_TAB, [0, -pivotDrop]),
  ].map((ring) => regionOf(ring));
}

/** Each is drawn as the gunner sees it, about the middle of the plunger. */
export function hoopParts(model: LatchedModel): FlatPart[] {
  const { size, press } = model;
  const {
    sheet: { thickness },
    halfWidth,
    sideHalfHeight,
    hoopRadius,
    ballRadius,
    ball,
  } = size;
  const disc = (swell: number): Region => regionOf(circle(hoopRadius + swell));
  // It grips the sides' edges, which are cut to size, and not their faces, which depend on the sheet.
  const tube = regionOf(centredRectangle(2 * (halfWidth + thickness) + 0.1, 2 * sideHalfHeight + press));
  const triggerGap = regionOf(rectangle(-halfWidth, 0, 2 * halfWidth, 2 * hoopRadius));
  const top = hoopRadius + SWELL.muzzle + SIGHT;
  const hoop = (number: number, blank: readonly Region[], cuts: readonly Region[] = []): FlatPart => {
    const mark = lettering(String(number), 2.6, [0, -(hoopRadius + sideHalfHeight) / 2]);
    return {
      ...barrelPart(model, `cannon-hoop-${number}`, `Hoop ${number}`, cutFrom(blank, [tube, ...cuts]), mark),
      mark: String(number),
    };
  };
  const blade = regionOf([
    [-2.4, hoopRadius],
    [2.4, hoopRadius],
    [0.5, top],
    [-0.5, top],
  ]);
  const notched = regionOf([
    [-6, hoopRadius - 2],
    [6, hoopRadius - 2],
    [3.6, top],
    [2, top],
    [0, top - 3],
    [-2, top],
    [-3.6, top],
  ]);
  const plungerSlot = rectangle(
    -halfWidth - thickness,
    -thickness / 2,
    2 * (halfWidth + thickness),
    thickness + SLIDING_PLAY,
  );
  const notchNumbers = size.notches.flatMap((_, lane) =>
    lettering(String(lane + 1), 3.4, [-laneAt(size, lane + 1), hoopRadius - 5]),
  );
  const mouth = Math.min(ballRadius + 1.6, hoopRadius + ball[1] - 3);
  const lip = closed(circle((mouth - ball[1] + hoopRadius + 1) / 2, [0, 0], 0.03));
  return [
    barrelPart(
      model,
      'cannon-breech-cap',
      'Breech cap, with the rear sight',
      cutFrom([disc(0), notched, ...footOf(size)], [regionOf(plungerSlot)]),
      notchNumbers,
    ),
    hoop(1, [disc(SWELL.breech), ...footOf(size)]),
    hoop(2, [disc(SWELL.breech)], [triggerGap]),
    hoop(3, [disc(SWELL.breech), ...footOf(size)], [triggerGap]),
    hoop(4, [disc(0)]),
    hoop(5, [disc(0.6)]),
    hoop(6, [disc(SWELL.muzzle), blade]),
    barrelPart(model, 'cannon-muzzle', 'Muzzle', cutFrom([disc(1)], [regionOf(circle(mouth, [0, ball[1] - 0.8]))]), [
      lip,
    ]),
  ];
}

/** It ties the breech to the hoop ahead of the trigger's lugs, which shuts the barrel, and carries both bolts. */
export function latchedCradlePart(model: LatchedModel): FlatPart {
  const { size, press, boltHole } = model;
  const {
    sheet: { thickness },
    mount: { pivotAt, pivotDrop, lockRadius, boss },
  } = size;
  const front = hoopsOf(size).find(({ name }) => name === 'cannon-hoop-3')!.at;
  const socket = (centre: number, length: number): Ring =>
    centredRectangle(length + press, HOOP_TAB + press, [centre, -pivotDrop]);
  const [from, half] = [-thickness - 4, boss + 1.5];
  const outline = roundedRectangle(from, -pivotDrop - half, front + thickness + 4 - from, 2 * half, 4);
  const bolts = [pivotAt, pivotAt - lockRadius].map((x) => circle(boltHole / 2, [x, -pivotDrop]));
  const holes = [socket(0, 2 * thickness), socket(front + thickness / 2, thickness), ...bolts];
  return barrelPart(model, 'cannon-cradle', 'Cradle plate', { outline, holes });
}
