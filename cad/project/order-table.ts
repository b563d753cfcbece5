import { InputError, isInputError } from '../base/input-error.ts';
import { LIMITS, refuseIfLarger } from '../base/limits.ts';
import { findParam, readValue } from '../base/params/read.ts';
import { showValue } from '../base/params/show.ts';
import type { Changes, Param, Value, Values } from '../base/params/types.ts';
import { checkValue } from '../base/params/validate.ts';
import { NO_COLUMN } from '../base/tables/choices.ts';
import { columnNamed, noSuchColumn } from '../base/tables/map-table.ts';
import { OPENING, openTable, refuseExtraCells } from '../base/tables/open-table.ts';
import { readRows, type RowProblem } from '../base/tables/read-table.ts';
import { lineOf, type TextRecord } from '../base/tables/records.ts';
import { decodeFile } from '../base/text/decode.ts';
import { quoted } from '../base/text/suggest.ts';
import type { LengthUnit } from '../base/units/units.ts';
import { currencyKey, currencyParam, isCurrencyKey, typedCurrency } from '../model/money/currency.ts';
import { countOrders, type CustomerOrder } from '../shop/orders/types.ts';
import { switchesFor } from '../shop/orders/unmade.ts';
import {
  isSettingUse,
  ORDER_CHOICES,
  ORDER_NAME,
  ORDER_NOTE,
  OrderHeadings,
  type OrderColumn,
} from './order-columns.ts';
import { headingOf } from './order-params.ts';
import { exporterOf, unpackChoices, type Unpacked } from './order-shops.ts';
import { paramsOf, projectValues } from './params.ts';
import type { Project } from './project.ts';
import { holdsFile } from '../base/params/stored-files.ts';

const WHAT = 'The table of orders';
const NAME = { kind: 'text', maxLength: 80, multiline: false } as const;
const EMAIL = /([^\s@<(]+)@[^\s@]+\.[^\s>)]+/;
const NOTE = { kind: 'text', maxLength: 1000, multiline: true } as const;

/** A picture or a font that a cell names. */
export interface NamedFile {
  readonly key: string;
  readonly file: string;
  /** The first that names it. */
  readonly line: number;
}

export interface OrderChoices {
  /** For a column's heading or number: a parameter's key or label, `order`, `note` or `none`. */
  readonly columns?: Readonly<Record<string, string>>;
  /** The window's units, for bare lengths. Without them, bare numbers are read as on the command line. */
  readonly units?: LengthUnit;
  /** For bytes that are not Unicode, such as `windows-1250`. */
  readonly encoding?: string;
  /** The contents of the files that cells name. */
  readonly files?: readonly (Omit<NamedFile, 'line'> & { readonly value: Value })[];
}

export interface OrderTable {
  readonly columns: readonly OrderColumn[];
  readonly orders: readonly CustomerOrder[];
  /** By line. While there is any, the orders are incomplete and must not be made. */
  readonly problems: readonly RowProblem[];
  /** What was assumed or left out, for the user to check. */
  readonly notes: readonly string[];
  /** Files that cells name and that were not given. */
  readonly missingFiles: readonly NamedFile[];
}

/** The table's columns and rows, with what a shop packs into one cell spread over columns of its own. */
function layOut(
  heading: TextRecord,
  records: readonly TextRecord[],
  headings: OrderHeadings,
  choices: OrderChoices,
): Pick<Unpacked, 'rows' | 'problems'> & { columns: OrderColumn[]; hasOrderNumbers: boolean } {
  const own = heading.cells.slice(0, OPENING.columns);
  const exporter = exporterOf(own);
  const given = Object.entries(choices.columns ?? {}).filter(([, use]) => use !== ORDER_CHOICES);
  const overruled = new Set(given.map(([wanted]) => columnNamed(wanted, own)));
  const table: Unpacked =
    exporter === 'shop'
      ? unpackChoices(own, records, headings, overruled)
      : { headings: own, rows: records, sources: new Map(), packed: [], problems: [] };
  const cells = table.headings;
  const chosen = new Map(table.packed.map((index) => [index, ORDER_CHOICES]));
  for (const [index, source] of table.sources) if (overruled.has(source)) chosen.set(index, NO_COLUMN);
  for (const [wanted, use] of given) {
    if (columnNamed(wanted, cells) < 0) throw noSuchColumn(WHAT, wanted, cells);
    chosen.set(columnNamed(wanted, cells), use);
  }
  const isFilled = (index: number): boolean => table.rows.some((row) => row.cells[index]);
  const names = [...own.keys()].filter((index) => !chosen.has(index) && headings.nameRank(own[index]!) >= 0);
  // A form's own “Name” is empty unless people sign in.
  const rank = (index: number): number => headings.nameRank(own[index]!) + (isFilled(index) ? 0 : 100);
  const [name] = names.toSorted((a, b) => rank(a) - rank(b));
  if (name !== undefined && ![...chosen.values()].includes(ORDER_NAME)) chosen.set(name, ORDER_NAME);
  const used = new Set<string | undefined>();
  const columns = cells.map((text, index): OrderColumn => {
    if (exporter && index < own.length && !chosen.has(index) && text !== '' && headings.isNeedless(text, exporter))
      return { heading: text, use: NO_COLUMN, isIgnored: true };
    const isBlank = text === '' && !isFilled(index);
    try {
      const column = headings.columnOf(
        text || `Column ${index + 1}`,
        chosen.get(index) ?? (isBlank ? NO_COLUMN : undefined),
      );
      if (used.has(column.use))
        throw new InputError(`The column ${quoted(text)} says the same as an earlier one. Leave one out.`);
      if (column.use === ORDER_NAME || isSettingUse(column.use!)) used.add(column.use);
      return column;
    } catch (error) {
      if (!isInputError(error)) throw error;
      return { heading: text || `Column ${index + 1}`, problem: error.message };
    }
  });
  const named = columns.find(({ use }) => use === ORDER_NAME)?.heading ?? '';
  const hasOrderNumbers = headings.isOrderNumber(named) || (exporter === 'shop' && /^(?:name|order)\W*$/i.test(named));
  return { ...table, columns, hasOrderNumbers };
}

