// A table as a parameter, and the reading of its cells.
import { InputError, isInputError } from '../base/input-error.ts';
import { isBlank } from '../base/params/stored-table.ts';
import type { Artwork, StoredTable, TableColumn } from '../base/params/types.ts';
import { findPicture, matchHeading, splitList } from '../base/tables/columns.ts';
import { wordsOf } from '../base/tables/header.ts';
import { isFailedCell } from '../base/tables/open-table.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { parseLengths, parseQuantity } from '../base/units/parse.ts';
import type { Phrase } from '../base/units/phrase.ts';
import type { Finding } from '../model/design/finding.ts';
import type { Material } from '../model/materials/material.ts';
import { error, note, warning, type About } from './findings.ts';
import { labelFrom } from './names.ts';
import { parameter, type ParamOptions, type Start } from './params.ts';
import type { Get, KitParam } from './settings.ts';

export interface TableOptions extends ParamOptions {
  /** What a new project has, from `tableOfCells`. No rows, unless you say. */
  readonly start?: Start<StoredTable>;
  /** 500 unless you say. */
  readonly maxRows?: number;
}

/** For `readRows`. */
export interface TableData<Key extends string = string> extends StoredTable {
  readonly key: string;
  readonly columns: readonly (TableColumn & { readonly key: Key })[];
}

/** The first row holds the headings. */
export function tableOfCells(
  [headings = [], ...rows]: readonly (readonly string[])[],
  pictures: readonly Artwork[] = [],
): StoredTable {
  return { fileName: '', headings, firstRow: 2, rows, pictures };
}

/** Rows that the user edits in a grid, or opens from a spreadsheet. A column `backText` is headed "Back text". */
export function table<Key extends string>(
  described: Readonly<Record<Key, Partial<Omit<TableColumn, 'key'>>>>,
  options: TableOptions = {},
): KitParam<TableData<Key>, StoredTable> {
  const columns = (Object.keys(described) as Key[]).map((key) => ({ heading: labelFrom(key), ...described[key], key }));
  const { start = tableOfCells([columns.map(({ heading }) => heading)]), maxRows = 500 } = options;
  return parameter(start, options, {
    control: { kind: 'table', columns, maxRows },
    takes: ['start', 'maxRows'],
    read: (stored: StoredTable, _values, key) => ({ ...stored, key, columns }),
  });
}

/** One row. A cell that cannot be read as asked sets the row aside, with an error that names the cell. */
export interface Row<Key extends string> {
  /** As the spreadsheet and the grid number it. */
  readonly number: number;
  text(column: Key): string;
  /** `a|b|c`, or the run `1..12`. Nothing for an empty cell. */
  list(column: Key): string[];
  count(column: Key, ifEmpty: number): number;
  /** `63 x 88` or `2 x 3 in`, in mm. Nothing for an empty cell. `part` reads a piece of the cell instead. */
  lengths(column: Key, part?: string): number[];
  /** One of some words, each of which may have other spellings: `{ circle: ['round'] }`. */
  word<Word extends string>(column: Key, words: Readonly<Record<Word, readonly string[]>>): Word | undefined;
  yes(column: Key): boolean;
  /** By its id, or by enough of its name. */
  material(column: Key, get: Get): Material | undefined;
  /** One for each place in the cell's list. A missing picture is an error, but the row is kept. */
  pictures(column: Key): (Artwork | undefined)[];
  /** The last argument for an `error`, `warning` or `note` about a cell. With `retyped`, it offers to write that there. */
  at(column: Key, retyped?: string): About;
  refuse(column: Key, message: Phrase, remedy: Phrase): never;
}

const LONGEST_RUN = 10_000;
const YES_OR_NO = { yes: ['y', 'true', '1', 'x', '✓', '✔'], no: ['n', 'false', '0', '-'] };
const REMARKS = /^(?:notes?|comments?|remarks?)$/i;

const TOTAL = /^(?:sub|grand )?totals?:?$/i;

class SetAside extends Error {}

