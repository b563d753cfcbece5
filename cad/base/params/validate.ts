import { segmentsCross, signedArea } from '../geometry/measure.ts';
import type { Point, Ring, Size } from '../geometry/types.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { didYouMean, quoted } from '../text/suggest.ts';
import { formatQuantity } from '../units/format.ts';
import type { LengthUnit } from '../units/units.ts';
import { checkArtwork, checkFontFile } from './stored-files.ts';
import { isRecord } from '../plain-data.ts';
import { checkTable } from './stored-table.ts';
import type { Control, StockSize, Value } from './types.ts';

type NumberLimits = Omit<Extract<Control, { kind: 'number' }>, 'kind'>;

export const SHEET_SIDE: NumberLimits = { quantity: 'length', min: 10, max: 4000 };
export const SHEET_PRICE: NumberLimits = { quantity: 'price', min: 0, max: 1_000_000 };
export const SHEET_COUNT: NumberLimits = { quantity: 'count', min: 1, max: 1000 };
export const MOST_OFFCUT_CORNERS = 400;

/** The unit that a number is shown in, and in which a bare one is read in the window. */
export function shownUnit(control: NumberLimits, units: LengthUnit = 'mm'): string {
  return control.displayUnit ?? (control.quantity === 'length' ? units : '');
}

export function shownDecimals(unit: string): number {
  return unit === 'in' ? 4 : 3;
}

function wrongKind(value: unknown, wanted: string): InputError {
  return new InputError(
    `${quoted(typeof value === 'string' ? value : (JSON.stringify(value) ?? 'nothing'))} is not ${wanted}.`,
  );
}

function checkNumber(control: NumberLimits, value: unknown, units?: LengthUnit): number {
  if (typeof value !== 'number' || !Number.isFinite(value)) throw wrongKind(value, 'a number');
  if (control.quantity === 'count' && !Number.isInteger(value)) throw wrongKind(value, 'a whole number');
  if (value >= control.min && value <= control.max) return value;
  // A limit is stated rounded, and may then lie just beyond itself. Inches can be typed whatever the unit on show.
  const limit = value < control.min ? control.min : control.max;
  const readsAsLimit = (unit: string): boolean =>
    new Set([value, limit].map((number) => formatQuantity(number, control.quantity, unit, shownDecimals(unit))))
      .size === 1;
  if (readsAsLimit(shownUnit(control, units)) || (control.quantity === 'length' && value > 0 && readsAsLimit('in')))
    return limit;
  const show = (number: number): string => formatQuantity(number, control.quantity, shownUnit(control, units));
  const side = value < control.min ? 'too small' : 'too large';
  throw new InputError(`${show(value)} is ${side}. Use a value from ${show(control.min)} to ${show(control.max)}.`);
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isFinite);
}

export function checkOffcutOutline(value: unknown, { width, height }: Size): Ring {
  if (!Array.isArray(value) || !value.every(isPoint)) throw wrongKind(value, 'a list of corners');
  if (value.length < 3 || value.length > MOST_OFFCUT_CORNERS || signedArea(value) === 0) {
    throw new InputError(`An offcut’s shape needs from 3 to ${MOST_OFFCUT_CORNERS} corners, in order round its edge.`);
  }
  const stray = value.findIndex(([x, y]) => x < 0 || y < 0 || x > width + 0.01 || y > height + 0.01);
  if (stray >= 0) {
    throw new InputError(
      `Corner ${stray + 1} of the shape is outside the offcut’s width and height. Correct the corner, or the size.`,
    );
  }
  const after = (corner: number): Point => value[(corner + 1) % value.length]!;
  if (value.some((a, i) => value.some((b, j) => j > i + 1 && segmentsCross(a, after(i), b, after(j))))) {
    throw new InputError('The offcut’s shape crosses itself. List its corners in order round its edge.');
  }
  return value;
}

function checkStock(value: unknown, owned: boolean, units?: LengthUnit): StockSize[] {
  if (!Array.isArray(value) || !value.every(isRecord)) throw wrongKind(value, 'a list of sheet sizes');
  if (value.length === 0 && !owned) throw new InputError('No size is listed. Give one at least, like 24 x 12 in.');
  if (value.length > LIMITS.stockSizes) {
    throw new InputError(`${value.length} sizes are listed. Keep the ${LIMITS.stockSizes} most useful at most.`);
  }
  return value.map(({ width, height, price, pack, count, outline }) => {
    const size = { width: checkNumber(SHEET_SIDE, width, units), height: checkNumber(SHEET_SIDE, height, units) };
    if (outline !== undefined && !owned)
      throw new InputError('Only an offcut can have a shape. List it with the offcuts.');
    return {
      ...size,
      ...(price !== undefined && { price: checkNumber(SHEET_PRICE, price) }),
      ...(pack !== undefined && pack !== 1 && { pack: checkNumber(SHEET_COUNT, pack) }),
      ...(count !== undefined && { count: checkNumber(SHEET_COUNT, count) }),
      ...(outline !== undefined && { outline: checkOffcutOutline(outline, size) }),
    };
  });
}

function checkText(control: Extract<Control, { kind: 'text' }>, value: unknown): string {
  if (typeof value !== 'string') throw wrongKind(value, 'text');
  if (value.length > control.maxLength) {
    throw new InputError(`The text is ${value.length} characters long. Shorten it to ${control.maxLength}.`);
  }
  if (/[\p{Cc}\p{Cs}\ufffe\uffff]/u.test(control.multiline ? value.replaceAll(/[\n\t]/g, '') : value)) {
    throw new InputError(`${quoted(value)} holds a line break or a control character. Type it again without.`);
  }
  return value;
}

/** Gives back the value if the control may hold it, and otherwise says why not. */
export function checkValue(control: Control, value: unknown, units?: LengthUnit): Value {
  switch (control.kind) {
    case 'number':
      return checkNumber(control, value, units);
    case 'stock':
      return checkStock(value, control.owned, units);
    case 'artwork':
      return checkArtwork(value);
    case 'table':
      return checkTable(control, value);
    case 'font':
      return checkFontFile(value);
    case 'text':
      return checkText(control, value);
    case 'toggle':
      if (typeof value !== 'boolean') throw wrongKind(value, 'true or false');
      return value;
    case 'colour':
      if (typeof value !== 'string' || !/^#[\da-f]{6}$/i.test(value)) throw wrongKind(value, 'a colour like #FF0000');
      return value.toUpperCase();
    case 'choice': {
      const known = control.options.map((option) => option.value);
      if (typeof value === 'string' && known.includes(value)) return value;
      const typed = typeof value === 'string' ? value : JSON.stringify(value);
      throw new InputError(
        `${quoted(typed)} is not a choice.${didYouMean(typed, known)} Use one of: ${known.join(', ')}.`,
      );
    }
  }
}
