import { sum } from 'd3-array';
import type { Size } from '../../base/geometry/types.ts';
import { layOut } from '../stock/lay-out.ts';
import type { NestJob } from '../stock/types.ts';

/** One way to buy a thing. `price` is for one of it. */
export interface Offer {
  readonly price: number;
  readonly pack?: number;
}

/** The cheapest way to get at least so many: what it costs, and how many are bought from each offer. */
export function cheapestBuy(offers: readonly Offer[], needed: number): { cost: number; bought: number[] } {
  const best = [{ cost: 0, offer: -1 }];
  for (let count = 1; count <= needed; count++) {
    const ways = offers.map(({ price, pack = 1 }, offer) => ({
      cost: price * pack + best[Math.max(0, count - pack)]!.cost,
      offer,
    }));
    best.push(ways.reduce((a, b) => (b.cost < a.cost - 1e-9 ? b : a)));
  }
  const bought = offers.map(() => 0);
  for (let left = needed; left > 0;) {
    const { offer } = best[left]!;
    const { pack = 1 } = offers[offer]!;
    bought[offer]! += pack;
    left -= pack;
  }
  return { cost: best[needed]!.cost, bought };
}

export const isSameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/** Each try is a whole layout. */
const MOST_TRIES = 6;
/** Makes the sheets of a pack that is bought anyway the first choice. */
const SPARE_SHEET_SHARE = 0.1;

/** What must be paid for each size that a layout buys, at the job's true prices. */
function outlays(
  job: NestJob,
  tried: NestJob,
): (Size & { count: number; cost: number; isPack: boolean })[] | undefined {
  const { purchases, unplaced } = layOut([tried], []).layout;
  const bought = purchases.filter(({ owned }) => !owned);
  if (unplaced.length > 0) return undefined;
  return bought
    .filter((purchase) => purchase === bought.find((other) => isSameSize(other, purchase)))
    .map(({ width, height }) => {
      const count = bought.filter((other) => isSameSize(other, { width, height })).length;
      const offers = job.stock.filter((offer) => !offer.owned && isSameSize(offer, { width, height }));
      return { width, height, count, cost: cheapestBuy(offers, count).cost, isPack: offers.some(({ pack }) => pack) };
    });
}

/**
 * The layout goes by the price of one sheet, which misleads where most of a pack would be left over. So it is tried
 * with each pack's whole price on the sheets that are used, and with a pack's spare sheets as good as free.
 */
export function pricedForPacks(job: NestJob): NestJob {
  const offers = job.stock.filter(({ owned }) => !owned);
  if (!offers.some(({ pack }) => pack) || offers.every((offer) => isSameSize(offer, offers[0]!))) return job;
  const repriced = (from: NestJob, size: Size, price: number): NestJob => ({
    ...from,
    stock: from.stock.map((offer) => (!offer.owned && isSameSize(offer, size) ? { ...offer, price } : offer)),
  });
  let best = { job, cost: Infinity };
  const waiting = [job];
  for (const tried of waiting) {
    const sizes = outlays(job, tried) ?? [];
    const cost = sum(sizes, (size) => size.cost);
    if (sizes.length > 0 && cost < best.cost - 1e-6) best = { job: tried, cost };
    const packs = sizes.filter(({ isPack }) => isPack);
    const whole = packs.reduce((priced, size) => repriced(priced, size, size.cost / size.count), tried);
    const spare =
      sizes.length > 1 ? packs.map((size) => repriced(job, size, (SPARE_SHEET_SHARE * size.cost) / size.count)) : [];
    for (const next of [whole, ...spare]) {
      const isTried = waiting.some(({ stock }) => stock.every(({ price }, at) => price === next.stock[at]!.price));
      if (!isTried && waiting.length < MOST_TRIES) waiting.push(next);
    }
  }
  return best.job;
}
