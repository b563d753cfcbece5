import { formatMoney, formatNumber, plural } from '../../base/units/format.ts';
import { formatToPay, formatTotal } from './totals.ts';
import type { Cost, CostLine } from './types.ts';

export interface ShoppingRow {
  readonly line: CostLine;
  readonly quantity: string;
  readonly each: string;
  /** What the job uses. */
  readonly amount: string;
  /** What to ask for at the shop, where that is not simply the quantity. */
  readonly buy: string;
  readonly toPay: string;
}

/** The list in words, as the window, the command line and the guide all give it. */
export interface ShoppingList {
  readonly rows: readonly ShoppingRow[];
  /** Whether packs or stock make what is bought differ from what is used. Without them, `buy` and `toPay` add nothing. */
  readonly hasPacksOrStock: boolean;
  readonly totalLabel: string;
  readonly total: string;
  readonly toPay: string;
}

function describeBuying({ quantity, packs, inStock = 0, fromEarlierPack = 0, currency }: CostLine): string {
  const singles = quantity - inStock - fromEarlierPack - (packs ? packs.count * packs.of : 0);
  if (!packs && inStock + fromEarlierPack === 0) return '';
  const bought = [
    packs && `${plural(packs.count, 'pack')} of ${packs.of} at ${formatMoney(packs.price, currency)}`,
    singles > 0 && `${singles} more`,
  ].filter(Boolean);
  const stock = [
    inStock > 0 && `${inStock} from stock`,
    fromEarlierPack > 0 && `${fromEarlierPack} from the pack above`,
  ].filter(Boolean);
  return (packs ? [...bought, ...stock] : [...stock, ...bought]).join(', and ');
}

export function shoppingList(cost: Cost): ShoppingList {
  const rows = cost.lines.map((line): ShoppingRow => {
    const { quantity, unit, unitPrice, amount, toPay, currency } = line;
    return {
      line,
      quantity: formatNumber(quantity) + (unit === 'each' || unit === 'sheet' ? '' : ` ${unit}`),
      each: formatMoney(unitPrice, currency),
      amount: formatMoney(amount, currency),
      buy: describeBuying(line),
      toPay: formatMoney(toPay, currency),
    };
  });
  return {
    rows,
    hasPacksOrStock: rows.some(({ buy }) => buy !== ''),
    totalLabel: cost.isComplete ? 'Total' : 'Total so far',
    total: formatTotal(cost),
    toPay: formatToPay(cost),
  };
}
