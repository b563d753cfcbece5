import { expect, test } from 'vitest';
import { withCells } from './edits.ts';

const columns = ['Name', 'Size', 'Count'].map((heading) => ({ key: heading, heading }));
const table = { fileName: '', headings: ['size', 'Name'], firstRow: 2, rows: [['20', 'Coin']], pictures: [] };

test('a pasted block adds the rows and columns that it needs, and emptied rows at the end go', () => {
  const pasted = withCells(table, columns, { row: 0, column: 1 }, [
    ['Gold', '4'],
    ['Gem', '2'],
  ]);
  expect(pasted).toMatchObject({
    headings: ['size', 'Name', 'Count'],
    rows: [
      ['20', 'Gold', '4'],
      ['', 'Gem', '2'],
    ],
  });
  expect(withCells(pasted, columns, { row: 1, column: 1 }, [['', '']]).rows).toHaveLength(1);
});
