import { error, mm, phrase, step, SUPPLY, words, type Get, type KitOutput } from 'siegeworks/kit';
import type { Barrel } from '../barrel.ts';
import { carriageGuide, cutTheSpring, FROM_THE_SIDE, gunnerySteps, type Misfire } from '../carriage/guide.ts';
import { boltLength } from '../carriage/mount.ts';
import { BOLT_DIAMETER, BOLT_HOLE, type Carriage } from '../carriage/size.ts';
import { bandOf } from '../drive/band.ts';
import { driveOf } from '../drive/drive.ts';
import { bandParams } from '../drive/params.ts';
import { springOf } from '../drive/spring.ts';
import { SLIDING_PLAY } from '../fit.ts';
import { buy, buyWorks, hardwareParams, loadedBall } from '../hardware.ts';
import { cannon } from '../params.ts';
import { stopEnergy } from '../sizes.ts';
import { blowOnStop, hasKnownStrength, peakShear, reviewStresses, type Stress } from '../stress.ts';
import { barrelPieces } from './barrel.ts';
import { TRIGGER } from './latch.ts';
import { BULKHEAD_TAB, latchedStopTabs, SOCKET, TONGUE, WASHER, type LatchedSize } from './size.ts';
import { worksPieces } from './works.ts';

/** The works are drawn for sheets in this range. */
const SHEETS = { thinnest: 2, thickest: 4.4 };
/** A load that comes on all at once gives twice the stress of one that is eased on. */
const SUDDEN = 2;
/** In N: a firm pull on the knob once the plunger can go no further. */
const HAND_PULL = 25;
/** Of one cut edge sliding on another. */
const FRICTION = 0.4;

/** By beam formulas, with the spring's greatest force as if it came on all at once. */
export function latchedStresses(get: Get, size: LatchedSize): Stress[] {
  const { sheet, latch, plunger, mount, roof } = size;
  const { thickness } = sheet;
  const pull = driveOf(get).forceAt(size.travel);
  const [held, blow] = [SUDDEN * pull, blowOnStop(stopEnergy(get), size.stopLength).force];
  const section = (depth: number, hole = 0): number => (thickness * (depth ** 3 - hole ** 3)) / (6 * depth);
  const flatwise = (width: number): number => (width * thickness ** 2) / 6;
  const toFire = pull * (latch.pivot[1] + FRICTION * TRIGGER.arm);
  const limbs = 2 * (plunger.halfEars - latch.halfLanes) * thickness;
  const ears = 2 * (plunger.halfEars - mount.halfWidth) * thickness;
  const shank = plunger.shankWidth * (plunger.isDowel ? (Math.PI / 4) * plunger.shankWidth : thickness);
  const guideSpan = 2 * mount.halfWidth + thickness - WASHER.outside / 2;
  const guideHeight = roof + BULKHEAD_TAB - 4.3 - thickness - SLIDING_PLAY;
  const tongue: Stress[] = plunger.tongue
    ? [['band’s tongue', 'cannon-guide', 'bending', (held * plunger.tongue.long) / 4 / flatwise(2 * TONGUE.half + 1)]]
    : [];
  return [
    ['notch', 'cannon-plunger', 'crushing', held / thickness ** 2],
    ['plunger’s limbs', 'cannon-plunger', 'crushing', Math.max(held, blow) / limbs],
    ['plunger’s shoulders', 'cannon-plunger', 'crushing', blow / ((WASHER.outside - WASHER.bore) * thickness)],
    ['draw stop', 'cannon-plunger', 'crushing', (HAND_PULL - Math.min(pull, HAND_PULL)) / ears],
    ['shank', 'cannon-plunger', 'tension', Math.max(pull, HAND_PULL) / shank],
    ['trigger’s hook', 'cannon-trigger', 'bending', (held * (roof + thickness)) / section(TRIGGER.hook)],
    ['root of the trigger’s hook', 'cannon-trigger', 'shear', peakShear(held, TRIGGER.hook * thickness)],
    [
      'trigger’s arm',
      'cannon-trigger',
      'bending',
      Math.max(held * latch.pivot[1], toFire) / section(TRIGGER.depth, BOLT_HOLE),
    ],
    ['trigger’s hole', 'cannon-trigger', 'crushing', held / (BOLT_DIAMETER * thickness)],
    ['breech’s tabs', 'cannon-breech', 'peeling', peakShear(held, latchedStopTabs(sheet))],
    ['nose guide', 'cannon-guide', 'bending', (blow * guideSpan) / 4 / flatwise(guideHeight)],
    ['nose guide’s tabs', 'cannon-guide', 'peeling', peakShear(blow, latchedStopTabs(sheet))],
    ...tongue,
  ];
}

