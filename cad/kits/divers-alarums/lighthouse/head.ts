import {
  bought,
  centredRectangle,
  circle,
  clearance,
  clipLines,
  cylinder,
  dimension,
  lying,
  offset,
  part,
  place,
} from 'siegeworks/kit';
import { polar, roundedRectangle, scale, scoreLines, standing, translate, union, words } from 'siegeworks/kit';
import type { KitOutput, Point, Pose, Region, Ring, Vector } from 'siegeworks/kit';
import { tab } from '../joints.ts';
import { lighthouseParams, torchParams } from '../params.ts';
import { drawCheek, fromTorch } from './cheek.ts';
import { BACK_WALL, KNOB, MOTOR_PLAY, type House } from './motor/house.ts';
import { CHEEK_TAB, TAB_RECESS, type Plan } from './plan.ts';

export const MASK = 'lighthouse-mask';

const parameters = [
  torchParams.diameter,
  torchParams.length,
  torchParams.ledDepth,
  lighthouseParams.hood,
  lighthouseParams.material,
];

/** A plate between the cheeks, with a tab through each. */
interface Plate {
  readonly name: string;
  readonly label: string;
  readonly length: number;
  readonly holes: readonly Ring[];
  /** In the side view: the middle of each copy's thickness, and the slope of its length. */
  readonly places: readonly { readonly at: Point; readonly slopeDeg: number }[];
}

/** The play that a button's or a knob's thread has in its hole. */
const THREAD_PLAY = 0.3;

const motorPocket = ({ motor }: House, x = 0): Ring =>
  centredRectangle(motor.depth + MOTOR_PLAY, motor.width + MOTOR_PLAY, [x, 0]);

function listHousePlates({ head, sheet: { thickness }, web }: Plan, house: House): Plate[] {
  const { motor } = house;
  const plate = (name: string, label: string, length: number, holes: Ring[], at: Point, slopeDeg = 0): Plate => ({
    name: `lighthouse-${name}`,
    label,
    length,
    holes,
    places: [{ at, slopeDeg }],
  });
  return [
    plate(
      'roof',
      'Roof',
      motor.button + 2 * web,
      [circle((motor.button + THREAD_PLAY) / 2)],
      [0, head.roofHeight - thickness / 2],
    ),
    plate(
      'clamp',
      'Motor’s clamp',
      motor.depth + 2 * web,
      [motorPocket(house)],
      [house.shaftAt, house.clampHeight + thickness / 2],
    ),
    plate('back-wall', 'Back wall', BACK_WALL, [], [house.backAt + thickness / 2, thickness + 1 + BACK_WALL / 2], 90),
  ];
}

export function listPlates(plan: Plan): Plate[] {
  const { head, beam, sheet, web, fits } = plan;
  const { stations, half } = head;
  const inView = fromTorch(plan);
  const middle = sheet.thickness / 2;
  const across = (...distances: readonly number[]): Plate['places'] =>
    distances.map((distance) => ({ at: inView([0, middle - distance]), slopeDeg: beam.tiltDeg }));
  const capped = 2 * (half + sheet.thickness);
  return [
    { name: MASK, label: 'Mask', length: capped, holes: [beam.aperture], places: across(stations.mask) },
    {
      name: 'lighthouse-seat',
      label: 'Torch’s seat',
      length: capped,
      holes: [circle(head.seatRadius)],
      places: across(stations.seat),
    },
    {
      name: 'lighthouse-collar',
      label: 'Torch’s collar',
      length: 2 * half,
      holes: [circle(head.collarRadius)],
      places: across(...stations.collars),
    },
    {
      name: 'lighthouse-hood',
      label: 'Hood panel',
      length: head.hood - Math.max(0, clearance('slip', fits, [sheet])),
      holes: [],
      places: [-1, 1].map((side) => ({
        at: inView([side * (half + middle), -stations.seat - head.hood / 2]),
        slopeDeg: beam.tiltDeg + 90,
      })),
    },
    {
      name: 'lighthouse-bearing',
      label: 'Upper bearing',
      length: 2 * (head.bearingRadius + web),
      holes: [circle(head.bearingRadius)],
      places: [{ at: [0, head.bearingHeight + middle], slopeDeg: 0 }],
    },
    ...(plan.house ? listHousePlates(plan, plan.house) : []),
  ];
}

/** Lying across the head at a slope, with its z = 0 face through `at` of the side view. */
function sloping([x, z]: Point, slopeDeg: number): Pose {
  const [cos, sin] = polar(1, slopeDeg);
  return { origin: [x, 0, z], xAxis: [cos, 0, sin], yAxis: [0, 1, 0] };
}

