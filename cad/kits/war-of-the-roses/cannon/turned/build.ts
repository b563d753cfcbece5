import { bounds, error, lying, mm, note, phrase, place, rotate, warning, words } from 'siegeworks/kit';
import type { FlatPart, Get, KitOutput } from 'siegeworks/kit';
import type { Barrel } from '../barrel.ts';
import { deckCentre } from '../carriage/frame.ts';
import { automatic } from '../carriage/guide.ts';
import type { Carriage } from '../carriage/size.ts';
import { ballParams } from '../drive/ball.ts';
import { driveOf } from '../drive/drive.ts';
import { springParams } from '../drive/params.ts';
import { springOf } from '../drive/spring.ts';
import { buy, buyWorks, hardwareParams, loadedBall, springPart, stopPart } from '../hardware.ts';
import { cannon } from '../params.ts';
import { plungerMass, stopEnergy } from '../sizes.ts';
import { blowOnStop, peakShear, reviewStresses, TUBE_AREA, type Stress } from '../stress.ts';
import { cradle } from './cradle.ts';
import { printBarrel } from './printed.ts';
import { gaugeSlot, RING_SPREAD, ringParts, stackRings, widestGaugeSlot } from './barrel.ts';
import { turnedSteps } from './guide.ts';
import { barrelParams, PLUNGER_MATERIALS, plungerParams, SPRING_CLEARANCE } from './params.ts';
import { SHIMS, turnedStopTabs, type TurnedSize } from './size.ts';
import { gaugeParts, gaugePose, HOOK, hookPart, plungerDrawing, plungerPart } from './works.ts';

/** Bar to hold in the chuck and to part off. */
const CHUCKING_LENGTH = 20;
/** Across the diameter: a ball jams with less room, and scatters with more. */
const BALL_ROOM = { least: 0.1, most: 2 };
/** A weighed mass further than this share from the worked one was probably typed for another plunger. */
const MASS_DOUBT = 0.3;
/** When the cannon is exploded the plunger and the spring rise, or the rings would hide them. */
const LIFT = 42;

/** Where the plunger's blow goes: through the nose guide and its tabs, into the cradle's notches. */
export function turnedStresses(get: Get, { sheet, stopLength, keyTab, looseTab }: TurnedSize): Stress[] {
  const { force } = blowOnStop(stopEnergy(get), stopLength);
  return [
    ['nose guide’s face', 'cannon-cradle', 'crushing', force / TUBE_AREA],
    ['nose guide’s tabs', 'cannon-cradle', 'peeling', peakShear(force, turnedStopTabs(sheet))],
    ['cradle’s front notches', 'cannon-cradle', 'crushing', force / (2 * (keyTab - looseTab) * sheet.thickness)],
  ];
}

