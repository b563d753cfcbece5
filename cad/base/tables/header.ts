import { sum } from 'd3-array';
import { plainTyping } from '../units/parse.ts';
import { findUnit, type Quantity } from '../units/units.ts';

export interface Column {
  /** What its heading may say, in lower case without accents, the likeliest first. Messages use the first. */
  readonly names: readonly [string, ...string[]];
  /** What its numbers measure. A column of words has none. */
  readonly quantity?: Quantity;
  readonly optional?: boolean;
  /** For names too common to be looked for inside a longer heading. Of several that match, the last is taken. */
  readonly exact?: boolean;
}

export type Columns<Key extends string> = Readonly<Record<Key, Column>>;

/** Where a column was found. */
export interface Heading {
  readonly index: number;
  readonly text: string;
  /** The symbol of the unit that it names. */
  readonly unit?: string;
  /** What stands where a unit would, but is none for this column. */
  readonly strangeUnit?: string;
  /** Another heading that fits the column as well as this one. */
  readonly rival?: string;
}

export type Header<Key extends string> = ReadonlyMap<Key, Heading>;

const LONGEST_HEADING = 80;
const BRACKETS = /[([{]([^)\]}]*)[)\]}]/;
/** Units that we do not read. Taking their numbers for mm or degrees would be a silent mistake. */
const UNREAD_UNITS = /^(?:yds?|yards?|km|[uμ]m|mils?|px|pt|gon|grad|squares?|zoll)$/;

/** In lower case and without accents. */
export function wordsOf(text: string): string[] {
  const spaced = plainTyping(text).replaceAll(/([a-z])([A-Z][A-Za-z])/g, '$1 $2');
  const plain = spaced.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\d]+|["°]/gu) ?? [];
}

/** The last word that is a unit, so that "Range in cm" is not in inches. */
function unitAmong(words: readonly string[], quantity: Quantity): string | undefined {
  return words.map((word) => findUnit(quantity, word)?.symbol).findLast((symbol) => symbol !== undefined);
}

function unitOfHeading(text: string, quantity: Quantity | undefined): Pick<Heading, 'unit' | 'strangeUnit'> {
  if (quantity === undefined || quantity === 'price' || quantity === 'count') return {};
  const bracketed = BRACKETS.exec(text)?.[1]?.trim();
  const words = wordsOf(text);
  const unread = words.find((word) => UNREAD_UNITS.test(word));
  if (unread) return { strangeUnit: unread };
  const unit = unitAmong([bracketed ?? '', ...wordsOf(bracketed ?? '')], quantity) ?? unitAmong(words, quantity);
  if (unit) return { unit };
  return bracketed ? { strangeUnit: bracketed } : {};
}

/** A heading that is one of the names beats one that only holds a name, and an earlier name beats a later. */
function fitOf(words: readonly string[], { names, quantity, exact: exactOnly }: Column): number {
  const named = words.filter((word) => !(quantity && findUnit(quantity, word))).join(' ');
  const exact = names.findIndex((name) => named === name || named === `${name}s`);
  if (exact >= 0) return 2000 - exact;
  if (exactOnly) return 0;
  const held = names.findIndex((name) => name.length > 1 && ` ${named} `.includes(` ${name} `));
  return held >= 0 ? 1000 - held : 0;
}

export function keysOf<Key extends string>(columns: Columns<Key>): Key[] {
  return Object.keys(columns) as Key[];
}

export function requiredOf<Key extends string>(columns: Columns<Key>): Key[] {
  return keysOf(columns).filter((key) => !columns[key].optional);
}

function matchesIn<Key extends string>(
  cells: readonly string[],
  columns: Columns<Key>,
): { key: Key; index: number; text: string; fit: number }[] {
  const matches = cells.flatMap((text, index) => {
    if (text.length > LONGEST_HEADING || !/\p{L}/u.test(text)) return [];
    const words = wordsOf(text.replace(BRACKETS, ' '));
    return keysOf(columns)
      .map((key) => ({ key, index, text, fit: fitOf(words, columns[key]) }))
      .filter(({ fit }) => fit > 0);
  });
  return matches.toSorted((a, b) => b.fit - a.fit || (a.key === b.key && columns[a.key].exact ? b.index - a.index : 0));
}

/** How well these cells name the columns: about 2 for each that they name outright, and 1 for each that they mention. */
export function likenessToHeader(cells: readonly string[], columns: Columns<string>): number {
  const matches = matchesIn(cells, columns);
  const bestFits = new Map(matches.toReversed().map(({ index, fit }) => [index, Math.round(fit / 1000)]));
  return sum([...bestFits.values()]);
}

/** The columns that these cells name, each by its own cell. `chosen` are the user's, with -1 for none. */
export function headingsIn<Key extends string>(
  cells: readonly string[],
  columns: Columns<Key>,
  chosen: ReadonlyMap<Key, number> = new Map(),
): Header<Key> {
  const headingAt = (key: Key, index: number): Heading => {
    const text = cells[index] ?? '';
    return { index, text, ...unitOfHeading(text.slice(0, LONGEST_HEADING), columns[key].quantity) };
  };
  const header = new Map<Key, Heading>();
  for (const [key, index] of chosen) if (index >= 0) header.set(key, headingAt(key, index));
  const taken = new Set(chosen.values());
  const matches = matchesIn(cells, columns).filter(({ key }) => !chosen.has(key));
  for (const { key, index, fit } of matches) {
    if (header.has(key) || taken.has(index)) continue;
    taken.add(index);
    const rival = matches.find((other) => other.key === key && other.fit === fit && !taken.has(other.index))?.text;
    header.set(key, { ...headingAt(key, index), ...(rival && !columns[key].exact && { rival }) });
  }
  return header;
}

/** The header with the units that a row under it gives, if that row holds nothing else. */
export function withUnitRow<Key extends string>(
  header: Header<Key>,
  cells: readonly string[],
  columns: Columns<Key>,
): Header<Key> | undefined {
  if (cells.some((cell) => /\d/.test(cell))) return undefined;
  const found = [...header].map(([key, heading]) => {
    const cell = (cells[heading.index] ?? '').slice(0, LONGEST_HEADING);
    return { key, heading, named: unitOfHeading(cell, columns[key].quantity) };
  });
  if (!found.some(({ named }) => named.unit)) return undefined;
  return new Map(found.map(({ key, heading, named }) => [key, { ...heading, ...named }]));
}
