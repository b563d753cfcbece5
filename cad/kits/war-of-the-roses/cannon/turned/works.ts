// The turned cannon's plunger, and the gauges and the hook that work it.
import { dimension, part, polar, rotate, roundCorners, scoreText, solid, translate, words } from 'siegeworks/kit';
import type { Dimension, Drawing, FlatPart, Get, Point, Pose, SolidPart } from 'siegeworks/kit';
import { CANNONS, sideView } from '../hardware.ts';
import { cannon } from '../params.ts';
import { plungerMass } from '../sizes.ts';
import { barrelParams, DRAWS_PER_GAUGE, PLUNGER_MATERIALS, plungerParams } from './params.ts';
import { CHAMFER, plungerProfile, runOf, type TurnedSize } from './size.ts';

/** How far a gauge's hub overlaps each end of the slot, which is what holds it up. */
const GAUGE_LEDGE = 2.5;
const LEAST_HUB = 17;
const LEAD_IN = 0.3;
const SLIDING = '+0/-0.05';

export function plungerPart(get: Get, { plunger, turnedMass }: TurnedSize): SolidPart {
  const { label, colour } = PLUNGER_MATERIALS[get(plungerParams.material)];
  const [profile, shank, middle] = [plungerProfile(plunger), plunger.shankDiameter / 2, plunger.springSeat / 2];
  return solid(
    'cannon-plunger',
    { shape: 'revolve', profile },
    {
      label: 'Plunger',
      process: 'turned',
      substance: label.toLowerCase(),
      colour,
      mass: turnedMass,
      silhouette: sideView(profile),
      parameters: [
        plungerParams.diameter,
        plungerParams.material,
        plungerMass,
        plungerParams.gripLength,
        cannon.drawStop,
      ],
      dimensions: [
        dimension('Shank', [middle, -shank], [middle, shank], 0, plungerParams.diameter),
        dimension('Grip', [plunger.tail, shank], [plunger.breechFace, shank], 4, plungerParams.gripLength),
      ],
    },
  );
}

/** Every size that the turner needs. Lengths run from the flange's front face, which sets where the plunger rests. */
export function plungerDrawing(get: Get, { plunger, turnedMass }: TurnedSize): Drawing {
  const { tail, tip, neck, springSeat, flangeBack, flangeFront } = plunger;
  const { shankDiameter: shank, bossDiameter: boss, flangeDiameter: flange, noseDiameter: nose } = plunger;
  // Text is drawn at one size however long the plunger is, so the room for it grows with the length.
  const tier = (tip - tail) / 14;
  const toleranced = (size: number, tolerance: string): string => `${size.toFixed(2)} ${tolerance}`.trim();
  /** Measured on the surface of this diameter. `tiers` counts above the part, or below it when negative. */
  const along = (from: number, to: number, diameter: number, tiers: number, tolerance = ''): Dimension => {
    const y = (Math.sign(tiers) * diameter) / 2;
    return dimension(
      toleranced(to - from, tolerance),
      [from, y],
      [to, y],
      (Math.sign(tiers) * flange) / 2 - y + tiers * tier,
    );
  };
  const across = (z: number, diameter: number, offset: number, tolerance = ''): Dimension =>
    dimension(`Ø${toleranced(diameter, tolerance)}`, [z, -diameter / 2], [z, diameter / 2], offset);
  const neckMiddle = (neck.from + neck.to) / 2;
  const metal = PLUNGER_MATERIALS[get(plungerParams.material)].label.toLowerCase();
  return {
    title: 'Plunger',
    bodies: [sideView(plungerProfile(plunger))],
    lines: [
      {
        points: [
          [tail - 2, 0],
          [tip + 2, 0],
        ],
        style: 'centre',
      },
    ],
    dimensions: [
      along(tail, neck.from, shank, 1),
      along(neck.from, neck.to, shank, 1),
      along(flangeBack, flangeFront, flange, 2, '±0.05'),
      along(flangeFront, tip, nose, 1, '±0.1'),
      along(springSeat, flangeFront, boss, -1, '±0.05'),
      along(tail, tip, nose, -2.4),
      across(neckMiddle, 2 * neck.radius, neckMiddle - tail + tier),
      across(0.25 * springSeat, shank, 0, SLIDING),
      across(springSeat, boss, tier, '±0.1'),
      across(tip, nose, -tier, SLIDING),
      across(flangeFront, flange, flangeFront - tip - 2.2 * tier, '±0.1'),
    ],
    labels: [],
    notes: [
      `Make ${CANNONS}, each turned from one piece of ${metal}. Sizes are in mm, ±0.3 unless shown.`,
      "The flange's thickness sets the draw, and the shoulder behind it the spring's length: check both before parting off.",
      'Turn the shank and the nose in one setting, concentric within 0.05, and polish them: they slide in the barrel.',
      `Face the nose flat and square, and keep the knob’s shoulder sharp. Chamfer ${CHAMFER} × 45° where drawn, and deburr the other edges.`,
      `Each should weigh about ${words.number(turnedMass, 1)} g. The lengths suit the measured sheet, so measure it before ordering.`,
    ],
  };
}

