import { InputError } from '../../cad/base/input-error.ts';
import type { Changes, Field, StockSize, Value } from '../../cad/base/params/types.ts';
import { currencyIn, DOLLARS } from '../../cad/base/units/currency.ts';
import {
  currencyKey,
  currencyParam,
  holdsPrice,
  keepingCurrencies,
  typedCurrency,
} from '../../cad/model/money/currency.ts';
import { PROJECT, type Editing } from './editing.ts';

function usualCurrency(editing: Editing): string {
  return (editing.values()[currencyParam.key] as string | undefined) ?? DOLLARS;
}

/** The change to a field, together with the currency of a price that was typed into it. */
export function typedChanges(field: Field, text: string, value: Value, editing = PROJECT): Changes {
  if (!holdsPrice(field.control)) return { [field.key]: value };
  const currency = value === null ? {} : typedCurrency(field, text, usualCurrency(editing), value === field.resetTo);
  return { [field.key]: value, [currencyKey(field.key)]: null, ...currency };
}

export function resetChanges({ key, control }: Field): Changes {
  return { [key]: null, ...(holdsPrice(control) && { [currencyKey(key)]: null }) };
}

/** The sizes of one material share a currency, so a price in another is refused while others are listed. */
export function stockPriceChanges(
  field: Field,
  sizes: readonly StockSize[],
  index: number,
  price: number,
  text: string,
  editing = PROJECT,
): Changes {
  const priced = sizes.with(index, { ...sizes[index]!, price });
  if (!sizes.some((size, at) => at !== index && size.price !== undefined))
    return typedChanges(field, text, priced, editing);
  const shared = (editing.values()[currencyKey(field.key)] as string | undefined) ?? usualCurrency(editing);
  const typed = currencyIn(text, shared) ?? usualCurrency(editing);
  if (typed === shared) return { [field.key]: priced };
  throw new InputError(
    `The other sizes are priced in ${shared}, not ${typed}. Type “${price} ${shared}”, or clear their prices first.`,
  );
}

/** Prices that were typed earlier stay in the currency that they had. */
export function chooseCurrency(currency: string, editing: Editing): void {
  editing.change({ ...keepingCurrencies(editing.fields()), [currencyParam.key]: currency });
}
