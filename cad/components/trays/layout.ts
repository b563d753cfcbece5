// The inside of one tray: lines of wells that run along x, the first against the far wall.
import { sum } from 'd3-array';
import type { Vector } from '../../kit/index.ts';
import { shareOut, type Load, type Portion } from './contents.ts';
import { DEEPEST_HEAP, fitWell, leastDepth, mostInPile, type Fit, type Sheeting, type Well } from './wells.ts';

export interface Line {
  readonly y: number;
  readonly width: number;
  readonly wells: readonly Well[];
}

export interface TrayLayout {
  /** Outside, in its own axes. */
  readonly size: Vector;
  /** Whether it lies in the box with its length along y. */
  readonly isTurned: boolean;
  readonly lines: readonly Line[];
}

/** Any less leaves no room for a finger hole. */
export const SHALLOWEST = 14;
export const FINGER_HOLE = { width: 20, height: 10 };
/** An empty well for a finger, where the contents leave it no other way in. */
export const POCKET = 16;
/** A narrower gap is not worth a divider, and would leave the floor too weak beside its slots. */
const LEAST_GAP = 3;
const MOST_PILES = 24;
const WIDEST = 1024;
/** Enough widths to come near a tray's least area. */
const SOME_WIDTHS = [40, 60, 80, 105, 130, 160, 210, 280];
/** In place of a length, where there is none. */
const NONE = 0xffff;

interface Draft {
  readonly lines: readonly (readonly Fit[])[];
  readonly needsPocket: boolean;
  /** Outside. */
  readonly length: number;
}

const isLoose = ({ portion }: Pick<Fit, 'portion'>): boolean => portion.kind === 'loose';

const couldSlipOut = ({ portion: { size }, along, up }: Fit): boolean =>
  size[3 - along - up]! <= FINGER_HOLE.width + 2 && size[up]! <= FINGER_HOLE.height + 2;

/** Whether a finger can get in over its contents, to the end wall. */
export const admitsFinger = (well: Fit, depth: number): boolean =>
  isLoose(well) || (depth - well.height >= FINGER_HOLE.height && !couldSlipOut(well));

/** A list of wells for each way to divide the load's decks: into flat piles, or on edge in one, two or three. */
function waysToDivide({ portions }: Load, depth: number): Portion[][] {
  const needed = Math.max(...portions.map(leastDepth));
  const isTooDeep = depth > Math.max(DEEPEST_HEAP, needed + 20) && portions.some(({ kind }) => kind === 'loose');
  if (depth < Math.max(SHALLOWEST, needed) || isTooDeep) return [];
  const canStand = ({ kind, size }: Portion): boolean => kind === 'cards' && size[1] < depth;
  const divide = (portion: Portion, onEdge: number): Portion[] => {
    if (portion.kind !== 'cards') return [portion];
    const flat = Math.ceil(portion.room / mostInPile(portion.size[2], depth));
    const wells = Math.min(onEdge > 0 && canStand(portion) ? Math.min(onEdge, flat) : flat, portion.count, MOST_PILES);
    const room = Math.ceil(portion.room / wells);
    return shareOut(portion.count, wells).map((count) => ({ ...portion, count, room }));
  };
  return (portions.some(canStand) ? [1, 2, 3, 0] : [0]).map((onEdge) => portions.flatMap((one) => divide(one, onEdge)));
}

