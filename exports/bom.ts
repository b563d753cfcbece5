import type { Cost, CostLine } from '../cad/shop/cost/types.ts';
import { writeCsv, type Fixed } from './csv.ts';
import { rounded } from './rounding.ts';
import { shoppingList } from '../cad/shop/cost/shopping-list.ts';
import { totalsOf } from '../cad/shop/cost/totals.ts';

const CATEGORIES: Record<CostLine['category'], string> = {
  sheets: 'Sheets',
  hardware: 'Hardware',
  filament: 'Filament',
  laser: 'Laser time',
};

const cents = (value: number): Fixed => ({ value, decimals: 2 });

/** A unit price keeps its fractions of a cent, so that quantity times price comes to the amount. */
function unitPrice(price: number): Fixed | number {
  return rounded(price) === Number(price.toFixed(2)) ? cents(price) : rounded(price);
}

export function writeBom(cost: Cost): Uint8Array {
  return writeCsv([
    ['Category', 'Item', 'Detail', 'Quantity', 'Unit', 'Unit price', 'Amount', 'Currency', 'To pay', 'Buy'],
    ...shoppingList(cost).rows.map(({ line, buy }) => [
      CATEGORIES[line.category],
      line.name,
      line.detail,
      rounded(line.quantity),
      line.unit,
      unitPrice(line.unitPrice),
      cents(line.amount),
      line.currency,
      cents(line.toPay),
      buy,
    ]),
    ...totalsOf(cost).map(({ amount, currency }) => {
      const toPay = cost.toPay.find((sum) => sum.currency === currency)?.amount ?? 0;
      return ['Total', '', '', '', '', '', cents(amount), currency, cents(toPay), ''];
    }),
  ]);
}
