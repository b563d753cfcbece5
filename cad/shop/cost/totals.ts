import { formatMoney, roundMoney } from '../../base/units/format.ts';
import type { Money } from '../../model/money/exchange.ts';
import type { Cost, CostLine } from './types.ts';
import type { Purchase } from '../stock/types.ts';

/** One sum for each currency, with the project's first. Where there is nothing to pay, that is a single zero. */
export function sumsOf(amounts: readonly Money[], first: string): Money[] {
  const exact = new Map([[first, 0]]);
  for (const { amount, currency } of amounts) exact.set(currency, (exact.get(currency) ?? 0) + amount);
  const sums = [...exact].map(([currency, sum]) => ({ currency, amount: roundMoney(sum, currency) }));
  return sums.some(({ amount }) => amount > 0) ? sums.filter(({ amount }) => amount > 0) : sums.slice(0, 1);
}

/** "€6.20", or "€6.20 + $4.10" where there is no rate between them. */
function formatSum(amounts: readonly Money[], first: string): string {
  return sumsOf(amounts, first)
    .map(({ amount, currency }) => formatMoney(amount, currency))
    .join(' + ');
}

type Totals = Pick<Cost, 'total' | 'currency' | 'unconverted'>;

export function totalsOf({ total, currency, unconverted }: Totals): Money[] {
  return [{ amount: total, currency }, ...unconverted];
}

/** The whole cost, or an equal share of it. */
export function formatTotal(cost: Totals, shares = 1): string {
  return formatSum(
    totalsOf(cost).map(({ amount, currency }) => ({ amount: amount / shares, currency })),
    cost.currency,
  );
}

export function formatToPay({ toPay, currency }: Cost): string {
  return formatSum(toPay, currency);
}

/** What the lines of these categories come to. */
export function formatSubtotal(cost: Cost, ...categories: CostLine['category'][]): string {
  return formatSum(
    cost.lines.filter(({ category }) => categories.includes(category)),
    cost.currency,
  );
}

/** The parts' share of the sheets that are bought. */
export function formatUsed({ lines, currency: first }: Cost): string {
  return formatSum(
    lines.map(({ amount, currency, stock }) => ({ amount: amount * (stock?.used ?? 0), currency })),
    first,
  );
}

/** The line that a piece of stock is on. Where there are packs, the price that it was laid out at may not be the line's. */
export function lineOfPurchase(
  { lines }: Cost,
  { material, width, height, price, owned }: Purchase,
): CostLine | undefined {
  const alike = lines.filter(
    ({ stock }) =>
      stock?.material === material && stock.width === width && stock.height === height && stock.owned === owned,
  );
  return alike.find(({ unitPrice }) => unitPrice === price) ?? alike[0];
}

export function currencyOfPurchase(cost: Cost, purchase: Purchase): string {
  return lineOfPurchase(cost, purchase)?.currency ?? cost.currency;
}

/** The one currency that every sheet is priced in, if there is one. */
export function currencyOfSheets({ lines, currency }: Cost): string | undefined {
  const [only, another] = sumsOf(
    lines.filter(({ stock }) => stock),
    currency,
  );
  return another ? undefined : only?.currency;
}
