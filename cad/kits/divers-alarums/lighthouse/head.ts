import {
  circle,
  clearance,
  dimension,
  lying,
  part,
  pegJoint,
  place,
  polar,
  rectangle,
  scale,
  scoreLines,
  solid,
} from 'siegeworks/kit';
import { standing, translate } from 'siegeworks/kit';
import type { KitOutput, PegJoint, Point, Pose, Region, Ring, SolidPart, Vector } from 'siegeworks/kit';
import { lighthouseParams, torchParams } from '../params.ts';
import { drawCheek, fromTorch } from './cheek.ts';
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

function headJoint({ sheet, fits }: Plan, width: number, recess = 0): PegJoint {
  return pegJoint({ pegSheet: sheet, slotSheet: sheet, width, fit: 'press', fits, recess });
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
  ];
}

/** Lying across the head at a slope, with its z = 0 face through `at` of the side view. */
function sloping([x, z]: Point, slopeDeg: number): Pose {
  const [cos, sin] = polar(1, slopeDeg);
  return { origin: [x, 0, z], xAxis: [cos, 0, sin], yAxis: [0, 1, 0] };
}

function torchPart({ torch }: Plan): SolidPart {
  const radius = torch.diameter / 2;
  return solid(
    'torch',
    { shape: 'revolve', profile: rectangle(0, 0, radius, torch.length) },
    {
      label: 'LED torch',
      process: 'bought',
      substance: 'Bought',
      colour: '#3B4048',
      mass: torch.mass,
      parameters: [torchParams],
      dimensions: [
        dimension('Diameter', [-radius, 0], [radius, 0], -6, torchParams.diameter),
        dimension('Length', [-radius, 0], [-radius, torch.length], 6, torchParams.length),
      ],
    },
  );
}

/** The head, about the top of the gallery and shining towards +x. `lift` raises all of it when exploded. */
export function buildHead(plan: Plan, lift: number): { head: KitOutput; sideView: Region } {
  const { head, sheet, beam, torch } = plan;
  const { thickness } = sheet;
  // The head lifts off, which lets the box be much shorter. The torch comes out of it.
  const inHead = (explode: Vector) => ({ explode, step: 'head', unit: 'lighthouse-head' });
  const slots: Ring[] = [];
  const plates = listPlates(plan).map(({ name, label, length, holes, places }) => {
    const { peg, slot } = headJoint(plan, Math.round(0.45 * length));
    const edge: Ring = [[-length / 2, 0], ...peg, [length / 2, 0]];
    const outline = [...translate(edge, 0, -head.half), ...translate(edge, 0, head.half, 180)];
    slots.push(...places.map(({ at, slopeDeg }) => translate(slot, ...at, slopeDeg)));
    const poses = places.map(({ at, slopeDeg }) => sloping(polar(thickness / 2, slopeDeg - 90, at), slopeDeg));
    return place(part(name, sheet, { outline, holes }, { label, parameters }), poses, inHead([0, 0, lift + 20]));
  });

  const foot = headJoint(plan, CHEEK_TAB, TAB_RECESS);
  const { lines, ...sideView } = drawCheek(plan, foot.peg, slots);
  const cheekAt = head.half + thickness / 2;
  // The two are mirror images, so that each shows its scored face outward.
  const cheeks = [-1, 1].map((side) => {
    const hand = side < 0 ? 'right' : 'left';
    const cheek = part(`lighthouse-cheek-${hand}`, sheet, scale(sideView, -side, 1), {
      label: `Lantern’s ${hand} cheek`,
      marks: [scoreLines(scale(lines, -side, 1))],
      parameters,
    });
    return place(cheek, standing([0, side * cheekAt, 0], thickness, 90 + 90 * side), inHead([0, side * 45, lift + 20]));
  });
  const turntable = part('lighthouse-turntable', sheet, circle(head.turntableRadius), {
    label: 'Turntable',
    holes: [circle(head.bearingRadius), translate(foot.slot, 0, cheekAt), translate(foot.slot, 0, -cheekAt)],
    parameters,
  });
  const [out, up] = polar(0.7 * torch.length, 90 + beam.tiltDeg);
  return {
    sideView,
    head: [
      plates,
      cheeks,
      place(turntable, lying([0, 0, 0]), inHead([0, 0, lift])),
      place(torchPart(plan), sloping(fromTorch(plan)([0, -torch.ledDepth]), beam.tiltDeg), {
        explode: [out, 0, lift + 20 + up],
        step: 'lamp',
        unit: 'torch',
      }),
    ],
  };
}
