import { findUnit, MM_PER_INCH, UNITS, type LengthUnit, type Quantity } from './units.ts';
import type { Size } from '../geometry/types.ts';

/** At most `decimals` places, with no trailing zeros and no minus zero. The same in every locale. */
export function formatNumber(value: number, decimals = 3): string {
  return String(Number(value.toFixed(decimals)) + 0);
}

/** A length in the given unit, without the unit's name. */
export function bareLength(mm: number, units: LengthUnit = 'mm'): string {
  return units === 'in' ? formatNumber(mm / MM_PER_INCH, 3) : formatNumber(mm, 2);
}

export function formatLength(mm: number, units: LengthUnit = 'mm'): string {
  return `${bareLength(mm, units)} ${units}`;
}

export function formatSize({ width, height }: Size, units: LengthUnit = 'mm'): string {
  return `${bareLength(width, units)} × ${formatLength(height, units)}`;
}

/** With its unit, in a form that `parseQuantity` reads back. */
export function formatQuantity(value: number, quantity: Quantity, symbol = '', decimals = 4): string {
  const unit = findUnit(quantity, symbol) ?? UNITS[quantity][0];
  const space = unit.symbol === '' || unit.symbol === '°' ? '' : ' ';
  return formatNumber(value / unit.size, decimals) + space + unit.symbol;
}

const moneyFormats = new Map<string, Intl.NumberFormat>();

/** The same in every locale, and with no grouping, so that it reads back as it was shown. */
function moneyFormat(currency: string): Intl.NumberFormat {
  if (!moneyFormats.has(currency))
    moneyFormats.set(currency, new Intl.NumberFormat('en-US', { style: 'currency', currency, useGrouping: false }));
  return moneyFormats.get(currency)!;
}

export function formatMoney(amount: number, currency: string): string {
  return moneyFormat(currency).format(amount);
}

const coins = new Map<string, number>();

/** How many of a currency's smallest coin make one of it: 100 for dollars, 1 for yen. */
export function minorUnits(currency: string): number {
  if (!coins.has(currency)) coins.set(currency, 10 ** moneyFormat(currency).resolvedOptions().maximumFractionDigits!);
  return coins.get(currency)!;
}

/** To the nearest amount that can be paid. */
export function roundMoney(amount: number, currency: string): number {
  return Math.round(amount * minorUnits(currency)) / minorUnits(currency) + 0;
}

export function formatDuration(seconds: number): string {
  if (seconds < 59.5) return `${Math.round(seconds)} s`;
  if (seconds < 597) return `${formatNumber(seconds / 60, 1)} min`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 === 0 ? '' : ` ${minutes % 60} min`}`;
}

/** "1 sheet", "3 sheets". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
