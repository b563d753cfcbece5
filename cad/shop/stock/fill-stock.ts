import { boxFiller } from '../nesting/fill-boxes.ts';
import { boxAreaOf } from '../nesting/shape.ts';
import type { Filler } from '../nesting/shape.ts';
import { binOf, divisionsOf } from './loads.ts';
import type { Load } from './loads.ts';
import type { Order } from './order.ts';
import type { Buy, FilledLoad } from './plan.ts';

/** A piece of stock, filled from the parts that remained. */
export interface Filling extends Buy {
  /** How many it takes of each shape. */
  readonly taken: readonly number[];
  /** Of the boxes of its parts. */
  readonly area: number;
}

export type StockFiller = (stock: number, remaining: readonly number[]) => Filling;

/** Stock that is larger than the bed is divided in whichever way a rough packing fills best. */
export function stockFiller({ job, shapes, twoSided }: Order, thorough: Filler, rough?: Filler): StockFiller {
  const latest = new Map<number, { filling: Filling; offered: readonly number[] }>();
  const divided = new Map<string, Load[][]>();

  function fillLoads(stock: number, division: readonly Load[], remaining: readonly number[], fill: Filler): Filling {
    const left = [...remaining];
    const loads: FilledLoad[] = [];
    const useless = new Set<string>();
    let area = 0;
    for (const load of division) {
      const bin = binOf(load, job);
      const size = `${load.width} ${load.height}`;
      if (bin.height <= 0 || useless.has(size)) continue;
      const pieces = fill(bin, load.outline ? left.map((count, shape) => (twoSided[shape] ? 0 : count)) : left);
      if (pieces.length === 0) useless.add(size);
      else loads.push({ load, pieces });
      for (const piece of pieces) left[piece.shape]!--;
      area += boxAreaOf(shapes, pieces);
    }
    return { stock, loads, area, taken: remaining.map((count, shape) => count - left[shape]!) };
  }

  function fillAfresh(stock: number, remaining: readonly number[]): Filling {
    const largest = remaining.findIndex((count) => count > 0);
    const key = `${stock} ${largest}`;
    if (!divided.has(key)) divided.set(key, divisionsOf(job.stock[stock]!, job, shapes[largest]?.turns[0]));
    const divisions = divided.get(key)!;
    if (divisions.length <= 1) return fillLoads(stock, divisions[0] ?? [], remaining, thorough);
    const byWorth = (a: Filling, b: Filling): number =>
      Math.sign(b.taken[largest]!) - Math.sign(a.taken[largest]!) ||
      Math.round(b.area - a.area) ||
      a.loads.length - b.loads.length;
    const best = divisions
      .map((division) => ({
        division,
        filling: fillLoads(stock, division, remaining, (rough ??= boxFiller(shapes, job.gap, 1))),
      }))
      .reduce((a, b) => (byWorth(a.filling, b.filling) <= 0 ? a : b));
    const again = fillLoads(stock, best.division, remaining, thorough);
    return byWorth(best.filling, again) <= 0 ? best.filling : again;
  }

  return (stock, remaining) => {
    // A large job repeats itself: while there are still enough parts for the last filling, it comes out the same.
    const last = latest.get(stock);
    const repeats = last?.filling.taken.every(
      (taken, shape) => taken <= remaining[shape]! && (taken < last.offered[shape]! || taken === remaining[shape]),
    );
    if (last && repeats) return last.filling;
    const filling = fillAfresh(stock, remaining);
    latest.set(stock, { filling, offered: remaining });
    return filling;
  };
}
