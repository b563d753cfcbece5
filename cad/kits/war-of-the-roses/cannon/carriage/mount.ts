// How a barrel hangs in the carriage. A barrel has axes of its own: z up the bore, y above it, x to the gunner's left.
import {
  arc,
  circle,
  part,
  place,
  polar,
  regularPolygon,
  roundCorners,
  scale,
  scoreLines,
  solid,
  standing,
} from 'siegeworks/kit';
import type { FlatPart, KitOutput, Part, Point, Pose, Region, Solid, SolidPart } from 'siegeworks/kit';
import { mirrored } from '../fit.ts';
import { annulus, extruded, sideView, STEEL } from '../hardware.ts';
import { cannon } from '../params.ts';
import { BOLT_DIAMETER, BOLT_HOLE, WING_NUT_REACH, type Carriage } from './size.ts';

/** Usual sizes of M4 fasteners. */
const WASHER_THICKNESS = 0.8;
const NUT_HEIGHT = 5;
const THREAD_TO_SPARE = 0.7;

/** The barrel's axes in the carriage's. */
export function barrelPose({ pivotAt, pivotDrop, pivotHeight }: Carriage, elevation: number): Pose {
  const [cos, sin] = polar(1, elevation);
  return {
    origin: [0, -pivotAt * cos - pivotDrop * sin, pivotHeight - pivotAt * sin + pivotDrop * cos],
    xAxis: [-1, 0, 0],
    yAxis: [0, -sin, cos],
  };
}

/** Upright along the barrel, from `x` towards the gunner's right, which its front faces. The part's x is the barrel's z. */
export const upright = (x: number, y = 0, z = 0): Pose => ({ origin: [x, y, z], xAxis: [0, 0, 1], yAxis: [0, 1, 0] });

/** Level along the barrel, from `y` upward. The part's x is the barrel's z. */
export const level = (y: number): Pose => ({ origin: [0, y, 0], xAxis: [0, 0, 1], yAxis: [1, 0, 0] });

function steel(name: string, label: string, mass: number, body: Solid, silhouette: Region): SolidPart {
  return solid(name, body, { ...STEEL, label, mass, silhouette, parameters: [cannon.baseMaterial] });
}

/** The next length that is commonly sold, for a bolt through this much, a washer and a nut. */
export function boltLength(through: number): number {
  const needed = through + WASHER_THICKNESS + NUT_HEIGHT + THREAD_TO_SPARE;
  const step = needed > 60 ? 10 : 5;
  return Math.ceil(needed / step) * step;
}

/** It stands on z = 0 by the underside of its head, with its thread towards +z. */
export function bolt(name: string, through: number): SolidPart {
  const [long, thread] = [boltLength(through), BOLT_DIAMETER / 2];
  const profile: Point[] = [
    [0, -3],
    [2.6, -3],
    [3.5, -2.2],
    [3.5, 0],
    [thread, 0],
    [thread, long],
    [0, long],
  ];
  return steel(name, `M4 bolt, ${long} mm`, 0.8 + 0.08 * long, { shape: 'revolve', profile }, sideView(profile));
}

const WASHER_FACE = annulus(BOLT_DIAMETER + 0.1, 9);
const NUT_FACE = { ...WASHER_FACE, outline: regularPolygon(6, 4.04) };
const WING: Point[] = [
  [2.5, 0.5],
  [6, 2.5],
  [WING_NUT_REACH, 7],
  [WING_NUT_REACH - 1, 9.5],
  [6, 9.5],
  [2.5, 4],
];
const WINGS = [WING, scale(WING, -1, 1)].map((outline) => ({ outline, holes: [] }));

const WASHER = steel('cannon-washer', 'M4 washer', 0.3, extruded(WASHER_FACE, WASHER_THICKNESS), WASHER_FACE);
export const LOCK_NUT = steel('cannon-lock-nut', 'M4 lock nut', 1, extruded(NUT_FACE, NUT_HEIGHT), NUT_FACE);
const WING_NUT = steel(
  'cannon-wing-nut',
  'M4 wing nut',
  2,
  {
    shape: 'union',
    solids: [
      extruded(annulus(BOLT_DIAMETER + 0.1, 7.6), 4.5),
      { shape: 'placed', solid: { shape: 'extrude', regions: WINGS, height: 1.6 }, pose: standing([0, 0, 0], 1.6) },
    ],
  },
  { outline: [...WING.slice(1), ...scale(WING, -1, 1).slice(1).toReversed(), [-3.8, 0], [3.8, 0]], holes: [] },
);

/** It hangs on both bolts outside a cheek, so it follows the barrel exactly. The pivot is its origin. */
function pointer({ boss, lockRadius, scaleRadius, plate }: Carriage): FlatPart {
  const corners = mirrored([
    [0, boss],
    [-lockRadius - boss / 2, boss],
    [-scaleRadius, 0.6],
  ]);
  const outline = [...roundCorners(corners, [0, boss, 0, 0, boss, 0]), ...arc([0, 0], boss, -90, 90)];
  return part(
    'cannon-pointer',
    plate,
    { outline, holes: [0, -lockRadius].map((x) => circle(BOLT_HOLE / 2, [x, 0])) },
    {
      label: 'Elevation pointer',
      marks: [
        scoreLines([
          [
            [0.3 - scaleRadius, 0],
            [-lockRadius - BOLT_HOLE / 2 - 1, 0],
          ],
        ]),
      ],
      parameters: [cannon.barrelMaterial],
    },
  );
}

/** What the two bolts pass through, from under their heads on the gunner's left. */
export function clampedWidth({ halfGap, sheet, plate, pointers }: Carriage): number {
  return 2 * (halfGap + sheet.thickness) + pointers * plate.thickness;
}

/** The pointers, and the pivot and the lock with their nuts on the gunner's right. */
export function mountBolts(carriage: Carriage): KitOutput {
  const { pivotAt, pivotDrop, lockRadius, halfGap, sheet, plate, pointers } = carriage;
  const [cheek, through] = [halfGap + sheet.thickness, clampedWidth(carriage)];
  const [right, hand, long] = [-cheek - plate.thickness, pointer(carriage), bolt('cannon-bolt', through)];
  const put = (made: Part, pose: Pose, travel: number): KitOutput =>
    place(made, pose, { explode: [travel, 0, 0], step: 'cannon-mount' });
  return [
    put(hand, upright(-cheek, -pivotDrop, pivotAt), -54),
    pointers === 2 && put(hand, { ...upright(cheek, -pivotDrop, pivotAt), yAxis: [0, -1, 0] }, 54),
    [LOCK_NUT, WING_NUT].map((nut, index) => {
      const at = (x: number): Pose => upright(x, -pivotDrop, pivotAt - index * lockRadius);
      return [
        put(long, at(right + through), 66 + through),
        put(WASHER, at(right), -66),
        put(nut, at(right - WASHER_THICKNESS), -78),
      ];
    }),
  ];
}
