import type { TextStyle } from '../pdf/typesetter.ts';
import type { Pages } from './pages.ts';
import { COLOURS, lineHeight, STYLES } from './styles.ts';

export interface TextTable {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** A last row, in bold. */
  readonly total?: readonly string[];
  /** The columns that are set to the right, as prices are. */
  readonly rightAligned?: readonly number[];
}

const CELL = { ...STYLES.body, size: 3.05 };
const GUTTER = 4;
const PADDING = 1.1;

/** Narrow columns get all that they need, and the wide ones share the rest. Spare room is spread evenly. */
function shareWidth(wanted: readonly number[], available: number): number[] {
  const widths = [...wanted];
  let left = available;
  [...wanted.keys()]
    .toSorted((a, b) => wanted[a]! - wanted[b]!)
    .forEach((column, place) => {
      widths[column] = Math.min(wanted[column]!, left / (wanted.length - place));
      left -= widths[column];
    });
  return widths.map((width) => width + left / widths.length);
}

/** Roughly how much of a table to keep with its heading: all of a short one. */
export function heightToKeep(rowCount: number): number {
  return 6.7 * (1 + (rowCount > 14 ? 4 : rowCount));
}

/** The header is repeated on each page that the table runs on to. */
export function drawTable(pages: Pages, { columns, rows, total = [], rightAligned = [] }: TextTable): void {
  const wanted = columns.map((column, at) =>
    [...rows, total].reduce(
      (widest, row) => Math.max(widest, pages.type.widthOf(row[at] ?? '', { ...CELL, bold: row === total })),
      pages.type.widthOf(column, STYLES.label),
    ),
  );
  // Wrapping measures word by word, which can come to a little more.
  const widths = shareWidth(
    wanted.map((width) => width + 0.6),
    pages.width - GUTTER * (columns.length - 1),
  );
  const drawRow = (cells: readonly string[], style: TextStyle): void => {
    const wrapped = widths.map((width, at) => pages.type.wrap(cells[at] ?? '', width, style));
    const height = Math.max(...wrapped.map((lines) => lines.length)) * lineHeight(style) + 2 * PADDING;
    if (pages.need(height) && cells !== columns) drawRow(columns, STYLES.label);
    let x = pages.left;
    widths.forEach((width, at) => {
      const right = rightAligned.includes(at);
      pages.lines(wrapped[at]!, [right ? x + width : x, pages.y + PADDING], {
        ...style,
        align: right ? 'right' : 'left',
      });
      x += width + GUTTER;
    });
    pages.y += height;
    if (cells !== total) pages.rule(cells === columns ? COLOURS.muted : COLOURS.rule);
  };
  pages.need(heightToKeep(Math.min(rows.length, 2)));
  drawRow(columns, STYLES.label);
  for (const row of rows) drawRow(row, CELL);
  if (total.length > 0) drawRow(total, { ...CELL, bold: true });
  pages.y += 3;
}
