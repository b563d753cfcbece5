import type { Size } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Changes, StockSize, Value } from '../../base/params/types.ts';
import { checkValue } from '../../base/params/validate.ts';
import type { TableChoices } from '../../base/tables/choices.ts';
import { readTable, type RowProblem } from '../../base/tables/read-table.ts';
import { didYouMean, quoted } from '../../base/text/suggest.ts';
import { currencyIn } from '../../base/units/currency.ts';
import { plainTyping } from '../../base/units/parse.ts';
import { CATALOGUE, type CatalogueEntry } from '../../model/materials/catalogue.ts';
import { identifyMaterials, type Identified } from '../../model/materials/identify.ts';
import { materialKey } from '../../model/materials/material.ts';
import { currencyKey, currencyParam } from '../../model/money/currency.ts';
import { PRICE_TABLE, type PriceRow } from './columns.ts';
import { amountText, chosenPricedFor, pricedForOf, priceOfOneSheet } from './priced-for.ts';
import { sheetSizeOf } from './sheet-size.ts';

export interface PricedSheet extends Size {
  readonly line: number;
  /** The material as the list describes it. */
  readonly description: string;
  /** The ids of the materials that it stands for. */
  readonly materials: readonly string[];
  readonly name: string;
  /** Of one sheet. */
  readonly price: number;
  /** How many come together, if more than one. */
  readonly pack?: number;
  /** The price in the list, and what it buys: "10 sheets", "1 m²". */
  readonly listed: { readonly price: number; readonly buys: string };
}

export interface PriceList {
  readonly sheets: readonly PricedSheet[];
  /** Rows that were left out, by line. */
  readonly problems: readonly RowProblem[];
  /** Every material that the list describes, whether it was understood or not. */
  readonly descriptions: readonly string[];
  /** Absent when the list names none. */
  readonly currency?: string;
  /** Replaces the stock sizes of each listed material, and sets the currency where the list shows it. */
  readonly changes: Changes;
}

/** `units.price` says what every price is for: `sheet`, `m2`, `ft2` or the number of sheets in a pack. */
export interface PriceChoices extends TableChoices {
  /** For a description, or words in one: the id of a material, or `none` to skip its rows. */
  readonly materials?: Readonly<Record<string, string>>;
}

/** What the project that the list is for can add to it. */
export interface PriceContext {
  /** Settles a sign that several currencies share. */
  readonly currency?: string;
  /** The materials that it uses, and the user's own. */
  readonly materials?: readonly CatalogueEntry[];
}

const NO_MATERIAL = 'none';

type ListedSheet = PricedSheet & { readonly isAnyColour: boolean; readonly signs: string };

const holds = (description: string, words: string): boolean =>
  description.toLowerCase().includes(plainTyping(words).toLowerCase());

function chosenMaterial(description: string, chosen: Readonly<Record<string, string>>): string | undefined {
  const entries = Object.entries(chosen);
  return (
    entries.find(([words]) => words === description) ?? entries.find(([words]) => holds(description, words))
  )?.[1];
}

function materialNamed(id: string, { materials = [] }: PriceContext): CatalogueEntry {
  const known = [...CATALOGUE, ...materials];
  const entry = known.find((each) => each.id === id || each.name.toLowerCase() === id.toLowerCase());
  if (entry) return entry;
  const ids = [...new Set(known.map((each) => each.id))];
  throw new InputError(`There is no material ${quoted(id)}.${didYouMean(id, ids)} Use one of: ${ids.join(', ')}.`);
}

const cut = (cell: string): string => plainTyping(cell.slice(0, LIMITS.typedCharacters));

function descriptionOf(row: PriceRow): string {
  if (row.text('material') === '') throw new InputError('The material is missing. Name it in every row.');
  return `${cut(row.text('material'))} ${cut(row.text('colour'))}`.trim();
}

/** Rows are told apart by their thickness too, so that the user can give "Oak" two materials. */
function labelOf(row: PriceRow): string {
  return [descriptionOf(row), cut(row.text('thickness'))].filter(Boolean).join(', ');
}

