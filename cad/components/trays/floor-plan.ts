// How trays fill a space. Its floor is cut into strips, and each strip into blocks. A block is a grid of equal towers,
// and a tower is a stack of trays with one footprint. So every tray rests squarely on the one below, and shuts it.
import { sum } from 'd3-array';
import { seededRandom, type Size, type Vector } from '../../kit/index.ts';
import type { Load } from './contents.ts';
import { Footprints, leastWhole, SHALLOWEST } from './layout.ts';
import type { Sheeting } from './wells.ts';

export interface Space {
  readonly at: Vector;
  readonly size: Vector;
}

export interface Bay extends Space {
  /** Over or under a pinned tray, where only trays of its footprint can stand. */
  readonly isTower?: boolean;
}

/** Loads whose trays are to be alike. */
export type Kin = readonly Load[];

export interface Stacking {
  readonly kins: readonly Kin[];
  readonly columns: number;
  readonly rows: number;
  /** Each level's share of the height, from the top. The loads fill them in order, and empty trays the rest. */
  readonly levels: readonly number[];
}

export interface Block extends Stacking {
  readonly heights: readonly number[];
  /** For each kin. */
  readonly footprints: readonly Footprints[];
  readonly awkwardness: number;
  /** For each kin: how many trays, and the floor area past which one is needlessly large. */
  readonly ample: readonly (readonly [trays: number, area: number])[];
}

export interface Strip {
  readonly blocks: readonly Block[];
  /** The least at which its blocks fit its length. */
  readonly width: number;
  /** Of its blocks, at that width. */
  readonly length: number;
}

/** Between trays: each may be 0.2 mm large from a thick sheet, and 0.1 mm from the kerf. */
export const GAP = 0.4;
/** Trays grow to fill a bay, unless more than this share of their own size, and these mm, would be added. */
const STRETCH = { share: 0.25, least: 40 };
/** In mm² of sheet: the trouble of making a tray that holds nothing, and of one that is not handy. */
const EMPTY_TRAY = 6000;
const UNWIELDY = 25_000;
const WHIM = 90_000;
/** Room in a tray is of use to nobody, and a spare tray is. So past some share of the least, each mm² is charged for. */
const SLACK = { free: 1.15, cost: 1.2 };
/** A tray of this size is easy to lift and to pass round, and the smallest lasers can cut it. */
const HANDY: readonly Size[] = [{ width: 288, height: 188 }];
export const ANY_SIZE: readonly Size[] = [{ width: Infinity, height: Infinity }];
const WIDEST_STRIP = 1600;

export const toTenth = (length: number): number => Math.floor(10 * length + 1e-6) / 10;

/** Makes blocks, and remembers each load's footprints at each height. */
export class Stacker {
  readonly sheeting: Sheeting;
  readonly #known = new Map<Kin, Map<number, { footprints: Footprints; whim: number }>>();
  readonly #whim: () => number;

  /** Each seed past the first has whims of its own about heights, or all would find the one cheapest plan. */
  constructor(sheeting: Sheeting & { readonly seed: number }) {
    this.sheeting = sheeting;
    const random = seededRandom(sheeting.seed);
    this.#whim = () => (sheeting.seed > 1 ? WHIM * random() : 0);
  }

