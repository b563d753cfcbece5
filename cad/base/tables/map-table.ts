import { InputError } from '../input-error.ts';
import { LIMITS, refuseIfLarger } from '../limits.ts';
import { decodeText } from '../text/decode.ts';
import { didYouMean, quoted } from '../text/suggest.ts';
import { capitalised } from '../text/words.ts';
import { findUnit, UNITS } from '../units/units.ts';
import { NO_COLUMN, type ColumnReading, type TableChoices, type TableReading } from './choices.ts';
import {
  headingsIn,
  keysOf,
  likenessToHeader,
  requiredOf,
  withUnitRow,
  wordsOf,
  type Columns,
  type Header,
  type Heading,
} from './header.ts';
import { isFailedCell, OPENING, openTable, type OpenTable } from './open-table.ts';
import { lineOf } from './records.ts';

export interface TableShape<Key extends string> {
  /** Begins a sentence: "The table of shots". */
  readonly what: string;
  readonly columns: Columns<Key>;
  /** Whether a table with no header is read, as the required columns in their order here. */
  readonly headerOptional?: boolean;
}

export interface MappedTable<Key extends string> extends OpenTable {
  /** It may lack a column that is needed. */
  readonly header: Header<Key>;
  readonly width: number;
}

/** The index of the column that the user named by its heading or its number, or -1. */
export function columnNamed(wanted: string, cells: readonly string[]): number {
  const words = wordsOf(wanted).join(' ');
  const exact = cells.indexOf(wanted);
  const index = exact >= 0 ? exact : cells.findIndex((cell) => words !== '' && wordsOf(cell).join(' ') === words);
  return index < 0 && /^[1-9]\d*$/.test(wanted) && Number(wanted) <= cells.length ? Number(wanted) - 1 : index;
}

export function noSuchColumn(what: string, wanted: string, cells: readonly string[]): InputError {
  const headings = cells.filter(Boolean);
  return new InputError(
    `${what} has no column ${quoted(wanted)}.${didYouMean(wanted, headings)} Give a heading, or a number from 1 to ${cells.length}.`,
  );
}

function keyNamed<Key extends string>(typed: string, { what, columns }: TableShape<Key>): Key {
  const keys = keysOf(columns);
  const key = keys.find((known) => known === typed || columns[known].names.includes(typed.toLowerCase()));
  if (key) return key;
  throw new InputError(`${what} has no use for ${quoted(typed)}. Its columns are: ${keys.join(', ')}.`);
}

function chosenColumns<Key extends string>(
  cells: readonly string[],
  shape: TableShape<Key>,
  choices: TableChoices,
): Map<Key, number> {
  const chosen = new Map<Key, number>();
  for (const [typed, wanted] of Object.entries(choices.columns ?? {})) {
    const index = wanted === NO_COLUMN ? -1 : columnNamed(wanted, cells);
    if (index < 0 && wanted !== NO_COLUMN) throw noSuchColumn(shape.what, wanted, cells);
    chosen.set(keyNamed(typed, shape), index);
  }
  return chosen;
}

/** What a price is for is no unit of ours, so the price list reads that choice itself. */
export function withChosenUnits<Key extends string>(
  header: Header<Key>,
  columns: Columns<Key>,
  { units = {}, assumedUnits = {} }: TableChoices,
): Header<Key> {
  const entries = [...header].map(([key, heading]): [Key, Heading] => {
    const { quantity } = columns[key];
    const typed = units[key];
    if (typed === undefined || quantity === undefined || quantity === 'price') {
      return [key, { ...(assumedUnits[key] && { unit: assumedUnits[key] }), ...heading }];
    }
    const unit = findUnit(quantity, typed)?.symbol;
    const known = UNITS[quantity].map(({ symbol }) => symbol).join(', ');
    if (unit === undefined) throw new InputError(`${quoted(typed)} is no unit of the ${key}. Use one of: ${known}.`);
    const { strangeUnit: _, ...plain } = heading;
    return [key, { ...plain, unit }];
  });
  return new Map(entries);
}

