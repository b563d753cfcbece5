import { mkdtempSync, readFileSync, rmSync, writeFileSync, existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { siegeworks, siegeworksJson } from './testing/run.ts';

const cwd = mkdtempSync(join(tmpdir(), 'siegeworks-orders-'));
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

const write = (name, text) => writeFileSync(join(cwd, name), text);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const BRICKS = ['--kit', 'bricks', '--set', 'brick.count=3', '--set', 'brick.marking=text'];

test('an export of orders traces every piece, and its own project gives the same job again', async () => {
  write('orders.csv', 'Order;Quantity;Text\nZoë;2;Hop\n=Ben;1;Sing\n');
  const quoted = ['--set', 'quote.markup=50%', '--format', 'svg,pdf'];
  const withJig = ['--set', 'brick.lamination=single'];
  const { files } = await siegeworksJson(
    ['export', ...BRICKS, ...quoted, ...withJig, '--orders', 'orders.csv', '--out', 'a'],
    {
      cwd,
    },
  );
  expect(files).toEqual(
    expect.arrayContaining(['packing-lists.pdf', 'pricing.csv', 'quotes/01-zoe.pdf', 'quotes/02-ben.pdf']),
  );
  const pieces = JSON.parse(read('a/manifest.json')).sheets.flatMap(({ parts }) => parts);
  const countOf = (name) => pieces.filter(({ order }) => order === name).length;
  expect(countOf('Zoë')).toBe(2 * countOf('=Ben'));
  expect(pieces.filter(({ order }) => order === null).map(({ part }) => part.split('-')[0])).toEqual([
    'jig',
    'jig',
    'jig',
  ]);
  expect(read('a/packing-lists.csv')).toContain(`\r\n2,"'=Ben",`);

  await siegeworksJson(['export', 'a/project.siege.json', '--format', 'svg,pdf', '--out', 'b'], { cwd });
  const sheetsIn = (folder) =>
    JSON.parse(read(`${folder}/manifest.json`)).sheets.map(({ parts, files: { svg } }) => [
      parts,
      read(`${folder}/${svg}`),
    ]);
  expect(sheetsIn('b')).toEqual(sheetsIn('a'));
});

test('a bad row is named by its line, and nothing is written', async () => {
  write('bad.csv', 'order,brick.count\nAna,3\nBen,lots\n');
  const { status, stderr } = await siegeworks(['export', ...BRICKS, '--orders', 'bad.csv', '--out', 'c'], { cwd });
  expect([status, existsSync(join(cwd, 'c'))]).toEqual([2, false]);
  expect(stderr).toMatch(/bad\.csv.*Line 3: .*“lots”/s);
});

test('a cell may name a picture beside the table', async () => {
  write('tall.svg', '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 40"><path d="M2 40H18L14 0H6Z"/></svg>');
  write('teams.csv', 'team,pieces.soldier.artwork\nRed,tall.svg\nBlue,\n');
  const { orders } = await siegeworksJson(['cost', '--orders', join(cwd, 'teams.csv'), '--set', 'layout.refine=false']);
  const soldiers = orders.map(({ parts }) => parts.map(({ part }) => part).find((part) => part.startsWith('soldier')));
  expect(soldiers[1]).toBe(`${soldiers[0]}-order-2`);
});

test('a price list with two prices is refused until a flag chooses, and euros are not added to dollars', async () => {
  write(
    'prices.csv',
    'Material,Thickness,Size,Price excl. VAT,Price incl. VAT,Currency\nMDF,3 mm,600 x 300 mm,3.45,4.11,EUR\n',
  );
  const refused = await siegeworks(['cost', '--prices', 'prices.csv'], { cwd });
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('--column price=NUMBER');
  const cost = await siegeworksJson(['cost', '--prices', 'prices.csv', '--column', 'price=5'], { cwd });
  expect(cost).toMatchObject({ currency: 'EUR', total: 4.11, unconverted: [{ currency: 'USD' }] });
});
