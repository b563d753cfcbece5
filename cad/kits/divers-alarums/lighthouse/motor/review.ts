import { error, mm, phrase, warning, words, type KitOutput } from 'siegeworks/kit';
import { lighthouseParams, weatherParams } from '../../params.ts';
import type { Weight } from '../balance.ts';
import { BEARING_SPAN, type Plan } from '../plan.ts';
import type { House } from './house.ts';
import { motorParams } from './params.ts';

/** Of dry wood on wood. Wax about halves it. */
const FRICTION = 0.4;
const GEAR_EFFICIENCY = 0.8;
/** Of its stall torque. A brushed motor that is worked harder runs hot, and slows with every rub. */
const MOST_LOAD = 0.2;

/** In kg·mm at the motor: the head's weight on the rim of its washer, and its lean on the post. */
function findLoad({ head, web }: Plan, { wheel, pinion }: House, { grams, centre: [x, y] }: Weight): number {
  const lever = head.bearingRadius + 2 * web + (2 * Math.hypot(x, y) * head.bearingRadius) / BEARING_SPAN;
  return (FRICTION * (grams / 1000) * lever * pinion) / (wheel * GEAR_EFFICIENCY);
}

/** `wanted` is the time for a turn that the user typed, in seconds. `head` is the weight of all that turns. */
export function reviewDrive(plan: Plan, house: House, wanted: number, head: Weight): KitOutput {
  const {
    motor,
    reach: [fastest, slowest],
    cells,
    hasKnob,
  } = house;
  const load = findLoad(plan, house, head);
  const share = load / ((motor.stallTorque * house.volts) / motor.volts);
  const percent = `${Math.ceil(100 * share)} %`;
  const nearest = wanted < fastest ? fastest : slowest;
  const rows = [
    [
      'Time for a turn',
      hasKnob
        ? `${words.number(house.seconds, 0)} s, set by the knob`
        : `about ${words.number(house.seconds / (1 - Math.min(share, 0.5)), 0)} s on new cells`,
    ],
    ['Teeth of the pinion and the gallery', `${house.pinion} and ${house.wheel}`],
    ['Between their centres', { mm: -house.shaftAt }],
    ['Cells', `${cells} AAA`],
    ['At the motor', `${words.number(house.volts, 1)} V`],
    ['Load on the motor', `${words.number(load, 2)} kg·mm, which is ${percent} of what would stall it`],
  ];
  return [
    (wanted < fastest - 1e-6 || wanted > slowest + 1e-6) &&
      error(
        `This motor cannot turn the lamp in ${words.number(wanted, 1)} s. It can take from ${fastest} to ${slowest} s.`,
        `Choose a time in that range, type the speed of a ${wanted < fastest ? 'faster' : 'slower'} motor, or turn the head by hand.`,
        {
          parameter: weatherParams.lampTurn,
          fix: { label: `Turn in ${nearest} s`, changes: { [weatherParams.lampTurn.key]: nearest / 60 } },
        },
      ),
    share > MOST_LOAD &&
      (share < 1 ? warning : error)(
        `The head needs ${percent} of the torque that stalls this motor at ${words.number(house.volts, 1)} V, and it should need under ${100 * MOST_LOAD} %.`,
        'Use a stronger motor, or a lighter torch.',
        motorParams.stallTorque,
      ),
    motor.length - house.drop < house.clampHeight + 2 &&
      error(
        phrase`A motor ${mm(motor.length)} long cannot reach through the two plates that hold it.`,
        'Cut the lighthouse from a thinner sheet, or use a longer motor.',
        lighthouseParams.material,
      ),
    {
      tables: [
        {
          title: 'The lighthouse’s drive',
          columns: ['Measure', 'Value'],
          rows,
          note: 'Worked out for unwaxed wood. No lighthouse has been built.',
        },
      ],
    },
  ];
}
