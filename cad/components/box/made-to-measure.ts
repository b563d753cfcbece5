// Trays for a box that is cut with them.
import { groups } from 'd3-array';
import { cached, type Design, type Size, type Vector } from '../../kit/index.ts';
import { tailor, type Arrangement, type Brief } from '../trays/arrange.ts';
import { inOrder, likelyKind, type Item } from '../trays/contents.ts';
import { furnishWithTrays, type Made } from './in-trays.ts';
import { fitsOnSheet, type Demands, type Furnished } from './interior.ts';
import { liftOff } from './lift-off.ts';
import { describe, nameThings, sortIntoLots } from './lots.ts';
import type { Lid } from './params.ts';
import type { Stuff, Style } from './shell.ts';
import { sliding } from './sliding.ts';
import type { Thing } from './things.ts';

export const STYLES: Readonly<Record<Lid, Style>> = { sliding, 'lift-off': liftOff };

export interface Contents {
  readonly items: readonly Item[];
  readonly made: Made;
}

/** A game's things, and any of its hardware that lies loose, as the rows of a list. */
export function listContents(things: readonly Thing[], { instances, hardware }: Design): Contents {
  const made = new Map<Item, readonly Thing[]>();
  for (const [tray, own] of groups(things, ({ pieces }) => instances[pieces[0]!]!.tray)) {
    for (const { things: alike, cell: size } of sortIntoLots(own, false)) {
      const name = nameThings(alike);
      const kind = alike.every(({ family }) => family === 'cards') ? 'cards' : likelyKind('', size);
      made.set({ name, label: describe(alike), count: alike.length, size, kind, tray }, alike);
    }
  }
  const bought = groups(
    hardware.filter(({ boxed }) => boxed),
    ({ name }) => name,
  ).map(([name, lots]) => {
    const count = Math.ceil(lots.reduce((all, { quantity }) => all + quantity, 0));
    const item = inOrder({ name, count, size: lots[0]!.boxed!, kind: 'loose' });
    return { ...item, kind: likelyKind('', item.size) };
  });
  return { items: [...made.keys(), ...bought], made };
}

/** With one pile and nothing loose, the box is its own tray. */
export function needsTrays({ items }: Contents): boolean {
  const held = items.filter(({ kind }) => kind !== 'on top');
  return held.length > 1 || held.some(({ kind }) => kind !== 'stack');
}

const tailored = cached(
  (brief: Brief, lid: Lid, stuff: Stuff, least: Vector, papers: number): Arrangement | undefined => {
    const canCut = (inside: Vector): boolean =>
      STYLES[lid].measures(inside, stuff).largest.every((panel) => fitsOnSheet(panel, brief.rooms));
    const round = ({ kind }: Item): number => 2 * (brief.clearance + (kind === 'on top' ? 0 : brief.wall));
    const isHopeless = brief.items.some(
      (item) => !canCut([item.size[0] + round(item), item.size[2] + round(item), item.size[2]]),
    );
    return isHopeless ? undefined : tailor(brief, { least, papers, canCut });
  },
);

export function withTrays(
  { items: all, made: whole }: Contents,
  { boxes, divider, clearance, papers, least }: Demands,
  { lid, rooms, seed }: { lid: Lid; rooms: readonly Size[]; seed: number },
  stuff: Stuff,
): Furnished | undefined {
  const items = all.map((item) => (boxes === 1 ? item : { ...inOrder(item), count: Math.ceil(item.count / boxes) }));
  const made = new Map(all.flatMap((item, at) => (whole.has(item) ? [[items[at]!, whole.get(item)!] as const] : [])));
  const arrangement = tailored({ items, wall: divider, clearance, rooms, seed }, lid, stuff, least, papers);
  return arrangement && furnishWithTrays(arrangement, items, { made, boxes, rooms }, stuff);
}
