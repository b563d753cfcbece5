import type { Size } from '../../base/geometry/types.ts';
import type { Money } from '../../model/money/exchange.ts';

export interface CostLine {
  readonly category: 'sheets' | 'hardware' | 'filament' | 'laser';
  readonly name: string;
  readonly detail: string;
  readonly quantity: number;
  readonly unit: string;
  readonly unitPrice: number;
  /** Of the price and the amount. */
  readonly currency: string;
  /** The currency that the price was given in, where the user's rate has converted it. */
  readonly convertedFrom?: string;
  /** What the job uses, in whole cents' worth; the lines add up to the total exactly. */
  readonly amount: number;
  /** At the shop: for whole packs, and not for what is in stock. */
  readonly toPay: number;
  /** How many packs to buy, how many are in each, and the price of each. */
  readonly packs?: { readonly count: number; readonly of: number; readonly price: number };
  /** How much of the quantity is left over in a pack that an earlier line buys. */
  readonly fromEarlierPack?: number;
  /** How much of the quantity the workshop already has. */
  readonly inStock?: number;
  /** The key of the parameter that holds its price. */
  readonly parameter: string;
  /** For sheets. `used` is the share of their area that the parts cover, from 0 to 1, and `entry` their place in the material's list. */
  readonly stock?: Size & {
    readonly material: string;
    readonly owned: boolean;
    readonly entry: number;
    readonly used: number;
  };
}

/** Its sums cover the lines in `currency`. Lines in any other are summed apart, in `unconverted`. */
export interface Cost {
  /** The project's, unless nothing is priced in that. */
  readonly currency: string;
  /** To pay besides `total`, in currencies that have no exchange rate. */
  readonly unconverted: readonly Money[];
  /** False while some parts are on no sheet, so that the real cost is higher. */
  readonly isComplete: boolean;
  /** Where the prices come from, in words. */
  readonly basis: string;
  readonly lines: readonly CostLine[];
  /** Whole sheets bought. */
  readonly sheets: number;
  /** The parts' share of `sheets`. */
  readonly used: number;
  /** Bought items and filament. */
  readonly hardware: number;
  /** The part of `hardware` that is filament. */
  readonly filament: number;
  readonly machine: number;
  /** What the job uses. */
  readonly total: number;
  /** At the shop, with a sum for each currency. */
  readonly toPay: readonly Money[];
  readonly kits: number;
  readonly perKit: number;
  /** Of stock bought, in mm². */
  readonly stockArea: number;
}