/** Always with a point, since a gauge is read from every side and a 6 could pass for a 9. */
export const drawLabel = (draw: number): string => draw.toFixed(2).replace(/0$/, '');

/** The draws that the gauges repeat, from the longest down. The stop itself needs no gauge. */
export const gaugedDraws = ({ drawing }: TurnedSize): number[] => drawing.draws.slice(0, -1).toReversed();

function halfHub(size: TurnedSize): number {
  return Math.max(LEAST_HUB, runOf(size, 'window').to - runOf(size, 'stop').from + 2 * GAUGE_LEDGE) / 2;
}

/** Where a gauge's centre lies when it stands in the slot: along the bore, and above it. */
export function gaugeSeat(size: TurnedSize): Point {
  return [runOf(size, 'stop').from - GAUGE_LEDGE + halfHub(size), size.bandRadius + halfHub(size)];
}

/** Standing on the barrel, with its nth finger at the back of the slot. */
export function gaugePose(size: TurnedSize, finger: number): Pose {
  const [[z, y], [cos, sin]] = [gaugeSeat(size), polar(1, -90 * finger)];
  return { origin: [size.sheet.thickness / 2, y, z], xAxis: [0, sin, cos], yAxis: [0, cos, -sin] };
}

/**
 * Up to four fingers round a square hub. A finger stands at the back of the slot on top of the barrel, and the flange
 * is drawn back against it, so its width is the travel that it takes away. The first finger points down.
 */
export function gaugeParts(size: TurnedSize): FlatPart[] {
  const [all, half] = [gaugedDraws(size), halfHub(size)];
  // A finger ends level with the chamber's wall, clear of the spring.
  const [back, tip] = [GAUGE_LEDGE - half, -half - size.bandRadius + size.chamberBore / 2];
  const front = (draw: number): number => back + size.plunger.flangeBack - draw - runOf(size, 'stop').from;
  const finger = (draw: number | undefined): Point[] =>
    draw === undefined
      ? []
      : [
          [back, -half],
          [back, tip + LEAD_IN],
          [back + LEAD_IN, tip],
          [front(draw), tip],
          [front(draw), -half],
        ];
  return Array.from({ length: Math.ceil(all.length / DRAWS_PER_GAUGE) }, (_, index) => {
    const draws = all.slice(index * DRAWS_PER_GAUGE, (index + 1) * DRAWS_PER_GAUGE);
    const outline = [0, 1, 2, 3].flatMap((side) =>
      rotate<Point[]>([[-half, -half], ...finger(draws[side])], 90 * side),
    );
    const numeral = { height: 3, maxWidth: half, align: 'left', at: [back, 2.7 - half] } as const;
    return part(`gauge-${index + 1}`, size.sheet, outline, {
      label: `Draw gauge, ${draws.length > 1 ? `${words.number(draws.at(-1)!, 2)} to ` : ''}${words.length(draws[0]!)}`,
      noTabs: true,
      marks: draws.map((draw, side) => rotate(scoreText(drawLabel(draw), numeral), 90 * side)),
      parameters: [barrelParams.drawStep, barrelParams.gauges, cannon.drawStop, cannon.barrelMaterial],
      dimensions: [dimension('Finger', [back, tip], [front(draws[0]!), tip], -4, barrelParams.drawStep)],
    });
  });
}

/** The firing hook's tooth, along the bore, and its handle, which leans back by `lean` degrees. */
export const HOOK = { tooth: 5, handle: 55, width: 12, lean: 20 };

/**
 * Fingers that slip off the knob drag on it through the whole stroke. This hook's tooth pulls on the knob's shoulder
 * instead, and its heel lies on the knob, so tipping the handle back levers the tooth out and it is clear at once.
 * It is drawn in place on the plunger at rest.
 */
export function hookPart({ plunger: { tail, neck, shankDiameter }, sheet }: TurnedSize): FlatPart {
  const [knob, front] = [shankDiameter / 2, neck.from + Math.min(HOOK.tooth, neck.to - neck.from - 1)];
  const [lean, rise] = polar(HOOK.handle, 90 + HOOK.lean);
  const top = translate<Point[]>(
    [
      [front, knob],
      [front - HOOK.width - 1, knob],
    ],
    lean,
    rise,
  );
  const heel = Math.min(tail - 0.5, front - HOOK.width);
  // The tooth's front is cut away, so that its back edge is the last to leave.
  const corners: Point[] = [
    [neck.from, knob],
    [neck.from, neck.radius],
    [front, neck.radius + 0.5],
    [front, knob + 6],
    ...top,
    [heel - 2, knob + 5],
    [tail - 0.5, knob],
  ];
  return part('cannon-hook', sheet, roundCorners(corners, [0, 0, 0, 10, 6, 6, 2, 0]), {
    label: 'Firing hook',
    noTabs: true,
    grain: 'y',
    parameters: [plungerParams.diameter, plungerParams.gripLength, cannon.barrelMaterial],
  });
}
