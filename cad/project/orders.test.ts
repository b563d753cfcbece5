import { readFileSync } from 'node:fs';
import { circle, defineKit, engraveText, material, piece, text } from 'siegeworks/kit';
import { expect, test } from 'vitest';
import { traceOrders } from '../shop/orders/trace.ts';
import { evaluate } from './evaluate.ts';
import { readOrders, writeOrders } from './order-table.ts';
import { withOrders } from './project.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { setValues } from './set-values.ts';
import { writeProject } from './write.ts';

const bricks = (values = {}) =>
  setValues(newProject('bricks'), { 'brick.count': 3, 'brick.marking': 'text', 'brick.texts': 'Go', ...values });
const ordered = (table, values = {}) => {
  const { orders, problems } = readOrders(table, bricks(values));
  expect(problems).toEqual([]);
  return withOrders(bricks(values), orders);
};
const messagesOf = (table) => readOrders(table, bricks()).problems.map(({ message }) => message);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const jigsOf = ({ design, quantities }) =>
  design.parts.filter(({ name }) => name.startsWith('jig')).map(({ name }) => quantities.get(name));

const TABLE = 'order,cost.kits,brick.texts\nAna,2,"Dance\nSing"\nBen,,Hop\nCleo,,';
const ORDERS = [
  { name: 'Ana', values: { 'cost.kits': 2, 'brick.texts': 'Dance\nSing' } },
  { name: 'Ben', values: { 'brick.texts': 'Hop' } },
  { name: 'Cleo', values: {} },
];

test.each([
  ['keys', TABLE],
  [
    'labels, a title and semicolons',
    'Orders for May\n\nQty;Customer;TEXT;\r\n2;Ana;"Dance\r\nSing";\r\n;;;\r\n;Ben;Hop;\r\n;Cleo;;',
  ],
  ['UTF-16', Buffer.from(`\ufeff${TABLE.replaceAll(',', '\t')}`, 'utf16le')],
])('a table with %s gives the same orders', (_, table) => {
  expect(ordered(table).orders.map(({ name, values }) => ({ name, values }))).toEqual(ORDERS);
});

test('the user’s text stays as it was typed', () => {
  const { orders } = ordered('Team,brick.texts,Address\n#A1,"""Best"" Dad",Mill Lane\nTeam Red,\'90s kid,');
  expect(orders).toMatchObject([
    { name: '#A1', note: 'Mill Lane', values: { 'brick.texts': '"Best" Dad' } },
    { name: 'Team Red', values: { 'brick.texts': "'90s kid" } },
  ]);
});

test('every bad row is named by its line', () => {
  expect(messagesOf('order,brick.count\nAna,3\n,3\nBen,many\nAna,6\nDi,3,4\nTotal,12')).toEqual([
    expect.stringMatching(/^Line 3: The order has no name/),
    expect.stringMatching(/^Line 4: Under “brick.count”: “many” is not/),
    expect.stringMatching(/^Line 5: “Ana” is on line 2 too/),
    expect.stringMatching(/^Line 6: It has more cells/),
    expect.stringMatching(/^Line 7: “Total” looks like the table’s sum/),
  ]);
});

test.each([
  ['order,brick.cuont\nAna,3', /no setting of this kit\. Did you mean brick\.count/],
  ['order,materials.mdf-eighth.kerf\nAna,0.1', /same for the whole job/],
  ['order,qty,cost.kits\nAna,1,2', /says the same as an earlier one/],
  ['order,brick.length (yd)\nAna,1', /“yd” where its unit/],
  ['Kunde,brick.count\nAna,3', /No column names the orders/],
])('a column that is not understood is never passed over (%#)', (table, message) => {
  expect(messagesOf(table)[0]).toMatch(message);
});

