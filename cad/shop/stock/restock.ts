import { sum } from 'd3-array';
import { anEarlyOne, anyOf } from '../nesting/chance.ts';
import type { Random } from '../../base/random.ts';
import { PRICE_SLACK } from './merit.ts';
import type { Order } from './order.ts';
import type { Buy, Plan } from './plan.ts';

/** Purchases to give up, and the stock to buy in their place. */
export interface Exchange {
  readonly givenUp: readonly Buy[];
  readonly stock: readonly number[];
}

const MOST_BOUGHT = 3;
const SAMPLES = 60;

/** An exchange that would cost less, or take fewer sheets. Those that give up least area are the likeliest. */
export function cheaperExchange({ job }: Order, plan: Plan, random: Random): Exchange | undefined {
  const bought = plan.filter((buy) => !job.stock[buy.stock]!.owned);
  const forSale = [...job.stock.keys()].filter((stock) => !job.stock[stock]!.owned);
  if (bought.length === 0) return undefined;
  const total = (stock: readonly number[], measure: (offer: (typeof job.stock)[number]) => number): number =>
    sum(stock, (index) => measure(job.stock[index]!));

  const exchanges = new Map<string, Exchange & { lostArea: number }>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    // The last purchase is the emptiest, so it is always one of those given up.
    const others = Array.from({ length: Math.floor(random() * MOST_BOUGHT) }, () => anyOf(bought, random));
    const givenUp = [...new Set([...others, bought.at(-1)!])];
    const before = givenUp.map((buy) => buy.stock);
    const stock = Array.from({ length: Math.floor(random() * (MOST_BOUGHT + 1)) }, () => anyOf(forSale, random));
    const saving = total(before, ({ price }) => price) - total(stock, ({ price }) => price);
    const fewer = stock.length < givenUp.flatMap(({ loads }) => loads).length && stock.length < givenUp.length;
    if (saving < (fewer ? -PRICE_SLACK : PRICE_SLACK)) continue;
    const after = [...plan.filter((buy) => !givenUp.includes(buy)).map((buy) => buy.stock), ...stock];
    if (stock.some((index) => after.filter((each) => each === index).length > (job.stock[index]!.count ?? Infinity)))
      continue;
    const lostArea = total(before, areaOf) - total(stock, areaOf);
    const largestFirst = stock.toSorted((a, b) => areaOf(job.stock[b]!) - areaOf(job.stock[a]!));
    exchanges.set(`${givenUp.length} ${lostArea} ${saving}`, { givenUp, stock: largestFirst, lostArea });
  }
  const gentlestFirst = [...exchanges.values()].toSorted((a, b) => a.lostArea - b.lostArea);
  return gentlestFirst.length > 0 ? anEarlyOne(gentlestFirst, random) : undefined;
}

function areaOf({ width, height }: { readonly width: number; readonly height: number }): number {
  return width * height;
}
