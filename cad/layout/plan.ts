import { reachOf } from '../nesting/shape.ts';
import type { Piece } from '../nesting/shape.ts';
import { placementOf } from './loads.ts';
import type { Load } from './loads.ts';
import type { Order } from './order.ts';
import type { Purchase, Sheet } from './types.ts';

export interface FilledLoad {
  readonly load: Load;
  readonly pieces: readonly Piece[];
}

/** One piece of stock, by its index in the job, and the loads of it that hold parts. */
export interface Buy {
  readonly stock: number;
  readonly loads: readonly FilledLoad[];
}

/** A layout of one material as the searches see it. */
export type Plan = readonly Buy[];

/** The layout of one material. */
export interface Arrangement {
  readonly purchases: readonly Purchase[];
  readonly sheets: readonly Sheet[];
}

/** What makes one layout better than another, the weightiest first; less is better. */
export type Merit = readonly [unplaced: number, price: number, sheets: number, reach: number];

export const PRICE_SLACK = 1e-9;

/** Negative when `a` is the better. */
export function compareMerit(a: Merit, b: Merit): number {
  const differences = [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]];
  return differences.find((difference) => Math.abs(difference) > PRICE_SLACK) ?? 0;
}

export function priceOf(stock: { readonly price: number; readonly owned: boolean }): number {
  return stock.owned ? 0 : stock.price;
}

export function meritOfPlan({ job, names }: Order, plan: Plan): Merit {
  const loads = plan.flatMap((buy) => buy.loads);
  return [
    names.reduce((sum, { length }) => sum + length, 0) - loads.reduce((sum, { pieces }) => sum + pieces.length, 0),
    plan.reduce((sum, buy) => sum + priceOf(job.stock[buy.stock]!), 0),
    loads.length,
    reachOf(loads.at(-1)?.pieces ?? []),
  ];
}

export function arrangementOf({ job, names }: Order, plan: Plan): Arrangement {
  const { material, margin } = job;
  const named = names.map(() => 0);
  const nameOf = ({ shape }: Piece): string => names[shape]![named[shape]!++]!;
  return {
    purchases: plan.map((buy) => {
      const stock = job.stock[buy.stock]!;
      return { material, width: stock.width, height: stock.height, price: priceOf(stock), owned: stock.owned };
    }),
    sheets: plan.flatMap((buy, purchase) =>
      buy.loads.map(({ load, pieces }) => ({
        material,
        purchase,
        width: load.width,
        height: load.height,
        placements: pieces.map((piece) => placementOf(nameOf(piece), piece, load, margin)),
      })),
    ),
  };
}
