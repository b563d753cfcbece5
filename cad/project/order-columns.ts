import { InputError } from '../base/input-error.ts';
import type { Param, Values } from '../base/params/types.ts';
import { NO_COLUMN } from '../base/tables/choices.ts';
import { wordsOf } from '../base/tables/header.ts';
import { didYouMean, quoted } from '../base/text/suggest.ts';
import { findUnit } from '../base/units/units.ts';
import { costParams } from '../shop/cost/params.ts';
import { canDifferByOrder, headingOf } from './order-params.ts';
import { isAddress, isBookkeeping, isPersonalisation, type Vocabulary } from './order-shops.ts';

export const ORDER_NAME = 'order';
export const ORDER_NOTE = 'note';

/** Of a shop's column that says what was bought, and whose contents are given columns of their own. */
export const ORDER_CHOICES = 'choices';

/** Rows that share one of these are the lines of one order. */
const NUMBERS = ['order id', 'order number', 'order no', 'receipt id', 'sales record number'];
/** The likeliest first. Where a table has two of these, the others are notes. */
const NAMES = [
  'order',
  'order name',
  ...NUMBERS,
  ...['customer', 'team', 'student'].flatMap((who) => [who, `${who} name`]),
  'your name',
  'name',
  'full name',
  'buyer',
];
const NOTES = ['comment', 'comments', 'remarks', 'buyer note', 'message from buyer', 'special instructions'];
const QUANTITIES = [
  ...['quantity', 'qty'].flatMap((word) => ['', 'item ', 'lineitem ', 'line item ', 'product '].map((of) => of + word)),
  ...['kits', 'sets', 'copies'].flatMap((what) => [what, `how many ${what}`, `number of ${what}`]),
  ...['', ' would you like', ' do you want'].map((rest) => `how many${rest}`),
  'quantity purchased',
  'quantity ordered',
  'number of items',
];
const BRACKETED = /\s*[([]([^)\]]*)[)\]]\s*$/;

/** What a column of the table of orders is for. */
export interface OrderColumn {
  readonly heading: string;
  /** A parameter's key, `order`, `note`, `choices` or `none`. Absent while it is not understood. */
  readonly use?: string;
  /** Of its bare numbers, where its heading names one. */
  readonly unit?: string;
  /** Whether it was left out unasked, as a shop's or a form's own. */
  readonly isIgnored?: boolean;
  /** Why it has no use. */
  readonly problem?: string;
}

export const isSettingUse = (use: string): boolean => ![ORDER_NAME, ORDER_NOTE, ORDER_CHOICES, NO_COLUMN].includes(use);

const plain = (text: string): string => wordsOf(text).join(' ');

/** The ways that a column's heading may name a parameter, the surest first. */
const SPELLINGS: readonly ((param: Param) => string[])[] = [
  ({ key }) => [key],
  ({ group, label }) => [`${group} ${label}`, `${label} ${group}`],
  ({ key, label }) => [label, ...(key === costParams.kits.key ? QUANTITIES : [])],
  ({ key }) => [key.replace(/.*\./, '')],
];

export class OrderHeadings implements Vocabulary {
  private readonly params: readonly Param[];
  private readonly values: Values;
  private readonly spelt: Map<string, Param[]>[];

  constructor(params: readonly Param[], values: Values) {
    this.params = params;
    this.values = values;
    this.spelt = SPELLINGS.map((spell) => {
      const named = new Map<string, Param[]>();
      for (const param of params) {
        for (const words of new Set(spell(param).map(plain))) named.set(words, [...(named.get(words) ?? []), param]);
      }
      return named;
    });
  }

  private candidates(heading: string): Param[] {
    const exact = this.params.filter(({ key }) => key.toLowerCase() === heading.toLowerCase());
    const found = [heading, heading.replace(BRACKETED, '')].flatMap((text) =>
      this.spelt.map((named) => named.get(plain(text)) ?? []),
    );
    const personal = isPersonalisation(heading) ? this.personalTexts() : [];
    return [exact, ...found, personal].find((named) => named.length > 0) ?? [];
  }