interface Reader {
  readonly params: readonly Param[];
  readonly values: Values;
  readonly units: LengthUnit | undefined;
  fileValue(file: NamedFile): Value;
}

function cellChanges(cell: string, line: number, { heading, use, unit }: OrderColumn, reader: Reader): Changes {
  const param = findParam(reader.params, use!);
  const text = unit !== undefined && /^[\d.,/ -]+$/.test(cell) ? `${cell} ${unit}` : cell;
  try {
    if (holdsFile(param.control) && !/^(?:none|auto|default)$/i.test(cell))
      return { [param.key]: reader.fileValue({ key: param.key, file: cell, line }) };
    const value = readValue(param, text, reader.units);
    const currency = param.control.kind === 'number' &&
      param.control.quantity === 'price' && { [currencyKey(param.key)]: reader.values.get(currencyParam) };
    return { [param.key]: value, ...currency, ...typedCurrency(param, text, reader.values.get(currencyParam), false) };
  } catch (error) {
    throw isInputError(error) ? new InputError(`Under ${quoted(heading)}: ${error.message}`) : error;
  }
}

/** A customer who gives words or a picture wants them made. Where just one choice does that, the order gets it. */
function withWordsInUse(given: Changes, { params, values }: Reader): Changes {
  return params.reduce((changes, param) => {
    const isPersonal = param.control.kind === 'text' || param.control.kind === 'artwork';
    if (!isPersonal || !given[param.key] || (param.applies?.(values.with(changes)) ?? true)) return changes;
    const [only, rival] = switchesFor(param, params, values.with(changes));
    return only && !rival ? { ...only.changes, ...changes } : changes;
  }, given);
}

function orderOf({ line, cells }: TextRecord, columns: readonly OrderColumn[], reader: Reader): CustomerOrder {
  const cellsFor = (wanted: string): string[] =>
    cells.filter((cell, index) => cell !== '' && columns[index]?.use === wanted);
  const [name] = cellsFor(ORDER_NAME);
  if (name === undefined) throw new InputError('The order has no name. Give each row one.');
  if (/^(?:(?:grand |sub)?totals?|sum):?$/i.test(name)) {
    throw new InputError(`${quoted(name)} looks like the table’s sum, not an order. Remove the row, or rename it.`);
  }
  // The name goes on the cutting files, which others see, so an e-mail address in it moves to the note.
  const notes = new Set([...(EMAIL.exec(name)?.slice(0, 1) ?? []), ...cellsFor(ORDER_NOTE)]);
  const note = checkValue(NOTE, [...notes].join('\n')) as string;
  const changes = columns.flatMap((column, index) => {
    const isSetting = column.use !== undefined && isSettingUse(column.use);
    return isSetting && cells[index] ? Object.entries(cellChanges(cells[index], line, column, reader)) : [];
  });
  return {
    name: checkValue(
      NAME,
      name
        .replace(EMAIL, '$1')
        .replace(/^(\d+)[.,]0$/, '$1')
        .replaceAll('\u00a0', ' ')
        .normalize('NFC'),
    ) as string,
    line,
    ...(note && { note }),
    values: withWordsInUse(Object.fromEntries(changes), reader),
  };
}

function filesIn({ values, orders = [] }: Project): NonNullable<OrderChoices['files']> {
  return [values, ...orders.map((order) => order.values)].flatMap((changes) =>
    Object.entries(changes).flatMap(([key, value]) =>
      typeof value === 'object' && value !== null && 'fileName' in value ? [{ key, file: value.fileName, value }] : [],
    ),
  );
}