function review(get: Get, size: LatchedSize): KitOutput {
  const { sheet, plunger, guideAt } = size;
  const fix = { label: 'Cut the cannon from plywood', changes: { [cannon.barrelMaterial.key]: 'ply-eighth' } };
  const about = { parameter: cannon.barrelMaterial, fix };
  if (sheet.thickness < SHEETS.thinnest || sheet.thickness > SHEETS.thickest) {
    const why =
      sheet.thickness < SHEETS.thinnest ? 'is too thin to hold the spring' : 'leaves slots that a finger can enter';
    return error(
      phrase`A latched cannon cannot be cut from ${sheet.name}: ${mm(sheet.thickness)} ${why}.`,
      phrase`Use a sheet of ${mm(SHEETS.thinnest)} to ${mm(SHEETS.thickest)}.`,
      about,
    );
  }
  if (!hasKnownStrength(sheet)) {
    const message = `The trigger and the plunger hold the spring, and in ${sheet.name} they may break and let it go.`;
    return error(message, 'Cut the barrel from MDF or plywood.', about);
  }
  const lacking = plunger.tongue
    ? guideAt + 2 * sheet.thickness + 6.5 - plunger.tongue.at - bandOf(get).fittedLength
    : 0;
  return [
    lacking > 0.01 &&
      error(
        phrase`The band is ${mm(lacking)} too short to pass the plunger’s stop.`,
        'Use a longer band.',
        bandParams.length,
      ),
    driveOf(get).mostDraw > 0 &&
      reviewStresses(latchedStresses(get, size), sheet, { isLatched: true, parameter: cannon.drawStop }),
  ];
}

const MISFIRES: readonly Misfire[] = [
  ['The trigger does not drop', 'It is between two slots, or its nut is tight', 'Slide it to a number. Loosen the nut'],
  [
    'The plunger is slow, or sticks',
    'There is glue or a burr in a guide',
    'Scrape it clean, and wax the shank and the nose',
  ],
  [
    'The ball dribbles out, or one shot falls far short',
    'The ball did not follow the plunger back',
    'Tip the barrel up until it rolls home. Clear any glue from its rails',
  ],
  ['Shots scatter', 'The trigger is jabbed, or the carriage moves', 'Hold the carriage down, and squeeze slowly'],
];

