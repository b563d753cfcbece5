import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { quoted } from '../text/suggest.ts';
import { readNumber, type DecimalMark } from './number.ts';
import { findUnit, tidy, UNITS, type Quantity, type Unit } from './units.ts';
import { withoutCurrency } from './currency.ts';

export interface ParseOptions {
  /** The unit of a number that has none. The quantity's base unit when absent. */
  readonly bareUnit?: string;
  /** Where a table's other cells show it, which settles `1,250`. */
  readonly decimal?: DecimalMark;
}

const KINDS: Readonly<Record<Quantity, readonly [noun: string, example: string]>> = {
  length: ['a length', '3.2 mm or 1/8 in'],
  mass: ['a mass', '8 g or 0.3 oz'],
  force: ['a force', '0.3 N or 0.1 lbf'],
  angle: ['an angle', '30° or 30 deg'],
  price: ['a price', '3.53 or $3.53'],
  stiffness: ['a spring rate', '1.8 N/mm or 10.35 lb/in'],
  speed: ['a speed', '15 mm/s'],
  acceleration: ['an acceleration', '3000 mm/s²'],
  duration: ['a time', '90 min or 1 h 30 min'],
  density: ['a density', '790 kg/m³'],
  energy: ['an energy', '0.08 J'],
  pressure: ['a stress', '79 GPa or 11.5 Mpsi'],
  power: ['a power', '60 W'],
  ratio: ['a plain number', '0.8 or 80%'],
  percent: ['a percentage', '80 or 80%'],
  count: ['a whole number', '6'],
};

/** A number, with any fraction, and the unit after it. A unit ends at the next digit, but for its own powers. */
const TERM =
  /(\d+\s*\/\s*\d+|[\d.,]+(?:e[+-]?\d+)?(?:[\s-]+\d+\s*\/\s*\d+)?)\s*((?:\/[a-z]+\^?[23]|[^\d.,]|\.(?!\d))*)/iy;

/** Evens out the ways that keyboards, word processors and spreadsheets write the same thing. */
export function plainTyping(text: string): string {
  return text
    .replaceAll(/[\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replaceAll(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction}`)
    .replaceAll(/[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+/g, (fraction) => ` ${fraction}`)
    .replaceAll(/[″“”„‟]/g, '"')
    .replaceAll(/[′‘’´`]/g, "'")
    .replaceAll(/[º˚]/g, '°')
    .normalize('NFKC')
    .replaceAll("''", '"')
    .replaceAll(/[⁄∕]/g, '/')
    .replaceAll(/[‐-―−]/g, '-')
    .replaceAll(/\s+/g, ' ')
    .trim();
}

function unitNamed(word: string, quantity: Quantity, typed: string): Unit {
  const unit = findUnit(quantity, word);
  if (unit) return unit;
  const [noun, example] = KINDS[quantity];
  const other = Object.entries(KINDS).find(([kind]) => findUnit(kind as Quantity, word));
  const cause = other ? `is ${other[1][0]}` : `has the unknown unit ${quoted(word)}`;
  throw new InputError(`${quoted(typed)} ${cause}, and ${noun} is needed. Write it like ${example}.`);
}

/** Spells out the units of 1:30, 1:30:15, 1h30 and 2m30. A clock's two numbers are hours and minutes. */
function withTimeUnits(text: string): string {
  return text
    .replace(/^(\d+):([0-5]\d):([0-5]\d)$/, '$1 h $2 min $3 s')
    .replace(/^(\d+):([0-5]\d)(?: ?(?:h|hrs?|hours?))?$/i, '$1 h $2 min')
    .replace(/^(\d+):([0-5]\d) ?(?:m|mins?|minutes?)$/i, '$1 min $2 s')
    .replace(/^\d+ ?(?:h|hrs?|hours?) ?[0-5]?\d$/i, '$& min')
    .replace(/\d ?(?:m|mins?|minutes?) ?[0-5]?\d$/i, '$& s');
}

/** Reads a value as people type it, and gives it in the quantity's base unit. */
export function parseQuantity(typed: string, quantity: Quantity, options: ParseOptions = {}): number {
  const [noun, example] = KINDS[quantity];
  const unreadable = (): InputError => new InputError(`${quoted(typed)} is not ${noun}. Write it like ${example}.`);
  if (typed.length > LIMITS.typedCharacters) throw unreadable();
  let text = plainTyping(typed);
  if (text === '') throw new InputError(`Nothing was typed. Give ${noun}, like ${example}.`);
  if (quantity === 'price')
    text = withoutCurrency(text)
      .replace(/[.,]-+\s*$/, '')
      .trim();
  const sign = text.startsWith('-') ? -1 : 1;
  // Spaces and apostrophes that group thousands; "1 125/1000" is a mixed number instead.
  const grouped = quantity === 'length' ? /^[1-9]\d{0,2}(?: \d{3})+(?![\d/])/ : /^[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])/;
  text = text.replace(/^[+-]\s*/, '').replace(grouped, (digits) => digits.replaceAll(/\D/g, ''));
  if (quantity === 'duration') text = withTimeUnits(text);

  let total = 0;
  let lastSize = Infinity;
  TERM.lastIndex = 0;
  do {
    const term = TERM.exec(text);
    if (!term) throw unreadable();
    const word = (term[2] ?? '').replace(/[\s-]+$/, '').replace(/^-/, '');
    const alone = term[0] === text;
    if (word === '' && !(alone && term[2] === '')) throw unreadable();
    const unit =
      word === ''
        ? (findUnit(quantity, options.bareUnit ?? '') ?? UNITS[quantity][0])
        : unitNamed(word, quantity, typed);
    const number = readNumber(term[1] ?? '', typed, options.decimal);
    // Several terms add up only from the larger unit down, as in 1 ft 6 in.
    if (number === undefined || unit.size >= lastSize) throw unreadable();
    total += number * unit.size;
    lastSize = unit.size;
  } while (TERM.lastIndex < text.length);

  if (!Number.isFinite(total) || (quantity === 'count' && !Number.isInteger(total))) throw unreadable();
  return tidy(sign * total);
}

/** `63 x 88` or `2 x 3 in`. A unit after the last number alone holds for them all. */
export function parseLengths(typed: string, bareUnit?: string): number[] {
  const sides = plainTyping(typed)
    .replace(/^[⌀Øø] ?/, '')
    .split(/ ?(?:[x×*]|by) ?/i);
  const units = sides.map((side) => /[^\d., ]+\.?$/.exec(side)?.[0]);
  if (units.slice(0, -1).some(Boolean) && !units.every(Boolean)) {
    throw new InputError(
      `${quoted(typed)} gives a unit for only some of its numbers. Put one after the last, or after each.`,
    );
  }
  if (sides.includes('')) throw new InputError(`${quoted(typed)} lacks a number. Write it like 63 x 88.`);
  const unit = findUnit('length', units.at(-1) ?? '')?.symbol ?? bareUnit;
  return sides.map((side) => parseQuantity(side, 'length', unit ? { bareUnit: unit } : {}));
}
