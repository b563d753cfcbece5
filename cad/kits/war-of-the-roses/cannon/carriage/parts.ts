import { union } from '../../../../base/geometry/clip.ts';
import { closed, distance, distanceToRing } from '../../../../base/geometry/measure.ts';
import { arc, circle, regionOf, regularPolygon, roundCorner, roundCorners } from '../../../../base/geometry/shapes.ts';
import { polar, rotate, scale, toDegrees, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Polyline, Ring } from '../../../../base/geometry/types.ts';
import { flatPart, score } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import type { PegJoint } from '../../../../model/joints/peg.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { CANNON_HOUSES, HOUSE_NAMES, type House } from '../drive/records.ts';
import type { Emblem } from '../barrel.ts';
import { cannonBaseMaterial, cannonMaxElevation } from '../params.ts';
import { lockSlot, scaleLines } from './elevation-scale.ts';
import type { CarriageModel } from './model.ts';
import { SCALE_BAND, tailPointOf, type CarriageSize } from './size.ts';

const [TRAIL, WHEEL] = ['cannon.trailLength', 'cannon.wheelDiameter'];
const SPOKES = 6;
/** A wheel with less room than this between hub and rim is solid. */
const LEAST_WINDOW = 4;
/** How far the cheeks rise from the table between trail and pivot. */
const BELLY = 9;
const LARGEST_BADGE = 9;

/** Leaves a sheet's thickness beyond a mortise and its relief. */
function webOf({ sheet }: CarriageSize): number {
  return Math.max(4, sheet.thickness) + 0.5;
}

/** The middle of the deck, which lies flat across the end of the trail: [forward, up]. */
export function deckCentre(carriage: CarriageSize): Point {
  const web = webOf(carriage);
  return [web + 1 + carriage.tenon / 2 - carriage.trail, web + carriage.sheet.thickness / 2];
}

const nailAt = (centre: Point): Polyline => closed(regularPolygon(8, 0.8, centre));

/**
 * Drawn with the muzzle towards +x and the table at y = 0. Only the trail touches the table. The back hugs the scale
 * and then sweeps down, which leaves the knob in the open.
 */
function cheekOutline({ carriage, boltHole }: CarriageModel): Ring {
  const { trail, pivotHeight, lockRadius, scaleRadius, axleAt, wheelRadius, tenon, sheet } = carriage;
  const web = webOf(carriage);
  const front = axleAt + sheet.thickness / 2 + web;
  const axleTop = wheelRadius + tenon / 2 + web + 1;
  const belly = Math.max(0, Math.min(BELLY, wheelRadius - tenon / 2 - web - 1));
  const chin = Math.max(belly, wheelRadius - tenon / 2 - web - 2);
  const top = Math.max(pivotHeight + boltHole / 2 + web, axleTop + 1);
  const heel = 2 * web + sheet.thickness;
  const foot = 2 * web + tenon - trail;
  const back = -scaleRadius - SCALE_BAND;
  const corners: [corner: Point, radius: number][] = [
    [[-trail, 0], 0],
    [[foot, 0], 0],
    [[Math.min(0, axleAt - sheet.thickness / 2 - web), belly], 30],
    [[front, chin], 6],
    [[front, axleTop], 8],
    [[Math.min(boltHole / 2 + web, front - 1), top], 10],
    [[-lockRadius - 2, top - 2], 30],
    [[back, pivotHeight - 1], 8],
    [[back - 1, (pivotHeight + heel) / 2 - 3], 14],
    [[-trail, heel], 6],
  ];
  return roundCorners(
    corners.map(([corner]) => corner),
    corners.map(([, radius]) => radius),
  );
}

export function cheekName({ fitted }: CarriageModel, side: 'left' | 'right', house: House): string {
  return fitted ? `cannon-cheek-${side}-${house}` : `cannon-cheek-${side}`;
}

/** The house's emblem on the trail, as large as there is room for, and its name along the belly. */
function badgeLines(model: CarriageModel, facing: number, house: House, emblem: Emblem): Polyline[] {
  const { pivotHeight, scaleRadius } = model.carriage;
  const centre: Point = [-scaleRadius - 6, 0.26 * pivotHeight];
  const radius = Math.min(
    LARGEST_BADGE,
    distanceToRing(centre, cheekOutline(model)) - 2,
    distance(centre, [0, pivotHeight]) - scaleRadius - SCALE_BAND + 1.5,
    distance(centre, deckCentre(model.carriage)) - model.carriage.tenon,
  );
  const from = centre[0] + LARGEST_BADGE + 3;
  const name = strokeText(house.toUpperCase(), { height: 3.2, maxWidth: -6 - from });
  return [
    ...(radius > 3 ? emblem(radius, house) : []).map((line) => translate(line, facing * centre[0], centre[1])),
    ...name.lines.map((line) => translate(line, facing * (from + name.width / 2), BELLY + 1.5)),
  ];
}

