import { sameValue } from '../../base/params/values.ts';
import type { Changes } from '../../base/params/types.ts';
import { DOLLARS } from '../../base/units/currency.ts';
import { currencyKey, currencyParam } from '../../model/money/currency.ts';

/** Whose a parameter is: one laser's, the whole workshop's, or the design's. */
export type Owner = 'laser' | 'workshop' | 'design';

const LASERS =
  /^(?:machine\.\w+|materials\.[^.]+\.(?:kerfY?|\w+(?:Speed|Power|Passes)|tested\w+|fitTest|fit\.\w+)|fit\.(?:press|pressAcrylic|slip)|time\.\w+|cost\.laserRate)$/;
const WORKSHOPS =
  /^(?:materials\.[^.]+\.(?!spares)\w+|fit\.\w+|cost\.(?:currency|rates|supplies)|quote\.(?!customer)\w+)$/;
const PRICE =
  /(?:\.price|Price|^materials\.[^.]+\.(?:stock|pricePerSquareFoot)|^cost\.laserRate|^quote\.(?:labourRate|fixedFee|postage))$/;

/** The key of the price whose currency this key holds, or else the key itself. */
export function priceKey(key: string): string {
  return key.replace(/Currency$/, '');
}

export function isPrice(key: string): boolean {
  return PRICE.test(key);
}

export function ownerOf(key: string): Owner {
  const price = priceKey(key);
  if (LASERS.test(price)) return 'laser';
  return WORKSHOPS.test(price) || isPrice(price) ? 'workshop' : 'design';
}

/** Where a laser keeps the fit, such as `fit.slip`, that was found for one material. */
export function materialFitKey(material: string, fitKey: string): string {
  return `materials.${material}.${fitKey}`;
}

export function isMaterialFit(key: string): boolean {
  return key.includes('.fit.');
}

export function only(values: Changes, isKept: (key: string) => boolean): Changes {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== null && isKept(key)));
}

export function resetsOf(keys: readonly string[]): Changes {
  return Object.fromEntries(keys.map((key) => [key, null]));
}

export function keysThatDiffer(a: Changes, b: Changes): string[] {
  return Object.keys({ ...a, ...b }).filter((key) => !sameValue(a[key] ?? null, b[key] ?? null));
}

export function changesBetween(from: Changes, to: Changes): Changes {
  return Object.fromEntries(keysThatDiffer(from, to).map((key) => [key, to[key] ?? null]));
}

export function currencyOfPrice(values: Changes, key: string): string {
  return (values[currencyKey(key)] ?? values[currencyParam.key] ?? DOLLARS) as string;
}

/** Some of the values, in which each price names its currency, so that it means the same in another project. */
export function portable(values: Changes, isKept: (key: string) => boolean): Changes {
  const kept = only(values, isKept);
  const currencies = Object.keys(kept)
    .filter(isPrice)
    .map((key) => [currencyKey(key), currencyOfPrice(values, key)] as const);
  return { ...kept, ...Object.fromEntries(currencies) };
}
