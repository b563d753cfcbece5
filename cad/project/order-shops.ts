import { DOMParser } from '@xmldom/xmldom';
import { wordsOf } from '../base/tables/header.ts';
import type { RowProblem } from '../base/tables/read-table.ts';
import type { TextRecord } from '../base/tables/records.ts';
import { quoted } from '../base/text/suggest.ts';

// What online shops and forms put in their exports. Headings are matched in small letters, without punctuation.

const BOOKKEEPING =
  /\b(?:dates?|time|timestamp|at|price|amount|(?:sub)?total|tax|taxes|vat|discount|coupon|currency|fees?|sku|id|status|payment|paid|refund|refunded|billing|ship|shipping|shipped|delivery|postage|tracking|fulfill?ment|transaction|listings?|channel|token|score)\b/;
const FORM_STAMP =
  /^(?:timestamp|(?:start|completion|submission|submit) (?:time|date)|submitted(?: at| on)?)(?: utc)?$/;
const ADDRESS =
  /^(?:(?:ship|shipping|delivery|post|send|recipient|buyer|customer|your)(?: to)? )?(?:(?:full |first |last )?name|address|street|city|town|state|province|zip|zipcode|post(?:al)? ?code|country|e ?mail|phone|notes?)(?: ?\d| \d \d| address| number| code)?(?: shipping)?$/;
const PRODUCT = /^(?:(?:line ?item|item|product|listing)(?: name| title)?|products)$/;
const OPTIONS =
  /^(?:(?:line ?item|item|product) )?(?:variations?|variants?|options|properties|meta|attributes)(?: details| title| name)?$/;
const PERSONAL =
  /\b(?:personali[sz](?:ation|ed)|customi[sz]ations?|engrav(?:e|ed|ing)|inscription|custom (?:text|message)|wording)\b/;
const STATUS = /\b(?:status|cancell?ed at)$/;

const plain = (heading: string): string => wordsOf(heading).join(' ');

export const isBookkeeping = (heading: string): boolean => BOOKKEEPING.test(plain(heading));
export const isAddress = (heading: string): boolean => ADDRESS.test(plain(heading));
export const isPersonalisation = (heading: string): boolean =>
  PERSONAL.test(plain(heading)) && !/\b(?:price|fee|amount|total|id)\b/.test(plain(heading));

/** A shop has dozens of columns of its own. A form adds a few to the questions, which its owner wrote. */
export function exporterOf(headings: readonly string[]): 'shop' | 'form' | undefined {
  if (headings.some((heading) => FORM_STAMP.test(plain(heading)))) return 'form';
  const own = headings.filter(
    (heading) => isBookkeeping(heading) && !heading.includes('.') && !/^postage/i.test(heading),
  );
  const sells = headings.some((heading) => PRODUCT.test(plain(heading)) || OPTIONS.test(plain(heading)));
  return own.length >= (sells ? 2 : 4) ? 'shop' : undefined;
}

/** Some shops write an ampersand as `&amp;`. */
function unescaped(cell: string): string {
  const parser = new DOMParser({ onError: () => undefined });
  return cell.replaceAll(
    /&#?\w{2,8};/g,
    (entity) => parser.parseFromString(`<p>${entity}</p>`, 'text/html').documentElement?.textContent ?? entity,
  );
}

/** What the kit makes of a buyer's words. */
export interface Vocabulary {
  isSetting(heading: string): boolean;
  /** The heading and value of the one choice that has this option. */
  optionNamed(words: string): readonly [heading: string, value: string] | undefined;
}

type Pair = readonly [heading: string | undefined, value: string];

