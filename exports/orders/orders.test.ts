import { expect, test } from 'vitest';
import { formatMoney } from '../../cad/base/units/format.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { withOrders } from '../../cad/project/project.ts';
import { projectWith } from '../../cad/testing/evaluate-with.ts';
import { readOrders } from '../../cad/project/order-table.ts';
import { readProject } from '../../cad/kits/read-project.ts';
import { writeBom } from '../bom.ts';
import { exportFiles } from '../folder.ts';
import { readPdf } from '../testing/pdf.ts';
import { packingLists } from './contents.ts';
import { writeQuote } from './quote-pdf.ts';

const CHARGES = {
  'brick.count': 3,
  'brick.marking': 'text',
  'brick.texts': 'Go',
  'quote.labour': 30,
  'quote.labourRate': 17,
  'quote.markup': 0.4,
  'quote.fee': 0.1,
  'quote.postage': 5,
};
const jobOf = (values, ...orders) =>
  evaluate(
    withOrders(
      projectWith({ ...CHARGES, ...values }, 'bricks'),
      orders.map((order, index) => ({ line: index + 2, values: {}, ...order })),
    ),
  );

test('the customer’s quote shows what they pay, and none of the costs or the seller’s notes', async () => {
  const job = jobOf(
    {},
    { name: 'Ana', note: 'Slow to pay', values: { 'cost.kits': 2, 'brick.texts': 'Hop' } },
    { name: 'Ben' },
  );
  const [{ text }] = readPdf(await writeQuote(job, 0));
  const { each, total } = job.quotes[0];
  expect(text.match(/\$[\d.]+/g)).toEqual([each, 2 * each, 5, total].map((amount) => formatMoney(amount, 'USD')));
  expect(text).toMatch(/Ana.*Hop/s);
  expect(text).not.toMatch(/Ben|Slow|labour|markup|profit|fee/i);
});

test('only the papers that are called private hold an address or a charge, and the copy gives the same sheets', async () => {
  const secrets = { 'quote.labourRate': 17.31, 'quote.seller': 'Secret Street' };
  const table = 'Order,Text,Address,Markup\nana@secret.example,Hop,Secret Lane,77.7%\nBen,,,';
  const project = projectWith({ ...CHARGES, ...secrets }, 'bricks');
  const exported = (one) => exportFiles(evaluate(one), { formats: ['svg'] });
  const files = await exported(withOrders(project, readOrders(table, project).orders));
  const textOf = (path) => new TextDecoder().decode(files.find((file) => file.path === path).bytes);
  expect(textOf('BEFORE-YOU-SEND.txt')).toMatch(/^Private: pricing\.csv/);
  for (const path of ['project.siege.json', 'manifest.json', 'packing-lists.csv', 'bom.csv'])
    expect(textOf(path)).not.toMatch(/secret|: 17\.31\b|: 0\.777\b/i);
  const again = await exported(readProject(new TextEncoder().encode(textOf('project.siege.json'))));
  const sheets = (all) => all.filter(({ path }) => path.startsWith('sheets/'));
  expect(sheets(again).map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(
    sheets(files).map(({ path }) => textOf(path)),
  );
});

test('the quote is one page, however much is typed', async () => {
  const wordy = { 'quote.seller': 'a b\n'.repeat(75), 'quote.terms': 'W W\n'.repeat(150) };
  const job = jobOf(wordy, { name: 'W '.repeat(40), values: { 'brick.texts': 'Sing a song\n'.repeat(3) } });
  expect(readPdf(await writeQuote(job, 0))).toHaveLength(1);
});

test('the packing lists hold every piece but the jigs, once', () => {
  const single = { 'brick.texts': 'Hop', 'brick.lamination': 'single' };
  const job = jobOf({}, { name: 'Ana', values: { 'cost.kits': 2 } }, { name: 'Ben', values: single });
  const packed = new Map();
  for (const { part, count } of packingLists(job).flat()) packed.set(part, (packed.get(part) ?? 0) + count);
  expect(packed).toEqual(new Map([...job.quantities].filter(([part]) => !/^jig|block|card/.test(part))));
});

test('each row of the bill of materials has its own currency, and each currency its total', () => {
  const { cost } = jobOf({ 'brick.construction': 'solid', 'cost.currency': 'EUR', 'brick.price': 2 });
  const rows = new TextDecoder().decode(writeBom(cost)).trim().split('\r\n');
  expect(rows.slice(1).map((row) => `${row.split(',')[0]} ${row.split(',').at(-3)}`)).toEqual([
    'Sheets USD',
    'Hardware EUR',
    'Total EUR',
    'Total USD',
  ]);
});