function expandRun(item: string): string[] {
  const [, first, last] = /^(\d+) ?(?:\.{2,3}|…) ?(\d+)$/.exec(item) ?? [];
  if (first === undefined) return [item];
  const [from, to] = [Number(first), Number(last)];
  const length = Math.abs(to - from) + 1;
  if (length > LONGEST_RUN) throw new InputError(`${quoted(item)} is too long a run. Keep it to ${LONGEST_RUN}.`);
  return Array.from({ length }, (_, step) =>
    String(from + step * Math.sign(to - from)).padStart(first.startsWith('0') ? first.length : 0, '0'),
  );
}

function chooseWord<Word extends string>(typed: string, words: Readonly<Record<Word, readonly string[]>>): Word {
  const known = Object.keys(words) as Word[];
  const plain = (text: string): string => wordsOf(text).join('').replace(/s$/, '') || text;
  const word = known.find((one) => [one, ...words[one]].some((name) => plain(name) === plain(typed)));
  if (word !== undefined) return word;
  throw new InputError(
    `${quoted(typed)} is not understood.${didYouMean(typed, known)} Use one of: ${known.join(', ')}.`,
  );
}

function findMaterial(typed: string, get: Get): Material {
  const sheets = get.sheets();
  const split = (text: string): string[] => wordsOf(text.replaceAll(/(\d)(\p{L})/gu, '$1 $2'));
  const wanted = split(typed);
  const exact = sheets.find(({ id, name }) => [id, name].some((one) => split(one).join() === wanted.join()));
  const likely = sheets.filter(({ name }) =>
    wanted.every((word) => split(name).some((one) => one === word || (word.length > 2 && one.startsWith(word)))),
  );
  if (exact ?? likely.length === 1) return exact ?? likely[0]!;
  const names = (likely.length > 0 ? likely : sheets).map(({ name }) => name);
  const cause =
    likely.length > 0
      ? 'could be several materials.'
      : `is none of the materials.${didYouMean(typed, [...names, ...sheets.map(({ id }) => id)])}`;
  throw new InputError(`${quoted(typed)} ${cause} Use one of: ${names.join(', ')}.`);
}

function headingFindings({ key, headings, rows, columns, firstRow }: TableData): Finding[] {
  const matches = headings.map((heading) => matchHeading(heading, columns)?.column);
  const unused = columns.filter((column) => !matches.includes(column)).map(({ heading }) => heading);
  return headings.flatMap((heading, at) => {
    const filled = rows.findIndex((cells) => cells[at]?.trim());
    if (filled < 0 || (matches[at] && matches.indexOf(matches[at]) === at)) return [];
    if (matches[at])
      return error(`Two columns are both for ${matches[at].heading}.`, 'Keep one of them.', key).findings;
    if (heading === '') {
      const remedy = 'Head the column or empty it. In a CSV file, a cell that holds a comma needs quotes round it.';
      const cell = { row: firstRow + filled, column: `column ${at + 1}` };
      return error(`${quoted(rows[filled]![at]!)} stands under no heading.`, remedy, { parameter: key, cell }).findings;
    }
    const guess = didYouMean(heading, unused);
    const report = REMARKS.test(heading) ? note : guess ? error : warning;
    const remedy = `${guess} The columns that are used: ${columns.map((column) => column.heading).join(', ')}.`;
    return report(`The column ${quoted(heading)} is not used.`, remedy.trim(), key).findings;
  });
}

