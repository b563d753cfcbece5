import { InputError } from '../base/input-error.ts';
import type { AssemblyStep, Design, Hardware } from '../model/design/design.ts';
import { refuseUnknown } from './names.ts';
import type { Price } from './params.ts';

export type StepOptions = Partial<Omit<AssemblyStep, 'title' | 'text'>>;

/**
 * A step of the guide, in your own words. Steps are printed in the order that `build` returns them. Its picture shows
 * each piece whose `step` is its `id`, which is its title unless you say.
 */
export function step(title: string, text: string, options: StepOptions = {}): Pick<Design, 'steps'> {
  refuseUnknown(options, ['id', 'buildsOn', 'seenFrom', 'drawing', 'table', 'supplies'], 'A step’s options');
  return { steps: [{ id: title, buildsOn: [], ...options, title, text }] };
}

export type HardwareOptions = Partial<Omit<Hardware, 'name' | 'quantity' | 'unitPrice' | 'priceParameter'>>;

/** Something to buy, for the cost and the shopping list. `quantity` may be a fraction, as of a long spring. */
export function hardware(
  name: string,
  quantity: number,
  each: Price,
  options: HardwareOptions = {},
): Pick<Design, 'hardware'> {
  refuseUnknown(options, ['detail', 'cut', 'boxed'], 'The hardware’s options');
  if (!(quantity >= 0) || typeof each?.amount !== 'number') {
    throw new InputError(
      "Hardware needs a number and a parameter made by price(...), like hardware('M3 bolt', 4, boltPrice).",
    );
  }
  const item = { detail: '', ...options, name, quantity, unitPrice: each.amount, priceParameter: each.parameter };
  return { hardware: quantity > 0 ? [item] : [] };
}
