import { profileOf, widened } from './profile.ts';
import type { Profile } from './profile.ts';
import { boxArea, fits, SLACK } from './shape.ts';
import type { Bin, Filler, Piece, Shape, Turn } from './shape.ts';

/** Outlines that interlock never touch, even where no gap is asked for. */
export const LEAST_GAP = 0.001;

const ROWS_PER_PART = 32;

/** Steps of search that may still be spent. Counting them, not time, keeps the layout the same everywhere. */
export interface Effort {
  left: number;
}

interface Stencil {
  readonly turn: Turn;
  readonly body: Profile;
  /** Places are compared by where this x of the shape lands: between its centre of area and its right edge. */
  readonly lead: number;
  withGap?: Profile;
}

function rowHeightFor(shapes: readonly Shape[], gap: number, thinnestRow: number): number {
  const typical = Math.sqrt(boxArea(shapes[shapes.length >> 1]!));
  const wanted = Math.max(thinnestRow, typical / ROWS_PER_PART);
  // A whole number of rows to the gap wastes none of it.
  return gap > wanted * 0.7 ? gap / Math.round(gap / wanted) : wanted;
}

function stencilOf(shape: Shape, turn: Turn, rowHeight: number): Stencil {
  const body = profileOf(shape.outline, turn, rowHeight);
  let area = 0;
  let moment = 0;
  for (let row = 0; row < body.lefts.length; row++) {
    const span = body.rights[row]! - body.lefts[row]! + SLACK;
    area += span;
    moment += (span * (body.lefts[row]! + body.rights[row]!)) / 2;
  }
  return { turn, body, lead: (moment / area + turn.width) / 2 };
}

/** Adds a span to a row's sorted list of starts and ends, joining those that it meets. */
function occupy(taken: number[], left: number, right: number): void {
  let from = 0;
  while (from < taken.length && taken[from + 1]! < left) from += 2;
  let to = from;
  while (to < taken.length && taken[to]! <= right) to += 2;
  if (from === taken.length) taken.push(left, right);
  else if (to === from) taken.splice(from, 0, left, right);
  else if (to === from + 2) {
    taken[from] = Math.min(left, taken[from]!);
    taken[from + 1] = Math.max(right, taken[from + 1]!);
  } else taken.splice(from, to - from, Math.min(left, taken[from]!), Math.max(right, taken[to - 1]!));
}

/** Slides a profile right from `x` until it is clear of all that is taken, or is past `limit`. */
function slide(rows: number[][], bottom: number, body: Profile, x: number, limit: number, effort: Effort): number {
  const { lefts, rights } = body;
  const count = lefts.length;
  let steps = 0;
  for (let clear = 0, row = count >> 1; clear < count && x <= limit; steps++) {
    const taken = rows[bottom + row]!;
    const left = x + lefts[row]! + SLACK;
    let next = taken.length;
    while (next > 0 && taken[next - 1]! > left) next -= 2;
    if (next < taken.length && taken[next]! < x + rights[row]! - SLACK) {
      x = taken[next + 1]! - lefts[row]!;
      clear = 0;
    } else {
      clear++;
      row = row + 1 === count ? 0 : row + 1;
    }
  }
  effort.left -= steps;
  return x;
}

/**
 * Packs true outlines, each as far left as it will go. The sheet is cut into rows, in which positions are exact; a
 * shape can so lie in another's hollow, or in any space between earlier ones. It stops when `effort` is spent.
 */
export function outlineFiller(shapes: readonly Shape[], gap: number, thinnestRow: number, effort: Effort): Filler {
  const clearance = Math.max(gap, LEAST_GAP);
  const rowHeight = rowHeightFor(shapes, gap, thinnestRow);
  const stencils: Stencil[][] = [];

  function fillWith(shape: number, count: number, bin: Bin, rows: number[][], pieces: Piece[]): void {
    stencils[shape] ??= shapes[shape]!.turns.map((turn) => stencilOf(shapes[shape]!, turn, rowHeight));
    const usable = stencils[shape].filter(({ turn }) => fits(turn, bin));
    // The sheet only fills up, so at each height the search goes on from where it last stopped.
    const reached = usable.map(({ turn }) => new Float64Array(1 + (bin.height - turn.height + SLACK) / rowHeight));
    for (let placed = 0; placed < count && effort.left > 0; placed++) {
      let best: { stencil: Stencil; x: number; bottom: number } | undefined;
      let bestLead = Infinity;
      for (const [index, stencil] of usable.entries()) {
        const xs = reached[index]!;
        let limit = Math.min(bin.width - stencil.turn.width + SLACK, bestLead - stencil.lead - LEAST_GAP);
        for (let bottom = 0; bottom < xs.length; bottom++) {
          if (xs[bottom]! > limit) continue;
          const x = (xs[bottom] = slide(rows, bottom, stencil.body, xs[bottom]!, limit, effort));
          if (x > limit) continue;
          best = { stencil, x, bottom };
          bestLead = x + stencil.lead;
          limit = x - LEAST_GAP;
        }
      }
      if (!best) return;
      const { stencil, x, bottom } = best;
      pieces.push({ shape, turn: stencil.turn, x, y: bottom * rowHeight });
      const { firstRow, lefts, rights } = (stencil.withGap ??= widened(stencil.body, clearance, rowHeight));
      for (let row = 0; row < lefts.length; row++) {
        const taken = rows[bottom + firstRow + row];
        if (taken) occupy(taken, x + lefts[row]!, x + rights[row]!);
      }
    }
  }

  return (bin, remaining) => {
    if (remaining.every((count) => count === 0)) return [];
    const rows = Array.from({ length: Math.ceil(bin.height / rowHeight) + 1 }, (): number[] => []);
    for (const { left, bottom, right, top } of bin.blocked ?? []) {
      for (const taken of rows.slice(Math.floor(bottom / rowHeight), Math.ceil(top / rowHeight)))
        occupy(taken, left, right);
    }
    const pieces: Piece[] = [];
    let room = bin.width * bin.height;
    for (let shape = 0; shape < shapes.length && effort.left > 0; shape++) {
      const { area } = shapes[shape]!;
      if (remaining[shape] === 0 || area > room) continue;
      const before = pieces.length;
      fillWith(shape, remaining[shape]!, bin, rows, pieces);
      room -= (pieces.length - before) * area;
    }
    return pieces;
  };
}