/** A table with a row for each order: its name, and any parameters by key or label. An empty cell is as the project has it. */
export function readOrders(source: Uint8Array | string, project: Project, choices: OrderChoices = {}): OrderTable {
  const [params, values] = [paramsOf(project), projectValues(project)];
  const headings = new OrderHeadings(params, values);
  const isChosen = (cell: string): boolean => Object.keys(choices.columns ?? {}).includes(cell);
  refuseIfLarger(WHAT, source.length, LIMITS.tableBytes);
  const { text, assumption } = typeof source === 'string' ? { text: source } : decodeFile(source, choices.encoding);
  const table = openTable(text, {
    what: WHAT,
    likeness: (cells) => cells.filter((cell) => isChosen(cell) || headings.isKnown(cell)).length,
    isComplete: (cells) => cells.some((cell) => headings.nameRank(cell) >= 0),
    isWordy: true,
  });
  const heading = table.heading ?? table.records[0];
  const rows = table.records.filter(
    (row) => heading && row.line > heading.line && row.cells.join() !== heading.cells.join(),
  );
  if (!heading || rows.length === 0)
    throw new InputError(`${WHAT} has no rows under its header. Add one for each order.`);
  if (rows.length > LIMITS.orders) {
    throw new InputError(
      `${WHAT} has ${rows.length} rows, over the limit of ${LIMITS.orders}. Make them in several jobs.`,
    );
  }
  const { columns, hasOrderNumbers, ...unpacked } = layOut(heading, rows, headings, choices);
  const faults = columns.flatMap(({ problem }) => problem ?? []);
  const isNamed = columns.some(({ use }) => use === ORDER_NAME);
  if (!isNamed) faults.unshift('No column names the orders. Head one “order”, or say which it is.');
  const headerProblems = faults.map((fault) => ({ line: heading.line, message: `Line ${heading.line}: ${fault}` }));

  const files = [...(choices.files ?? []), ...(choices.units ? filesIn(project) : [])];
  const missing = new Map<string, NamedFile>();
  const fileValue = (wanted: NamedFile): Value => {
    const found = files.find(({ key, file }) => key === wanted.key && file === wanted.file);
    const name = `${wanted.key} ${wanted.file}`;
    if (!found && !missing.has(name)) missing.set(name, wanted);
    return found?.value ?? null;
  };
  const reader = { params, values, units: choices.units, fileValue };
  const lines = new Map<string, number>();
  const { items, problems } = readRows(isNamed ? unpacked.rows : [], (row) => {
    refuseExtraCells(
      rows.find(({ line }) => line === row.line)!,
      heading.cells.length,
      ',',
    );
    const order = orderOf(row, columns, reader);
    const earlier = lines.get(order.name);
    if (earlier && !hasOrderNumbers) {
      throw new InputError(
        `${quoted(order.name)} is on line ${earlier} too. Give each order a name of its own. If these are lines of one order, head the names “Order number”.`,
      );
    }
    lines.set(order.name, row.line);
    return order;
  });
  const ignored = columns.filter(({ isIgnored }) => isIgnored).map((column) => column.heading);
  return {
    columns,
    orders: items,
    problems: [...headerProblems, ...unpacked.problems, ...problems].toSorted((a, b) => a.line - b.line),
    notes: [
      assumption,
      ignored.length > 0 && `These columns are not needed, and were left out: ${ignored.join(', ')}.`,
    ].filter((note) => typeof note === 'string'),
    missingFiles: [...missing.values()],
  };
}

/** The project's orders as a table that `readOrders` reads back. */
export function writeOrders(project: Project): string {
  const { orders = [], units } = project;
  const all = paramsOf(project);
  const params = all.filter(({ key }) => !isCurrencyKey(key) && orders.some(({ values }) => key in values));
  const hasNotes = orders.some(({ note }) => note);
  const cellOf = (param: Param, values: Changes): string => {
    const [value, currency] = [values[param.key], values[currencyKey(param.key)]];
    if (value === undefined) return '';
    const option = param.control.kind === 'choice' && param.control.options.find((each) => each.value === value)?.label;
    return (option || showValue(param, value, units)) + (typeof currency === 'string' ? ` ${currency}` : '');
  };
  const rows = [
    [
      countOrders(orders) < orders.length ? 'Order number' : 'Order',
      ...params.map((param) => headingOf(param, all)),
      ...(hasNotes ? ['Note'] : []),
    ],
    ...orders.map(({ name, note = '', values }) => [
      name,
      ...params.map((param) => cellOf(param, values)),
      ...(hasNotes ? [note] : []),
    ]),
  ];
  return rows.map((cells) => lineOf(cells, ',')).join('\n');
}
