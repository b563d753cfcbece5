import type { Evaluation } from '../../cad/project/evaluation.ts';
import { writeCsv } from '../csv.ts';
import { fileNameOf, utf8 } from '../text.ts';
import type { PlannedFile } from '../types.ts';
import { packingLists } from './contents.ts';
import { privacyNotice } from './private.ts';

function packingCsv(evaluation: Evaluation): Uint8Array {
  const rows = packingLists(evaluation).flatMap((list, index) =>
    list.map(({ part = '', label, count, from }) => [
      index + 1,
      evaluation.orders[index]!.name,
      label,
      count,
      from,
      part,
    ]),
  );
  return writeCsv([['Number', 'Order', 'Item', 'Count', 'From', 'Part'], ...rows]);
}

function pricingCsv({ quotes }: Evaluation): Uint8Array {
  const rows = quotes.map(({ customer, kits, cost, labour, fees, postage, profit, total, currency }) => [
    customer,
    kits,
    ...[cost, labour, fees, postage, profit, total].map((value) => ({ value, decimals: 2 })),
    currency,
  ]);
  return writeCsv([['Customer', 'Kits', 'Cost', 'Labour', 'Fees', 'Postage', 'Profit', 'Total', 'Currency'], ...rows]);
}

/** The number keeps apart names that differ only in letters which a file's name leaves out. */
function quotePath({ orders }: Evaluation, index: number): string {
  const name = orders[index]?.name.slice(0, 40);
  return name === undefined
    ? 'quotes/quote.pdf'
    : `quotes/${fileNameOf(`${String(index + 1).padStart(2, '0')} ${name}`)}.pdf`;
}

/** Packing lists and quotes. All that is under quotes/ can be sent to customers, and nothing else. */
export function planOrderFiles(evaluation: Evaluation, withPdf: boolean): PlannedFile[] {
  const { orders, quotes } = evaluation;
  const tables = [
    ...(orders.length > 0 ? [{ path: 'packing-lists.csv', write: () => packingCsv(evaluation) }] : []),
    ...(quotes.length > 0 ? [{ path: 'pricing.csv', write: () => pricingCsv(evaluation) }] : []),
  ];
  const packing = {
    path: 'packing-lists.pdf',
    write: async () => (await import('./packing-pdf.ts')).writePackingLists(evaluation),
  };
  const quoted = quotes.map((_, index) => ({
    path: quotePath(evaluation, index),
    write: async () => (await import('./quote-pdf.ts')).writeQuote(evaluation, index),
  }));
  const files = withPdf ? [...tables, ...(orders.length > 0 ? [packing] : []), ...quoted] : tables;
  const notice = privacyNotice(files.map(({ path }) => path));
  const rest =
    'The other files hold the orders’ names and choices, and the prices of the materials, but no addresses, notes or charges.';
  return notice ? [...files, { path: 'BEFORE-YOU-SEND.txt', write: () => utf8(`${notice}\n\n${rest}\n`) }] : files;
}
