import { expect, test } from 'vitest';
import { evaluateWith } from '../../testing/evaluate-with.ts';
import { cheapestBuy } from './packs.ts';
import { readPriceList } from '../price-list/price-list.ts';
import { shoppingList } from './shopping-list.ts';
import { readTerms, withTerms } from './supplies.ts';

const rowsOf = (values, isIt) => shoppingList(evaluateWith(values).cost).rows.filter(({ line }) => isIt(line));
const boardRows = (stock, more = {}) =>
  rowsOf(
    { 'board.material': 'mdf-6mm', 'materials.mdf-6mm.stock': stock, ...more },
    (line) => line.stock?.material === 'mdf-6mm',
  );

test('packs and single sheets are mixed in the cheapest way', () => {
  const offers = [{ price: 4.25, pack: 10 }, { price: 6 }];
  expect([7, 8, 12].map((needed) => cheapestBuy(offers, needed))).toEqual([
    { cost: 42, bought: [0, 7] },
    { cost: 42.5, bought: [10, 0] },
    { cost: 54.5, bought: [10, 2] },
  ]);
});

test('a pack is paid for whole, and the job is charged for the sheets that it uses', () => {
  const { changes } = readPriceList('Material,Size,Price,Unit\nmdf-6mm,600 x 300 mm,42.50,pack of 10');
  expect(boardRows(changes['materials.mdf-6mm.stock'])).toMatchObject([
    { quantity: '2', each: '$4.25', amount: '$8.50', buy: '1 pack of 10 at $42.50', toPay: '$42.50' },
  ]);
});

test('single sheets are bought where they come to less than a pack, whatever their size', () => {
  expect(boardRows('600 x 300 @ 42.50 for 10; 600 x 300 @ 6')).toMatchObject([{ toPay: '$12.00' }]);
  expect(boardRows('600 x 300 @ 42.50 for 10; 300 x 300 @ 4')).toMatchObject([
    { buy: '', line: { stock: { width: 300 } } },
  ]);
});

test('sheets in stock are not bought', () => {
  const rows = boardRows('600 x 300 @ 42.50 for 10', { 'materials.mdf-6mm.offcuts': '8 of 600 x 300' });
  expect(rows).toMatchObject([{ buy: '2 from stock', toPay: '$0.00' }]);
});

test('hardware comes from stock first, then by the pack or singly, and only in the size that is listed', () => {
  const balls = (supplies, more = {}) =>
    rowsOf({ 'cost.supplies': supplies, ...more }, ({ name }) => name === 'Ball')[0];
  expect(balls('Ball 12.7 mm: 50 for $10; 2 in stock')).toMatchObject({
    amount: '$1.20',
    buy: '1 pack of 50 at $10.00, and 2 from stock',
    toPay: '$10.00',
  });
  expect(balls('Ball: 50 for $10; 2 in stock', { 'ball.price': 0.5 })).toMatchObject({
    buy: '2 from stock, and 4 more',
    toPay: '$2.00',
  });
  expect(balls('Ball 8 mm: 20 in stock').buy).toBe('');
});

test('a line of packs and stock is written for one size, and one that cannot be read is named', () => {
  const bolt = { name: 'Bolt', detail: 'M4 × 45 mm, for the pivot' };
  expect(withTerms('Ball: 2 in stock', bolt, readTerms('100 for 6,50 €', 'USD'), 'USD')).toBe(
    'Ball: 2 in stock\nBolt M4 × 45 mm: 100 for 6.5 EUR',
  );
  expect(evaluateWith({ 'cost.supplies': 'Ball: lots' }).findings).toContainEqual(
    expect.objectContaining({ severity: 'warning', parameter: 'cost.supplies' }),
  );
});

test('one row that stands for two materials in use is bought once, and a thinner sheet at that price is not part of it', () => {
  const stock = '600 x 300 @ 42.50 for 10';
  const stocks = ['mdf-6mm', 'mdf-quarter', 'mdf-eighth'].map((id) => [`materials.${id}.stock`, stock]);
  const rows = rowsOf({ 'board.material': 'mdf-6mm', ...Object.fromEntries(stocks) }, (line) => /MDF/.test(line.name));
  expect(rows.map(({ toPay }) => toPay).toSorted()).toEqual(['$0.00', '$42.50', '$42.50']);
  const shared = rows.find(({ toPay }) => toPay === '$0.00');
  expect(shared.buy).toBe(`${shared.quantity} from the pack above`);
  expect(shared.line.stock.material).not.toBe('mdf-eighth');
});
