import { findUnit, tidy, type Quantity } from '../base/units/units.ts';

/** Millimetres in a metre, and grams in a kilogram. Settings and the board are in mm; stroke and flight are in SI. */
export const MILLI = 1000;
export const GRAVITY = 9.80665;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** A published value, in its quantity's base unit. */
export function fromUnit(value: number, quantity: Quantity, symbol: string): number {
  const unit = findUnit(quantity, symbol);
  if (!unit) throw new Error(`${symbol} is no unit of ${quantity}`);
  return tidy(value * unit.size);
}
