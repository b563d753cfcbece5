import { minorUnits } from '../../base/units/format.ts';

/** Rounds the total once, to the currency's smallest coin, and shares the coins among the amounts by largest remainder. */
export function roundToTotal(amounts: readonly number[], currency: string): number[] {
  const perUnit = minorUnits(currency);
  // Millionths of a cent absorb the error of binary fractions, by which 3.53 is a little under 353 cents.
  const exact = amounts.map((amount) => Math.round(amount * perUnit * 1e6) / 1e6);
  const coins = exact.map(Math.floor);
  const remainders = exact.map((amount, index) => ({ index, remainder: amount - Math.floor(amount) }));
  const spare = Math.round(remainders.reduce((sum, { remainder }) => sum + remainder, 1e-9));
  for (const { index } of remainders.toSorted((a, b) => b.remainder - a.remainder).slice(0, spare)) coins[index]!++;
  return coins.map((count) => count / perUnit);
}
