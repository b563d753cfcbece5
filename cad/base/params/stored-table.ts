import { InputError } from '../input-error.ts';
import { plural } from '../units/format.ts';
import { checkArtwork, isRecord } from './stored-files.ts';
import type { StoredTable, TableControl, Value } from './types.ts';

const MOST = { columns: 100, characters: 2000, pictures: 1000 };

export function isTable(value: Value | undefined): value is StoredTable {
  return isRecord(value) && 'rows' in value;
}

export const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

export function describeTable({ fileName, rows }: StoredTable): string {
  return plural(rows.filter((cells) => !isBlank(cells)).length, 'row') + (fileName && ` from ${fileName}`);
}

const isCells = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((cell) => typeof cell === 'string');

export function checkTable({ maxRows }: TableControl, value: unknown): StoredTable {
  const { fileName = '', headings, firstRow = 2, rows, pictures = [] } = isRecord(value) ? value : {};
  const isSound = typeof fileName === 'string' && typeof firstRow === 'number' && isCells(headings);
  if (!isSound || !Array.isArray(rows) || !rows.every(isCells) || !Array.isArray(pictures)) {
    throw new InputError('The stored table is damaged. Set it to null, and open its file again.');
  }
  const filled = rows.filter((cells) => !isBlank(cells)).length;
  if (filled > maxRows) {
    throw new InputError(
      `The table has ${filled} rows, over the limit of ${maxRows}. Join like rows, or divide it between projects.`,
    );
  }
  if (headings.length > MOST.columns || pictures.length > MOST.pictures) {
    throw new InputError(
      `A table may have ${MOST.columns} columns and ${MOST.pictures} pictures at most. Remove those that you do not need.`,
    );
  }
  const wordy = rows.findIndex((cells) => cells.some((cell) => cell.length > MOST.characters));
  if (wordy >= 0) {
    throw new InputError(
      `Row ${firstRow + wordy} has a cell of more than ${MOST.characters} characters. Shorten it, or divide the row.`,
    );
  }
  return { fileName, headings, firstRow, rows, pictures: pictures.map(checkArtwork) };
}
