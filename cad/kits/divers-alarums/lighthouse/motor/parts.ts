import {
  arc,
  block,
  bought,
  circle,
  cylinder,
  gears,
  hardware,
  lying,
  part,
  pivot,
  place,
  polar,
  toDegrees,
  words,
} from 'siegeworks/kit';
import type { KitOutput, Point, Pose, Solid, Vector } from 'siegeworks/kit';
import { lighthouseParams, weatherParams } from '../../params.ts';
import { HEAD_HEADING, LAMP, type Plan } from '../plan.ts';
import { galleryOptions, TOWER_HEADING } from '../tower.ts';
import { MODULE, type Motor } from './drive.ts';
import { BUTTON, HOLDER, KNOB, type House } from './house.ts';
import { motorParams } from './params.ts';

/** Wood gives enough to go on steel even when the kerf leaves it tight. */
const SHAFT_PLAY = 0.05;
const parameters = [weatherParams.lampTurn, motorParams, lighthouseParams.material];

const raised = (solid: Solid, by: number): Solid => ({ shape: 'placed', solid, pose: lying([0, 0, by]) });
const joined = (...solids: Solid[]): Solid => ({ shape: 'union', solids });

/** Round but for its flat, which is what drives the pinion. */
function shaftSection({ shaftDiameter, shaftFlat }: Motor, play: number): Point[] {
  const radius = (shaftDiameter + play) / 2;
  const corner = toDegrees(Math.acos(1 - shaftFlat / radius));
  return shaftFlat > 0 ? arc([0, 0], radius, corner, 360 - corner) : circle(radius);
}

/** The gallery, which stays still, and the pinion on its shaft, which the head carries round. In the table's axes. */
export function buildGears(plan: Plan, house: House, lift: number): Record<'fixed' | 'carried' | 'spare', KitOutput> {
  const { sheet, head, web, galleryHeight } = plan;
  const { motor } = house;
  const height = galleryHeight - sheet.thickness;
  const {
    first: gallery,
    second: pinion,
    ratio,
  } = gears(
    sheet,
    {
      'lighthouse-gallery': { teeth: house.wheel, ...galleryOptions(plan, TOWER_HEADING - HEAD_HEADING - 180) },
      'lighthouse-pinion': {
        teeth: house.pinion,
        label: 'Pinion',
        countedAs: 'spare pinion',
        holes: [shaftSection(motor, SHAFT_PLAY)],
        parameters,
        step: 'motor',
        unit: 'lighthouse-head',
        explode: [0, 0, -25],
      },
    },
    { pose: lying([0, 0, height], HEAD_HEADING + 180), module: MODULE },
  );
  const washer = part('lighthouse-washer', sheet, circle(head.bearingRadius + 2 * web), {
    label: 'Thrust washer',
    holes: [circle(head.bearingRadius)],
    parameters: [lighthouseParams.material],
    noTabs: true,
  });
  return {
    fixed: [
      gallery.piece,
      place(washer, lying([0, 0, galleryHeight]), {
        step: 'tower',
        unit: 'lighthouse-tower',
        explode: [0, 0, lift - 15],
      }),
    ],
    spare: place(pinion.piece.parts[0]!, lying([...polar(plan.reach + pinion.radius, 240), 0]), {
      unit: 'spare-pinion',
    }),
    // The lamp goes clockwise. Seen from the head, the gallery goes the other way.
    carried: pivot('Pinion', pinion.piece, { ...pinion.axle, geared: [LAMP, ratio] }),
  };
}

/** The motor, cells, button and any knob, in the head's own frame. */
export function buildElectrics({ head, sheet }: Plan, house: House, lift: number): KitOutput {
  const { motor, cells, shaftAt, backAt } = house;
  const fitted = (step: string, [x, y, z]: Vector) => ({
    step,
    unit: 'lighthouse-head',
    explode: [x, y, lift + 20 + z] as const,
    parameters,
  });
  const [length, number] = [words.length, words.number];
  // Only as much of the shaft as would pass the flat, since it turns in the pinion.
  const shaft = raised(
    cylinder(Math.max(0.5, motor.shaftDiameter - 2 * motor.shaftFlat), motor.shaftLength),
    -motor.shaftLength,
  );
  const button = joined(
    raised(cylinder(motor.button, BUTTON.hang), -BUTTON.hang),
    cylinder(motor.button + 3, 3),
    cylinder(motor.button - 2, head.height - head.roofHeight),
  );
  const knob = joined(
    raised(block(KNOB.board, KNOB.height, KNOB.board), -KNOB.board),
    cylinder(KNOB.thread, sheet.thickness + 2),
    raised(cylinder(KNOB.grip, 12), sheet.thickness + 2),
  );
  const onCheek: Pose = { origin: [shaftAt, -head.half, house.knobHeight], xAxis: [1, 0, 0], yAxis: [0, 0, 1] };
  return [
    bought('motor', joined(block(motor.depth, motor.width, motor.length), shaft), lying([shaftAt, 0, -house.drop]), {
      ...fitted('motor', [0, 0, 60]),
      label: 'Geared motor',
      detail: `${number(motor.speed)} rpm at ${number(motor.volts)} V, ${number(motor.width)} × ${length(motor.depth)}, with a ${length(motor.shaftDiameter)} shaft and its leads fitted`,
      price: motor.price,
      mass: motor.mass,
      colour: '#B99A4B',
    }),
    bought('motor-button', button, lying([0, 0, head.roofHeight]), {
      ...fitted('controls', [0, 0, 40]),
      label: 'Push button',
      detail: `latching (on, then off), for a ${length(motor.button)} hole, with two leads fitted`,
      price: motor.buttonPrice,
      mass: BUTTON.grams,
      colour: '#C8372D',
    }),
    house.hasKnob &&
      bought('motor-knob', knob, onCheek, {
        ...fitted('controls', [0, 0, 45]),
        label: 'Speed knob',
        detail: `a PWM control for small DC motors that works from 2 V, such as the 1803BK: ${length(KNOB.board)} square, with screw terminals`,
        price: motor.knobPrice,
        mass: KNOB.grams,
        colour: '#2F7D4F',
      }),
    bought(
      'motor-cells',
      block(HOLDER.depth, cells * HOLDER.cellWidth, HOLDER.length),
      lying([backAt - HOLDER.depth / 2, 0, sheet.thickness]),
      {
        ...fitted('controls', [-30, 0, 0]),
        label: 'Cell holder',
        detail: `open, for ${cells} AAA cells side by side, with leads`,
        price: motor.holderPrice,
        mass: cells * HOLDER.gramsPerCell,
        colour: '#2B2E33',
      },
    ),
    hardware('AAA cell', cells, motor.cellPrice, { detail: 'alkaline' }),
  ];
}