function buyTorch(plan: Plan, lift: number): KitOutput {
  const { diameter, length, ledDepth, mass, price } = plan.torch;
  const { tiltDeg, spreadDeg } = plan.beam;
  const [out, up] = polar(0.7 * length, 90 + tiltDeg);
  const radius = diameter / 2;
  return bought('torch', cylinder(diameter, length), sloping(fromTorch(plan)([0, -ledDepth]), tiltDeg), {
    label: 'LED torch',
    detail: `${words.length(diameter)} across, ${words.length(length)} long, with one LED and a beam at least ${Math.ceil(spreadDeg)}° wide`,
    price,
    mass,
    colour: '#3B4048',
    parameters: [torchParams],
    dimensions: [
      dimension('Diameter', [-radius, 0], [radius, 0], -6, torchParams.diameter),
      dimension('Length', [-radius, 0], [-radius, length], 6, torchParams.length),
    ],
    explode: [out, 0, lift + 20 + up],
    step: 'lamp',
    unit: 'torch',
  });
}

/** Under a motor it has a tail, which the engine house stands on. */
function drawTurntable({ head, sheet, web, house }: Plan, footSlot: Ring): Region {
  const cheekAt = head.half + sheet.thickness / 2;
  const feet = (x: number): Ring[] => [cheekAt, -cheekAt].map((y) => translate(footSlot, x, y));
  const [disc, holes] = [circle(head.turntableRadius), [circle(head.bearingRadius), ...feet(0)]];
  if (!house) return { outline: disc, holes };
  const [back, half] = [
    house.shaftAt - Math.max(CHEEK_TAB, house.motor.depth) / 2 - web,
    head.half + sheet.thickness + web,
  ];
  const { outline } = union(disc, roundedRectangle(back, -half, -back, 2 * half, web))[0]!;
  return { outline, holes: [...holes, ...feet(house.shaftAt), motorPocket(house, house.shaftAt)] };
}

/** The head, about the underside of its turntable and shining towards +x. `lift` raises all of it when exploded. */
export function buildHead(plan: Plan, lift: number): { head: KitOutput; sideView: Region } {
  const { head, sheet, house } = plan;
  const { thickness } = sheet;
  // The head lifts off, which lets the box be much shorter. The torch comes out of it.
  const inHead = (explode: Vector) => ({ explode, step: 'head', unit: 'lighthouse-head' });
  const slots: Ring[] = [];
  const plates = listPlates(plan).map(({ name, label, length, holes, places }) => {
    const { peg, slot } = tab(sheet, sheet, plan, { width: Math.round(0.45 * length) });
    const edge: Ring = [[-length / 2, 0], ...peg, [length / 2, 0]];
    const outline = [...translate(edge, 0, -head.half), ...translate(edge, 0, head.half, 180)];
    slots.push(...places.map(({ at, slopeDeg }) => translate(slot, ...at, slopeDeg)));
    const poses = places.map(({ at, slopeDeg }) => sloping(polar(thickness / 2, slopeDeg - 90, at), slopeDeg));
    return place(part(name, sheet, { outline, holes }, { label, parameters }), poses, inHead([0, 0, lift + 20]));
  });

  const foot = tab(sheet, sheet, plan, { width: CHEEK_TAB, recess: TAB_RECESS });
  const { lines, ...sideView } = drawCheek(plan, foot.peg, slots);
  const cheekAt = head.half + thickness / 2;
  // The two are mirror images, so that each shows its scored face outward.
  const cheeks = [-1, 1].map((side) => {
    const hand = side < 0 ? 'right' : 'left';
    const knobHole =
      side < 0 && house?.hasKnob ? [circle((KNOB.thread + THREAD_PLAY) / 2, [house.shaftAt, house.knobHeight])] : [];
    const cheek = part(
      `lighthouse-cheek-${hand}`,
      sheet,
      scale({ ...sideView, holes: [...sideView.holes, ...knobHole] }, -side, 1),
      {
        label: `Lantern’s ${hand} cheek`,
        marks: [
          scoreLines(knobHole.length > 0 ? clipLines(lines, offset(knobHole, 1), 'outside') : scale(lines, -side, 1)),
        ],
        parameters,
      },
    );
    return place(cheek, standing([0, side * cheekAt, 0], thickness, 90 + 90 * side), inHead([0, side * 45, lift + 20]));
  });
  const turntable = part('lighthouse-turntable', sheet, drawTurntable(plan, foot.slot), {
    label: 'Turntable',
    parameters,
  });
  return {
    sideView,
    head: [plates, cheeks, place(turntable, lying([0, 0, 0]), inHead([0, 0, lift])), buyTorch(plan, lift)],
  };
}
