// The steps and findings that both kinds of cannon share.
import { error, mm, phrase, step, SUPPLY, warning, words, type Get, type KitOutput } from 'siegeworks/kit';
import type { Spring } from '../drive/spring.ts';
import { buy, hardwareParams } from '../hardware.ts';
import { sizeParams } from '../sizes.ts';
import { boltLength, clampedWidth } from './mount.ts';
import type { Carriage } from './size.ts';

/** From the gunner's right and a little behind, so that pieces along the bore do not hide one another. */
export const FROM_THE_SIDE = 72;

/** Offers to hand a typed value back to its rule. */
export function automatic({ key }: { readonly key: string }): {
  parameter: string;
  fix: { label: string; changes: Record<string, null> };
} {
  return { parameter: key, fix: { label: 'Work it out for me', changes: { [key]: null } } };
}

/** Empty for a spring that is bought finished. */
export function cutTheSpring({ isCutToLength, freeLength, coils }: Spring): string {
  const size = `${words.length(freeLength)} of spring (${words.number(coils, 2)} coils)`;
  return isCutToLength ? `Wear eye protection, cut ${size}, and file the ends smooth. ` : '';
}

/** Builds the carriage, and mounts the barrel that the step `barrel` finished. */
export function carriageGuide(get: Get, carriage: Carriage, barrel: string, lockNuts: number): KitOutput {
  const prices = get(hardwareParams);
  const order =
    carriage.pointers === 2
      ? 'a pointer, a cheek, the cradle, the other cheek, the other pointer'
      : 'the left cheek, the barrel, the right cheek, the pointer';
  return [
    step(
      'Build the carriage',
      'Take two cheeks of the same house. Glue the axle and the deck into one, with its scale facing out and the deck’s long point forward. ' +
        'Glue on the other cheek, hard against their shoulders, then a wheel on each end of the axle. The wheels do not turn. ' +
        'Stand it on a flat table to dry.',
      { id: 'cannon-carriage', supplies: [SUPPLY.glue] },
    ),
    step(
      'Mount the barrel',
      `Lower the barrel between the cheeks. Pass each long bolt through ${order} and a washer. ` +
        'Put a lock nut on the front bolt, just tight enough not to rattle, and the wing nut on the rear one.',
      { id: 'cannon-mount', buildsOn: [barrel, 'cannon-carriage'] },
    ),
    buy('Bolt', `M4 × ${boltLength(clampedWidth(carriage))} mm, for the pivot and the lock`, 2, prices.bolt),
    buy('Washer', 'M4', 2, prices.washer),
    buy('Lock nut', 'M4, nylon insert', lockNuts, prices.lockNut),
    buy('Wing nut', 'M4', 1, prices.wingNut),
    reviewCarriage(get, carriage),
  ];
}

function reviewCarriage(get: Get, { hubRadius, leastTrail, steadyTrail }: Carriage): KitOutput {
  const { wheelDiameter: wheel, trailLength: trail } = get(sizeParams);
  const lengthen = phrase`Make it at least ${mm(Math.max(leastTrail, steadyTrail))} long.`;
  const about = { part: 'cannon-cheek-right-lancaster', ...automatic(sizeParams.trailLength) };
  return [
    wheel < 2 * hubRadius &&
      error(
        phrase`A wheel of ${mm(wheel)} has no room for the axle.`,
        phrase`Make it at least ${mm(Math.ceil(2 * hubRadius))} across.`,
        { part: 'cannon-wheel', ...automatic(sizeParams.wheelDiameter) },
      ),
    trail < leastTrail
      ? error(phrase`A trail of ${mm(trail)} has no room for the scale and the deck.`, lengthen, about)
      : trail < steadyTrail &&
        warning(phrase`A trail of ${mm(trail)} may let the cannon tip back when it is drawn.`, lengthen, about),
  ];
}

export type Misfire = readonly [whatHappens: string, cause: string, remedy: string];

const SHARED_MISFIRES: readonly Misfire[] = [
  ['Every shot is long, or every shot is short', 'The tag is only a prediction', 'Calibrate, and cut a new tag'],
  ['The barrel sinks between shots', 'The wing nut is loose', 'Tighten it. Keep wax off the cheeks'],
];

/** What follows the first shot. */
export function gunnerySteps(misfires: readonly Misfire[]): KitOutput {
  const columns = ['What happens', 'Likely cause', 'What to do'];
  return [
    step(
      'Aim to left and right',
      'To aim by eye, turn the cannon until the rear notch, the front blade and the target are one above another. ' +
        'To set a heading that Aim gives, such as 5.5° right, print the heading mat at the back of this guide and lay it against the board. ' +
        'Stand the cannon on it with the deck’s long point over the cross, and swing the trail until the short point is on that heading.',
      { id: 'cannon-aim' },
    ),
    step(
      'Calibrate each cannon',
      'The range tag is a prediction, and no two cannons shoot alike. Print the ruler strip and the record sheet at the back of this guide. ' +
        'Fire the twelve shots on the sheet, and write down where each ball first lands. ' +
        'In Siegeworks, open Cannon, then Calibrate. Choose the house, type in the shots and apply the result. Then cut that cannon a new range tag.',
      { id: 'cannon-calibrate', supplies: [SUPPLY.tape] },
    ),
    step(
      'If it misfires',
      'Hold the plunger and ease it forward before you touch the muzzle. Never look down the barrel.',
      {
        id: 'cannon-misfire',
        table: { title: 'Misfires', columns, rows: [...misfires, ...SHARED_MISFIRES] },
      },
    ),
  ];
}
