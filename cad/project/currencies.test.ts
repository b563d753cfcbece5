import { expect, test } from 'vitest';
import { formatTotal } from '../shop/cost/totals.ts';
import { evaluate } from './evaluate.ts';
import { newProject } from '../kits/index.ts';
import { readProject } from '../kits/read-project.ts';
import { setValues } from './set-values.ts';
import { writeProject } from './write.ts';

const bricks = setValues(newProject('bricks'), { 'brick.construction': 'solid', 'brick.count': 3 });
const costWith = (...steps) => evaluate(steps.reduce(setValues, bricks)).cost;
const lineOf = ({ lines }, category) => lines.find((line) => line.category === category);
const dollars = costWith();

test('our estimates stay in dollars whatever the project’s currency', () => {
  expect(costWith({ 'cost.currency': 'EUR' })).toMatchObject({
    currency: 'USD',
    total: dollars.total,
    unconverted: [],
  });
});

test('two currencies are summed apart until the user gives a rate, in either direction', () => {
  const mixed = { 'cost.currency': 'EUR', 'brick.price': 2 };
  expect(costWith(mixed)).toMatchObject({
    currency: 'EUR',
    total: 6,
    unconverted: [{ currency: 'USD', amount: dollars.sheets }],
  });
  expect(formatTotal(costWith(mixed))).toBe(`€6.00 + $${dollars.sheets.toFixed(2)}`);
  for (const rate of ['1 USD = 0,5 EUR', '1 eur = 2 usd']) {
    const cost = costWith(mixed, { 'cost.rates': rate });
    expect(cost).toMatchObject({ currency: 'EUR', unconverted: [] });
    expect(cost.total).toBeCloseTo(6 + dollars.sheets / 2, 1);
  }
});

test('a typed price keeps its currency when the project’s changes, and in its file', () => {
  const project = [{ 'brick.price': 2 }, { 'cost.currency': 'EUR' }].reduce(setValues, bricks);
  expect(lineOf(evaluate(readProject(writeProject(project))).cost, 'hardware')).toMatchObject({ currency: 'USD' });
  expect(lineOf(evaluate(setValues(project, { 'brick.price': 3 })).cost, 'hardware')).toMatchObject({
    currency: 'EUR',
  });
});

test('a sign that is typed with a price is kept', () => {
  expect(lineOf(costWith({ 'brick.price': '£2' }), 'hardware')).toMatchObject({ currency: 'GBP', unitPrice: 2 });
  expect(() => costWith({ 'materials.mdf-eighth.stock': '600x400 @ €5; 300x200 @ £2' })).toThrow(/mixes EUR and GBP/);
});

test('a rate that cannot be read is a warning', () => {
  const { findings } = evaluate(setValues(bricks, { 'cost.rates': 'about 0.9' }));
  expect(findings).toContainEqual(expect.objectContaining({ severity: 'warning', parameter: 'cost.rates' }));
});
