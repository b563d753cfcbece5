import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import { quoted } from '../../base/text/suggest.ts';
import { plural } from '../../base/units/format.ts';
import { plainTyping } from '../../base/units/parse.ts';
import { findUnit, inches, tidy } from '../../base/units/units.ts';
import type { PriceRow } from './columns.ts';
import type { SheetSize } from './sheet-size.ts';

/** What a listed price buys: a number of sheets, or an area in mm². */
export type PricedFor = { readonly label: string } & ({ readonly sheets: number } | { readonly area: number });

const AREAS = [
  { label: '1 m²', area: 1e6, pattern: /(?<![a-z])(?:m\^?2|qm|sq\.? ?m|square met(?:re|er)s?)\b/i },
  { label: '1 cm²', area: 100, pattern: /\b(?:cm\^?2|sq\.? ?cm|square centimet(?:re|er)s?)\b/i },
  { label: '1 ft²', area: inches(12) ** 2, pattern: /\b(?:ft\^?2|sq\.? ?f(?:oo)?t|sf|square f(?:oo|ee)t)\b/i },
  { label: '1 in²', area: inches(1) ** 2, pattern: /\b(?:in\^?2|sq\.? ?in(?:ch)?|square inch(?:es)?)\b/i },
];

const PACK =
  /\b(?:pack|box|set|bundle|lot|paquet) (?:of|de) (\d+)|(?<![\d/.,])(\d+)(?:er)?[ -]?(?:pack|pk|pcs|pieces|sheets|st(?:ü|ue)ck|stk|platten|plaques|feuilles)\b|^(\d+) ?[x×] (?=[a-z])/i;
const SOME_PACK = /\b(?:pack|pk|box|set|bundle|lot|paquet)\b/i;
const ONE_SHEET = /(?<!\p{L})(?:sheet|each|ea|pc|piece|pièce|panel|stück|stk|platte|plaque|feuille)(?!\p{L})/iu;
/** What follows the amount in a cell such as "5.50 each" or "19,90 €/m²". */
const SUFFIX = /(?:\/|\b(?:per|pro|je|par|for)\s|\().*$|(?:each|ea\.?)$/i;

const sheets = (count: number): PricedFor => ({ sheets: count, label: plural(count, 'sheet') });

function packIn(text: string): PricedFor | undefined {
  const count = Number(PACK.exec(text)?.slice(1).find(Boolean));
  return count > 0 ? sheets(count) : undefined;
}

/** Reads "per m²", "pack of 10", "10" or "each". */
function pricedForIn(text: string): PricedFor | undefined {
  const count = Number(/^(?:[x×/]|per|for)? ?(\d+) ?[x×]?$/i.exec(text)?.[1]);
  if (count > 0) return sheets(count);
  return (
    packIn(text) ?? AREAS.find(({ pattern }) => pattern.test(text)) ?? (ONE_SHEET.test(text) ? sheets(1) : undefined)
  );
}

/** What the user says that every price is for. */
export function chosenPricedFor(typed: string): PricedFor {
  const found = pricedForIn(plainTyping(typed));
  if (found) return found;
  throw new InputError(`${quoted(typed)} is nothing that a price is for. Use sheet, m2, ft2, or the number in a pack.`);
}

function cellOf(row: PriceRow, key: 'price' | 'unit' | 'pack' | 'quantity'): string {
  return plainTyping(row.text(key).slice(0, LIMITS.typedCharacters));
}

/** A cell with no figure in it, such as "n/a", has no suffix either: it is refused whole. */
function suffixOf(row: PriceRow): string {
  const cell = cellOf(row, 'price');
  return /\d/.test(cell) ? (SUFFIX.exec(cell)?.[0] ?? '') : '';
}

export function amountText(row: PriceRow): string {
  const cell = cellOf(row, 'price');
  return cell.slice(0, cell.length - suffixOf(row).length);
}

/** A pack of no stated size says nothing yet: its size must come from elsewhere in the row. */
function saidIn(text: string): PricedFor | undefined {
  if (text === '') return undefined;
  const found = pricedForIn(text);
  if (found || SOME_PACK.test(text)) return found;
  throw new InputError(
    `Its price is for ${quoted(text)}, which we cannot turn into sheets. Say what the prices are for.`,
  );
}

/** An area anywhere in the row settles it, as does "per sheet" beside the price. Otherwise any pack does. */
export function pricedForOf(row: PriceRow, description: string, size: SheetSize): PricedFor {
  const heading = plainTyping(row.heading('price'));
  const suffix = suffixOf(row).replaceAll(/[()]/g, '');
  // A column headed Unit may also hold the unit of the size.
  const unit = /^(?:mm|cm|in)$/.test(findUnit('length', cellOf(row, 'unit'))?.symbol ?? '') ? '' : cellOf(row, 'unit');
  const headed = pricedForIn(heading) ?? pricedForIn(SUFFIX.exec(heading)?.[0] ?? '');
  const perArea = pricedForIn(/(?:\/|\b(?:per|pro|par|je)\s)\D.*$/i.exec(description)?.[0] ?? '');
  const said = [saidIn(suffix), saidIn(unit), headed];
  const area = [...said, perArea].find((found) => found && 'area' in found);
  if (area) return area;
  if (/(?:\/|per) ?sheet|^sheet price/i.test(`${heading} ${suffix}`)) return sheets(1);
  // Beside a unit price or a total, a quantity is how many were ordered.
  const isOrdered = row.heading('total') !== '' || /unit|each|einzel|stück/i.test(`${heading} ${suffix}`);
  const pack = [
    ...said,
    saidIn(cellOf(row, 'pack')),
    packIn(description),
    size.pack === undefined ? undefined : sheets(size.pack),
    isOrdered ? undefined : saidIn(cellOf(row, 'quantity')),
  ].find((found) => found && 'sheets' in found && found.sheets > 1);
  if (pack) return pack;
  const isCounted = ['pack', 'quantity'].some((key) => cellOf(row, key as 'pack') === '1');
  if (isCounted || !SOME_PACK.test(`${heading} ${suffix} ${unit}`)) return sheets(1);
  throw new InputError('Its price is for a pack, but not how many sheets are in one. Say what the prices are for.');
}

export function priceOfOneSheet(amount: number, pricedFor: PricedFor, { width, height }: SheetSize): number {
  if ('area' in pricedFor) return Math.round((100 * amount * width * height) / pricedFor.area) / 100;
  return pricedFor.sheets === 1 ? amount : tidy(amount / pricedFor.sheets);
}