function barrelSteps(get: Get, size: LatchedSize): KitOutput {
  const { plunger, washers, stopLength, collarRadius, muzzleRadii, tail } = size;
  const spring = plunger.tongue ? undefined : springOf(get);
  const dowel = `${words.length(plunger.shankWidth)} dowel or bamboo skewer`;
  const glueDowel = `Glue ${words.length(Math.round(plunger.seat + SOCKET - tail))} of ${dowel} into the plunger’s socket, and let it dry lying flat. It is the shank. `;
  const onShank = [
    ...(collarRadius ? ['the collar'] : []),
    ...(spring ? ['the spring'] : []),
    'the breech, notch upward',
  ];
  const seenFrom = FROM_THE_SIDE;
  return [
    step(
      'Thread the plunger',
      `${spring ? cutTheSpring(spring) : ''}${plunger.isDowel ? glueDowel : ''}Cut ${words.length(stopLength)} of silicone tube, with square ends. ` +
        `With the plunger’s TOP upward, thread on its nose ${washers > 1 ? `${washers} M6 washers` : 'an M6 washer'}, the tube, and the nose guide with its deeper side down. ` +
        `Thread on its shank ${words.list(onShank)}. Wax both where they slide, but not the shank’s end.`,
      {
        id: 'cannon-plunger',
        seenFrom,
        supplies: [
          SUPPLY.wax,
          ...(spring?.isCutToLength ? [SUPPLY.wireCutters] : []),
          ...(plunger.isDowel ? [`A ${dowel}`] : []),
        ],
      },
    ),
    step(
      'Glue up the barrel',
      'Try this step and the next without glue first. Lay the left side down, bands underneath. ' +
        'Glue the breech and the nose guide into it, with the plunger’s ear in the long slot. ' +
        'Glue in the floor, with its gap towards the muzzle, and the roof, with its numbers outward. Keep all glue off the plunger and the rails.',
      { id: 'cannon-barrel', buildsOn: ['cannon-plunger'], seenFrom, supplies: [SUPPLY.glue] },
    ),
    step(
      'Close the barrel',
      `Glue on the right side, hard against the shoulders, then the muzzle with its blade upward${muzzleRadii.length > 1 ? ', and the lip in front of it' : ''}. ` +
        'Glue the knob flush with the end of the shank. See that the plunger slides freely, and leave it all overnight before you draw it.',
      { id: 'cannon-close', buildsOn: ['cannon-barrel'], seenFrom, supplies: [SUPPLY.glue] },
    ),
    spring &&
      step(
        'Take up the spring',
        'Look in from below, with the plunger forward. If the spring rattles, it is short, and every shot will be. ' +
          'Slip forks of card between it and the breech until it just stops rattling, and no more. Fix them to the breech with a dab of glue.',
        { id: 'cannon-take-up', supplies: ['Thin card, and scissors'] },
      ),
    step(
      'Fit the trigger',
      'Bolt the trigger between the two lugs, with its hook over the roof’s slots. Leave the lock nut loose enough for it to fall by its own weight.' +
        (spring
          ? ''
          : ' From below, loop the band over the plunger’s tongue, stretch it forward, and loop it round the nose guide’s tongue. Tweezers help.'),
      { id: 'cannon-trigger', buildsOn: ['cannon-close'], seenFrom },
    ),
  ];
}

export function latchedBarrel(get: Get, size: LatchedSize, carriage: Carriage): Barrel {
  const prices = get(hardwareParams);
  const across = 2 * (size.mount.halfWidth + size.sheet.thickness);
  return {
    pieces: [barrelPieces(size), worksPieces(get, size), loadedBall(get, size.ball, 90)],
    loose: [],
    guide: [
      review(get, size),
      buyWorks(get, size.stopLength),
      buy('Washer', `M6, ${WASHER.outside} mm across, for the plunger`, size.washers, prices.washer),
      buy('Bolt', `M4 × ${boltLength(across)} mm, for the trigger`, 1, prices.bolt),
      barrelSteps(get, size),
      carriageGuide(get, carriage, 'cannon-trigger', 2),
      step(
        'Load and fire',
        'The range tag gives a notch and an elevation for each row. Press the serpent’s tail to lift its head, slide it to the notch’s number, and let it down. ' +
          'Set the pointer to the elevation, tighten the wing nut, and push a ball into the muzzle. ' +
          'Pull the knob until the trigger drops, and ease it forward: a knob that slips can crack the trigger. ' +
          'To fire, pinch the tail and the barrel between thumb and finger. Never leave it latched: hold the knob, press the tail, and let it down. To put it away, set it to 10°.',
        { id: 'cannon-fire', buildsOn: ['cannon-mount'], seenFrom: FROM_THE_SIDE },
      ),
      gunnerySteps(MISFIRES),
    ],
  };
}
