import { error, mm, note, phrase, warning, words, type Findings, type Get } from '../../kit/index.ts';
import { MOST_BOXES } from './interior.ts';
import { describe, sharedStart } from './lots.ts';
import type { BoxParams, Listing } from './params.ts';
import { byKind, type Thing } from './things.ts';

/** Workshop aids are not part of the game. */
const NEVER_PACKED = 'jig';

/** In small letters, and with no plural, count or punctuation. */
const spelt = (name: string): string[] =>
  words
    .split(name.replaceAll(/×\s*\d+/g, ''))
    .map((word) => word.replace(/(?<=ss|x|ch)es$|(?<!s)s$/, '').replace(/^dice$/, 'die'));

/** By every name that the views give them. */
function indexByName(things: readonly Thing[]): Map<string, Thing[]> {
  const named = new Map<string, Thing[]>();
  for (const kin of byKind(things)) {
    const name = sharedStart(kin.map(({ label }) => label));
    for (const thing of kin) {
      const spellings = [thing.family, name, thing.label, ...thing.names].map((one) => spelt(one).join(' '));
      for (const spelling of new Set(spellings)) named.set(spelling, [...(named.get(spelling) ?? []), thing]);
    }
  }
  return named;
}

/** What is to be packed: nothing, with an error, if the user names something that there is not. */
export function chooseThings(all: readonly Thing[], get: Get, { leaveOut }: BoxParams): Findings & { things: Thing[] } {
  const game = all.filter(({ family }) => family !== NEVER_PACKED);
  const typed = spelt(get(leaveOut));
  const named = indexByName(typed.length > 0 ? all : []);
  const keptOut = new Set<Thing>();
  while (typed.length > 0) {
    // A label may hold commas, so the longest run of words that is a name is taken.
    const length = typed.findLastIndex((_, at) => named.has(typed.slice(0, at + 1).join(' '))) + 1;
    if (length === 0 && typed[0] !== 'and') {
      const choices = [...new Set(game.map(({ family }) => family))];
      const message = `There is no ${words.quoted(typed[0]!)} to keep out of the box.${words.didYouMean(typed[0]!, choices)}`;
      const remedy = `Name a piece as the views do, or choose from ${choices.join(', ')}.`;
      return { things: [], ...error(message, remedy, leaveOut) };
    }
    for (const thing of named.get(typed.splice(0, length || 1).join(' ')) ?? []) keptOut.add(thing);
  }
  const things = game.filter((thing) => !keptOut.has(thing));
  if (things.length === 0)
    return { things, ...error('There is nothing to put in the box.', 'Keep fewer things out of it.', leaveOut) };
  if (things.length === game.length) return { things, findings: [] };
  const message = `The box has no room for what you keep out of it: ${describe(game.filter((one) => keptOut.has(one)))}.`;
  return { things, ...note(message, `To pack it all, empty “${leaveOut.label}”.`, leaveOut) };
}

/** Blames the longest thing, since leaving that out helps most. Sheets that are too small are the layout's error. */
export function tooLarge(
  limit: 'bed' | 'sheets',
  things: readonly Pick<Thing, 'family' | 'label' | 'size'>[],
  get: Get,
  { leaveOut, style }: BoxParams,
  listing: Listing | undefined,
): Findings {
  const { family, label, size } = things.reduce((a, b) => (b.size[0] + b.size[1] > a.size[0] + a.size[1] ? b : a));
  const offers = things.some((thing) => thing.family !== family);
  const changes = { [leaveOut.key]: [get(leaveOut).trim(), family].filter(Boolean).join(', ') };
  const fix = listing?.leaveOut([label]) ?? { label: `Keep “${label}” out of the box`, changes };
  const { width, height } = get.bed();
  const where = limit === 'bed' ? phrase`on a bed of ${mm(width, height)}` : 'from the sheets that you have listed';
  const larger = limit === 'bed' ? 'choose a machine with a larger bed' : 'add larger sheets';
  return (limit === 'bed' ? error : warning)(
    phrase`No box for all of this can be cut ${where}, even shared among ${MOST_BOXES} boxes. The largest thing to go in is “${label}”, at ${mm(...size.map(Math.ceil))}.`,
    `${offers ? 'Keep it out of the box, make' : 'Make'} the contents smaller, or ${larger}.`,
    offers ? { parameter: listing?.key ?? leaveOut, fix, ...(listing?.isUsers && { omits: true }) } : style,
  );
}
