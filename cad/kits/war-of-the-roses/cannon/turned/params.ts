import { paramGroup } from '../../../../base/params/define.ts';
import type { Param } from '../../../../base/params/types.ts';
import { tidy } from '../../../../base/units/units.ts';
import { springOf } from '../drive/spring.ts';
import { cannonDrawStop, isTurned } from '../params.ts';
import { ballParams } from '../drive/ball.ts';
import { reader } from '../../../../kit/settings.ts';

/** Densities are typical ones, in g/cm³. */
export const PLUNGER_MATERIALS = {
  aluminium: { label: 'Aluminium', density: 2.7, colour: '#c9ced4' },
  acetal: { label: 'Acetal', density: 1.42, colour: '#ece9e0' },
  steel: { label: 'Steel', density: 7.8, colour: '#868d96' },
  brass: { label: 'Brass', density: 8.5, colour: '#c9a648' },
} as const;

/** Room between the plunger's shank and the inside of the spring, across the diameter. */
export const SPRING_CLEARANCE = 0.6;
const BALL_CLEARANCE = 0.5;

const cannon = paramGroup('Cannon', isTurned);

export const cannonBarrel = cannon.choice(
  'cannon.barrel',
  [
    { value: 'layers', label: 'Laser-cut rings' },
    { value: 'printed', label: '3D printed' },
  ],
  {
    label: 'Barrel',
    help: 'A stack of rings needs only the laser. A printed barrel is two pieces, with a smoother bore.',
    default: 'layers',
  },
);

export const cannonBallPath = cannon.choice(
  'cannon.ballPath',
  [
    { value: 'rail', label: 'On a rail' },
    { value: 'rings', label: 'On the bare rings' },
  ],
  {
    label: 'Ball runs',
    help: 'On a rail the ball always follows the plunger back. On the bare rings it can stick at a joint.',
    default: 'rail',
    advanced: true,
    applies: (values) => values.get(cannonBarrel) === 'layers',
  },
);

export const cannonGauges = cannon.count('cannon.gauges', {
  label: 'Draw gauges',
  help: 'For each cannon. Each gauge repeats four draws, in steps down from the stop.',
  default: 3,
  min: 1,
  max: 6,
  advanced: true,
});

export const cannonDrawStep = cannon.length('cannon.drawStep', {
  label: 'Gauge step',
  help: 'From one draw on the gauges to the next.',
  default: {
    follows: 'the draw stop and the number of gauges',
    value: (values) => {
      const step = values.get(cannonDrawStop) / (4 * values.get(cannonGauges) + 2);
      return tidy(Math.max(1, Math.round(step * 10)) / 10);
    },
  },
  min: 0.1,
  max: 5,
  advanced: true,
});

export const cannonBore = cannon.length('cannon.bore', {
  label: 'Bore',
  help: 'The diameter of the seat that holds the ball.',
  default: {
    follows: "the ball's diameter",
    value: (values) => tidy(values.get(ballParams.diameter) + BALL_CLEARANCE),
  },
  min: 4,
  max: 52,
  advanced: true,
});

export const cannonWall = cannon.length('cannon.wall', {
  label: 'Barrel wall',
  help: 'The least material round the bore. It is never less than the sheet is thick.',
  default: 4,
  min: 3,
  max: 12,
  advanced: true,
});

export const cannonGuideClearance = cannon.length('cannon.guideClearance', {
  label: 'Plunger clearance',
  help: 'How much wider than the plunger its two guide holes are. Too little adds friction.',
  default: 0.3,
  min: 0.1,
  max: 1,
  advanced: true,
});

const plunger = paramGroup('Plunger', isTurned);

export const plungerMaterial = plunger.choice(
  'plunger.material',
  (['aluminium', 'acetal', 'steel', 'brass'] as const).map((value) => ({
    value,
    label: PLUNGER_MATERIALS[value].label,
    colour: PLUNGER_MATERIALS[value].colour,
  })),
  {
    label: 'Plunger material',
    help: 'A heavier plunger shoots less far, and forgives more error in the draw.',
    default: 'aluminium',
  },
);

export const plungerDiameter = plunger.length('plunger.diameter', {
  label: 'Shank diameter',
  help: 'The shank runs through the spring. A thicker one makes the plunger heavier.',
  default: {
    follows: 'the inside of the spring, up to 6.5 mm',
    value: (values) => {
      const widest = Math.floor((springOf(reader(values)).insideDiameter - SPRING_CLEARANCE) * 2) / 2;
      return Math.max(2.5, Math.min(6.5, widest));
    },
  },
  min: 2.5,
  max: 28,
});

export const plungerGrip = plunger.length('plunger.gripLength', {
  label: 'Grip length',
  help: 'How far the knob stands out of the breech at rest.',
  default: 15,
  min: 10,
  max: 40,
  advanced: true,
});

export const turnedParams: readonly Param[] = [
  cannonBarrel,
  cannonBallPath,
  cannonGauges,
  cannonDrawStep,
  cannonBore,
  cannonWall,
  cannonGuideClearance,
  plungerMaterial,
  plungerDiameter,
  plungerGrip,
];
