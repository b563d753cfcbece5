// What goes into a box, and which things share a tray.
import type { Vector } from '../../kit/index.ts';

export type Kind = 'cards' | 'loose' | 'stack' | 'on top';

export interface Item {
  readonly name: string;
  readonly count: number;
  /** All of it in words, where its name and count do not say enough. */
  readonly label?: string;
  /** Of one, longest side first. A card's thickness is last, even where one "card" is a whole deck. */
  readonly size: Vector;
  readonly kind: Kind;
  /** Items with one name here share a tray. */
  readonly tray?: string | undefined;
}

/** Some of an item, by its place in the list. There is `room` for more where it is shared unevenly among like trays. */
export interface Portion extends Pick<Item, 'size' | 'kind' | 'count'> {
  readonly item: number;
  readonly room: number;
}

/** What one tray holds. */
export interface Load {
  readonly name: string;
  readonly portions: readonly Portion[];
}

/** A pile may be this much taller than its pieces' measured thickness says. */
export const SWELL = 1.03;
/** The share of a heap that the blocks round its pieces fill. Cubes that are poured and shaken reach about 0.6. */
export const HEAP_DENSITY = 0.55;

const LONGEST_LOOSE = 40;
const NARROWEST_BOARD = 150;
/** Small heaps and piles share a tray, which saves a floor and walls for each. In mm³ and mm. */
const SHARING = { bulk: 130_000, length: 110, height: 25, wells: 3 };
const LONGEST_NAME = 24;
/** In mm³: about a kilogram of cards, which is enough for one hand. */
const LARGEST_LOAD = 1_200_000;

export const volume = ([length, width, height]: Vector): number => length * width * height;

export const bulk = ({ size, count, kind }: Pick<Item, 'size' | 'count' | 'kind'>): number =>
  (count * volume(size)) / (kind === 'loose' ? HEAP_DENSITY : 1);

const longestFirst = (size: Vector): Vector => size.toSorted((a, b) => b - a) as unknown as Vector;

/** With its sides in the order that `Item` asks for. */
export function inOrder({ name, count, size, kind, tray }: Item): Item {
  const isWholeDeck = kind === 'cards' && count === 1;
  const [length, width] = longestFirst([size[0], size[1], 0]);
  return { name, count, kind, tray, size: isWholeDeck ? [length, width, size[2]] : longestFirst(size) };
}

/** For something whose kind the user has left open. */
export function likelyKind(name: string, size: Vector): Kind {
  const [length, width, height] = longestFirst(size);
  if (width >= NARROWEST_BOARD && height <= width / 6) return 'on top';
  if (width >= 35 && (height <= 0.8 || (height <= 1.2 && /card/i.test(name)))) return 'cards';
  return length <= LONGEST_LOOSE ? 'loose' : 'stack';
}

/** Equal for loads whose trays should come out alike. */
export const likeness = ({ portions }: Pick<Load, 'portions'>): string =>
  JSON.stringify(portions.map(({ kind, room, size }) => [kind, room, size]));

const shorten = (name: string): string => (name.length > 40 ? `${Array.from(name).slice(0, 39).join('')}…` : name);

const isSmall = (portion: Portion): boolean =>
  portion.kind !== 'cards' &&
  bulk(portion) <= SHARING.bulk &&
  portion.size[0] <= SHARING.length &&
  portion.size[2] <= SHARING.height;

/** Short enough to engrave: as many of the names as there is room for. */
function nameAfter(contents: readonly string[]): string {
  const names = contents.flatMap((name) => name.split(', '));
  const fitting = names.findLastIndex((_, at) => names.slice(0, at + 1).join(', ').length <= LONGEST_NAME);
  const shown = names.slice(0, Math.max(1, fitting + 1));
  return shown.join(', ') + (shown.length < names.length ? ' etc.' : '');
}

/** An item with no tray named gets its own, or several if it is larger than `largest`, in mm³. */
export function sortIntoLoads(items: readonly Item[], largest: number): Load[] {
  const portions = items.flatMap(({ size, kind, count }, item) =>
    kind === 'on top' ? [] : [{ item, size, kind, count, room: count }],
  );
  const shapes = portions.map((portion) => likeness({ portions: [portion] }));
  const named = new Map<string, Portion[]>();
  const loads: { name?: string; portions: Portion[] }[] = [];
  let shared: Portion[] = [];
  for (const [at, portion] of portions.entries()) {
    const { tray } = items[portion.item]!;
    const key = tray?.toLowerCase();
    // Twins are most likely the players' pieces, and each player wants their own tray.
    const hasTwin = shapes.indexOf(shapes[at]!) !== shapes.lastIndexOf(shapes[at]!);
    if (key) {
      if (!named.has(key)) loads.push({ name: tray!, portions: named.set(key, []).get(key)! });
      named.get(key)!.push(portion);
    } else if (isSmall(portion) && !hasTwin) {
      if (shared.length % SHARING.wells === 0) loads.push({ portions: (shared = []) });
      shared.push(portion);
    } else {
      const trays = Math.min(portion.count, Math.ceil(bulk(portion) / Math.min(largest, LARGEST_LOAD)));
      const room = Math.ceil(portion.count / trays);
      for (const count of shareOut(portion.count, trays)) loads.push({ portions: [{ ...portion, count, room }] });
    }
  }
  const names = loads.map((load) =>
    shorten(load.name ?? nameAfter(load.portions.map(({ item }) => items[item]!.name))),
  );
  return numberTwins(names).map((name, at) => ({
    name,
    // In a fixed order, so that like trays are found whatever the order of their rows.
    portions: loads[at]!.portions.toSorted((a, b) => bulk(b) - bulk(a) || b.size[0] - a.size[0]),
  }));
}

/** Whole numbers that differ by one at most, the largest first. */
export function shareOut(count: number, shares: number): number[] {
  return Array.from({ length: shares }, (_, at) => Math.floor((count + shares - 1 - at) / shares));
}

/** "Cards", "Cards" become "Cards 1", "Cards 2". */
export function numberTwins(names: readonly string[]): string[] {
  const taken = new Set(names);
  return names.map((name) => {
    if (names.indexOf(name) === names.lastIndexOf(name)) return name;
    let number = 1;
    while (taken.has(`${name} ${number}`)) number++;
    taken.add(`${name} ${number}`);
    return `${name} ${number}`;
  });
}