  #atHeight(kin: Kin, height: number): { footprints: Footprints; whim: number } {
    const known = this.#known.get(kin) ?? this.#known.set(kin, new Map()).get(kin)!;
    if (!known.has(height))
      known.set(height, { footprints: new Footprints(kin[0]!, height, this.sheeting), whim: this.#whim() });
    return known.get(height)!;
  }

  mostLevels(height: number): number {
    return Math.floor(height / (SHALLOWEST + this.sheeting.wall + 0.1));
  }

  /** Nothing if a level does not suit its load, or like trays would differ. Columns are added as they are needed. */
  block({ kins, rows, levels, columns: asked }: Stacking, height: number): Block | undefined {
    const [count, whole] = [sum(kins, (kin) => kin.length), sum(levels)];
    const columns = Math.min(Math.max(asked, Math.ceil(count / (rows * levels.length))), Math.ceil(count / rows));
    const towers = columns * rows;
    const heights = levels.map((share) => toTenth((height * share) / whole));
    if (rows > count || Math.min(...heights) < SHALLOWEST + this.sheeting.wall) return undefined;
    const footprints: Footprints[] = [];
    let [first, awkwardness] = [0, EMPTY_TRAY * (towers * levels.length - count)];
    for (const kin of kins) {
      const own = heights.slice(Math.floor(first / towers), Math.ceil((first + kin.length) / towers));
      if (own.some((other) => other !== own[0])) return undefined;
      const known = this.#atHeight(kin, own[0]!);
      footprints.push(known.footprints);
      awkwardness += kin.length * known.footprints.awkwardness + known.whim;
      first += kin.length;
    }
    if (awkwardness === Infinity) return undefined;
    const ample = footprints.map(({ leastArea }, at) => [kins[at]!.length, SLACK.free * leastArea] as const);
    return { kins, columns, rows, levels, heights, footprints, awkwardness, ample };
  }

  /** The kins in as many levels as suit them all, or failing that on top of an empty tray. */
  densest(kins: readonly Kin[], height: number): Block | undefined {
    const count = sum(kins, (kin) => kin.length);
    const most = this.mostLevels(height);
    const even = Array.from({ length: most }, (_, at) => Array.from({ length: at + 1 }, () => 1));
    const choices = [...even.slice(0, count).toReversed(), ...even.slice(count), [3, 2], [2, 1], [3, 1], [5, 1]];
    for (const levels of choices) {
      const towers = levels[0] === 1 ? Math.ceil(count / levels.length) : count;
      const rows = Math.floor(Math.sqrt(towers));
      const block = this.block({ kins, levels, rows, columns: Math.ceil(towers / rows) }, height);
      if (block) return block;
    }
    return undefined;
  }
}

function blockLength({ footprints, columns, rows }: Block, width: number): number {
  let longest = 0;
  // A tenth is kept in hand, since sizes are rounded down to that.
  for (const one of footprints) longest = Math.max(longest, one.lengthAt(width / rows - GAP - 0.1));
  return columns * (longest + GAP + 0.1);
}

export function makeStrip(blocks: readonly Block[], length: number): Strip {
  const lengthAt = (width: number): number => blocks.reduce((all, block) => all + blockLength(block, width), 0);
  const width = leastWhole(WIDEST_STRIP, (tried) => lengthAt(tried) <= length);
  if (width < Infinity) return { blocks, width, length: lengthAt(width) };
  // One that fits at no width still gets a measure of how far off it is, for the search to go by.
  return { blocks, length, width: WIDEST_STRIP + Math.min(lengthAt(WIDEST_STRIP) - length, WIDEST_STRIP) };
}

/** By how much lengths that come to `needed` are multiplied, to fill `available` or to leave room for an empty tray. */
function stretch(needed: number, available: number, mustFill: boolean): number {
  const leavesTray = available - needed > STRETCH.least && available - needed > STRETCH.share * needed;
  return leavesTray && !mustFill ? 1 : Math.max(1, available / needed);
}

/** Calls `visit` with each block's place in the bay, and with each place that is left empty. */
export function eachPlace(
  strips: readonly Strip[],
  { size: [length, width], isTower = false }: Pick<Bay, 'size' | 'isTower'>,
  visit: (block: Block | undefined, x: number, y: number, long: number, wide: number) => void,
): void {
  const widening = stretch(
    sum(strips, (strip) => strip.width),
    width,
    isTower,
  );
  let y = 0;
  for (const strip of strips) {
    const wide = strip.width * widening;
    // A wider tray is nearly always shorter, but never needs to be longer.
    const lengths = strip.blocks.map((block) =>
      Math.min(blockLength(block, wide), blockLength(block, strip.width), 1e4),
    );
    const lengthening = stretch(sum(lengths), length, isTower);
    let x = 0;
    strip.blocks.forEach((block, at) => {
      visit(block, x, y, lengths[at]! * lengthening, wide);
      x += lengths[at]! * lengthening;
    });
    if (length - x > 0.01) visit(undefined, x, y, length - x, wide);
    y += wide;
  }
  if (width - y > 0.01) visit(undefined, 0, y, length, width - y);
}

/** By how many mm a panel is too large for the roomiest sheet. */
export function oversize(length: number, width: number, rooms: readonly Size[]): number {
  const [long, short] = length > width ? [length, width] : [width, length];
  let least = Infinity;
  for (const room of rooms) least = Math.min(least, Math.max(0, long - room.width) + Math.max(0, short - room.height));
  return least;
}

/** In mm² of sheet, with a heavy charge for a tray that is too large to cut. */
export function sheetCost(
  strips: readonly Strip[],
  bay: Pick<Bay, 'size' | 'isTower'>,
  rooms: readonly Size[],
): number {
  let cost = 0;
  eachPlace(strips, bay, (block, _x, _y, long, wide) => {
    const { columns = 1, rows = 1, levels = [1], awkwardness = EMPTY_TRAY, ample = [] } = block ?? {};
    const [length, width] = [long / columns, wide / rows];
    const excess = block ? oversize(length, width, rooms) : 0;
    const tower = levels.length * length * width + 2 * (length + width) * bay.size[2];
    cost += columns * rows * tower + awkwardness + (excess > 0 ? 1e5 + 2000 * excess : 0);
    if (block && oversize(length, width, HANDY) > 0) cost += UNWIELDY;
    for (const [trays, area] of ample) cost += SLACK.cost * trays * Math.max(0, length * width - area);
  });
  return cost;
}
