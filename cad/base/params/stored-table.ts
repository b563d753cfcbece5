import * as z from 'zod/mini';
import { InputError } from '../input-error.ts';
import { plural } from '../units/format.ts';
import { checkArtwork } from './stored-files.ts';
import { isRecord } from '../plain-data.ts';
import type { StoredTable, TableControl, Value } from './types.ts';

const MOST = { columns: 100, characters: 2000, pictures: 1000 };

export function isTable(value: Value | undefined): value is StoredTable {
  return isRecord(value) && 'rows' in value;
}

export const isBlank = (cells: readonly string[]): boolean => cells.every((cell) => cell.trim() === '');

export function describeTable({ fileName, rows }: StoredTable): string {
  return plural(rows.filter((cells) => !isBlank(cells)).length, 'row') + (fileName && ` from ${fileName}`);
}

const line = z.array(z.string());
const storedTable = z.object({
  fileName: z.optional(z.string()),
  headings: line,
  firstRow: z.optional(z.number()),
  rows: z.array(line),
  pictures: z.optional(z.array(z.unknown())),
});

export function checkTable({ maxRows }: TableControl, value: unknown): StoredTable {
  const { data } = storedTable.safeParse(value);
  if (!data) throw new InputError('The stored table is damaged. Set it to null, and open its file again.');
  const { fileName = '', headings, firstRow = 2, rows, pictures = [] } = data;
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