test('the user says what a column is for, and bare lengths follow the heading or the window', () => {
  const columns = { Kunde: 'order', 2: 'none' };
  const table = readOrders('Kunde;Bezahlt;brick.length;brick.width (cm)\nAna;ja;3;2,5', bricks(), {
    columns,
    units: 'in',
  });
  expect(table).toMatchObject({
    problems: [],
    orders: [{ name: 'Ana', values: { 'brick.length': 76.2, 'brick.width': 25 } }],
  });
});

test('orders survive the project file, and the table that is written for editing', () => {
  const project = ordered('order,brick.texts,brick.construction,Postage (€),note\nAna,"a, b\nc",hollow,4,Hi\nBen,,,,');
  expect(project.orders[0].values).toMatchObject({ 'quote.postage': 4, 'quote.postageCurrency': 'EUR' });
  expect(readProject(writeProject(project)).orders).toEqual(project.orders);
  expect(readOrders(writeOrders(project), project).orders).toEqual(project.orders);
});

test('each order gets exactly the pieces that it would have alone, from fewer sheets', () => {
  const job = evaluate(ordered(TABLE));
  const owners = traceOrders(job.layout, job.orders).flat();
  const placed = job.layout.sheets.flatMap(({ placements }) => placements.map(({ part }) => part));
  const shapeOf = ({ design }, name) => {
    const { outline, holes, marks } = design.parts.find((part) => part.name === name);
    return JSON.stringify([outline, holes, marks]);
  };
  const alone = ORDERS.map(({ values }) => evaluate(bricks(values)));
  alone.forEach((own, index) => {
    const wanted = own.layout.sheets
      .flatMap(({ placements }) => placements)
      .filter(({ part }) => !part.startsWith('jig'));
    const got = placed.filter((_, at) => owners[at] === index);
    expect(got.map((part) => shapeOf(job, part)).sort()).toEqual(wanted.map(({ part }) => shapeOf(own, part)).sort());
  });
  expect(jigsOf(job)).toEqual(jigsOf(alone[2]));
  expect(job.layout.sheets.length).toBeLessThan(sum(alone.map(({ layout }) => layout.sheets.length)));
  expect(job.cost.kits).toBe(4);
});

test('one jig marks every order’s solid bricks, and every kit’s', () => {
  const solid = { 'brick.construction': 'solid' };
  const job = evaluate(ordered('order,brick.texts,qty\nAna,Hop,2\nBen,Sing,1', solid));
  const passes = job.design.parts.flatMap((part) => part.jigPasses ?? []);
  const one = evaluate(bricks({ ...solid, 'brick.texts': 'Hop' }));
  const passesOfOne = one.design.parts.flatMap((part) => part.jigPasses ?? []);
  expect(jigsOf(job)).toEqual(jigsOf(one));
  expect(new Set(passes.map(({ key }) => key)).size).toBe(3 * passesOfOne.length);
  expect(passes.filter(({ instructions }) => instructions.startsWith('For Ben: '))).toHaveLength(passesOfOne.length);
  expect(job.cost.lines.find(({ category }) => category === 'hardware').quantity).toBe(9);
  expect(jigsOf(evaluate(bricks({ ...solid, 'cost.kits': 10 })))).toEqual([1]);
});

test('a design that cannot be made is blamed on its row', () => {
  const { canExport, findings } = evaluate(
    ordered('order,brick.size,brick.length\nAna,,\nBen,custom,300', {
      'machine.bedWidth': 250,
      'machine.bedHeight': 200,
    }),
  );
  expect(canExport).toBe(false);
  expect(findings[0].message).toMatch(/^For “Ben” \(line 3\): /);
});

test('a customer’s text is made even where the project’s bricks are numbered', () => {
  const { orders, design, canExport } = evaluate(ordered('order,text\nAna,Hop\nBen,', { 'brick.marking': 'numbered' }));
  expect(orders.map(({ values }) => values)).toEqual([{ 'brick.marking': 'text', 'brick.texts': 'Hop' }, {}]);
  expect(design.parts.some(({ name, label }) => orders[0].pieces.has(name) && label.includes('Hop'))).toBe(true);
  expect(canExport).toBe(true);
});

