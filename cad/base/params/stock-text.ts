import type { Point, Ring, Size } from '../geometry/types.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { quoted } from '../text/suggest.ts';
import { formatQuantity } from '../units/format.ts';
import { parseQuantity, plainTyping, type ParseOptions } from '../units/parse.ts';
import { tidy, type LengthUnit } from '../units/units.ts';
import type { StockSize } from './types.ts';

/** The sides of `22 x 12 in`, `22" × 12"` or `600 by 300`. A unit written once, at the end, is given to each. */
export function splitSides(typed: string): string[] {
  const sides = plainTyping(typed.slice(0, LIMITS.typedCharacters))
    .split(/[x×*]|\bby\b/i)
    .map((side) => side.trim());
  const sharedUnit = /[a-z"']+\.?$/i.exec(sides.at(-1) ?? '')?.[0] ?? '';
  return sides.map((side) => (/\d$/.test(side) ? side + sharedUnit : side));
}

export function parseSize(typed: string, options: ParseOptions = {}): Size {
  const [width, height, ...more] = splitSides(typed);
  if (!width || !height || more.length > 0) {
    throw new InputError(
      `${quoted(typed)} is not a size. Write a width and a height, like 600 x 300 mm or 24 x 12 in.`,
    );
  }
  return { width: parseQuantity(width, 'length', options), height: parseQuantity(height, 'length', options) };
}

/** The unit written after a size, which its shape's corners share. */
function unitOf(size: string): string | undefined {
  return /[a-z"']+(?=\.?\s*$)/i.exec(plainTyping(size))?.[0];
}

/** Reads `0:0 200:0 0:150`. */
export function parseCorners(typed: string, bareUnit: string): Point[] {
  return typed
    .trim()
    .replaceAll(/\s*:\s*/g, ':')
    .split(/\s+/)
    .map((corner) => {
      const [x, y, ...more] = corner.split(':');
      if (!x || !y || more.length > 0)
        throw new InputError(
          `${quoted(corner)} is not a corner. Write how far across and how far up it is, like 200:150.`,
        );
      return [parseQuantity(x, 'length', { bareUnit }), parseQuantity(y, 'length', { bareUnit })];
    });
}

export function showCorners(corners: Ring, units: LengthUnit): string {
  const show = (length: number): string => formatQuantity(length, 'length', units).replace(` ${units}`, '');
  return corners.map((corner) => corner.map(show).join(':')).join(' ');
}

/** Reads a list such as `22 x 12 in @ 5.50; 600 x 400 @ 42.50 for 10; 2 of 10 x 10 in; 200 x 150 shape 0:0 200:0 0:150`. */
export function parseStock(typed: string, units: LengthUnit = 'mm'): StockSize[] {
  if (/^\s*(?:none)?\s*$/i.test(typed)) return [];
  // A comma between two digits is a decimal mark; any other parts two sizes.
  return typed
    .split(/[;\n]|(?<!\d),|,(?!\d)/)
    .filter((entry) => entry.trim() !== '')
    .map((entry) => {
      const [offer = '', corners] = entry.split(/\bshape\b/i);
      const [, sheet = offer, pack] = /^(.*)\bfor\s+(\d+)\s*$/is.exec(offer) ?? [];
      const [, count, size = '', price] = /^\s*(?:(\d+)\s*of\s*)?([^@]*)(?:@(.*))?$/is.exec(sheet) ?? [];
      return {
        ...parseSize(size, { bareUnit: units }),
        ...(price !== undefined && { price: tidy(parseQuantity(price, 'price') / Number(pack ?? 1)) }),
        ...(pack !== undefined && { pack: Number(pack) }),
        ...(count !== undefined && { count: Number(count) }),
        ...(corners !== undefined && { outline: parseCorners(corners, unitOf(size) ?? units) }),
      };
    });
}

/** In mm. No shop sells a sheet whose longer side is less, but many sell one of so many inches or centimetres. */
const SMALLEST_SOLD = 100;

/** As `parseStock`, for sheets that are bought. Throws InputError for bare numbers that cannot have been meant in mm. */
export function parseSheets(typed: string, units: LengthUnit = 'mm'): StockSize[] {
  const [sizes, inInches] = [parseStock(typed, units), parseStock(typed, 'in')];
  const doubtful = sizes.find(
    ({ width, height }, at) => Math.max(width, height) < SMALLEST_SOLD && width !== inInches[at]!.width,
  );
  if (!doubtful) return sizes;
  const bare = `${doubtful.width} x ${doubtful.height}`;
  throw new InputError(
    `${quoted(bare)} would be in mm, which is too small for a sheet. Add its unit, like ${bare} in.`,
  );
}

export function showStock(stock: readonly StockSize[], units: LengthUnit = 'mm'): string {
  const entries = stock.map(({ width, height, price, pack, count, outline }) => {
    const size = `${formatQuantity(width, 'length', units).replace(` ${units}`, '')} x ${formatQuantity(height, 'length', units)}`;
    return `${count === undefined ? '' : `${count} of `}${size}${price === undefined ? '' : ` @ ${formatQuantity(price * (pack ?? 1), 'price')}`}${pack ? ` for ${pack}` : ''}${outline ? ` shape ${showCorners(outline, units)}` : ''}`;
  });
  return entries.join('; ') || 'none';
}
