import { InputError } from '../input-error.ts';
import { quoted } from '../text/suggest.ts';

/** For each currency, the other ways in which it is written. Several may share one. */
const SIGNS: Readonly<Record<string, string>> = {
  USD: '$ us$ dollar dollars',
  EUR: '€ euro euros',
  GBP: '£',
  CAD: '$ c$ ca$ dollar dollars',
  AUD: '$ a$ au$ dollar dollars',
  NZD: '$ nz$ dollar dollars',
  CHF: 'fr',
  SEK: 'kr',
  NOK: 'kr',
  DKK: 'kr',
  PLN: 'zł',
  CZK: 'kč',
  INR: '₹',
  CNY: '¥ cn¥',
  JPY: '¥ jp¥',
  BRL: 'r$',
  HKD: '$ hk$ dollar dollars',
  HUF: '',
  ILS: '₪',
  KRW: '₩',
  MXN: '$ mx$',
  PHP: '₱',
  RON: 'lei',
  RUB: '₽ руб',
  SGD: '$ s$ dollar dollars',
  THB: '฿',
  TRY: '₺',
  UAH: '₴ грн',
  VND: '₫',
  ZAR: '',
};

export const CURRENCIES = Object.keys(SIGNS);

/** The currency of every price that Siegeworks supplies. */
export const DOLLARS = 'USD';

const spellingsOf = (code: string): string[] => [code.toLowerCase(), ...SIGNS[code]!.split(' ').filter(Boolean)];
const WORDS = [...new Set(CURRENCIES.flatMap(spellingsOf))].filter((spelling) => /^\p{L}+$/u.test(spelling));
const SIGN = new RegExp(
  String.raw`(?:(?<!\p{L})\p{L}{1,2}(?=[$¥]))?\p{Sc}|(?<!\p{L})(?:${WORDS.join('|')})(?!\p{L})(?:\.(?!\d))?`,
  'giu',
);

export function withoutCurrency(text: string): string {
  return text.replaceAll(SIGN, '');
}

/**
 * The currency that a text names, if any. A sign that several share is `expected` where that is one of them, and
 * otherwise a plain $ is US dollars. Throws InputError for an unknown or doubtful sign, or for two currencies.
 */
export function currencyIn(text: string, expected = DOLLARS): string | undefined {
  const signs = [...new Set(text.normalize('NFKC').match(SIGN))];
  if (signs.length === 0) return undefined;
  const meanings = signs.map((sign) => {
    const codes = CURRENCIES.filter((code) => spellingsOf(code).includes(sign.toLowerCase().replace(/\.$/, '')));
    if (codes.length > 0) return codes;
    throw new InputError(`${quoted(sign)} is a currency that Siegeworks does not know. Convert the prices to another.`);
  });
  const codes = CURRENCIES.filter((code) => meanings.every((meaning) => meaning.includes(code)));
  if (codes.length === 0) {
    const names = new Set(
      meanings.map((meaning) => (meaning.includes(DOLLARS) && meaning[1] ? 'dollars' : meaning[0])),
    );
    throw new InputError(`It mixes ${[...names].map(String).sort().join(' and ')}. Give every price in one currency.`);
  }
  const code = codes.length === 1 ? codes[0] : [expected, DOLLARS].find((likely) => codes.includes(likely));
  if (code) return code;
  throw new InputError(
    `${quoted(signs[0]!)} may be ${codes.join(' or ')}. Write the code, or choose the currency first.`,
  );
}
