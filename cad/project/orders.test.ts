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

test('a cell that the design does not use is a warning, with the choice that would use it', () => {
  const { findings } = evaluate(ordered('order,text\nAna,Hop\nBen,', { 'brick.marking': 'numbered' }));
  expect(findings[0]).toMatchObject({
    message: expect.stringMatching(/^For “Ana” \(line 2\): “Text”/),
    fix: { changes: { 'brick.marking': 'text' } },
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
