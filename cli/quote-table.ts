import { sum } from 'd3-array';
import { formatMoney, plural } from '../cad/base/units/format.ts';
import type { Evaluation } from '../cad/project/evaluation.ts';
import { table } from './output.ts';

/** What JSON answers say of orders and quotes. It is empty for a project that has neither. */
export function ordersJson({ orders, quotes }: Evaluation): object {
  const rows = orders.map(({ name, line, kits, pieces, items }) => ({
    order: name,
    line,
    kits,
    lines: items.map((item) => ({ line: item.line, kits: item.kits, values: item.values })),
    parts: [...pieces].map(([part, count]) => ({ part, count })),
  }));
  return { ...(orders.length > 0 && { orders: rows }), ...(quotes.length > 0 && { quotes }) };
}

/** The seller's view of the quotes, or how to get them. */
export function quoteTable({ orders, quotes, cost }: Evaluation): string | undefined {
  const [first] = quotes;
  if (!first) {
    if (orders.length === 0) return undefined;
    return `${plural(orders.length, 'order')}, ${plural(cost.kits, 'kit')} in all. For a quote, set quote.labour, quote.labourRate, quote.markup, quote.fee or quote.postage.`;
  }
  const keys = ['cost', 'labour', 'fees', 'postage', 'profit', 'total'] as const;
  const row = (name: string, kits: number, amountOf: (key: (typeof keys)[number]) => number): string[] => [
    name,
    String(kits),
    ...keys.map((key) => formatMoney(amountOf(key), first.currency)),
  ];
  const rows = quotes.map((quote) => row(quote.customer || 'Quote', quote.kits, (key) => quote[key]));
  const all = row('All', cost.kits, (key) => sum(quotes, (quote) => quote[key]));
  const heads = ['Customer', 'Kits', 'Cost', 'Labour', 'Fees', 'Postage', 'Profit', 'They pay'];
  return table([heads, ...rows, ...(quotes.length > 1 ? [all] : [])], [1, 2, 3, 4, 5, 6, 7]);
}