/** Opens a table and works out which column is which. */
export function mapTable<Key extends string>(
  source: Uint8Array | string,
  shape: TableShape<Key>,
  choices: TableChoices,
): MappedTable<Key> {
  const { what, columns, headerOptional } = shape;
  const required = requiredOf(columns);
  for (const key of Object.keys(choices.units ?? {})) {
    if (!(key in columns && columns[key as Key].quantity)) {
      const measured = keysOf(columns).filter((known) => columns[known].quantity);
      throw new InputError(`${what} has no unit for ${quoted(key)}. Give one for: ${measured.join(', ')}.`);
    }
  }
  const headings = Object.values(choices.columns ?? {}).filter((wanted) => !/^\d+$/.test(wanted));
  refuseIfLarger(what, source.length, LIMITS.tableBytes);
  const table = openTable(typeof source === 'string' ? source : decodeText(source), {
    what,
    likeness: (cells) =>
      likenessToHeader(cells, columns) + 3 * headings.filter((wanted) => columnNamed(wanted, cells) >= 0).length,
    isComplete: (cells) => {
      const named = headingsIn(cells, columns);
      return named.size > 1 && required.every((key) => named.has(key));
    },
  });
  const first = table.records[0]?.cells ?? [];
  const filled = first.filter(Boolean);
  // Among rows of numbers, one of words further down is a note and no header.
  const isBare = filled.length > 1 && filled.every((cell) => /^\W?\d/.test(cell) || isFailedCell(cell));
  const named = table.heading && headingsIn(table.heading.cells.slice(0, OPENING.columns), columns).size > 1;
  const heading = isBare && !named ? undefined : table.heading;
  const cells = heading?.cells.slice(0, OPENING.columns) ?? first.map(() => '');
  const inOrder = !heading && headerOptional && isBare && filled.length === required.length;
  const chosen = chosenColumns(cells, shape, choices);
  const free = [...required.keys()].filter((index) => ![...chosen.values()].includes(index));
  if (inOrder) for (const key of required) chosen.set(key, chosen.get(key) ?? free.shift()!);
  const width = inOrder ? required.length : (heading?.cells ?? first).length;
  return { ...table, heading, header: headingsIn(cells, columns, chosen), width };
}

/** The table's own columns, for the user to choose among. */
function columnsFound({ records, heading }: OpenTable): TableReading['found'] {
  const sample = records[heading ? records.indexOf(heading) + 1 : 0]?.cells ?? [];
  return (heading?.cells ?? sample)
    .slice(0, OPENING.columns)
    .map((cell, index) => ({ heading: heading ? cell : '', sample: sample[index] ?? '' }));
}

function readingOf<Key extends string>(
  table: MappedTable<Key>,
  columns: Columns<Key>,
  choices: TableChoices,
): TableReading {
  const below = table.heading && table.records[table.records.indexOf(table.heading) + 1];
  const header = withChosenUnits(
    (below && withUnitRow(table.header, below.cells, columns)) ?? table.header,
    columns,
    choices,
  );
  const readings = keysOf(columns).map((key): ColumnReading => {
    const { names, optional = false, quantity } = columns[key];
    const heading = header.get(key);
    const isOpen = heading ? heading.rival !== undefined : !optional;
    const unit = heading?.strangeUnit ? undefined : (heading?.unit ?? (quantity && UNITS[quantity][0].symbol));
    return {
      key,
      label: capitalised(names[0]),
      optional,
      isOpen,
      ...(quantity && { quantity }),
      ...(heading && !isOpen && { index: heading.index, ...(unit && { unit }) }),
    };
  });
  return { found: columnsFound(table), columns: readings };
}

/** What is understood of a table's columns, even where too little is to read its rows. */
export function describeTable<Key extends string>(
  source: Uint8Array | string,
  shape: TableShape<Key>,
  choices: TableChoices = {},
): TableReading {
  return readingOf(mapTable(source, shape, choices), shape.columns, choices);
}

/** The same text with the choices written into its header, so that it means the same wherever it is read again. */
export function withChoicesInHeader<Key extends string>(
  source: Uint8Array | string,
  shape: TableShape<Key>,
  choices: TableChoices,
): string {
  const table = mapTable(source, shape, choices);
  const { found, columns } = readingOf(table, shape.columns, choices);
  const cells = found.map(({ heading }, at) => {
    const column = columns.find(({ index }) => index === at);
    if (!column) return likenessToHeader([heading], shape.columns) > 0 || heading === '' ? `#${at + 1}` : heading;
    if (column.unit) return `${column.label} (${column.unit})`;
    return column.quantity ? heading : column.label;
  });
  const line = lineOf(cells, table.separator);
  const { heading, text } = table;
  if (!heading) return `${line}\n${text}`;
  const span = heading.cells.join('').split('\n').length;
  return text
    .split('\n')
    .toSpliced(heading.line - 1, span, line)
    .join('\n');
}