  /** Where a buyer's own words could go. */
  private personalTexts(): Param[] {
    const texts = this.params.filter(
      (param) => param.control.kind === 'text' && !param.advanced && canDifferByOrder(param),
    );
    const own = texts.filter(({ key }) => !key.startsWith('box.'));
    const likeliest = [
      own.filter(({ label }) => label === 'Text'),
      own.filter(({ key }) => !key.startsWith('contents.')),
    ];
    return likeliest.find((some) => some.length > 0) ?? texts.filter(({ key }) => key === 'box.title');
  }

  isSetting(heading: string): boolean {
    return this.candidates(heading).some(canDifferByOrder);
  }

  optionNamed(words: string): [heading: string, value: string] | undefined {
    const found = this.params
      .filter(canDifferByOrder)
      .flatMap((param) =>
        (param.control.kind === 'choice' ? param.control.options : [])
          .filter(({ value, label }) =>
            [value, label, label.split(':')[0]!].some((name) => plain(name) === plain(words)),
          )
          .map(({ value }) => ({ param, value })),
      );
    const [option, rival] =
      found.length > 1 ? found.filter(({ param }) => param.applies?.(this.values) ?? true) : found;
    return option && !rival ? [headingOf(option.param, this.params), option.value] : undefined;
  }

  isOrderNumber(heading: string): boolean {
    return NUMBERS.includes(plain(heading));
  }

  private isNote(heading: string): boolean {
    return NOTES.includes(plain(heading)) || isAddress(heading) || this.nameRank(heading) >= 0;
  }

  /** Whether a column of an export is of no use in making the order. Its “Title” or “Currency” is not our setting. */
  isNeedless(heading: string, exporter: 'shop' | 'form'): boolean {
    if (this.params.some(({ key }) => key === heading) || isPersonalisation(heading)) return false;
    if (this.isNote(heading)) return false;
    if (isBookkeeping(heading.replace(BRACKETED, ''))) return exporter === 'shop' || !this.isSetting(heading);
    return exporter === 'shop' && !this.isSetting(heading) && !/\b(?:quantity|qty|text|colou?r)\b/.test(plain(heading));
  }

  nameRank(heading: string): number {
    return NAMES.indexOf(plain(heading));
  }

  isKnown(heading: string): boolean {
    return this.isNote(heading) || this.candidates(heading).length > 0;
  }

  /** Throws InputError unless the words name one parameter that may differ by order. */
  paramNamed(words: string): Param {
    const candidates = this.candidates(words);
    const allowed = candidates.filter(canDifferByOrder);
    const inUse = allowed.filter((param) => param.applies?.(this.values) ?? true);
    const [param, rival] = inUse.length === 1 ? inUse : allowed;
    if (param && !rival) return param;
    if (param) {
      const headings = allowed.map((each) => quoted(headingOf(each, this.params)));
      throw new InputError(`The column ${quoted(words)} could be ${headings.join(' or ')}. Say which.`);
    }
    if (candidates.length > 0) {
      throw new InputError(
        `The column ${quoted(words)} is the same for the whole job. Set it in the project, and leave the column out.`,
      );
    }
    const known = this.params
      .filter(canDifferByOrder)
      .map((each) => (words.includes('.') ? each.key : headingOf(each, this.params)));
    throw new InputError(
      `The column ${quoted(words)} is no setting of this kit.${didYouMean(words, known)} Say what it is for, or leave it out.`,
    );
  }

  /** `chosen` is the use that the user gave it. */
  columnOf(heading: string, chosen: string | undefined): OrderColumn {
    if (chosen !== undefined && !isSettingUse(chosen)) return { heading, use: chosen };
    if (chosen === undefined && this.isNote(heading) && !this.isSetting(heading)) return { heading, use: ORDER_NOTE };
    const { key, control } = this.paramNamed(chosen ?? heading);
    const bracketed = BRACKETED.exec(heading)?.[1];
    if (bracketed === undefined || control.kind !== 'number') return { heading, use: key };
    // A currency is read with each price, as a unit is with each number.
    const unit = control.quantity === 'price' ? bracketed : findUnit(control.quantity, bracketed)?.symbol;
    if (unit !== undefined) return { heading, use: key, unit };
    if (control.quantity === 'count' || this.params.some(({ label }) => label === heading))
      return { heading, use: key };
    throw new InputError(
      `The column ${quoted(heading)} has ${quoted(bracketed)} where its unit should be. Name another unit there.`,
    );
  }
}