function readSheet(row: PriceRow, choices: PriceChoices, context: PriceContext): ListedSheet | undefined {
  const description = labelOf(row);
  const chosen = chosenMaterial(description, choices.materials ?? {});
  if (chosen === NO_MATERIAL) return undefined;
  const words = cut(row.text('material'));
  const size = sheetSizeOf(row, words, choices.units?.size);
  const { entries, isAnyColour }: Identified =
    chosen === undefined
      ? identifyMaterials(descriptionOf(row), size.thickness, context.materials)
      : { entries: [materialNamed(chosen, context)], isAnyColour: false };
  const buys =
    choices.units?.price === undefined ? pricedForOf(row, words, size) : chosenPricedFor(choices.units.price);
  const amount = row.number('price', amountText(row));
  const { width, height } = size;
  const price = priceOfOneSheet(amount, buys, size);
  const pack = 'sheets' in buys && buys.sheets > 1 && { pack: buys.sheets };
  checkValue({ kind: 'stock', owned: false }, [{ width, height, price, ...pack }]);
  if (row.text('currency') !== '' && currencyIn(cut(row.text('currency')), context.currency) === undefined) {
    throw new InputError(
      `${quoted(row.text('currency'))} is a currency that Siegeworks does not know. Convert the price.`,
    );
  }
  return {
    line: row.line,
    description,
    materials: entries.map(({ id }) => id),
    name: isAnyColour ? 'Acrylic, every colour' : entries.map(({ name }) => name).join(' and '),
    width,
    height,
    price,
    ...pack,
    listed: { price: amount, buys: buys.label },
    isAnyColour,
    signs: [row.heading('price'), amountText(row), cut(row.text('currency'))].join(' '),
  };
}

/** A row for red acrylic says more about red than one for acrylic in general. */
function stocksOf(
  listed: readonly ListedSheet[],
): Pick<PriceList, 'sheets' | 'problems'> & { stocks: Map<string, StockSize[]> } {
  const stocks = new Map<string, StockSize[]>();
  const sheets: PricedSheet[] = [];
  const problems: RowProblem[] = [];
  const named = new Set(listed.flatMap(({ materials, isAnyColour }) => (isAnyColour ? [] : materials)));
  for (const { isAnyColour, signs: _, ...sheet } of listed) {
    const { line, name, width, height, price, pack } = sheet;
    const materials = sheet.materials.filter((id) => !(isAnyColour && named.has(id)));
    if (materials.some((id) => (stocks.get(id)?.length ?? 0) >= LIMITS.stockSizes)) {
      problems.push({
        line,
        message: `Line ${line}: ${name} already has ${LIMITS.stockSizes} sizes, which is the limit.`,
      });
      continue;
    }
    for (const id of materials)
      stocks.set(id, [...(stocks.get(id) ?? []), { width, height, price, ...(pack && { pack }) }]);
    sheets.push({
      ...sheet,
      materials,
      name: materials.length < sheet.materials.length ? 'Acrylic, every other colour' : name,
    });
  }
  return { stocks, sheets, problems };
}

/** A supplier's list, from a CSV file or pasted from a spreadsheet. */
export function readPriceList(
  source: Uint8Array | string,
  choices: PriceChoices = {},
  context: PriceContext = {},
): PriceList {
  for (const id of Object.values(choices.materials ?? {})) if (id !== NO_MATERIAL) materialNamed(id, context);
  if (choices.units?.price !== undefined) chosenPricedFor(choices.units.price);
  const descriptions = new Set<string>();
  const readRow = (row: PriceRow): ListedSheet | undefined => {
    descriptions.add(labelOf(row));
    return readSheet(row, choices, context);
  };
  const table = readTable(source, { ...PRICE_TABLE, readRow }, choices);
  const heading = table.header.get('price')?.text ?? '';
  if (/\b(?:cents|pence)\b/i.test(heading)) {
    throw new InputError(
      `The price list's column ${quoted(heading)} is not the price of one sheet in whole currency. Add a column that is, headed Price.`,
    );
  }
  const listed = table.items.filter((item) => item !== undefined);
  const { stocks, sheets, problems } = stocksOf(listed);
  const currency = currencyIn([...new Set(listed.map(({ signs }) => signs))].join(' '), context.currency);
  const changes: Record<string, Value> = {};
  for (const [id, stock] of stocks) changes[materialKey({ id }, 'stock')] = stock;
  if (currency !== undefined) {
    for (const key of Object.keys(changes)) changes[currencyKey(key)] = currency;
    // A plain $ is not enough to move a project that is kept in another currency.
    if (listed.some(({ signs }) => currencyIn(signs.replaceAll(/(?<!\p{L})\$/gu, ''), currency)))
      changes[currencyParam.key] = currency;
  }
  return {
    sheets,
    problems: [...table.problems, ...problems].toSorted((a, b) => a.line - b.line),
    descriptions: [...descriptions],
    ...(currency && { currency }),
    changes,
  };
}

/** Those of the user's words for materials that are in no row. */
export function unusedMaterialChoices({ descriptions }: PriceList, { materials = {} }: PriceChoices): string[] {
  return Object.keys(materials).filter((words) => !descriptions.some((description) => holds(description, words)));
}
