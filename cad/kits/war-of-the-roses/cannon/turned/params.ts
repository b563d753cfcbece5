import { choice, count, follows, group, length } from 'siegeworks/kit';
import { ballParams } from '../drive/ball.ts';
import { springOf } from '../drive/spring.ts';
import { cannon, isTurned } from '../params.ts';

/** Densities are typical ones, in g/cm³. */
export const PLUNGER_MATERIALS = {
  aluminium: { label: 'Aluminium', density: 2.7, colour: '#c9ced4' },
  acetal: { label: 'Acetal', density: 1.42, colour: '#ece9e0' },
  steel: { label: 'Steel', density: 7.8, colour: '#868d96' },
  brass: { label: 'Brass', density: 8.5, colour: '#c9a648' },
} as const;

/** Room between the plunger's shank and the inside of the spring, across the diameter. */
export const SPRING_CLEARANCE = 0.6;
export const DRAWS_PER_GAUGE = 4;
const BALL_CLEARANCE = 0.5;

export const barrelParams = group(
  'cannon',
  'Cannon',
  {
    barrel: choice(
      'layers',
      { layers: 'Laser-cut rings', printed: '3D printed' },
      {
        help: 'A stack of rings needs only the laser. A printed barrel is two pieces, with a smoother bore.',
      },
    ),
    gauges: count(3, {
      label: 'Draw gauges',
      help: 'For each cannon. Each gauge repeats four draws, in steps down from the stop.',
      min: 1,
      max: 6,
      advanced: true,
    }),
    drawStep: length(
      follows('the draw stop and the number of gauges', (get): number => {
        const step = get(cannon.drawStop) / (DRAWS_PER_GAUGE * get(barrelParams.gauges) + 2);
        return Math.max(1, Math.round(step * 10)) / 10;
      }),
      { label: 'Gauge step', help: 'From one draw on the gauges to the next.', min: 0.1, max: 5, advanced: true },
    ),
    bore: length(
      follows("the ball's diameter", (get) => Number((get(ballParams.diameter) + BALL_CLEARANCE).toPrecision(12))),
      { help: 'The diameter of the seat that holds the ball.', min: 4, max: 52, advanced: true },
    ),
    wall: length(4, {
      label: 'Barrel wall',
      help: 'The least material round the bore. It is never less than the sheet is thick.',
      min: 3,
      max: 12,
      advanced: true,
    }),
    guideClearance: length(0.3, {
      label: 'Plunger clearance',
      help: 'How much wider than the plunger its two guide holes are. Too little adds friction.',
      min: 0.1,
      max: 1,
      advanced: true,
    }),
  },
  { when: isTurned },
);

export const plungerParams = group(
  'plunger',
  'Plunger',
  {
    material: choice(
      'aluminium',
      (['aluminium', 'acetal', 'steel', 'brass'] as const).map((value) => {
        const { label, colour } = PLUNGER_MATERIALS[value];
        return { value, label, colour };
      }),
      { label: 'Plunger material', help: 'A heavier plunger shoots less far, and forgives more error in the draw.' },
    ),
    diameter: length(
      follows('the inside of the spring, up to 6.5 mm', (get) => {
        const widest = Math.floor((springOf(get).insideDiameter - SPRING_CLEARANCE) * 2) / 2;
        return Math.max(2.5, Math.min(6.5, widest));
      }),
      {
        label: 'Shank diameter',
        help: 'The shank runs through the spring. A thicker one makes the plunger heavier.',
        min: 2.5,
        max: 28,
      },
    ),
    gripLength: length(15, {
      help: 'How far the knob stands out of the breech at rest.',
      min: 10,
      max: 40,
      advanced: true,
    }),
  },
  { when: isTurned },
);

export const turnedParams = [...Object.values(barrelParams), ...Object.values(plungerParams)];
