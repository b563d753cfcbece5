import { InputError } from '../../../base/input-error.ts';
import type { Finding } from '../../../model/design/finding.ts';
import { readTable, type Row } from '../../../base/tables/read-table.ts';
import { decodeText } from '../../../base/text/decode.ts';
import { formatLength, formatNumber } from '../../../base/units/format.ts';
import { LONGEST_SHOT_TEXT } from '../cannon/drive/records.ts';
import { IN_INCHES, inWindowUnits, LONGEST, storableText } from './shot-text.ts';
import type { TableChoices, TableReading } from '../../../base/tables/choices.ts';
import type { Column, Columns } from '../../../base/tables/header.ts';
import { describeTable, withChoicesInHeader, type TableShape } from '../../../base/tables/map-table.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import type { CannonGeometry } from '../../../ballistics/setup.ts';
import type { TestShot } from '../../../ballistics/fit-losses.ts';

/** Far more than anyone fires, and few enough to fit at once. */
const MOST_SHOTS = 2000;
const MOST_PROBLEMS_LISTED = 20;

export interface ShotTable {
  readonly shots: readonly TestShot[];
  /** The rows that were left out, by line. */
  readonly findings: readonly Finding[];
}

type Key = 'draw' | 'elevation' | 'range';

const COLUMNS: Columns<Key> = {
  draw: { names: ['draw', 'pull', 'pullback', 'drawback', 'compression', 'auszug', 'course'], quantity: 'length' },
  elevation: { names: ['elevation', 'angle', 'elev', 'tilt', 'winkel'], quantity: 'angle' },
  range: { names: ['range', 'distance', 'dist', 'landing', 'landed', 'weite', 'portee'], quantity: 'length' },
};

/** A latched cannon's shots may give the notch in place of the draw. */
const NOTCH: Column = { names: ['notch', 'draw'], quantity: 'count' };

/** The arguments for reading a table of shots. */
function opened(source: Uint8Array | string, choices: TableChoices): [string, TableShape<Key>, TableChoices] {
  const text = typeof source === 'string' ? source : decodeText(source);
  const shape = { what: 'The table of shots', headerOptional: true, columns: COLUMNS };
  const rows = text.replace(IN_INCHES, '');
  const assumed = { ...choices, ...(text.includes(IN_INCHES) && { assumedUnits: { range: 'in' } }) };
  const mentionsNotch = /\bnotch\b/i.test(rows) && choices.columns?.draw === undefined;
  const hasNoDraw = (): boolean => describeTable(rows, shape).columns[0]?.isOpen ?? false;
  return [rows, mentionsNotch && hasNoDraw() ? { ...shape, columns: { ...COLUMNS, draw: NOTCH } } : shape, assumed];
}

function drawOfNotch(notch: number, notches: readonly number[]): number {
  const draw = notches[notch - 1];
  if (draw !== undefined) return draw;
  const has = notches.length > 0 ? `Its notches are 1 to ${notches.length}.` : 'Give the draw in mm.';
  throw new InputError(`This cannon has no notch ${notch}. ${has}`);
}

function readShot(row: Row<Key>, notches?: readonly number[]): TestShot {
  const [drawn, elevation, range] = [row.number('draw'), row.number('elevation'), row.number('range')];
  const draw = notches ? drawOfNotch(drawn, notches) : drawn;
  if (draw <= 0 || draw > LONGEST.draw) {
    throw new InputError(
      `A draw of ${formatLength(draw)} cannot be right: it must be over 0 and at most ${LONGEST.draw} mm.`,
    );
  }
  if (elevation < 0 || elevation >= 90) {
    throw new InputError(
      `An elevation of ${formatNumber(elevation)}° cannot be right: it must be from 0° to under 90°.`,
    );
  }
  if (range <= 0 || range > LONGEST.range) {
    throw new InputError(`A range of ${formatLength(range)} cannot be right: it must be over 0 and at most 100 m.`);
  }
  return { draw, elevation, range, line: row.line };
}

/** Reads shots from a file or from pasted text. Throws InputError when there is not one to use. */
export function readShots(
  source: Uint8Array | string,
  choices: TableChoices = {},
  cannon?: Pick<CannonGeometry, 'draws' | 'drawnBy'>,
): ShotTable {
  const [text, shape, chosen] = opened(source, choices);
  const notches = shape.columns.draw === NOTCH ? (cannon?.drawnBy === 'notch' ? cannon.draws : []) : undefined;
  const { items, problems } = readTable(text, { ...shape, readRow: (row) => readShot(row, notches) }, chosen);
  if (items.length === 0) throw new InputError(`No shot in the table can be read. ${problems[0]?.message ?? ''}`);
  if (items.length > MOST_SHOTS) {
    throw new InputError(`The table has ${items.length} shots, over the limit of ${MOST_SHOTS}. A dozen are enough.`);
  }
  const messages = problems.slice(0, MOST_PROBLEMS_LISTED).map(({ message }) => message);
  const further = problems.slice(MOST_PROBLEMS_LISTED);
  if (further[0])
    messages.push(`Line ${further[0].line} and ${further.length - 1} more after it cannot be read either.`);
  const remedy = 'It is left out of the fit until you correct it.';
  return { shots: items, findings: messages.map((message) => ({ severity: 'warning', message, remedy })) };
}

/** A clean table, which `readShots` reads back. */
export function writeShots(shots: readonly Omit<TestShot, 'line'>[]): string {
  const rows = shots.map(({ draw, elevation, range }) => [draw, elevation, range].map((value) => formatNumber(value)));
  return [['Draw (mm)', 'Elevation (deg)', 'Range (mm)'], ...rows].map((row) => row.join(', ')).join('\n');
}

/** Which column was taken for what. */
export function describeShots(source: Uint8Array | string, choices: TableChoices = {}): TableReading {
  return describeTable(...opened(source, choices));
}

/** The same table, with the choices written into its header. */
export function withShotChoices(text: string, choices: TableChoices): string {
  return withChoicesInHeader(...opened(text, choices))
    .replace(/\n\n/, '\n')
    .trimStart();
}

/** A file of shots as text to keep in a project, line for line where it is short enough. Refuses what is no table. */
export function shotTextOf(bytes: Uint8Array, units: LengthUnit = 'mm'): string {
  const text = inWindowUnits(decodeText(bytes), '', units);
  describeShots(text);
  return text.length <= LONGEST_SHOT_TEXT ? storableText(text) : writeShots(readShots(text).shots);
}
