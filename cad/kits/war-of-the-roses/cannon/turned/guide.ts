// How the turned cannon is built and fired.
import { bounds, circle, step, SUPPLY, translate, words } from 'siegeworks/kit';
import type { Drawing, FlatPart, Get, KitOutput, Ring } from 'siegeworks/kit';
import { carriageGuide, cutTheSpring, FROM_THE_SIDE, gunnerySteps, type Misfire } from '../carriage/guide.ts';
import type { Carriage } from '../carriage/size.ts';
import { ballParams } from '../drive/ball.ts';
import { springOf, type Spring } from '../drive/spring.ts';
import { block } from '../fit.ts';
import { sideView, zigzag } from '../hardware.ts';
import { TUBE } from '../stress.ts';
import { plungerProfile, runOf, SHIMS, type RingRun, type TurnedSize } from './size.ts';
import { gaugeSeat } from './works.ts';

const MISFIRES: readonly Misfire[] = [
  [
    'The ball dribbles out, or one shot falls far short',
    'The ball did not follow the plunger back',
    'Tip the barrel up until it drops home. Clear any burr from its path',
  ],
  ['The plunger is slow, or sticks', 'The guide holes are rough', 'Wax both holes'],
  [
    'Shots scatter',
    'The hook lets go before the plunger stops, or the carriage moves',
    'Keep the handle from tipping until you feel the stop. Cut a new hook if its tooth is worn',
  ],
];

export interface Drawn {
  /** One for each run. A printed barrel has none. */
  readonly rings: readonly FlatPart[];
  readonly gauges: readonly FlatPart[];
  readonly hook: FlatPart;
}

/** The barrel cut in half, at rest, with a gauge in its slot and the hook on its knob. */
function sectionDrawing(get: Get, size: TurnedSize, { rings, gauges, hook }: Drawn): Drawing {
  const { runs, plunger, ball, mount } = size;
  const { coils, meanDiameter } = springOf(get);
  const shims = SHIMS.usual * SHIMS.thickness;
  const cutThrough = ({ role, count, from, to, bore, radius }: RingRun): Ring[] => {
    const pieces = rings.length > 0 ? count : 1;
    const each = (to - from) / pieces;
    return (role === 'stop' || role === 'window' ? [-radius] : [-radius, bore / 2]).flatMap((y) =>
      Array.from({ length: pieces }, (_, at) =>
        block(from + at * each, y, from + (at + 1) * each, y + radius - bore / 2),
      ),
    );
  };
  const rubber = [-TUBE.outside / 2, TUBE.bore / 2].map((y) =>
    block(plunger.flangeFront, y, plunger.flangeFront + size.stopLength, y + (TUBE.outside - TUBE.bore) / 2),
  );
  const [seat, below] = [gaugeSeat(size), -mount.halfWidth - (mount.muzzle - plunger.tail) / 35];
  const numbers = rings.map((_, at) => ({
    at: [(runs[at]!.from + runs[at]!.to) / 2, below] as const,
    text: `${at + 1}`,
  }));
  const outlines = [
    ...runs.flatMap(cutThrough),
    ...rubber,
    sideView(plungerProfile(plunger)).outline,
    circle(get(ballParams.diameter) / 2, ball, 0.03),
    hook.outline,
    ...gauges.slice(0, 1).map(({ outline }) => translate(outline, ...seat)),
  ];
  return {
    title: 'Inside the barrel',
    bodies: outlines.map((outline) => ({ outline, holes: [] })),
    lines: [{ points: translate(zigzag(coils, plunger.springSeat - shims, meanDiameter), shims, 0), style: 'solid' }],
    dimensions: [],
    labels: [
      { at: ball, text: 'Ball' },
      { at: [plunger.neck.from - 9, 28], text: 'Hook' },
      ...gauges.slice(0, 1).map(() => ({ at: seat, text: 'Gauge' })),
      // The muzzle's rings are too close to number them all.
      ...numbers.filter((_, index) => runs[index - 1]?.role !== 'muzzle' || index === runs.length - 1),
    ],
    notes: [
      `The plunger's flange travels ${words.length(size.drawing.drawStop)}, from a ring behind it to the rubber stop ahead.`,
      "A gauge's finger stands at the back of the slot and shortens that travel to the number beside it, in mm.",
    ],
  };
}

function shimStep({ freeLength }: Spring, { chamberBore, plunger }: TurnedSize): KitOutput {
  const counts = Array.from({ length: SHIMS.most + 1 }, (_, count) => count);
  const lengths = counts.map((count) => ({
    mm: Math.round(10 * (freeLength + (SHIMS.usual - count) * SHIMS.thickness)) / 10,
  }));
  const [across, hole] = [Math.floor(chamberBore - 0.3), Math.ceil(plunger.shankDiameter + 0.5)];
  return step(
    'Shim the spring',
    'A spring that is a millimetre too long throws the ball two rows too far. Measure each spring with calipers, and find its length below. ' +
      `Cut that many washers from plastic packaging ${words.length(SHIMS.thickness)} thick, ${words.length(across)} across with a hole of ${words.length(hole)}. ` +
      'Slide them over the knob, behind the spring. If the spring is longer than any in the table, file it shorter.',
    {
      id: 'cannon-take-up',
      supplies: ['Calipers', 'Stiff plastic from packaging, and scissors'],
      table: { title: 'Shims', columns: ['Shims', ...counts.map(String)], rows: [['Spring', ...lengths]] },
    },
  );
}