/** Each side has its own, so that both have their scale on the face that the laser sees. */
function cheekPart(model: CarriageModel, side: 'left' | 'right', house: House, emblem: Emblem): FlatPart {
  const { carriage, joints } = model;
  const { pivotHeight, trail } = carriage;
  const facing = side === 'right' ? 1 : -1;
  const turn = (points: Ring): Point[] => scale(points, facing, 1);
  const holes = [
    circle(model.boltHole / 2, [0, pivotHeight]),
    lockSlot(model),
    translate(rotate(joints.axle.slot, 90), carriage.axleAt, carriage.wheelRadius),
    translate(joints.deck.slot, ...deckCentre(carriage)),
  ];
  return flatPart({
    name: cheekName(model, side, house),
    label: `Carriage cheek, ${side}${model.fitted ? `, ${HOUSE_NAMES[house]}` : ''}`,
    material: carriage.sheet.id,
    outline: turn(cheekOutline(model)),
    holes: holes.map(turn),
    marks: [
      score([...scaleLines(carriage, facing), ...(model.fitted ? badgeLines(model, facing, house, emblem) : [])]),
    ],
    parameters: [cannonMaxElevation.key, TRAIL, cannonBaseMaterial.key, 'spring.coils'],
    dimensions: [
      { from: [-facing * trail, 0], to: [0, 0], offset: -6 * facing, label: 'Trail', parameter: TRAIL },
      { from: [0, 0], to: [0, pivotHeight], offset: 0, label: 'Pivot height', parameter: cannonMaxElevation.key },
    ],
  });
}

/** It spans the cheeks along x, with a tenon at each end. */
function crossMember(
  { carriage }: CarriageModel,
  name: string,
  label: string,
  joint: PegJoint,
  depth: number,
): FlatPart {
  const { halfGap } = carriage;
  const end: Point[] = [[halfGap, -depth / 2], ...translate(rotate(joint.peg, 90), halfGap, 0), [halfGap, depth / 2]];
  return flatPart({
    name,
    label,
    material: carriage.sheet.id,
    outline: [...end, ...rotate(end, 180)],
    parameters: [cannonBaseMaterial.key, 'fit.press'],
    dimensions: [{ from: [-halfGap, depth / 2], to: [halfGap, depth / 2], offset: 5, label: 'Between the cheeks' }],
  });
}

function axlePart(model: CarriageModel): FlatPart {
  return crossMember(model, 'cannon-axle', 'Axle', model.joints.axle, model.carriage.axleHeight);
}

/** With fittings it is also the heading pointer, with one point under the pivot and one behind the trail. */
function deckPart(model: CarriageModel): FlatPart {
  const { carriage } = model;
  const half = (carriage.tenon + 10) / 2;
  const deck = crossMember(model, 'cannon-deck', 'Trail deck', model.joints.deck, 2 * half);
  if (!model.fitted) return deck;
  const front = -deckCentre(carriage)[0];
  const back = front - tailPointOf(carriage);
  const right: Point[] = [
    [0, back],
    [5, -half],
    [5, half],
    [3.5, half + 4],
    [2.5, front - 6],
    [0, front],
  ];
  const [shape] = union([deck, regionOf([...right, ...scale(right, -1, 1).toReversed()])]);
  const hairline: Polyline = [
    [0, back + 1],
    [0, front - 1],
  ];
  return flatPart({
    ...deck,
    outline: shape!.outline,
    marks: [score([hairline])],
    parameters: [...deck.parameters, TRAIL],
  });
}

/** The opening between two spokes, centred on the x axis. */
function spokeWindow(hub: number, rim: number, spoke: number): Ring {
  const halfAngle = (radius: number): number => 180 / SPOKES - toDegrees(Math.asin(spoke / 2 / radius));
  const [inner, outer] = [halfAngle(hub), halfAngle(rim)];
  const rimArc = arc([0, 0], rim, -outer * 0.7, outer * 0.7);
  const hubArc = arc([0, 0], hub, inner * 0.4, -inner * 0.4);
  const side = [
    ...roundCorner(rimArc.at(-1)!, polar(rim, outer), polar(hub, inner), 1),
    ...roundCorner(polar(rim, outer), polar(hub, inner), hubArc[0]!, 1),
  ];
  return [...rimArc, ...side, ...hubArc, ...scale(side, 1, -1).toReversed()];
}

function wheelPart({ carriage, joints }: CarriageModel): FlatPart {
  const { wheelRadius, hubRadius, sheet } = carriage;
  const spoke = Math.max(4, sheet.thickness);
  const rim = wheelRadius - spoke;
  const open = rim - hubRadius >= LEAST_WINDOW;
  const turns = Array.from({ length: SPOKES }, (_, index) => (360 * index) / SPOKES);
  const window = open ? spokeWindow(hubRadius, rim, spoke) : [];
  const nails = turns.map((turn) => nailAt(polar(wheelRadius - spoke / 2 - 0.6, turn + 180 / SPOKES)));
  const bands = [wheelRadius - 1.4, hubRadius - 2.5].map((radius) => closed(circle(radius, [0, 0], 0.03)));
  return flatPart({
    name: 'cannon-wheel',
    label: 'Wheel',
    material: sheet.id,
    outline: circle(wheelRadius),
    // A spoke, not a window, points at the table.
    holes: [rotate(joints.axle.slot, 90), ...(open ? turns.map((turn) => rotate(window, turn)) : [])],
    marks: [score(open ? [...bands, ...nails] : bands.slice(0, 1))],
    parameters: [WHEEL, cannonBaseMaterial.key],
    dimensions: [
      {
        from: [-wheelRadius, 0],
        to: [wheelRadius, 0],
        offset: -wheelRadius - 5,
        label: 'Diameter',
        parameter: WHEEL,
      },
    ],
  });
}

export function carriageParts(model: CarriageModel, emblem: Emblem): FlatPart[] {
  const cheeks = CANNON_HOUSES.slice(0, model.fitted ? undefined : 1).flatMap((house) =>
    (['left', 'right'] as const).map((side) => cheekPart(model, side, house, emblem)),
  );
  return [...cheeks, wheelPart(model), axlePart(model), deckPart(model)];
}