/** Makes something of each row that holds anything. Return the `findings` from `build`. */
export function readRows<Key extends string, Item>(
  data: TableData<Key>,
  read: (row: Row<Key>) => Item,
): { items: Item[]; findings: Finding[] } {
  const matches = data.headings.map((heading) => matchHeading(heading, data.columns));
  const places = new Map(
    data.columns.map((column) => [
      column.key,
      { column, index: matches.findIndex((match) => match?.column === column) },
    ]),
  );
  const findings = headingFindings(data);

  function open(cells: readonly string[], number: number): Row<Key> {
    const at = (key: Key, retyped?: string): About => {
      const { column, index } = places.get(key)!;
      const about = { parameter: data.key, cell: { row: number, column: column.heading } };
      if (retyped === undefined || index < 0) return about;
      const { fileName, headings, firstRow, rows, pictures } = data;
      const mended = {
        fileName,
        headings,
        firstRow,
        pictures,
        rows: rows.with(number - firstRow, cells.with(index, retyped)),
      };
      const label = `Make the ${column.heading.toLowerCase()} in row ${number} ${quoted(retyped)}`;
      return { ...about, fix: { label, changes: { [data.key]: mended } } };
    };
    const refuse = (key: Key, message: Phrase, remedy: Phrase): never => {
      findings.push(...error(message, remedy, at(key)).findings);
      throw new SetAside();
    };
    const text = (key: Key): string => {
      const { column, index } = places.get(key)!;
      const cell = cells[index]?.trim() ?? '';
      if (cell === '' && column.required) refuse(key, 'It is empty.', column.help ?? 'Fill it in.');
      if (/^#.*[!?A#]$/.test(cell) && isFailedCell(cell))
        refuse(key, `${quoted(cell)} is a formula that failed.`, 'Mend it in the spreadsheet.');
      return cell;
    };
    const parsed = <T>(key: Key, ifEmpty: T, parse: (cell: string) => T): T => {
      try {
        return text(key) === '' ? ifEmpty : parse(text(key));
      } catch (thrown) {
        if (!isInputError(thrown)) throw thrown;
        const [, cause, remedy] = /^(.*?[^.]\.) ([A-Z].*)$/s.exec(thrown.message) ?? [];
        return refuse(key, cause ?? thrown.message, remedy ?? 'Type it again.');
      }
    };
    const picture = (key: Key, name: string): Artwork | undefined => {
      const found = findPicture(data.pictures, name);
      if (!found && name !== '') {
        const guess = didYouMean(
          name,
          data.pictures.map(({ fileName }) => fileName),
        );
        const remedy = `${guess} Put its file beside the table’s, or drop it on the table in the window.`.trim();
        findings.push(...error(`The picture ${quoted(name)} is missing.`, remedy, at(key)).findings);
      }
      return found;
    };
    const count = (cell: string): number => {
      const value = parseQuantity(cell.replace(/^[x×]|[x×]$/i, ''), 'count');
      if (value < 0) throw new InputError(`${quoted(cell)} is less than none. Write a whole number, like 6.`);
      return value;
    };
    return {
      number,
      at,
      refuse,
      text,
      list: (key) => parsed(key, [], (cell) => splitList(cell).flatMap(expandRun)),
      count: (key, ifEmpty) => parsed(key, ifEmpty, count),
      lengths: (key, part) =>
        parsed(key, [], (cell) => parseLengths(part ?? cell, matches[places.get(key)!.index]?.unit)),
      word: (key, words) => parsed(key, undefined, (cell) => chooseWord(cell, words)),
      yes: (key) => parsed(key, false, (cell) => chooseWord(cell, YES_OR_NO) === 'yes'),
      material: (key, get) => parsed(key, undefined, (cell) => findMaterial(cell, get)),
      pictures: (key) => parsed(key, [], (cell) => splitList(cell).map((name) => picture(key, name))),
    };
  }

  const items = data.rows.flatMap((cells, index) => {
    const isIncomplete = [...places.values()].some((place) => place.column.required && !cells[place.index]?.trim());
    if (isIncomplete && TOTAL.test(cells.find((cell) => cell.trim())?.trim() ?? '')) {
      findings.push(
        ...note(
          `Row ${data.firstRow + index} is taken for a total, and is not used.`,
          'To use it, fill in its other cells.',
          data.key,
        ).findings,
      );
      return [];
    }
    try {
      return isBlank(cells) ? [] : [read(open(cells, data.firstRow + index))];
    } catch (thrown) {
      if (thrown instanceof SetAside) return [];
      throw thrown;
    }
  });
  return { items, findings };
}
