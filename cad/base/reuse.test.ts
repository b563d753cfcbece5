import { expect, test, vi } from 'vitest';
import { paramGroup } from './params/define.ts';
import { valuesOf } from './params/values.ts';
import { copyOfData } from './plain-data.ts';
import { Memory, reusing } from './reuse.ts';

const length = (key, start) => paramGroup('').length(key, { label: '', help: '', default: start, min: 0, max: 99 });
const [width, other] = [length('width', 1), length('other', 1)];
const depth = length('depth', { follows: 'the width', value: (values) => 2 * values.get(width) });

/** The results for each of these stored values in turn, and how often the work was really done. */
function runThrough(work, ...runs) {
  const [spy, memory] = [vi.fn(work), new Memory(2)];
  const reused = reusing((values) => spy(values));
  return { results: runs.map((stored) => memory.during(() => reused(valuesOf(stored)))), done: spy.mock.calls.length };
}

test('work is done again only when something that it read has changed, even through a rule', () => {
  expect(runThrough((values) => values.get(depth), {}, { other: 5 }, { width: 3 }, { depth: 6 })).toEqual({
    results: [2, 2, 6, 6],
    done: 2,
  });
});

test.each([
  ['values that it derived', (values) => values.with({ other: 9 }).get(depth), [2, 2, 6]],
  ['whether a value is set', (values) => values.isSet(width), [false, true, true]],
  ['all that is stored', (values) => values.stored.width, [undefined, 1, 3]],
])('it sees %s', (_, work, results) => {
  expect(runThrough(work, {}, { width: 1 }, { width: 3 }).results).toEqual(results);
});

test('work that inspects what is stored is done again only for another answer', () => {
  const countSet = (values) => values.inspect((stored) => Object.keys(stored).length);
  expect(runThrough(countSet, { width: 1 }, { width: 3 }, {})).toEqual({ results: [1, 1, 0], done: 2 });
});

test('what an inner call read counts for the outer one, even when the inner was reused', () => {
  const inner = reusing((values) => values.get(width));
  const outer = (values) => values.get(other) + inner(values);
  expect(runThrough(outer, {}, { other: 10 }, { other: 10, width: 5 }).results).toEqual([2, 11, 15]);
});

test('a result is forgotten once it has gone unused for a while', () => {
  const widths = [1, 2, 3, 4, 5, 6, 1].map((value) => ({ width: value }));
  expect(runThrough((values) => values.get(width), ...widths).done).toBe(7);
});

test('other arguments are compared by what they hold, and outside a run nothing is kept', () => {
  const boxed = reusing((data) => ({ data }));
  new Memory(1).during(() => {
    expect(boxed({ at: [1, new Map([[2, 3]])] })).toBe(boxed({ at: [1, new Map([[2, 3]])] }));
    const different = [{ at: [1] }, { at: [1, 2] }, { at: [1], to: undefined }, 0, -0, new Set([1]), new Set([2])];
    expect(new Set(different.map((data) => boxed(data))).size).toBe(different.length);
  });
  expect(boxed(1)).not.toBe(boxed(1));
});

test('a copy shares nothing with its original, and keeps what was shared within it', () => {
  const ring = [[0, 1]];
  const original = { a: ring, b: new Map([['c', ring]]) };
  const copy = copyOfData(original);
  expect(copy).toEqual(original);
  expect(copy.a[0]).not.toBe(ring[0]);
  expect(copy.b.get('c')).toBe(copy.a);
});
