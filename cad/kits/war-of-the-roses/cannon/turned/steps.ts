import type { Values } from '../../../../base/params/types.ts';
import { formatLength } from '../../../../base/units/format.ts';
import type { AssemblyStep, Cell, Drawing } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { SUPPLY } from '../../../../model/design/supplies.ts';
import { springOf, type Spring } from '../drive/spring.ts';
import {
  cannonStep,
  carriageSteps,
  cuttingWords,
  FROM_THE_SIDE,
  gunnerySteps,
  partChart,
  type Misfire,
} from '../carriage/steps.ts';
import { SHIM, USUAL_SHIMS } from './barrel-size.ts';
import type { CannonModel } from './model.ts';
import { reader } from '../../../../kit/settings.ts';

const MISFIRES: readonly Misfire[] = [
  [
    'The ball dribbles out, or one shot falls far short',
    'The ball did not follow the plunger back',
    'Tip the barrel up until it drops home. Clear any burr from its path',
  ],
  [
    'The plunger is slow, or sticks',
    'The guide holes are rough, or a ring is out of line',
    'Wax both holes, and press the cradle plates fully home',
  ],
  [
    'Shots scatter',
    'The knob is let go slowly, or the carriage moves',
    'Hold the carriage down, and let the knob slip cleanly',
  ],
];

function shimStep(spring: Spring, { barrel }: CannonModel): AssemblyStep {
  const shims = Array.from({ length: 2 * USUAL_SHIMS + 1 }, (_, count) => count);
  const lengthFor = (count: number): Cell => ({
    mm: Math.round(10 * (spring.freeLength + (USUAL_SHIMS - count) * SHIM)) / 10,
  });
  return {
    ...cannonStep(
      'cannon-take-up',
      [],
      'Shim the spring',
      'A spring that is a millimetre too long throws the ball two rows too far. Measure each spring with calipers, and find its length below.',
      `Cut that many washers from plastic packaging ${formatLength(SHIM)} thick, ${formatLength(Math.floor(barrel.chamberBore - 0.3))} across with a hole of ${formatLength(Math.ceil(barrel.plunger.shankDiameter + 0.5))}.`,
      'Slide them over the knob, behind the spring. If the spring is longer than any in the table, file it shorter.',
    ),
    supplies: ['Calipers', 'Stiff plastic from packaging, and scissors'],
    table: {
      title: 'Shims',
      columns: ['Shims', ...shims.map(String)],
      rows: [['Spring’s length', ...shims.map(lengthFor)]],
    },
  };
}

function ringSteps(
  { barrel }: CannonModel,
  rings: readonly FlatPart[],
): [rear: AssemblyStep, nose: AssemblyStep, muzzle: AssemblyStep] {
  const { runs, rail } = barrel;
  const numbers = runs.map((_, index) => index);
  const parting = runs.findIndex((run) => run.role === 'guide');
  const muzzle = runs.findIndex((run) => run.role === 'muzzle');
  const [rear, nose] = [numbers.slice(0, parting).toReversed(), numbers.slice(parting, muzzle)];
  const list = (indices: readonly number[]): string =>
    indices.map((index) => `${index + 1}${runs[index]!.count > 1 ? `\u00a0(×${runs[index]!.count})` : ''}`).join(', ');
  const chart = (indices: readonly number[]): Drawing =>
    partChart(
      indices.map((index) => [
        rings[index]!,
        `Ring ${index + 1}${runs[index]!.count > 1 ? `, ${runs[index]!.count} of them` : ''}`,
      ]),
    );
  return [
    {
      ...cannonStep(
        'cannon-barrel',
        ['cannon-plunger'],
        'Thread the rear rings',
        'Each ring has its number scored on it. Keep every number at the bottom and facing the knob.',
        `Thread them over the knob in this order: ${list(rear)}.`,
      ),
      seenFrom: FROM_THE_SIDE,
      drawing: chart(rear),
    },
    {
      ...cannonStep(
        'cannon-nose',
        ['cannon-barrel'],
        'Stack the front rings',
        `With the numbers the same way, stack these over the plunger’s nose: ${list(nose)}.`,
        ...(rail
          ? ['Slide the rail into their notches from the front, closed end first. The ball will run on its two prongs.']
          : []),
      ),
      seenFrom: FROM_THE_SIDE,
      drawing: chart(nose),
    },
    {
      ...cannonStep(
        'cannon-muzzle',
        ['cannon-cradle'],
        'Glue the muzzle',
        `Glue rings ${list(numbers.slice(muzzle))} to the front of the barrel in that order, each centred on the last with its number at the bottom. Wipe the bore.`,
        rail ? 'Do not sand the rail.' : 'Smooth it with rolled sandpaper until a ball rolls down to the plunger.',
      ),
      seenFrom: FROM_THE_SIDE,
      supplies: rail ? [SUPPLY.glue] : [SUPPLY.glue, SUPPLY.sandpaper],
    },
  ];
}

function barrelSteps(model: CannonModel, rings: readonly FlatPart[], preload: number): AssemblyStep[] {
  const cradle = cannonStep(
    'cannon-cradle',
    [model.printed ? 'cannon-barrel' : 'cannon-nose'],
    'Close the cradle',
    ...(preload > 0
      ? [
          `The spring pushes the barrel apart by ${formatLength(preload)}: squeeze it shut, pointing away from you, until both plates are on.`,
        ]
      : []),
    'Lay the barrel on one cradle plate, bolt holes below the bore, and press the tall tabs into their notches.',
    'Press the other plate on. Use no glue, so that the spring can be changed. The plunger must slide freely, and should not rattle at rest.',
  );
  if (model.printed) {
    const slide = 'Slide the breech end over the knob and the spring, slot upward, and the muzzle end over the nose.';
    const print = 'Print both pieces standing on their back ends, and clear the two guide holes of any burr.';
    return [cannonStep('cannon-barrel', ['cannon-plunger'], 'Close the barrel', print, slide), cradle];
  }
  const [rear, nose, muzzle] = ringSteps(model, rings);
  return [rear, nose, cradle, muzzle];
}

export function turnedSteps(
  values: Values,
  model: CannonModel,
  rings: readonly FlatPart[],
  section: Drawing,
): AssemblyStep[] {
  const spring = springOf(reader(values));
  return [
    {
      ...cannonStep(
        'cannon-plunger',
        [],
        'Spring and plunger',
        ...cuttingWords(spring),
        'Check the plunger against its drawing, then slide the spring over its knob.',
      ),
      seenFrom: FROM_THE_SIDE,
      supplies: spring.isCutToLength ? [SUPPLY.wireCutters] : [],
    },
    ...(model.fitted ? [shimStep(spring, model)] : []),
    ...barrelSteps(model, rings, spring.preload),
    ...carriageSteps(model, model.printed ? 'cannon-cradle' : 'cannon-muzzle'),
    {
      ...cannonStep(
        'cannon-fire',
        ['cannon-mount'],
        'Load and fire',
        'The range tag gives a draw and an elevation for each row. Set the pointer to the elevation, and tighten the wing nut.',
        'Tip the cannon back and drop a ball down the muzzle, so that it lies against the plunger.',
        `Find the gauge finger that is marked with the draw, and stand it at the back of the slot on top of the barrel. The full ${formatLength(model.barrel.drawStop)} needs no gauge.`,
        'Hold the carriage down, pull the knob until it stops, and let go.',
      ),
      seenFrom: FROM_THE_SIDE,
      drawing: section,
    },
    ...gunnerySteps(model, MISFIRES),
  ];
}
