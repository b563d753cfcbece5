import { isBlank } from '../../../cad/base/params/stored-table.ts';
import type { StoredTable, TableColumn } from '../../../cad/base/params/types.ts';
import { matchHeading } from '../../../cad/base/tables/columns.ts';

/** The table's own headings, then those of the kit's that it lacks. */
export function shownHeadings({ headings }: Pick<StoredTable, 'headings'>, columns: readonly TableColumn[]): string[] {
  const present = new Set(headings.map((heading) => matchHeading(heading, columns)?.column));
  return [...headings, ...columns.filter((column) => !present.has(column)).map(({ heading }) => heading)];
}

/** Writes a block of cells with its top left at `row` and `column`, adding rows and columns as it needs. */
export function withCells(
  table: StoredTable,
  columns: readonly TableColumn[],
  { row, column }: { readonly row: number; readonly column: number },
  block: readonly (readonly string[])[],
): StoredTable {
  const shown = shownHeadings(table, columns);
  const width = Math.max(table.headings.length, ...block.map((cells) => column + cells.findLastIndex(Boolean) + 1));
  const headings = Array.from({ length: width }, (_, at) => shown[at] ?? '');
  const rows = Array.from({ length: Math.max(table.rows.length, row + block.length) }, (_, index) => {
    const [before = [], given] = [table.rows[index], block[index - row]];
    return given ? headings.map((_heading, at) => given[at - column]?.normalize('NFC') ?? before[at] ?? '') : before;
  });
  return { ...table, headings, rows: rows.slice(0, rows.findLastIndex((cells) => !isBlank(cells)) + 1) };
}

export function withoutColumn(table: StoredTable, at: number): StoredTable {
  return {
    ...table,
    headings: table.headings.toSpliced(at, 1),
    rows: table.rows.map((cells) => cells.toSpliced(at, 1)),
  };
}
