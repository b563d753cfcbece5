import { boundsOf } from '../../../../base/geometry/measure.ts';
import { placeRegions } from '../../../../base/geometry/transform.ts';
import { formatLength, formatNumber } from '../../../../base/units/format.ts';
import type { AssemblyStep, Drawing } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { SUPPLY } from '../../../../model/design/supplies.ts';
import type { Spring } from '../drive/spring.ts';
import type { CarriageModel } from './model.ts';

type StepId = `cannon-${string}`;

export function cannonStep(
  id: StepId,
  buildsOn: readonly StepId[],
  title: string,
  ...sentences: string[]
): AssemblyStep {
  return { id, title, text: sentences.join(' '), buildsOn };
}

/** From the gunner's right and a little behind, so that pieces along the bore do not hide one another. */
export const FROM_THE_SIDE = 72;

/** Parts laid flat in a row over their captions, so that they can be matched by shape and number. */
export function partChart(entries: readonly (readonly [part: FlatPart, caption: string])[]): Drawing {
  const bounds = boundsOf(entries.flatMap(([{ outline }]) => outline));
  const pitch = bounds.width + 6;
  return {
    title: 'In the order that they go on',
    bodies: entries.flatMap(([part], at) => placeRegions([part], at * pitch, 0)),
    lines: [],
    dimensions: [],
    labels: entries.map(([, text], at) => ({ at: [at * pitch, bounds.minY - 0.7 * entries.length - 1], text })),
    notes: [],
  };
}

/** Empty for a spring that is bought finished. */
export function cuttingWords({ isCutToLength, freeLength, coils }: Spring): string[] {
  if (!isCutToLength) return [];
  return [
    `Wear eye protection, cut ${formatLength(freeLength)} of spring (${formatNumber(coils, 2)} coils), and file the ends smooth.`,
  ];
}

/** `barrel` is the step that finishes the barrel. */
export function carriageSteps({ fitted }: CarriageModel, barrel: StepId): AssemblyStep[] {
  return [
    cannonStep(
      'cannon-carriage',
      [],
      'Build the carriage',
      ...(fitted ? ['Take two cheeks of the same house.'] : []),
      `Press the axle and the deck into one cheek, with the cheek’s scale facing out${fitted ? ' and the deck’s long point forward' : ''}. Press on the other cheek.`,
      'Press a wheel on to each end of the axle. The wheels do not turn.',
    ),
    cannonStep(
      'cannon-mount',
      [barrel, 'cannon-carriage'],
      'Mount the barrel',
      'Lower the barrel between the cheeks. Pass each long bolt through a pointer, a cheek, the cradle, the other cheek, the other pointer and a washer.',
      'Put a lock nut on the front bolt, just tight enough not to rattle, and the wing nut on the rear one.',
    ),
  ];
}

export type Misfire = readonly [whatHappens: string, cause: string, remedy: string];

const SHARED_MISFIRES: readonly Misfire[] = [
  ['Every shot is long, or every shot is short', 'The tag is only a prediction', 'Calibrate, and cut a new tag'],
  ['The barrel sinks between shots', 'The wing nut is loose', 'Tighten it. Keep wax off the cheeks'],
];

/** What follows the first shot, for either kind of cannon. */
export function gunnerySteps({ fitted }: CarriageModel, misfires: readonly Misfire[]): AssemblyStep[] {
  const aiming = fitted
    ? [
        'To aim by eye, turn the cannon until the rear notch, the front blade and the target are one above another.',
        'To set a heading that Aim gives, such as 5.5° right, print the heading mat at the back of this guide and lay it against the board.',
        'Stand the cannon on it with the deck’s long point over the cross, and swing the trail until the short point is on that heading.',
      ]
    : [
        'Stand the cannon straight behind the target’s column, with both wheels against the board, and sight along the barrel.',
      ];
  return [
    cannonStep('cannon-aim', [], 'Aim to left and right', ...aiming),
    {
      ...cannonStep(
        'cannon-calibrate',
        [],
        'Calibrate each cannon',
        'The range tag is a prediction, and no two cannons shoot alike. Print the ruler strip and the record sheet at the back of this guide.',
        'Fire the twelve shots on the sheet, and write down where each ball first lands.',
        'In Siegeworks, open Cannon, then Calibrate. Choose the house, type in the shots and apply the result. Then cut that cannon a new range tag.',
      ),
      supplies: [SUPPLY.tape],
    },
    {
      ...cannonStep(
        'cannon-misfire',
        [],
        'If it misfires',
        'Hold the plunger and ease it forward before you touch the muzzle. Never look down the barrel.',
      ),
      table: {
        title: 'Misfires',
        columns: ['What happens', 'Likely cause', 'What to do'],
        rows: [...misfires, ...SHARED_MISFIRES],
      },
    },
  ];
}
