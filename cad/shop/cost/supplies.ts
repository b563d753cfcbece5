import { InputError, isInputError } from '../../base/input-error.ts';
import { paramGroup } from '../../base/params/define.ts';
import { quoted } from '../../base/text/suggest.ts';
import { currencyIn } from '../../base/units/currency.ts';
import { parseQuantity } from '../../base/units/parse.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { Money } from '../../model/money/exchange.ts';

export const suppliesParam = paramGroup('Prices').text('cost.supplies', {
  label: 'Hardware: packs and stock',
  help: 'A line for each thing, such as “Washer M4: 100 for $3; 20 in stock”. The shopping list can write them for you.',
  default: '',
  maxLength: 20_000,
  multiline: true,
});

export interface Terms {
  readonly inStock: number;
  /** With the price of the whole pack. */
  readonly pack?: Money & { readonly count: number };
}

interface Item {
  readonly name: string;
  readonly detail: string;
}

const EXAMPLE = '100 for $3; 20 in stock';

/** Reads `100 for $3; 20 in stock`, or either half. */
export function readTerms(typed: string, currency: string): Terms {
  let terms: Terms = { inStock: 0 };
  for (const part of typed.split(/;|,\s/).filter((text) => text.trim() !== '')) {
    const [, digits, price] = /^\s*(?:pack of\s+)?(\d{1,6})\s+(?:in stock\.?|for\s+(.+?))\s*$/i.exec(part) ?? [];
    const [count, amount] = [Number(digits), price === undefined ? 0 : parseQuantity(price, 'price')];
    if (digits === undefined || amount < 0 || (price !== undefined && (count === 0 || terms.pack)))
      throw new InputError(`${quoted(part)} was not understood. Give one pack, the stock or both, like “${EXAMPLE}”.`);
    if (price === undefined) terms = { ...terms, inStock: terms.inStock + count };
    else terms = { ...terms, pack: { count, amount, currency: currencyIn(price, currency) ?? currency } };
  }
  return terms;
}

/** A pack's price names its currency, so that it outlives a change of the project's. */
export function showTerms({ pack, inStock }: Terms): string {
  return [pack && `${pack.count} for ${pack.amount} ${pack.currency}`, inStock > 0 && `${inStock} in stock`]
    .filter(Boolean)
    .join('; ');
}

export interface Supply extends Terms {
  readonly line: string;
  readonly words: readonly string[];
}

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll(/(?<=\d)\s*x\s*(?=\d)/g, ' ')
    .match(/[\p{L}\d]+(?:\.\d+)?/gu) ?? [];

export function readSupplies(text: string, currency: string): { supplies: Supply[]; findings: Finding[] } {
  const supplies: Supply[] = [];
  const findings: Finding[] = [];
  for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
    const colon = line.lastIndexOf(':');
    try {
      if (colon < 1) throw new InputError(`Begin it with the thing’s name and a colon, like “Washer M4: ${EXAMPLE}”.`);
      supplies.push({ line, words: wordsIn(line.slice(0, colon)), ...readTerms(line.slice(colon + 1), currency) });
    } catch (error) {
      if (!isInputError(error)) throw error;
      const message = `The shopping list does not count ${quoted(line)}.`;
      findings.push({ severity: 'warning', parameter: suppliesParam.key, message, remedy: error.message });
    }
  }
  return { supplies, findings };
}

/** The line that says most about it, of those that name it and say nothing untrue of it. */
export function supplyFor(supplies: readonly Supply[], { name, detail }: Item): Supply | undefined {
  const described = wordsIn(`${name} ${detail}`);
  return supplies
    .filter(
      ({ words }) =>
        wordsIn(name).every((word) => words.includes(word)) && words.every((word) => described.includes(word)),
    )
    .toSorted((a, b) => b.words.length - a.words.length)[0];
}

/** The text with new terms for one item. Its name is followed by its size, so that other sizes are not counted with it. */
export function withTerms(text: string, item: Item, terms: Terms, currency: string): string {
  const old = supplyFor(readSupplies(text, currency).supplies, item)?.line;
  const name = old?.slice(0, old.lastIndexOf(':')) ?? `${item.name} ${item.detail.split(/[,;]\s/)[0]}`.trim();
  const others = text.split('\n').filter((line) => line !== old && line.trim() !== '');
  return [...others, ...(showTerms(terms) ? [`${name}: ${showTerms(terms)}`] : [])].join('\n');
}
