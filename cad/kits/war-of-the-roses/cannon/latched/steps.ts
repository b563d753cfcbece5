import type { Values } from '../../../../base/params/types.ts';
import { formatLength } from '../../../../base/units/format.ts';
import type { AssemblyStep, Drawing } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { SUPPLY } from '../../../../model/design/supplies.ts';
import { springOf } from '../drive/spring.ts';
import {
  cannonStep,
  carriageSteps,
  cuttingWords,
  FROM_THE_SIDE,
  gunnerySteps,
  partChart,
  type Misfire,
} from '../carriage/steps.ts';
import { KEY_STEPS, type LatchedSize } from './dimensions.ts';
import { hoopsOf, type HoopName } from './hoops.ts';
import type { LatchedModel } from './model.ts';
import { reader } from '../../../../kit/settings.ts';

const MISFIRES: readonly Misfire[] = [
  [
    'The trigger does not drop',
    'Its nut is too tight, or the plunger is upside down',
    'Slacken the nut until the trigger falls by itself. TOP must face up',
  ],
  [
    'The plunger is slow, or sticks',
    'The sheet is thicker than you typed, or is rough',
    'Sand the plunger’s faces, and wax its edges',
  ],
  [
    'The ball dribbles out, or one shot falls far short',
    'The ball was not against the rammer',
    'Tip the barrel up until it rolls home. Clear any glue from the rails',
  ],
  [
    'It fires before you press',
    'The hook or the notch has worn round',
    'Stop using it, and cut a new trigger and plunger',
  ],
];

function plungerStep(values: Values, { works }: LatchedSize): AssemblyStep {
  const spring = springOf(reader(values));
  const rammer =
    'Glue the rammer across the plunger’s nose. Rub candle wax on the plunger’s two long edges, and lay it with TOP upward.';
  const words = works.isBand
    ? [
        rammer,
        'Push one end of the band through the hole in a follower, and slip a toggle through the loop to hold it. Do the same with the other end.',
        'Stand one follower in each wide opening of the plunger, with the band stretched along the slot between them.',
      ]
    : [
        ...cuttingWords(spring),
        rammer,
        'Stand the follower, which has the tabs, at the front of the long opening, and the seat at the back. Lay the spring between them.',
      ];
  const cutters = !works.isBand && spring.isCutToLength ? [SUPPLY.wireCutters] : [];
  return {
    ...cannonStep('cannon-plunger', [], works.isBand ? 'Band and plunger' : 'Spring and plunger', ...words),
    supplies: [...cutters, SUPPLY.glue, SUPPLY.wax],
  };
}

function keyStep(values: Values): AssemblyStep {
  const { freeLength, preload } = springOf(reader(values));
  const byFeel = 'Try the keys from 1 upward, and keep the widest that goes right down without squeezing the spring.';
  return {
    ...cannonStep(
      'cannon-take-up',
      ['cannon-barrel'],
      'Key the spring',
      'No spring is quite its stated length, and a key takes up the difference. It goes through the roof behind the seat, with its number up and its straight edge to the back.',
      preload > 0
        ? 'Measure the spring with calipers, and take its key from the table.'
        : `${byFeel} Or measure the spring and use the table.`,
      'To take a key out, push it up from below with another. Too wide a key makes every shot long.',
    ),
    seenFrom: FROM_THE_SIDE,
    table: {
      title: 'Keys',
      columns: ['Key', ...KEY_STEPS.map((_, index) => String(index + 1))],
      rows: [['Spring’s length', ...KEY_STEPS.map((wider) => ({ mm: Math.round(10 * (freeLength - wider)) / 10 }))]],
    },
  };
}

function hoopStep(size: LatchedSize, hoops: readonly FlatPart[]): AssemblyStep {
  const fromBack = (name: HoopName): string =>
    hoopsOf(size)
      .filter((hoop) => hoop.name === name)
      .map(({ at }) => formatLength(Math.round(at)))
      .join(' and another to ');
  const [cap, first, second, ...ahead] = hoops;
  return {
    ...cannonStep(
      'cannon-hoops',
      [size.works.isBand ? 'cannon-barrel' : 'cannon-take-up'],
      'Slide on the hoops',
      'Keep every hoop’s number at the bottom and facing the grip.',
      `Over the grip, slide hoop 2 to ${fromBack('cannon-hoop-2')} from the back of the tube, hoop 1 flush with the back, and then the breech cap.`,
      `From the front, slide hoop 3 up to the lugs, hoop 4 to ${fromBack('cannon-hoop-4')} from the back, and hoops 5 and 6 flush with the front.`,
      'Glue the muzzle to hoop 6, turned so that its hole is in line with a ball on the rails.',
    ),
    supplies: [SUPPLY.glue],
    seenFrom: FROM_THE_SIDE,
    drawing: partChart([second!, first!, cap!, ...ahead].map((hoop) => [hoop, hoop.label.replace(/,.*/, '')])),
  };
}

export function latchedSteps(
  values: Values,
  model: LatchedModel,
  hoops: readonly FlatPart[],
  section: Drawing,
): AssemblyStep[] {
  const { size } = model;
  const hasBand = size.works.isBand;
  return [
    plungerStep(values, size),
    cannonStep(
      'cannon-barrel',
      ['cannon-plunger'],
      'Close the tube',
      `Put the floor under the plunger with its fork forward, and the roof over it with its three slots at the back. The ${hasBand ? 'followers’' : 'follower’s'} tabs go into both.`,
      'Press on the two sides, lugs upward, with the plunger’s edges in their long slots. Use no glue, so that it can be opened again. The plunger must slide freely.',
    ),
    ...(hasBand ? [] : [keyStep(values)]),
    hoopStep(size, hoops),
    cannonStep(
      'cannon-cradle',
      ['cannon-hoops'],
      'Close the cradle',
      'Press a cradle plate on to each side. Its wide hole takes the tabs of the breech cap and hoop 1 together, and its narrow hole takes hoop 3.',
    ),
    cannonStep(
      'cannon-trigger',
      ['cannon-cradle'],
      'Fit the trigger',
      'Lay the trigger between the lugs, with the serpent’s head to the back and its hook in one of the three slots. Fit the short bolt and a lock nut.',
      'Do not squeeze the lugs: the trigger must fall by its own weight, and slide along the bolt when it is lifted.',
    ),
    ...carriageSteps(model, 'cannon-trigger'),
    {
      ...cannonStep(
        'cannon-fire',
        ['cannon-mount'],
        'Load and fire',
        'The range tag gives a notch and an elevation for each row. Lift the serpent’s head, slide it to that notch’s number on the breech cap, and let it down.',
        'Set the pointer to the elevation, and tighten the wing nut. Roll a ball down the muzzle.',
        'Hold the carriage and pull the grip until the trigger drops. Do not let go: ease the grip forward until the trigger holds it. Aim, then pinch the serpent’s tail and the barrel between thumb and finger to fire.',
        'Never leave it latched: hold the grip, press the tail, and ease the plunger forward.',
      ),
      seenFrom: FROM_THE_SIDE,
      drawing: section,
    },
    ...gunnerySteps(model, MISFIRES),
  ];
}
