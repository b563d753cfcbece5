import { closed } from '../../../../base/geometry/measure.ts';
import {
  arc,
  circle,
  rectangle,
  regionOf,
  regularPolygon,
  roundCorners,
  roundedRectangle,
} from '../../../../base/geometry/shapes.ts';
import { radians, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import type { Dimension, FlatPart, Solid, SolidPart } from '../../../../model/design/part.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { bandOf } from '../drive/band.ts';
import { boughtPart } from '../bought.ts';
import { boltLengthFor } from '../carriage/fasteners.ts';
import { cannonDrawStop } from '../params.ts';
import { GRIP, KEY_STEPS, KEY_WIDTH, TOGGLE_WIDTH, type LatchedSize } from './dimensions.ts';
import { barrelPart, lettering, type LatchedModel } from './model.ts';
import { followerShape, plungerShape, rammerShape, seatShape, toggleShape } from './moving-shapes.ts';
import { KEY_FOOT } from './tube.ts';
import { bandParams } from '../drive/params.ts';
import { reader } from '../../../../kit/settings.ts';

export function keyName(index: number): string {
  return `key-${index + 1}`;
}

/** It stands on the floor behind the seat, flush with the roof. x runs up the bore from its back. */
function keyPart(model: LatchedModel, index: number): FlatPart {
  const { halfHeight, sheet } = model.size;
  const [width, outer] = [KEY_WIDTH + KEY_STEPS[index]!, halfHeight + sheet.thickness];
  const outline: Point[] = [
    [0, -outer],
    [KEY_FOOT - 0.8, -outer],
    [KEY_FOOT, 1 - outer],
    [KEY_FOOT, -halfHeight],
    [width - 0.6, -halfHeight],
    [width, 1.2 - halfHeight],
    [width, outer],
    [0, outer],
  ];
  const mark = lettering(String(index + 1), 3, [width / 2, outer - 3]);
  return { ...barrelPart(model, keyName(index), `Spring key ${index + 1}`, regionOf(outline), mark), noTabs: true };
}

/** A serpent, as on a matchlock. Its head is the heavier end, so the hook under it drops by itself. */
function triggerPart(model: LatchedModel): FlatPart {
  const { latch, halfHeight, sheet } = model.size;
  const { hookAt, hookLength, armDepth, pivot, padEnd, liftAngle } = latch;
  const [roof, tip] = [halfHeight + sheet.thickness, -sheet.thickness / 2];
  const [x, y] = pivot;
  const throat = hookAt + hookLength;
  const crown = roof + armDepth + 3;
  const boss = y - roof - 0.5;
  // The tail must clear the roof until the hook is right out.
  const lift = (padEnd - x) * Math.tan(radians(liftAngle)) + 2;
  const corners: [Point, number][] = [
    [[hookAt, tip], 0],
    // Cut away, so that the rear edge is still the lowest once the hook has lifted.
    [[throat, tip + hookLength * Math.tan(radians(liftAngle)) + 0.2], 0],
    [[throat, roof], 0],
    [[throat + 4, roof], 0],
    [[throat + 14, roof + 2.5], 25],
    [[x, roof + 0.4], 14],
    [[padEnd - 2, roof + lift], 10],
    [[padEnd, roof + lift + 6], 1.5],
    [[padEnd - 9, roof + lift + 3.5], 12],
    [[x + 1, y + boss], 14],
    [[throat + 13, roof + armDepth + 2], 25],
    [[throat - 1, crown + 1], 7],
    [[hookAt - 3, crown - 4], 2],
    [[hookAt - 3, crown - 7], 1],
    [[hookAt, crown - 8], 0],
  ];
  const outline = roundCorners(
    corners.map(([corner]) => corner),
    corners.map(([, radius]) => radius),
  );
  const eye = closed(regularPolygon(10, 1, [throat - 3, crown - 3]));
  const jaw: Polyline = [
    [hookAt - 2.4, crown - 6],
    [hookAt + 2.5, crown - 6.6],
    [throat - 1.5, crown - 6],
  ];
  const scales = [0.3, 0.45, 0.6, 0.75].map((share) =>
    arc([throat + share * (x - throat) - 3, roof + 2.2 + armDepth / 2], 3, -50, 50, 0.05),
  );
  return barrelPart(model, 'cannon-trigger', 'Trigger', { outline, holes: [circle(model.boltHole / 2, pivot)] }, [
    eye,
    jaw,
    ...scales,
  ]);
}

export function triggerBoltLength({ halfWidth, sheet }: LatchedSize): number {
  return boltLengthFor(2 * (halfWidth + sheet.thickness));
}

/** As it lies at rest, flat in the plunger's plane: x runs up the bore. */
export function bandPart(values: Values, { works, sheet }: LatchedSize): SolidPart {
  const band = bandOf(reader(values));
  const [from, to] = [works.between[0] - 2 * sheet.thickness, works.between[1] + 2 * sheet.thickness];
  const rubber = band.count * band.thickness;
  const inside = rectangle(from, -TOGGLE_WIDTH / 2, to - from, TOGGLE_WIDTH);
  const outside = roundedRectangle(
    from - rubber,
    -TOGGLE_WIDTH / 2 - rubber,
    to - from + 2 * rubber,
    TOGGLE_WIDTH + 2 * rubber,
    rubber,
  );
  const solid: Solid = { shape: 'extrude', regions: [regionOf(outside, [inside])], height: band.width };
  const spec = { name: 'cannon-band', label: 'Rubber band', substance: 'rubber', colour: '#c2452d', mass: band.mass };
  return boughtPart({ ...spec, solid, parameters: [bandParams.length.key, bandParams.width.key] }, outside, [inside]);
}

/** All that moves, and the keys that set the spring. */
export function worksParts(model: LatchedModel): FlatPart[] {
  const { size, press } = model;
  const lap = size.sheet.thickness + press;
  const top = strokeText('TOP', { height: 3 }).lines.map((line) =>
    translate(line, size.tail + GRIP.knob + GRIP.waist / 2, -1.5),
  );
  const plunger = barrelPart(model, 'cannon-plunger', 'Plunger', plungerShape(size, lap), top);
  const lastNotch = size.latch.notchHoles.at(-1)![0];
  const draw: Dimension = {
    from: [lastNotch - size.notches.at(-1)!, -size.halfWidth],
    to: [lastNotch, -size.halfWidth],
    offset: -8,
    label: 'Last notch',
    parameter: cannonDrawStop.key,
  };
  return [
    { ...plunger, dimensions: [draw] },
    barrelPart(model, 'cannon-rammer', 'Rammer', rammerShape(size, lap)),
    barrelPart(model, 'cannon-follower', 'Follower', followerShape(size)),
    ...(size.works.isBand
      ? [barrelPart(model, 'cannon-toggle', 'Toggle', toggleShape(size))]
      : [
          barrelPart(model, 'cannon-seat', 'Spring seat', seatShape(size)),
          ...KEY_STEPS.map((_, index) => keyPart(model, index)),
        ]),
    triggerPart(model),
  ];
}
