import type { Layout } from '../stock/types.ts';
import type { OrderContents } from './types.ts';

/**
 * For each piece on each sheet, the index of its order; undefined for a jig or a spare. Pieces that are alike are dealt
 * out in the order of the sheets, which keeps an order's pieces near one another.
 */
export function traceOrders({ sheets }: Layout, orders: readonly OrderContents[]): (number | undefined)[][] {
  const waiting = new Map<string, number[]>();
  for (const [index, { pieces }] of [...orders.entries()].toReversed()) {
    for (const [part, count] of pieces) {
      const queue = waiting.get(part) ?? [];
      for (let piece = 0; piece < count; piece++) queue.push(index);
      waiting.set(part, queue);
    }
  }
  return sheets.map(({ placements, discarded }) =>
    placements.map(({ part }, at) => (discarded?.includes(at) ? undefined : waiting.get(part)?.pop())),
  );
}