function cradleStep(after: string, { preload }: Spring): KitOutput {
  const squeeze = `The spring pushes the barrel apart by ${words.length(preload)}: squeeze it shut, pointing away from you, until both plates are on. `;
  return step(
    'Close the cradle',
    `${preload > 0 ? squeeze : ''}Lay the barrel on one cradle plate, bolt holes below the bore, with the tall tabs in their notches. ` +
      'Put the other plate on, and tape round both until the bolts hold them. Use no glue on the plates, so that the spring can be changed. The plunger must slide freely.',
    { id: 'cannon-cradle', buildsOn: [after], supplies: [SUPPLY.tape] },
  );
}

function ringSteps(size: TurnedSize, rings: readonly FlatPart[], spring: Spring): KitOutput {
  const numbered = size.runs.map(({ count }, index) => ({ count, ring: rings[index]!, number: index + 1 }));
  const [parting, muzzle] = [size.runs.indexOf(runOf(size, 'guide')), size.runs.indexOf(runOf(size, 'muzzle'))];
  const [rear, nose] = [numbered.slice(0, parting).toReversed(), numbered.slice(parting, muzzle)];
  const list = (some: typeof numbered): string =>
    some.map(({ number, count }) => `${number}${count > 1 ? `\u00a0(×${count})` : ''}`).join(', ');
  const chart = (some: typeof numbered): Drawing => {
    const { width, minY } = bounds(some.map(({ ring }) => ring));
    return {
      title: 'In the order that they go on',
      lines: [],
      dimensions: [],
      notes: [],
      bodies: some.map(({ ring }, at) => translate(ring, at * (width + 6), 0)),
      labels: some.map(({ number, count }, at) => ({
        at: [at * (width + 6), minY - 0.7 * some.length - 1],
        text: `Ring ${number}${count > 1 ? `, ${count} of them` : ''}`,
      })),
    };
  };
  const seenFrom = FROM_THE_SIDE;
  return [
    step(
      'Thread the rear rings',
      `Each ring has its number scored on it. Keep every number at the bottom and facing the knob. Thread them over the knob in this order: ${list(rear)}.`,
      { id: 'cannon-barrel', buildsOn: ['cannon-plunger'], seenFrom, drawing: chart(rear) },
    ),
    step(
      'Stack the front rings',
      `With the numbers the same way, stack these over the plunger’s nose: ${list(nose)}. ` +
        `Slide the rail into their notches from the front, closed end first, and fix it to ring ${parting + 2} with a dab of glue. The ball will run on its two prongs, so do not sand them.`,
      { id: 'cannon-nose', buildsOn: ['cannon-barrel'], seenFrom, drawing: chart(nose), supplies: [SUPPLY.glue] },
    ),
    cradleStep('cannon-nose', spring),
    step(
      'Glue the muzzle',
      `Glue rings ${list(numbered.slice(muzzle))} to the front of the barrel in that order, each centred on the last with its number at the bottom. Wipe the bore. ` +
        'Slide the rings numbered 2 together towards the muzzle, and join them with a line of glue underneath, so that the spring has no gap to catch in.',
      { id: 'cannon-muzzle', buildsOn: ['cannon-cradle'], seenFrom, supplies: [SUPPLY.glue] },
    ),
  ];
}

export function turnedSteps(get: Get, size: TurnedSize, carriage: Carriage, drawn: Drawn): KitOutput {
  const spring = springOf(get);
  const printedSteps = [
    step(
      'Close the barrel',
      'Print both pieces standing on their back ends, and clear the two guide holes of any burr. ' +
        'Slide the breech end over the knob and the spring, slot upward, and the muzzle end over the nose.',
      { id: 'cannon-barrel', buildsOn: ['cannon-plunger'] },
    ),
    cradleStep('cannon-barrel', spring),
  ];
  return [
    step(
      'Spring and plunger',
      `${cutTheSpring(spring)}Check the plunger against its drawing, then slide the spring over its knob. ` +
        `Cut ${words.length(size.stopLength)} of silicone tube with square ends, and push it up the nose to the flange.`,
      { id: 'cannon-plunger', seenFrom: FROM_THE_SIDE, supplies: spring.isCutToLength ? [SUPPLY.wireCutters] : [] },
    ),
    shimStep(spring, size),
    size.rail ? ringSteps(size, drawn.rings, spring) : printedSteps,
    carriageGuide(get, carriage, size.rail ? 'cannon-muzzle' : 'cannon-cradle', 1),
    step(
      'Load and fire',
      'The range tag gives a draw and an elevation for each row. Set the pointer to the elevation, and tighten the wing nut. ' +
        'Tip the cannon back and drop a ball down the muzzle, so that it lies against the plunger. ' +
        `Stand the gauge finger that is marked with the draw at the back of the slot on top of the barrel. The full ${words.length(size.drawing.drawStop)} needs no gauge. ` +
        'Hold the carriage down. Set the hook’s tooth in the groove of the knob, and pull without tipping it until the plunger stops. ' +
        'Keep pulling, and tip the handle towards you to fire. Fingers on the knob would drag, and scatter the shots.',
      {
        id: 'cannon-fire',
        buildsOn: ['cannon-mount'],
        seenFrom: FROM_THE_SIDE,
        drawing: sectionDrawing(get, size, drawn),
      },
    ),
    gunnerySteps(MISFIRES),
  ];
}
