import type { Size, Vector } from '../../base/geometry/types.ts';
import type { Values } from '../../base/params/types.ts';
import { mm, mmSize, phrase } from '../../base/units/phrase.ts';
import { wordsOf } from '../../base/tables/header.ts';
import { didYouMean, quoted } from '../../base/text/suggest.ts';
import { finding, type Finding } from '../../model/design/finding.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { materialKey } from '../../model/materials/material.ts';
import { roomsOn } from '../../model/materials/room.ts';
import { describe, sharedStart, type Lot } from './lots.ts';
import type { BoxParams } from './params.ts';
import { planFor, type Demands, type Plan } from './plan.ts';
import type { Materials, Style } from './shell.ts';
import { byKind, type Thing } from './things.ts';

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

/** In small letters, and with no plural, count or punctuation. */
const spelt = (name: string): string[] =>
  wordsOf(name.replaceAll(/×\s*\d+/g, '')).map((word) =>
    word.replace(/(?<=ss|x|ch)es$|(?<!s)s$/, '').replace(/^dice$/, 'die'),
  );

/** What is to be packed, or a finding if the user names something that there is not. Any name on the screen will do. */
export function thingsToPack(all: readonly Thing[], values: Values, { leaveOut }: BoxParams): Thing[] | Finding {
  const kinds = byKind(all).map((kin) => ({ kin, name: sharedStart(kin.map(({ label }) => label)) }));
  const named = new Map<string, Thing[]>();
  for (const { kin, name } of kinds) {
    for (const thing of kin) {
      const spellings = [thing.family, name, thing.label, ...thing.names].map((one) => spelt(one).join(' '));
      for (const spelling of new Set(spellings)) named.set(spelling, [...(named.get(spelling) ?? []), thing]);
    }
  }
  const error = { severity: 'error', parameter: leaveOut.key } as const;
  const keptOut = new Set(all.filter(({ family }) => family === NEVER_PACKED));
  // A label may hold commas, so the longest run of words that is a name is taken.
  for (const words = spelt(values.get(leaveOut)); words.length > 0;) {
    const length = words.findLastIndex((_, at) => named.has(words.slice(0, at + 1).join(' '))) + 1;
    if (length === 0 && words[0] !== 'and') {
      const choices = [...new Set(all.filter((thing) => thing.family !== NEVER_PACKED).map(({ family }) => family))];
      const message = `There is no ${quoted(words[0]!)} to keep out of the box.${didYouMean(words[0]!, choices)}`;
      return { ...error, message, remedy: `Name a piece as the views do, or choose from ${choices.join(', ')}.` };
    }
    for (const thing of named.get(words.splice(0, length || 1).join(' ')) ?? []) keptOut.add(thing);
  }
  const things = all.filter((thing) => !keptOut.has(thing));
  if (things.length > 0) return things;
  return { ...error, message: 'There is nothing to put in the box.', remedy: 'Keep fewer things out of it.' };
}

export function keptOutNote(all: readonly Thing[], packed: readonly Thing[], { leaveOut }: BoxParams): Finding[] {
  const out = all.filter((thing) => thing.family !== NEVER_PACKED && !packed.includes(thing));
  if (out.length === 0) return [];
  const message = `The box has no room for what you keep out of it: ${describe(out)}.`;
  return [{ severity: 'note', parameter: leaveOut.key, message, remedy: `To pack it all, empty “${leaveOut.label}”.` }];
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
  const changes = { [leaveOut.key]: [values.get(leaveOut).trim(), family].filter(Boolean).join(', ') };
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
