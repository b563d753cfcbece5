// What a stored table's headings and cells mean, for the kit that reads it and the grid that edits it.
import type { Artwork, StoredTable, TableColumn } from '../params/types.ts';
import { findUnit } from '../units/units.ts';
import { wordsOf } from './header.ts';

const inSingular = (words: readonly string[]): string => words.join('').replace(/s$/, '');

/** The column that a heading names, in any letter case, and any unit that it gives. */
export function matchHeading(
  heading: string,
  columns: readonly TableColumn[],
): { column: TableColumn; unit?: string } | undefined {
  const words = wordsOf(heading.slice(0, 80));
  const unit = words.length > 1 ? findUnit('length', words.at(-1)!)?.symbol : undefined;
  const named = (some: readonly string[]): TableColumn | undefined =>
    columns.find((column) =>
      [column.heading, ...(column.aliases ?? [])].some((name) => inSingular(wordsOf(name)) === inSingular(some)),
    );
  const column = named(words);
  if (column || !unit) return column && { column };
  const measured = named(words.slice(0, words.at(-2) === 'in' ? -2 : -1));
  return measured?.holds === 'lengths' ? { column: measured, unit } : undefined;
}

/** `a|b|c`, with its empty places. */
export const splitList = (cell: string): string[] => cell.split('|').map((item) => item.trim());

/** Each picture that the cells name, once. */
export function namedPictures({ headings, rows }: StoredTable, columns: readonly TableColumn[]): string[] {
  const places = [...headings.keys()].filter((at) => matchHeading(headings[at]!, columns)?.column.holds === 'pictures');
  const names = rows.flatMap((cells) => places.flatMap((at) => splitList(cells[at] ?? '')));
  return [...new Map(names.filter(Boolean).map((name) => [pictureKey(name), name])).values()];
}

/** Names of files are the same in any letter case, and with either slash. */
export const pictureKey = (name: string): string =>
  name.normalize('NFC').toLowerCase().replaceAll('\\', '/').replace(/^\.\//, '');

/** Whether a cell means this file, wherever that lies. The cell may leave its ending out. */
export function namesFile(cell: string, fileName: string): boolean {
  const [named, file] = [pictureKey(cell).split('/').at(-1), pictureKey(fileName)];
  return named === file || named === file.replace(/\.(?:svg|dxf|png|jpe?g)$/, '');
}

export function findPicture(pictures: readonly Artwork[], name: string): Artwork | undefined {
  return pictures.find(({ fileName }) => pictureKey(fileName) === pictureKey(name));
}

/** A picture of the same name is replaced, and one that no cell names is dropped. */
export function withPictures(
  table: StoredTable,
  added: readonly Artwork[],
  columns: readonly TableColumn[],
): StoredTable {
  const pictures = namedPictures(table, columns).flatMap(
    (name) => findPicture(added, name) ?? findPicture(table.pictures, name) ?? [],
  );
  return { ...table, pictures };
}
