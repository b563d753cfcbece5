// The carriage's wooden frame, firing towards +y, with the origin on the table under the pivot.
import { arc, circle, closed, dimension, distance, lying, offset, part, pegJoint, place, polar } from 'siegeworks/kit';
import { regularPolygon, rotate, roundCorners, scale, scoreLines, scoreText, standing, subtract } from 'siegeworks/kit';
import { centredRectangle, translate, union, clipLines } from 'siegeworks/kit';
import type { Fits, FlatPart, KitOutput, Mark, PegJoint, Placed, Point, Polyline, Pose, Ring } from 'siegeworks/kit';
import { cutOrScored, detail } from '../../detail.ts';
import { TAB_PLAY } from '../fit.ts';
import { cannon } from '../params.ts';
import { sizeParams } from '../sizes.ts';
import { AXLE_PROUD, BOLT_HOLE, MIN_ELEVATION, SCALE_BAND, type Carriage } from './size.ts';

const STEP = 'cannon-carriage';
const SPOKES = 6;
/** A wheel with less room than this between hub and rim is solid. */
const LEAST_WINDOW = 4;
/** How far the cheeks rise from the table between trail and pivot. */
const BELLY = 9;
const LARGEST_BADGE = 9;
/** The lock bolt runs free in its slot; it is the wing nut that holds it. */
const LOCK_SLOT = BOLT_HOLE + 0.3;

/** What a cheek shows of its house. Both are drawn about the origin. */
export interface Livery {
  readonly house: string;
  readonly name: string;
  readonly badge: readonly Polyline[];
  readonly lettering: Mark;
}

function gluedTenon({ sheet, tenon }: Carriage, fits: Fits, recess = 0): PegJoint {
  const loose = { ...fits, slip: TAB_PLAY };
  return pegJoint({ pegSheet: sheet, slotSheet: sheet, width: tenon, fit: 'slip', fits: loose, recess });
}

/** Leaves a sheet's thickness beyond a mortise. */
const mortiseWeb = ({ sheet }: Carriage): number => Math.max(4, sheet.thickness) + 0.5;

/** The middle of the deck, which lies flat across the end of the trail: [forward, up]. */
export function deckCentre(carriage: Carriage): Point {
  const web = mortiseWeb(carriage);
  return [web + 1 + carriage.tenon / 2 - carriage.trail, web + carriage.sheet.thickness / 2];
}