/** "Size: Large, Personalization: Tom, Jo: at last". In a buyer's own words, only a known setting begins a new pair. */
function pairsIn(cell: string, vocabulary: Vocabulary): Pair[] {
  const pairs: [heading: string | undefined, value: string][] = [];
  for (const piece of cell.replace(/^\[(.*)\]$/s, '$1').split(/(?=[,;|\n]| \/ )/)) {
    const bare = piece.replace(/^(?:[,;|\n]| \/ )/, '').trim();
    const [, heading, value = bare] = /^(\p{L}[^:=]{0,60}?)\s*[:=]\s*(.*)$/su.exec(bare) ?? [];
    const last = pairs.at(-1);
    const isWords = last?.[0] !== undefined && (isPersonalisation(last[0]) || /\btext\b/i.test(last[0]));
    const continues = heading === undefined ? last?.[0] !== undefined : isWords && !vocabulary.isSetting(heading);
    if (last && continues) last[1] += piece;
    else if (bare !== '') pairs.push([heading, value]);
  }
  return pairs.filter(([, value]) => !/^(?:not requested on this item\.?|default title)$/i.test(value));
}

export interface Unpacked {
  /** The table's own, and then one for each thing that buyers chose. */
  readonly headings: readonly string[];
  /** For a column that was added, the one that it came out of. */
  readonly sources: ReadonlyMap<number, number>;
  /** The columns that say what was bought. */
  readonly packed: readonly number[];
  readonly rows: readonly TextRecord[];
  readonly problems: readonly RowProblem[];
}

/** Shops keep all that a buyer chose in one cell, or after the product's name. This gives each choice a column. */
export function unpackChoices(
  own: readonly string[],
  records: readonly TextRecord[],
  vocabulary: Vocabulary,
  /** The columns that the user has given a use. */
  chosen: ReadonlySet<number>,
): Unpacked {
  const columnsLike = (pattern: RegExp): number[] => [...own.keys()].filter((at) => pattern.test(plain(own[at]!)));
  const [options, [product], statuses] = [columnsLike(OPTIONS), columnsLike(PRODUCT), columnsLike(STATUS)];
  const [headings, sources, problems] = [[...own], new Map<number, number>(), [] as RowProblem[]];
  let first: { name: string; line: number } | undefined;
  const rows = records.map(({ line, cells: raw }) => {
    const cells = own.map((_, at) => unescaped(raw[at] ?? ''));
    const refuse = (column: number, fault: string): void => {
      const message = `Line ${line}: ${fault}, or leave out the column ${quoted(own[column]!)}.`;
      if (!chosen.has(column)) problems.push({ line, message });
    };
    const add = (column: number, [given, words]: Pair): void => {
      const [heading, value] = given === undefined ? (vocabulary.optionNamed(words) ?? []) : [given, words];
      if (heading === undefined || value === undefined)
        return refuse(column, `${quoted(words)} is no option of this kit. Write it as the form does`);
      if (!headings.includes(heading, own.length)) sources.set(headings.push(heading) - 1, column);
      cells[headings.indexOf(heading, own.length)] = value.trim();
    };
    for (const column of options) for (const pair of pairsIn(cells[column]!, vocabulary)) add(column, pair);
    if (product !== undefined && cells[product]) {
      // Where the choices have a column of their own, a dash is only part of the product's name.
      const [, name = cells[product], variant = ''] =
        (options.length === 0 && /^(.+)\s[-–—]\s(.+)$/s.exec(cells[product])) || [];
      for (const pair of pairsIn(variant, vocabulary)) add(product, pair);
      first ??= { name, line };
      if (name !== first.name)
        refuse(
          product,
          `It is for ${quoted(name)}, but line ${first.line} is for ${quoted(first.name)}. Remove the rows that are not for this kit`,
        );
    }
    const withdrawn = statuses.find((at) =>
      own[at]!.endsWith(' at') ? cells[at] !== '' : /^(?:cancell?ed|refunded|voided|failed)$/i.test(cells[at]!),
    );
    if (withdrawn !== undefined) refuse(withdrawn, 'This order was cancelled or refunded. Remove the row');
    return { line, cells };
  });
  return { headings, sources, packed: [...options, ...(product === undefined ? [] : [product])], rows, problems };
}
