import { sum } from 'd3-array';
import { reachOf } from '../nesting/shape.ts';
import type { Piece } from '../nesting/shape.ts';
import type { Work } from '../nesting/separate.ts';
import { isSameStock } from './check-layout.ts';
import { lodgedIn } from './lodgers.ts';
import { pieceOf, placementOf } from './loads.ts';
import type { Load } from './loads.ts';
import type { Merit } from './merit.ts';
import type { Order } from './order.ts';
import type { Arrangement, Placement, Purchase } from './types.ts';
import { SLACK } from '../nesting/shape.ts';
import { grainOnBed } from './grain.ts';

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

/** Tries to make another sound plan from one that has a sheet or more. */
export type Attempt = (plan: Plan) => Work<Plan | undefined>;

/** A kind of attempt, and its share of the work on a plan. */
export interface Tactic {
  readonly attempt: Attempt;
  readonly share: (plan: Plan) => number;
  /** How many steps it may take before any other kind has a turn. */
  readonly headStart?: number;
}

export function loadsOf(plan: Plan): FilledLoad[] {
  return plan.flatMap(({ loads }) => loads);
}

/** A copy of the plan, with new contents for some of its loads. Whatever that leaves empty is not bought. */
export function refilled(plan: Plan, contents?: ReadonlyMap<FilledLoad, readonly Piece[]>): Plan {
  const fill = (old: FilledLoad): FilledLoad => ({ load: old.load, pieces: contents?.get(old) ?? old.pieces });
  return plan
    .map(({ stock, loads }) => ({ stock, loads: loads.map(fill).filter(({ pieces }) => pieces.length > 0) }))
    .filter(({ loads }) => loads.length > 0);
}

export function priceOf(stock: { readonly price: number; readonly owned: boolean }): number {
  return stock.owned ? 0 : stock.price;
}

export function purchaseOf(material: string, stock: Omit<Purchase, 'material'>): Purchase {
  const { width, height, owned, outline } = stock;
  return { material, width, height, price: priceOf(stock), owned, ...(outline && { outline }) };
}

export function meritOfPlan({ job, pieceCount }: Order, plan: Plan): Merit {
  const loads = loadsOf(plan);
  return [
    pieceCount - sum(loads, ({ pieces }) => pieces.length),
    sum(plan, (buy) => priceOf(job.stock[buy.stock]!)),
    loads.length,
    reachOf(loads.at(-1)?.pieces ?? []),
  ];
}

export function arrangementOf({ job, names, lodgers }: Order, plan: Plan): Arrangement {
  const { material, margin } = job;
  const named = names.map(() => 0);
  const placementsOf = (piece: Piece, load: Load): Placement[] => {
    const index = named[piece.shape]!++;
    const host = placementOf(names[piece.shape]![index]!, piece, load, margin);
    return [host, ...(lodgers[piece.shape]?.[index] ?? []).map((lodger) => lodgedIn(host, lodger))];
  };
  return {
    purchases: plan.map((buy) => {
      return purchaseOf(material, job.stock[buy.stock]!);
    }),
    sheets: plan.flatMap((buy, purchase) =>
      buy.loads.map(({ load, pieces }) => ({
        material,
        purchase,
        width: load.width,
        height: load.height,
        placements: pieces.flatMap((piece) => placementsOf(piece, load)),
      })),
    ),
  };
}

/** The plan of a sound arrangement, unless it leaves other parts out of holes than this order does. */
export function planOf({ job, shapes, names }: Order, { purchases, sheets }: Arrangement): Plan | undefined {
  const shapeOfPart = new Map(names.flatMap((parts, shape) => parts.map((part) => [part, shape] as const)));
  const left = names.map(({ length }) => length);
  const plan = purchases.map((purchase) => ({
    stock: job.stock.findIndex((stock) => isSameStock(stock, purchase) && priceOf(stock) === purchase.price),
    loads: [] as FilledLoad[],
  }));
  for (const { width, height, outline, purchase, placements } of sheets) {
    // Which way the stock lies matters only for its grain, which the parts show, or else its size.
    const whole = purchases[purchase]!;
    const grain =
      grainOnBed(job, placements) ?? (width > whole.width + SLACK || height > whole.height + SLACK ? 'y' : 'x');
    const load = { width, height, outline, turned: grain === 'y' };
    const pieces: Piece[] = [];
    for (const placement of placements.filter(({ inHole }) => !inHole)) {
      const shape = shapeOfPart.get(placement.part);
      if (shape === undefined || left[shape]!-- === 0) return undefined;
      pieces.push(pieceOf(placement, shape, shapes[shape]!, load, job.margin));
    }
    plan[purchase]!.loads.push({ load, pieces });
  }
  return plan;
}