test.each([
  ['order,text,marking\nAna,Hop,numbered\nBen,,', /“Text” is given/],
  ['order,text\nAna,Hop 生日\nBen,', /without “生”, “日”/],
  ['order,text\nAna,"a\nb\nc\nd"\nBen,', /last 1 line would not be used/],
])('what a customer asked for and would not get stops the export (%#)', (table, message) => {
  const { findings, canExport } = evaluate(ordered(table));
  expect(findings[0]).toMatchObject({ severity: 'error', message: expect.stringMatching(message) });
  expect([findings[0].message.slice(0, 9), canExport]).toEqual(['For “Ana”', false]);
});

const shopOrders = (table) => readOrders(table, bricks({ 'brick.marking': 'numbered' }));
const sample = (name) => readFileSync(new URL(`fixtures/orders/${name}.csv`, import.meta.url));
const brief = ({ orders, problems }) => [
  ...problems,
  ...orders.map(({ name, values }) => [name, values['cost.kits'], values['brick.construction'], values['brick.texts']]),
];

test.each([
  [
    'Etsy',
    sample('shop-etsy'),
    [
      ['901', 1, 'hollow', 'Tom & Jo'],
      ['902', 2, 'laminated', "Gran's tower"],
    ],
  ],
  [
    'Shopify',
    sample('shop-shopify'),
    [
      ['#1001', 2, 'hollow', undefined],
      ['#1001', 1, 'laminated', undefined],
      ['#1002', 1, 'hollow', undefined],
    ],
  ],
  [
    'Google Forms',
    sample('shop-forms'),
    [
      ['Team A', 2, undefined, 'Good luck'],
      ['Team B', 1, undefined, 'Well done'],
    ],
  ],
  [
    'eBay',
    'Sales Record Number,Order Number,Buyer Username,Item Title,Quantity,Sold For,Total Price,Sale Date,Variation Details\n7,12-345,al,Tower - oak,1,9,9,Mar-02-26,"[Personalisation:Al, Bo: <3 R&D,Construction:Hollow]"',
    [['12-345', 1, 'hollow', 'Al, Bo: <3 R&D']],
  ],
  [
    'WooCommerce',
    'Order Number,Order Status,Order Date,First Name (Billing),Order Total Amount,Item Name,Quantity (- Refund),Engraving\n55,Processing,2026-03-02,Al,9,Tower - Hollow,3,Hi',
    [['55', 3, 'hollow', 'Hi']],
  ],
  [
    'Microsoft Forms',
    'ID,Start time,Completion time,Email,Name,Team name,How many sets?,What shall we engrave?\n1,3/2/26 9:15,3/2/26 9:16,anonymous,,Owls,2,Hoot',
    [['Owls', 2, undefined, 'Hoot']],
  ],
])('an export from %s is read as it is', (_, table, expected) => {
  const read = shopOrders(table);
  expect(brief(read)).toEqual(expected);
  expect(read.notes).toEqual([expect.stringMatching(/^These columns are not needed/)]);
});

