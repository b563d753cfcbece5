import { utf8 } from './text.ts';

/** A number that keeps its trailing zeros, as a price does. */
export interface Fixed {
  readonly value: number;
  readonly decimals: number;
}

export type CsvCell = string | number | Fixed;

function cellText(cell: CsvCell): string {
  if (typeof cell === 'number') return String(Number(cell.toFixed(6)) + 0);
  if (typeof cell === 'object') return cell.value.toFixed(cell.decimals);
  // A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe comes first.
  const text = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With the byte order mark and line ends that Excel needs to read it as UTF-8. */
export function writeCsv(rows: readonly (readonly CsvCell[])[]): Uint8Array {
  return utf8(`\uFEFF${rows.map((row) => `${row.map(cellText).join(',')}\r\n`).join('')}`);
}
