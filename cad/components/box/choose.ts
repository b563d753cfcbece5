import type { Size, Vector } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import { mm, mmSize, phrase } from '../../base/units/phrase.ts';
import { didYouMean, quoted } from '../../base/text/suggest.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { materialKey } from '../../model/materials/material.ts';
import { roomsOn } from '../../model/materials/room.ts';
import type { Lot } from './lots.ts';
import type { BoxParams } from './params.ts';
import { planFor, type Demands, type Plan } from './plan.ts';
import type { Materials, Style } from './shell.ts';
import type { Thing } from './things.ts';

const MOST_BOXES = 4;

/** Workshop aids are not part of the game. */
const NEVER_PACKED = 'jig';

export interface Choice {
  readonly plan: Plan;
  readonly boxes: number;
  readonly needsLargerSheets: boolean;
}

function fitsIn(size: Size, room: Size): boolean {
  return Math.max(size.width, size.height) <= room.width && Math.min(size.width, size.height) <= room.height;
}

/**
 * As few boxes as the listed sheets allow. Failing that, as few as the bed allows: the layout then offers to add a
 * sheet that is large enough.
 */
export function choosePlan(
  lots: readonly Lot[],
  style: Style,
  materials: Materials,
  values: Values,
  demands: Omit<Demands, 'boxes' | 'canCut'>,
): Choice | undefined {
  const { sheet } = materials;
  const anySheet = { [materialKey(sheet, 'stock')]: [], [materialKey(sheet, 'offcuts')]: [] };
  for (const needsLargerSheets of [false, true]) {
    const rooms = roomsOn(needsLargerSheets ? values.with(anySheet) : values, sheet);
    const canCut = (inside: Vector): boolean =>
      style.measures(inside, materials).largest.every((panel) => rooms.some((room) => fitsIn(panel, room)));
    for (let boxes = 1; boxes <= MOST_BOXES; boxes++) {
      const plan = planFor(lots, { ...demands, boxes, canCut });
      if (plan) return { plan, boxes, needsLargerSheets };
    }
  }
  return undefined;
}

const namesIn = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter((name) => name !== '');

/** What is to be packed, or a finding if the user names a kind of part that there is not. */
export function thingsToPack(all: readonly Thing[], values: Values, { leaveOut }: BoxParams): Thing[] | Finding {
  const families = [...new Set(all.map(({ family }) => family))];
  const named = namesIn(values.get(leaveOut));
  const stranger = named.find((name) => !families.includes(name));
  const error = { severity: 'error', parameter: leaveOut.key } as const;
  if (stranger !== undefined) {
    const message = `There is no ${quoted(stranger)} to keep out of the box.${didYouMean(stranger, families)}`;
    return { ...error, message, remedy: `Choose from ${families.join(', ')}.` };
  }
  const things = all.filter(({ family }) => family !== NEVER_PACKED && !named.includes(family));
  if (things.length > 0) return things;
  return { ...error, message: 'There is nothing to put in the box.', remedy: 'Keep fewer things out of it.' };
}

/** Blames the longest thing, since leaving that out helps most. Sheets that are too small are the layout's error. */
export function tooLargeFor(
  limit: 'bed' | 'sheets',
  things: readonly Thing[],
  values: Values,
  { leaveOut, style }: BoxParams,
  canLeaveOut: boolean,
): Finding {
  const { family, label, size } = things.reduce((a, b) => (b.size[0] + b.size[1] > a.size[0] + a.size[1] ? b : a));
  const offers = canLeaveOut && things.some((thing) => thing.family !== family);
  const changes = { [leaveOut.key]: [...namesIn(values.get(leaveOut)), family].join(', ') };
  const where =
    limit === 'bed' ? phrase`on a bed of ${mmSize(machineOf(values).bed)}` : 'from the sheets that you have listed';
  const larger = limit === 'bed' ? 'choose a machine with a larger bed' : 'add larger sheets';
  return finding({
    severity: limit === 'bed' ? 'error' : 'warning',
    message: phrase`No box for all of this can be cut ${where}, even shared among ${MOST_BOXES} boxes. The largest thing to go in is “${label}”, at ${mm(...size.map(Math.ceil))}.`,
    remedy: `${offers ? 'Keep it out of the box, make' : 'Make'} the contents smaller, or ${larger}.`,
    parameter: (offers ? leaveOut : style).key,
    ...(offers && { fix: { label: `Keep “${label}” out of the box`, changes } }),
  });
}