/** What keeps the parts from being made or from working together. The spring's own faults are in drive/. */
function review(get: Get, size: TurnedSize): KitOutput {
  const { sheet, plunger } = size;
  const [ball, bore, inside] = [get(ballParams.diameter), get(barrelParams.bore), springOf(get).insideDiameter];
  const [weighed, isTyped] = [get(plungerMass), get.isSet(plungerParams.diameter)];
  const suitBore = [
    'Let the bore follow the ball, or choose a ball to suit it.',
    automatic(barrelParams.bore),
  ] as const;
  return [
    bore - ball < BALL_ROOM.least - 1e-9 &&
      error(phrase`The ${mm(ball)} ball does not fit a bore of ${mm(bore)}.`, ...suitBore),
    bore - ball > BALL_ROOM.most &&
      warning(phrase`The ${mm(ball)} ball is loose in a bore of ${mm(bore)}, so shots will scatter.`, ...suitBore),
    plunger.shankDiameter > inside - SPRING_CLEARANCE + 1e-9 &&
      error(
        phrase`The plunger's ${mm(plunger.shankDiameter)} shank will not slide in the spring, which is ${mm(Math.max(0, inside))} inside.`,
        isTyped
          ? 'Make the shank thinner, or use a wider spring. For more mass, choose steel or brass.'
          : 'Use a wider spring, or one of thinner wire.',
        {
          part: 'cannon-plunger',
          ...(isTyped ? automatic(plungerParams.diameter) : { parameter: springParams.outsideDiameter }),
        },
      ),
    Math.abs(weighed - size.mass) > MASS_DOUBT * size.mass &&
      note(
        `Shots are worked out for a plunger of ${words.number(weighed, 1)} g, but the one in the drawing weighs ${words.number(size.mass, 1)} g with its rubber stop.`,
        'To make a plunger of that mass, change its material or the diameter of its shank.',
        { part: 'cannon-plunger', ...automatic(plungerMass) },
      ),
    gaugeSlot(size) > widestGaugeSlot(size) &&
      error(
        phrase`A gauge of ${mm(sheet.thickness)} sheet needs a slot so wide that little of the draw stop would be left.`,
        `Cut the barrel from a thinner sheet, or check materials.${sheet.id}.thickness.`,
        { part: 'gauge-1', parameter: cannon.barrelMaterial },
      ),
    sheet.brittle &&
      warning(
        `The barrel and its cradle take the plunger's blow at every shot, and ${sheet.name} may crack and set it free.`,
        'Cut the barrel from MDF or plywood.',
        { part: 'cannon-cradle', parameter: cannon.barrelMaterial },
      ),
    driveOf(get).mostDraw > 0 &&
      reviewStresses(turnedStresses(get, size), sheet, { isLatched: false, parameter: cannon.drawStop }),
  ];
}

/** Along the deck, so that it goes into the box with its cannon. */
function stowHook(hook: FlatPart, carriage: Carriage): KitOutput {
  const { minX, maxX, minY } = bounds(rotate(hook, -HOOK.lean));
  const [deckAt, deckHeight] = deckCentre(carriage);
  const at = [-(minX + maxX) / 2, deckAt - 5 - minY, deckHeight + carriage.sheet.thickness / 2] as const;
  return place(hook, lying(at, -HOOK.lean), { explode: [0, -60, 0], step: 'cannon-fire' });
}

export function turnedBarrel(get: Get, size: TurnedSize, carriage: Carriage): Barrel {
  const { plunger, rail, stopLength, runs, mount } = size;
  const drawn = { rings: rail ? ringParts(size) : [], gauges: gaugeParts(size), hook: hookPart(size) };
  const shims = SHIMS.usual * SHIMS.thickness;
  const lifted = (along: number) => ({ explode: [0, LIFT, along], step: 'cannon-plunger' }) as const;
  const bar = `${Math.ceil(plunger.flangeDiameter + 0.5)} mm round, ${Math.ceil(plunger.tip - plunger.tail + CHUCKING_LENGTH)} mm long`;
  const metal = PLUNGER_MATERIALS[get(plungerParams.material)].label;
  return {
    pieces: [
      cradle(size),
      rail ? stackRings(size, drawn.rings, rail) : printBarrel(size),
      place(plungerPart(get, size), lying([0, 0, 0]), lifted(0)),
      place(
        springPart(get, plunger.springSeat - shims),
        lying([0, 0, shims]),
        lifted(plunger.tail - plunger.springSeat - 4),
      ),
      place(stopPart(stopLength), lying([0, 0, plunger.flangeFront]), lifted(plunger.tip - plunger.flangeFront + 4)),
      loadedBall(get, size.ball, RING_SPREAD * runs.length + mount.muzzle - size.ball[0] + 20),
      drawn.gauges
        .slice(0, 1)
        .map((gauge) => place(gauge, gaugePose(size, 0), { explode: [0, 30, 0], step: 'cannon-fire' })),
    ],
    stowed: stowHook(drawn.hook, carriage),
    loose: drawn.gauges.slice(1),
    guide: [
      review(get, size),
      buyWorks(get, stopLength),
      buy(`${metal} bar`, `${bar}, to turn a plunger from`, 1, get(hardwareParams.plunger)),
      turnedSteps(get, size, carriage, drawn),
      { drawings: [plungerDrawing(get, size)] },
    ],
  };
}
