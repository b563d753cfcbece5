import { InputError } from '../input-error.ts';
import { checkTable } from '../params/stored-table.ts';
import type { StoredTable, TableControl } from '../params/types.ts';
import { listInWords } from '../text/words.ts';
import { matchHeading } from './columns.ts';
import { openTable } from './open-table.ts';

/** More empty rows than this together are closed up. */
const WIDEST_GAP = 20;

/** A table as people save or paste it, with each row at its spreadsheet's number. It has no pictures yet. */
export function importTable(text: string, fileName: string, control: TableControl): StoredTable {
  const required = control.columns.filter((column) => column.required);
  const named = (cells: readonly string[]): Set<unknown> =>
    new Set(cells.flatMap((cell) => matchHeading(cell, control.columns)?.column ?? []));
  const { records, heading } = openTable(text, {
    what: 'The table',
    isWordy: true,
    likeness: (cells) => named(cells).size,
    isComplete: (cells) => named(cells).size > 0 && required.every((column) => named(cells).has(column)),
  });
  const missing = required.filter((column) => !named(heading?.cells ?? []).has(column)).map((column) => column.heading);
  if (!heading || missing.length > 0) {
    const all = control.columns.map((column) => column.heading).join(', ');
    const cause = heading ? `has no column headed ${listInWords(missing)}` : 'has no headings';
    throw new InputError(`The table ${cause}. Its first row should name its columns, from: ${all}.`);
  }
  const rows: (readonly string[])[] = [];
  const lastLine = ({ line, cells }: typeof heading): number => line + cells.join('').split('\n').length - 1;
  let above = heading;
  for (const record of records.slice(records.indexOf(heading) + 1)) {
    const isRepeat = record.cells.join() === heading.cells.join();
    const gap = Math.min(WIDEST_GAP, record.line - lastLine(above) - 1);
    rows.push(
      ...Array.from({ length: gap }, () => []),
      isRepeat ? [] : record.cells.map((cell) => cell.normalize('NFC')),
    );
    above = record;
  }
  const width = [heading.cells, ...rows].reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const evened = (cells: readonly string[]): string[] => Array.from({ length: width }, (_, at) => cells[at] ?? '');
  return checkTable(control, {
    fileName,
    headings: evened(heading.cells),
    firstRow: heading.line + 1,
    rows: rows.map(evened),
  });
}