function draft(
  wells: readonly Portion[],
  count: number,
  width: number,
  depth: number,
  sheeting: Sheeting,
): Draft | undefined {
  const { wall } = sheeting;
  const seated: Fit[] = [];
  for (const portion of wells) {
    const fit = fitWell(portion, (width - wall) / count - wall, depth, sheeting);
    // Only an outer wall can have a notch.
    if (!fit || (count > 2 && fit.hasNotch)) return undefined;
    seated.push(fit);
  }
  const lines = Array.from({ length: count }, (): Fit[] => []);
  const lengths = lines.map(() => wall);
  for (const well of count > 1 ? seated.toSorted((a, b) => b.length - a.length) : seated) {
    const shortest = lengths.lastIndexOf(Math.min(...lengths));
    lines[shortest]!.push(well);
    lengths[shortest]! += well.length + wall;
  }
  // The first well always meets an end wall, and so does the last if it is a heap.
  const rank = (well: Fit): number => (isLoose(well) ? 2 : admitsFinger(well, depth) ? 0 : 1);
  for (const line of lines) line.sort((a, b) => rank(a) - rank(b));
  const needsPocket = !lines.some((line) => admitsFinger(line[0]!, depth) || admitsFinger(line.at(-1)!, depth));
  if (needsPocket) lengths[0]! += POCKET + wall;
  return { lines, needsPocket, length: Math.max(...lengths) };
}

/** The fewest wells and lines come first. */
function* drafts(ways: readonly Portion[][], width: number, depth: number, sheeting: Sheeting): Generator<Draft> {
  for (const wells of ways) {
    for (let lines = 1; lines <= Math.min(wells.length, 1 + Math.sqrt(wells.length)); lines++) {
      const made = draft(wells, lines, width, depth, sheeting);
      if (made) yield made;
    }
  }
}

/** Lines of piles stay snug. A line of heaps takes up what they leave, or else one empty line between them does. */
function shareWidth(lines: Draft['lines'], width: number, wall: number): { line: readonly Fit[]; lineWidth: number }[] {
  const even = (width - wall) / lines.length - wall;
  const snug = lines.map((line) => ({
    line,
    lineWidth: Math.max(...line.map((well) => (isLoose(well) ? even : well.width))),
  }));
  const spare = lines.length * even - sum(snug, ({ lineWidth }) => lineWidth);
  if (spare < wall + LEAST_GAP) return lines.map((line) => ({ line, lineWidth: even }));
  const heaps = snug.findIndex(({ line }) => line.every(isLoose));
  if (heaps < 0) return snug.toSpliced(1, 0, { line: [], lineWidth: spare - wall });
  return snug.with(heaps, { line: lines[heaps]!, lineWidth: even + spare });
}

/** Heaps take up spare length. Piles stay snug, and what they leave is walled off. */
function spread({ lines, needsPocket }: Draft, [length, width, height]: Vector, { wall }: Sheeting): Line[] {
  let y = width;
  return shareWidth(lines, width, wall).map(({ line, lineWidth }, index) => {
    y -= lineWidth + wall;
    const spare = length - wall - sum(line, (well) => well.length + wall);
    const hasPocket = needsPocket && index === 0;
    const heaps = line.filter(isLoose);
    const growing =
      heaps.length > 0
        ? heaps
        : spare < Math.max(wall + LEAST_GAP, Math.min(POCKET, 4 * line.length)) && !hasPocket
          ? line
          : [];
    const growth = spare / sum(growing, (well) => well.length);
    let x = wall;
    const wells = line.map((well): Well => {
      const long = well.length * (1 + (growing.includes(well) ? growth : 0));
      const wide = isLoose(well) || lineWidth - well.width < wall + LEAST_GAP ? lineWidth : well.width;
      x += long + wall;
      // Each lies against its outer wall, where its notch is.
      return {
        ...well,
        x: x - long - wall,
        y: index === 0 ? y + lineWidth - wide : y,
        length: long,
        width: wide,
        depth: height - wall,
      };
    });
    return { y, width: lineWidth, wells };
  });
}

/** The footprints that a tray of one height can have, if it is to hold a load. Widths go in whole mm. */
export class Footprints {
  /** In mm² of sheet: what its dividers cost, and how much we mind piles that have room to tumble. */
  readonly awkwardness: number;
  #leastArea: number | undefined;
  readonly #ways: Portion[][];
  readonly #height: number;
  readonly #sheeting: Sheeting;
  /** By width: lengths in tenths of a mm, or 0 until they are needed. */
  readonly #straight = new Uint16Array(WIDEST + 1);
  readonly #eitherWay = new Uint16Array(WIDEST + 1);

