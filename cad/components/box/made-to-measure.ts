// Trays for a box that is cut with them.
import { flatGroup, groups, max } from 'd3-array';
import { cached, type Design, type Size, type Vector } from '../../kit/index.ts';
import { plannedWall, type Arrangement, type Brief } from '../trays/arrange.ts';
import { inOrder, likelyKind, shareOut, type Item } from '../trays/contents.ts';
import { ANY_SIZE } from '../trays/floor-plan.ts';
import { plansFor, stillServes, writePlan } from '../trays/kept.ts';
import { tailor, type Shell } from '../trays/tailor.ts';
import type { Well } from '../trays/wells.ts';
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

/** In mm³: the room that unlike things may waste by sharing a well. */
const MOST_WASTE = 60_000;

/** Or a section of one. The box is made to suit it, so it needs no tray. */
const isBoard = ([length, width, height]: Vector): boolean => length >= 180 && width >= 100 && height <= width / 6;

/** A game's things, and any of its hardware that lies loose, as the rows of a list. */
export function listContents(things: readonly Thing[], { instances, hardware }: Design): Contents {
  const lots = flatGroup(
    things,
    ({ pieces }) => instances[pieces[0]!]!.tray,
    ({ family }) => family === 'cards',
  ).flatMap(([tray, isCards, own]) =>
    sortIntoLots(own, isCards, isCards ? 1 : MOST_WASTE).map((lot) => ({
      ...lot,
      tray,
      isCards,
      label: describe(lot.things),
    })),
  );
  const made = new Map<Item, readonly Thing[]>();
  for (const { things: alike, tray, isCards, label, cell } of lots) {
    // One player's pieces may differ a little from another's, and their trays should not.
    const cells = tray
      ? lots.filter((other) => other.tray && other.label === label).map((other) => other.cell)
      : [cell];
    const side = (axis: number, step: number): number =>
      step * Math.ceil(max(cells, (one) => one[axis])! / step - 1e-6);
    const size: Vector = [side(0, 1), side(1, 1), side(2, 0.25)];
    made.set(
      {
        name: nameThings(alike),
        label,
        count: alike.length,
        size,
        kind: isCards ? 'cards' : isBoard(size) && !tray ? 'on top' : likelyKind('', size),
        tray,
      },
      alike,
    );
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

const tailoredFreely = cached((brief: Brief, least: Shell['least'], papers: number) =>
  tailor(brief, { least, papers, canCut: () => true }),
);

const tailored = cached(
  (brief: Brief, lid: Lid, stuff: Stuff, least: Shell['least'], papers: number): Arrangement | undefined => {
    const canCut = (inside: Vector): boolean =>
      STYLES[lid].measures(inside, stuff).largest.every((panel) => fitsOnSheet(panel, brief.rooms));
    const round = ({ kind }: Item): number => 2 * (brief.clearance + (kind === 'on top' ? 0 : brief.wall));
    const isHopeless = brief.items.some(
      (item) =>
        !canCut([item.size[0] + round(item), item.size[item.kind === 'on top' ? 1 : 2] + round(item), item.size[2]]),
    );
    if (isHopeless) return undefined;
    // Another laser or sheet size rearranges the trays only if the box could not be cut.
    const free = tailoredFreely({ ...brief, rooms: ANY_SIZE }, least, papers);
    return free && canCut(free.inside) ? free : tailor(brief, { least, papers, canCut });
  },
);

/** Heaps are planned for in steps, so that a coin more or less seldom means cutting the box again. */
function asPlanned({ name, count, size, kind, tray }: Item): Item {
  const step = kind === 'loose' ? 2 ** Math.max(0, Math.floor(Math.log2(count)) - 2) : 1;
  return { name, count: step * Math.ceil(count / step), size, kind, tray };
}

/** With what there really is in each heap. */
function recounted(arrangement: Arrangement, items: readonly Item[]): Arrangement {
  const wells = arrangement.trays.flatMap(({ layout }) => layout.lines.flatMap((line) => line.wells));
  const recount = (well: Well): Well => {
    const { item, kind } = well.portion;
    const kin = wells.filter(({ portion }) => portion.item === item);
    const count = shareOut(items[item]!.count, kin.length)[kin.indexOf(well)]!;
    return kind === 'loose' ? { ...well, portion: { ...well.portion, count } } : well;
  };
  const trays = arrangement.trays.map((tray) => {
    const lines = tray.layout.lines.map((line) => ({ ...line, wells: line.wells.map(recount) }));
    return { ...tray, layout: { ...tray.layout, lines } };
  });
  return { ...arrangement, trays };
}

/** The size of the largest, where an item's own is rounded up. */
const measure = (things: readonly Thing[]): Vector =>
  [0, 1, 2].map((axis) => max(things, ({ size }) => size[axis])!) as unknown as Vector;

/** With `exported`, only as one of those plans had them. */
export function withTrays(
  { items: all, made: whole }: Contents,
  { boxes, clearance, papers, least, canCut }: Demands,
  {
    lid,
    rooms,
    seed,
    exported,
  }: { lid: Lid; rooms: readonly Size[]; seed: number; exported?: readonly string[] | undefined },
  stuff: Stuff,
): Furnished | undefined {
  const items = all.map((item) => (boxes === 1 ? item : { ...inOrder(item), count: Math.ceil(item.count / boxes) }));
  const made = new Map(all.flatMap((item, at) => (whole.has(item) ? [[items[at]!, whole.get(item)!] as const] : [])));
  const brief = { items: items.map(asPlanned), wall: plannedWall(stuff.sheet), clearance, rooms, seed };
  const [fresh, choices] = [{ brief, plate: stuff.sheet.thickness }, [lid, boxes]];
  const serves = (kept: Arrangement): boolean => {
    const measured = items.map((item) => (made.has(item) ? { ...item, size: measure(made.get(item)!) } : item));
    return canCut(kept.inside) && stillServes(kept, { items: measured, rooms }, stuff.sheet.thickness, papers);
  };
  for (const plan of exported ? plansFor(exported, fresh, choices, (at) => made.has(items[at]!)) : [fresh]) {
    // A box at the limit of its sheets would come out otherwise if its walls were measured anew.
    const then = { ...stuff, sheet: { ...stuff.sheet, thickness: plan.plate } };
    const found = tailored(plan.brief, lid, then, [least[0], least[1]], papers);
    const arrangement = found && recounted(found, items);
    if (arrangement && (!exported || serves(arrangement)))
      return { ...furnishWithTrays(arrangement, items, { made, boxes, rooms }, stuff), plan: writePlan(plan, choices) };
  }
  return undefined;
}