/** With the muzzle towards +x. Only the trail touches the table. The back hugs the scale, to leave the knob in the open. */
function cheekOutline(carriage: Carriage): Ring {
  const { trail, pivotHeight, lockRadius, scaleRadius, axleAt, wheelRadius, tenon, sheet } = carriage;
  const web = mortiseWeb(carriage);
  const front = axleAt + sheet.thickness / 2 + web;
  const axleTop = wheelRadius + tenon / 2 + web + 1;
  const belly = Math.max(0, Math.min(BELLY, wheelRadius - tenon / 2 - web - 1));
  const chin = Math.max(belly, wheelRadius - tenon / 2 - web - 2);
  const top = Math.max(pivotHeight + BOLT_HOLE / 2 + web, axleTop + 1);
  const heel = 2 * web + sheet.thickness;
  const back = -scaleRadius - SCALE_BAND;
  const corners: [corner: Point, radius: number][] = [
    [[-trail, 0], 0],
    [[2 * web + tenon - trail, 0], 0],
    [[Math.min(0, axleAt - sheet.thickness / 2 - web), belly], 30],
    [[front, chin], 6],
    [[front, axleTop], 8],
    [[Math.min(BOLT_HOLE / 2 + web, front - 1), top], 10],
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

function lockSlot({ lockRadius, maxElevation, pivotHeight }: Carriage): Ring {
  const pivot: Point = [0, pivotHeight];
  const [half, first, last] = [LOCK_SLOT / 2, 180 + MIN_ELEVATION, 180 + maxElevation];
  return [
    ...arc(pivot, lockRadius + half, first, last),
    ...arc(polar(lockRadius, last, pivot), half, last, last + 180),
    ...arc(pivot, lockRadius - half, last, first),
    ...arc(polar(lockRadius, first, pivot), half, first + 180, first + 360),
  ];
}

/** A tick for each degree and a number for each ten. `facing` is 1 where the muzzle is towards +x, and else -1. */
function elevationScale({ scaleRadius, maxElevation, pivotHeight }: Carriage, facing: number): Mark[] {
  const at = (beyond: number, degrees: number): Point =>
    scale(polar(scaleRadius + beyond, 180 + degrees, [0, pivotHeight]), facing, 1);
  const marks = Array.from({ length: Math.floor(maxElevation) - MIN_ELEVATION + 1 }, (_, n) => MIN_ELEVATION + n);
  return [
    scoreLines(marks.map((mark) => [at(0, mark), at(mark % 10 === 0 ? 4.2 : mark % 5 === 0 ? 3.2 : 2, mark)])),
    ...marks.filter((mark) => mark % 10 === 0).map((mark) => scoreText(`${mark}`, { height: 2.6, at: at(7.2, mark) })),
  ];
}

const badgeCentre = ({ scaleRadius, pivotHeight }: Carriage): Point => [-scaleRadius - 6, 0.26 * pivotHeight];

/** The room on a cheek for a house's badge, on the trail, and for its name, along the belly. */
export function liveryRoom(carriage: Carriage): { badgeRadius: number; nameWidth: number } {
  const { pivotHeight, scaleRadius, tenon } = carriage;
  const centre = badgeCentre(carriage);
  const outline = cheekOutline(carriage);
  let badgeRadius = Math.min(
    LARGEST_BADGE,
    distance(centre, [0, pivotHeight]) - scaleRadius - SCALE_BAND + 1.5,
    distance(centre, deckCentre(carriage)) - tenon,
  );
  const overruns = (radius: number): boolean =>
    clipLines([closed(regularPolygon(16, radius + 2, centre))], outline, 'outside').length > 0;
  while (badgeRadius > 0 && overruns(badgeRadius)) badgeRadius -= 0.5;
  return { badgeRadius, nameWidth: -centre[0] - LARGEST_BADGE - 9 };
}

/** The nth sheet outside the gap between the cheeks, on the gunner's right (1) or left (-1), with its front outward. */
function outside({ halfGap, sheet: { thickness } }: Carriage, side: number, layer: number, [y, z]: Point): Pose {
  return standing([side * (halfGap + (layer + 0.5) * thickness), y, z], thickness, 90 * side);
}

/** Each side has its own, so that both have their scale on the face that the laser sees. */
export function cheeks(carriage: Carriage, fits: Fits, { house, name, badge, lettering }: Livery): Placed[] {
  const { pivotHeight, trail, axleAt, wheelRadius, sheet } = carriage;
  const { slot } = gluedTenon(carriage, fits);
  const holes = [
    circle(BOLT_HOLE / 2, [0, pivotHeight]),
    lockSlot(carriage),
    translate(slot, axleAt, wheelRadius, 90),
    translate(slot, ...deckCentre(carriage)),
  ];
  const [badgeAt, badgeHeight] = badgeCentre(carriage);
  return [-1, 1].map((facing) => {
    const side = facing > 0 ? 'right' : 'left';
    const cheek = part(
      `cannon-cheek-${side}-${house}`,
      sheet,
      scale({ outline: cheekOutline(carriage), holes }, facing, 1),
      {
        label: `Carriage cheek, ${side}, ${name}`,
        marks: [
          ...elevationScale(carriage, facing),
          scoreLines(translate(badge, facing * badgeAt, badgeHeight)),
          translate(lettering, (facing * (badgeAt + LARGEST_BADGE - 3)) / 2, BELLY + 3.1),
        ],
        parameters: [cannon.maxElevation, sizeParams.trailLength, cannon.baseMaterial],
        dimensions: [
          dimension('Trail', [-facing * trail, 0], [0, 0], -6 * facing, sizeParams.trailLength),
          dimension('Pivot height', [0, 0], [0, pivotHeight], 0, cannon.maxElevation),
        ],
      },
    );
    return place(cheek, outside(carriage, facing, 0, [0, 0]), { explode: [34 * facing, 0, 0], step: STEP });
  });
}

function wheel(carriage: Carriage, mortise: Ring, isScored: boolean): FlatPart {
  const { wheelRadius, hubRadius, sheet } = carriage;
  const spoke = Math.max(4, sheet.thickness);
  const rim = wheelRadius - spoke;
  const isOpen = rim - hubRadius >= LEAST_WINDOW;
  const turns = Array.from({ length: SPOKES }, (_, index) => (360 * index) / SPOKES);
  // A spoke, not a window, points at the table. The windows are drawn 1 mm small and then grown, to round their corners.
  const spokes = turns.slice(0, SPOKES / 2).map((turn) => rotate(centredRectangle(spoke + 2, 2 * wheelRadius), turn));
  const windows = isOpen ? offset(subtract(circle(rim - 1), circle(hubRadius + 1), spokes), 1, 'round') : [];
  const nails = turns.map((turn) => closed(regularPolygon(8, 0.8, polar(rim + spoke / 2 - 0.6, turn + 180 / SPOKES))));
  const bands = [wheelRadius - 1.4, hubRadius - 2.5].map((radius) => closed(circle(radius, [0, 0], 0.03)));
  const { holes, lines } = cutOrScored(
    windows.map(({ outline }) => outline),
    isScored,
  );
  return part(
    'cannon-wheel',
    sheet,
    { outline: circle(wheelRadius), holes: [rotate(mortise, 90), ...holes] },
    {
      label: 'Wheel',
      marks: [scoreLines(isOpen ? [...bands, ...nails, ...lines] : bands.slice(0, 1))],
      parameters: [sizeParams.wheelDiameter, cannon.baseMaterial, detail],
      dimensions: [
        dimension('Diameter', [-wheelRadius, 0], [wheelRadius, 0], -wheelRadius - 5, sizeParams.wheelDiameter),
      ],
    },
  );
}

/** The wheels, the axle and the deck, which are the same for both houses. */
export function undercarriage(carriage: Carriage, fits: Fits, isScored: boolean): KitOutput {
  const { sheet, halfGap, axleAt, axleHeight, wheelRadius, tenon, tailPoint } = carriage;
  const across = ({ peg }: PegJoint, half: number): Ring => {
    const end: Point[] = [[halfGap, -half], ...translate(peg, halfGap, 0, 90), [halfGap, half]];
    return [...end, ...rotate(end, 180)];
  };
  // One tenon goes through the cheek and on through the wheel.
  const axleTenon = gluedTenon(carriage, fits, -sheet.thickness - AXLE_PROUD);
  const axle = part('cannon-axle', sheet, across(axleTenon, axleHeight / 2), {
    label: 'Axle',
    grain: 'x',
    parameters: [cannon.baseMaterial],
    dimensions: [dimension('Between the cheeks', [-halfGap, axleHeight / 2], [halfGap, axleHeight / 2], 5)],
  });

  // The deck is also the heading pointer, with one point under the pivot and one behind the trail.
  const [deckAt, deckHeight] = deckCentre(carriage);
  const [half, front, back] = [tenon / 2 + 5, -deckAt, -deckAt - tailPoint];
  const edge: Point[] = [
    [0, back],
    [5, -half],
    [5, half],
    [3.5, half + 4],
    [2.5, front - 6],
    [0, front],
  ];
  const needle = [...edge, ...scale(edge, -1, 1).toReversed()];
  const deck = part('cannon-deck', sheet, union(across(gluedTenon(carriage, fits), half), needle), {
    label: 'Trail deck',
    grain: 'y',
    marks: [
      scoreLines([
        [
          [0, back + 1],
          [0, front - 1],
        ],
      ]),
    ],
    parameters: [cannon.baseMaterial, sizeParams.trailLength],
  });

  const spoked = wheel(carriage, axleTenon.slot, isScored);
  return [
    [-1, 1].map((side) =>
      place(spoked, outside(carriage, side, 1, [axleAt, wheelRadius]), { explode: [54 * side, 0, 0], step: STEP }),
    ),
    place(axle, standing([0, axleAt, wheelRadius], sheet.thickness), { explode: [0, 0, 0], step: STEP }),
    place(deck, lying([0, deckAt, deckHeight - sheet.thickness / 2]), { explode: [0, 0, 0], step: STEP }),
  ];
}