  constructor(load: Load, height: number, sheeting: Sheeting) {
    const depth = height - sheeting.wall;
    [this.#ways, this.#height, this.#sheeting] = [waysToDivide(load, depth), height, sheeting];
    const costs = this.#ways.map((wells) =>
      sum(wells, ({ kind, size, room }) => {
        const headroom = kind === 'loose' ? 0 : Math.max(0, depth - 8 - room * size[2]);
        return 60 * height + 0.05 * headroom * size[0] * size[1];
      }),
    );
    this.awkwardness = Math.min(...costs);
  }

  #shortest(width: number): number {
    if (this.#straight[width] === 0) {
      let least = NONE;
      for (const { length } of drafts(this.#ways, width, this.#height - this.#sheeting.wall, this.#sheeting))
        least = Math.min(least, Math.ceil(10 * length));
      this.#straight[width] = least;
    }
    return this.#straight[width]!;
  }

  get leastArea(): number {
    return (this.#leastArea ??= Math.min(...SOME_WIDTHS.map((width) => (width * this.#shortest(width)) / 10)));
  }

  /** The least length along x for a tray that may be this wide along y, turned or not. */
  lengthAt(available: number): number {
    const width = Math.min(WIDEST, Math.max(0, Math.floor(available)));
    if (this.#eitherWay[width] === 0) {
      const turned = leastWhole(WIDEST, (other) => this.#shortest(other) <= 10 * width);
      this.#eitherWay[width] = Math.min(this.#shortest(width), 10 * turned);
    }
    return this.#eitherWay[width] === NONE ? Infinity : this.#eitherWay[width]! / 10;
  }

  /** For a footprint in the box's axes, if it is large enough. */
  layOut(length: number, width: number): TrayLayout | undefined {
    const depth = this.#height - this.#sheeting.wall;
    // Wells that are given more width may choose to lie in a way that needs a pocket, so narrower ones are tried too.
    for (let less = 0; less < Math.max(length, width); less++) {
      for (const isTurned of length >= width ? [false, true] : [true, false]) {
        const size: Vector = isTurned ? [width, length, this.#height] : [length, width, this.#height];
        for (const made of drafts(this.#ways, Math.floor(size[1]) - less, depth, this.#sheeting))
          if (made.length <= size[0] + 1e-6) return { size, isTurned, lines: spread(made, size, this.#sheeting) };
      }
    }
    return undefined;
  }
}

/** The least whole number up to `most` that is enough, by halving; Infinity if `most` is not. */
export function leastWhole(most: number, isEnough: (whole: number) => boolean): number {
  if (!isEnough(most)) return Infinity;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

export function emptyLayout([length, width, height]: Vector): TrayLayout {
  return { size: [Math.max(length, width), Math.min(length, width), height], isTurned: width > length, lines: [] };
}

/** The same tray in a sheet that is thinner than was planned for. Each divider keeps its middle line. */
export function withThinnerWalls(layout: TrayLayout, planned: number, wall: number): TrayLayout {
  const widen = (from: number, span: number, axis: number): [from: number, span: number] => {
    const gain = (toOutside: number): number => (planned - wall) / (toOutside < planned + 0.01 ? 1 : 2);
    return [from - gain(from), span + gain(from) + gain(layout.size[axis]! - from - span)];
  };
  const lines = layout.lines.map((line): Line => {
    const wells = line.wells.map((well): Well => {
      const [[x, length], [y, width]] = [widen(well.x, well.length, 0), widen(well.y, well.width, 1)];
      return { ...well, x, y, length, width, depth: well.depth + planned - wall };
    });
    const [y, width] = widen(line.y, line.width, 1);
    return { y, width, wells };
  });
  return { ...layout, lines };
}
