import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evaluateWith } from '../../testing/evaluate-with.ts';
import { roundToTotal } from './rounding.ts';
import { formatMoney } from '../../base/units/format.ts';
import { CURRENCIES, currencyIn } from '../../base/units/currency.ts';
import { parseQuantity } from '../../base/units/parse.ts';
import { piecesToMake } from '../../project/evaluation.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const cents = (amount) => Math.round(100 * amount);

test('the designers’ order of 900 in² comes to $6.14 on the 2010 list, though its sheets rounded one by one give $6.13', () => {
  const { cost, layout } = evaluateWith({ 'cost.priceList': '2010' });
  expect(cost.stockArea / 25.4 ** 2).toBeCloseTo(900, 6);
  expect(cost.sheets).toBe(6.14);
  expect(sum(layout.purchases.map(({ price }) => cents(price)))).toBe(613);
});

test('lines add up to the total, and each is within a cent of its exact amount', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 999_999 })), (units) => {
      const shares = roundToTotal(
        units.map((count) => count / 10_000),
        'USD',
      ).map(cents);
      expect(sum(shares)).toBe(Math.round(sum(units) / 100));
      shares.forEach((share, index) => expect(Math.abs(share - units[index] / 100)).toBeLessThan(1));
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('the total is sheets, hardware and laser time', () => {
  const { cost, time } = evaluateWith({ 'cost.laserRate': '$30' });
  expect(cost.machine).toBeCloseTo((30 * time.total) / 3600, 1);
  expect(cents(cost.total)).toBe(sum([cost.sheets, cost.hardware, cost.machine].map(cents)));
  expect(cents(cost.total)).toBe(sum(cost.lines.map(({ amount }) => cents(amount))));
  expect(cost.used).toBeGreaterThan(cost.sheets / 3);
  expect(cost.used).toBeLessThan(cost.sheets);
});

test('kits made together share a length of spring and cost less each', () => {
  const [one, three] = [evaluateWith(), evaluateWith({ 'cost.kits': 3 })];
  const placed = ({ layout }) => layout.sheets.flatMap((sheet) => sheet.placements).length;
  expect(placed(three)).toBe(3 * placed(one));
  expect(three.cost.lines.find(({ name }) => /spring/i.test(name))).toMatchObject({ quantity: 1, amount: 3.53 });
  expect(three.cost.perKit).toBeLessThan(one.cost.total);
});

test('a job that is over the limit counts its pieces as one under it does', () => {
  const perKit = piecesToMake(evaluateWith());
  const { findings, cost } = evaluateWith({ 'cost.kits': 100 });
  expect(findings[0].message).toContain(`has ${100 * perKit} pieces`);
  expect(cost.isComplete).toBe(false);
});

test('an offcut is free, and stock larger than the bed is bought once', () => {
  const { cost, layout } = evaluateWith({
    'materials.acrylic-red.offcuts': '300 x 200',
    'materials.mdf-quarter.stock': '48 x 24 in @ 20',
  });
  const linesOf = (material) => cost.lines.filter(({ stock }) => stock?.material === material);
  expect(linesOf('acrylic-red')).toMatchObject([{ amount: 0, stock: { owned: true } }]);
  expect(linesOf('mdf-quarter')).toMatchObject([{ quantity: 1, amount: 20 }]);
  expect(layout.sheets.filter(({ material }) => material === 'mdf-quarter').length).toBeGreaterThan(1);
});

test('the spring is named with its part number and rate, and cut for every kit', () => {
  const { detail } = evaluateWith({ 'cost.kits': 5 }).cost.lines.find(({ name }) => /spring/i.test(name));
  expect(detail).toMatch(/9662K22.*1\.81 N\/mm.*cut 10 pieces of 33\.87 mm/);
});

test('yen are costed and quoted in whole yen', () => {
  const { cost, quotes } = evaluateWith({
    'cost.currency': 'JPY',
    'cost.rates': '1 USD = 151.37 JPY',
    'quote.markup': 0.33,
  });
  const amounts = [...cost.lines.map(({ amount }) => amount), cost.total, quotes[0].each, quotes[0].profit];
  expect(amounts.filter((amount) => !Number.isInteger(amount))).toEqual([]);
  expect(sum(cost.lines.map(({ amount }) => amount))).toBe(cost.total);
  expect(formatMoney(2100, 'JPY')).toBe('¥2100');
});

test('a price reads back as it is shown, in every currency', () => {
  for (const currency of CURRENCIES) {
    const shown = formatMoney(2100, currency);
    expect([parseQuantity(shown, 'price'), currencyIn(shown, currency)]).toEqual([2100, currency]);
  }
});

test('a size that is listed twice names the entry that was bought', () => {
  const { cost } = evaluateWith({ 'materials.mdf-eighth.stock': '16 x 12 in @ 9; 16 x 12 in @ 4' });
  expect(cost.lines.find(({ stock }) => stock?.material === 'mdf-eighth')).toMatchObject({
    unitPrice: 4,
    stock: { entry: 1 },
  });
});
