import { InputError } from '../input-error.ts';
import { LIMITS, refuseIfLarger } from '../limits.ts';
import { recordsOf, separatorOf, SPACINGS, type TextRecord } from './records.ts';

/** The header is looked for in this much of the start, and this many columns. */
export const OPENING = { characters: 40_000, rows: 100, columns: 100 };

/** A table split into cells, before anything is made of them. */
export interface OpenTable {
  /** With plain line ends. */
  readonly text: string;
  readonly separator: string;
  readonly records: readonly TextRecord[];
  /** One of `records`. A table of numbers alone has none. */
  readonly heading: TextRecord | undefined;
}

export interface HeaderSearch {
  /** Begins a sentence: "The table of shots". */
  readonly what: string;
  /** Higher for a row that names more of the columns, and 0 for one that names none. */
  likeness(cells: readonly string[]): number;
  /** Whether a row names every column that is needed. */
  isComplete(cells: readonly string[]): boolean;
  /** Whether its cells may hold free text, so that spaces never separate them. */
  readonly isWordy?: boolean;
}

function textOf(source: string, what: string): string {
  refuseIfLarger(what, source.length, LIMITS.tableBytes);
  const text = source.replaceAll('\ufeff', '');
  if (text.includes('\0')) {
    throw new InputError(
      `${what} is not text. If it is a spreadsheet, save it as CSV, or copy its cells and paste them.`,
    );
  }
  if (text.trim() === '') throw new InputError(`${what} is empty.`);
  // Old Windows programs end a file with Ctrl+Z.
  const lines = text
    .replaceAll('\u001a', '')
    .trimEnd()
    .split(/\r\r\n|\r\n|\r|\n/);
  if (lines.length > LIMITS.tableRows) {
    throw new InputError(
      `${what} has ${lines.length} lines, over the limit of ${LIMITS.tableRows}. Keep only the rows that you need.`,
    );
  }
  return lines.join('\n');
}

export function hasNumber(cells: readonly string[]): boolean {
  return cells.some((cell) => /^\W{0,3}\d/.test(cell));
}

/** Where no row names a column, as in another language, the widest row of words is the header. */
function likeliestHeader<T extends Pick<TextRecord, 'cells'>>(rows: readonly T[], search: HeaderSearch): T | undefined {
  const ranked = rows.slice(0, OPENING.rows).map((row) => {
    const cells = row.cells.slice(0, OPENING.columns);
    const words = hasNumber(cells) ? 0 : cells.filter(Boolean).length;
    const isComplete = search.isComplete(cells);
    const likeness = isComplete || words > 1 ? search.likeness(cells) : 0;
    return { row, rank: (isComplete ? 1e6 : 0) + 1e3 * likeness + (words > 1 ? words : 0) };
  });
  return ranked.filter(({ rank }) => rank > 0).toSorted((a, b) => b.rank - a.rank)[0]?.row;
}

/** It is taken from the header's line alone, since a title above it and decimal commas below it would mislead. */
function findSeparator(opening: string, search: HeaderSearch): string {
  const lines = opening.split('\n').slice(0, OPENING.rows);
  const marked = lines.map((line) => {
    const separator = separatorOf(line);
    return { separator, cells: recordsOf(line, separator)[0]?.cells ?? [] };
  });
  const header = likeliestHeader(marked, search);
  if (header && search.isComplete(header.cells)) return header.separator;
  if (search.isWordy) return header?.separator ?? separatorOf(opening);
  const spaced = SPACINGS.find((spacing) =>
    recordsOf(lines.join('\n'), spacing).some(({ cells }) => search.isComplete(cells.slice(0, OPENING.columns))),
  );
  if (spaced ?? header) return spaced ?? header!.separator;
  const separator = separatorOf(opening);
  const widthWith = (mark: string): number => recordsOf(opening, mark)[0]?.cells.length ?? 0;
  return [separator, ...SPACINGS].toSorted((a, b) => Math.min(widthWith(b), 3) - Math.min(widthWith(a), 3))[0]!;
}

/** Opens a table as people save or paste it: any common separator, and a title above the header. */
export function openTable(source: string, search: HeaderSearch): OpenTable {
  const text = textOf(source, search.what);
  const separator = findSeparator(text.slice(0, OPENING.characters), search);
  const records = recordsOf(text, separator);
  return { text, separator, records, heading: likeliestHeader(records, search) };
}

/** What a spreadsheet writes in place of a number, in any language: #DIV/0!, #N/A, #WERT!, ####. */
export function isFailedCell(cell: string): boolean {
  return /^#(?:[\p{Lu}¡¿][\p{Lu}\d/_.]*[!?]?|#{2,})$/u.test(cell);
}

export function isComment({ cells: [first = ''] }: TextRecord): boolean {
  return first.startsWith('#') && !/^#\s*\d/.test(first) && !isFailedCell(first);
}

/** With commas between the cells, a decimal comma makes one cell too many. */
export function refuseExtraCells({ cells }: TextRecord, width: number, separator: string): void {
  if ((separator === ',' || separator === ' ') && cells.slice(width).some((cell) => cell !== '')) {
    throw new InputError(
      'It has more cells than the header, so they cannot be matched. If a cell holds a comma, put it in quotes, or separate the cells with semicolons.',
    );
  }
}