test.each([
  ['#1,paid,9,Tower - Gilded,', /“Gilded” is no option/],
  ['#1,paid,9,Tower,\n#2,paid,9,Mug,', /is for “Mug”, but line 2 is for “Tower”/],
  ['#1,refunded,9,Tower,', /cancelled or refunded/],
])('a shop’s row that may not be meant is refused (%#)', (rows, message) => {
  const { problems } = shopOrders(`Name,Financial Status,Total,Lineitem name,Notes\n${rows}`);
  expect(problems).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test('a buyer’s choice or a form’s question that is no setting is never passed over', () => {
  for (const table of ['Order ID,Price,Sale Date,Variations\n1,9,,Ribbon:Red', 'Timestamp,Name,Ribbon\n9:15,Al,Red']) {
    expect(shopOrders(table).problems).toMatchObject([{ message: expect.stringContaining('“Ribbon” is no setting') }]);
    expect(readOrders(table, bricks(), { columns: { Ribbon: 'note' } }).orders[0].note).toBe('Red');
  }
});

test('the lines of one order make one parcel, with one postage, and stay so when edited', () => {
  const project = ordered(sample('shop-shopify'), { 'quote.postage': 5, 'quote.markup': '50%' });
  const { orders, quotes, cost } = evaluate(project);
  expect(orders.map(({ name, kits, items }) => [name, kits, items.length])).toEqual([
    ['#1001', 3, 2],
    ['#1002', 1, 1],
  ]);
  expect(quotes[0].total).toBeCloseTo(5 + sum(quotes[0].items.map(({ kits, each }) => kits * each)), 6);
  expect(sum(quotes.map((quote) => quote.cost))).toBeCloseTo(cost.total, 6);
  expect(brief(readOrders(writeOrders(project), project))).toEqual(brief({ orders: project.orders, problems: [] }));
});

test('a code page that was assumed is named with its words, and another can be chosen', () => {
  expect(shopOrders(sample('orders-polish')).notes).toEqual([expect.stringMatching(/Windows-1252.*“Czeœæ”/)]);
  expect(readOrders(sample('orders-polish'), bricks(), { encoding: 'windows-1250' })).toMatchObject({
    notes: [],
    orders: [{ name: 'Łódź', values: { 'brick.texts': 'Cześć' } }],
  });
});

const CHARGES = {
  'quote.labour': '30 min',
  'quote.labourRate': 20,
  'quote.markup': '50%',
  'quote.fee': '10%',
  'quote.fixedFee': 0.3,
  'quote.postage': 5,
};

test('a quote covers the labour, the markup and a fee on all that the customer pays', () => {
  expect(evaluate(bricks()).quotes).toEqual([]);
  const { cost, quotes } = evaluate(bricks(CHARGES));
  const [{ total, labour, fees, profit }] = quotes;
  expect(labour).toBe(10);
  expect(fees).toBeCloseTo(0.1 * total + 0.3, 1);
  expect(Math.abs(total - fees - 5 - 1.5 * (cost.total + 10))).toBeLessThan(0.02);
  expect(profit).toBeCloseTo(total - fees - 5 - cost.total - 10, 6);
});

test('orders share the cost by what they use, and each may have its own postage', () => {
  const { cost, quotes } = evaluate(ordered('order,brick.count,postage\nAna,3,\nBen,9,12', CHARGES));
  expect(sum(quotes.map((quote) => quote.cost))).toBeCloseTo(cost.total, 6);
  expect(quotes[1].cost / quotes[0].cost).toBeCloseTo(3, 1);
  expect(quotes.map(({ postage }) => postage)).toEqual([5, 12]);
});

test('there is no quote across two currencies until there is a rate', () => {
  const mixed = { ...CHARGES, 'cost.currency': 'EUR' };
  expect(evaluate(bricks(mixed))).toMatchObject({
    quotes: [],
    findings: expect.arrayContaining([expect.objectContaining({ parameter: 'cost.rates' })]),
  });
  expect(evaluate(bricks({ ...mixed, 'cost.rates': '1 USD = 0.9 EUR' })).quotes).toMatchObject([{ currency: 'EUR' }]);
});

test('orders past the limit on pieces are refused after building two of each design', () => {
  let builds = 0;
  const build = ({ sheet, words }) => {
    builds++;
    return piece('token', sheet, circle(20), { count: 100, marks: [engraveText(words, { height: 5 })] });
  };
  const params = { sheet: material('ply-3mm'), words: text('A') };
  const project = newProject(defineKit({ id: 'tokens', name: 'Tokens', params, build }));
  const orders = Array.from({ length: 500 }, (_, at) => ({ name: `${at}`, values: { 'tokens.words': `No ${at}` } }));
  const { findings } = evaluate(withOrders(project, orders));
  expect(findings.map(({ message }) => message)).toEqual(['This job has about 50000 pieces, over the limit of 10000.']);
  expect(builds).toBe(2);
});
