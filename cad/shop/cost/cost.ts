import type { Values } from '../../base/params/types.ts';
import { quoted } from '../../base/text/suggest.ts';
import { formatDuration, formatNumber, roundMoney } from '../../base/units/format.ts';
import type { LengthUnit } from '../../base/units/units.ts';
import type { Finding } from '../../model/design/finding.ts';
import { priceIn, readRates, type Money } from '../../model/money/exchange.ts';
import { at, hardwareLines, sheetLines, type Costed, type Unrounded } from './lines.ts';
import { costParams } from './params.ts';
import { roundToTotal } from './rounding.ts';
import { withPacksShared } from './shared-packs.ts';
import { readSupplies } from './supplies.ts';
import { sumsOf } from './totals.ts';
import type { Cost, CostLine } from './types.ts';

function filamentLine({ design, quantities }: Costed, values: Values): Unrounded {
  const grams = design.parts.reduce(
    (sum, part) =>
      sum + (part.kind === 'solid' && part.process === 'printed' ? part.mass * (quantities.get(part.name) ?? 0) : 0),
    0,
  );
  return {
    category: 'filament',
    name: 'Filament',
    detail: `${formatNumber(grams, 0)} g for the printed parts`,
    quantity: Math.ceil(grams) / 1000,
    unit: 'kg',
    ...at(priceIn(values, costParams.filamentPrice)),
    parameter: costParams.filamentPrice.key,
  };
}

function laserLine(seconds: number, values: Values): Unrounded {
  return {
    category: 'laser',
    name: 'Laser time',
    detail: `about ${formatDuration(seconds)}`,
    quantity: Math.round(seconds / 3.6) / 1000,
    unit: 'h',
    ...at(priceIn(values, costParams.laserRate)),
    parameter: costParams.laserRate.key,
  };
}

function basisOf(values: Values, lines: readonly CostLine[], unconverted: readonly Money[]): string {
  const list =
    values.get(costParams.priceList) === '2010'
      ? 'Sheets are at the designers’ 2010 blended rate in US dollars'
      : 'An estimate: prices are today’s rough retail in US dollars';
  const rates = lines.some(({ convertedFrom }) => convertedFrom)
    ? ` Converted at ${values.get(costParams.rates)}.`
    : '';
  const apart = unconverted.length > 0 ? ' Currencies that have no exchange rate are not added together.' : '';
  return `${list}, except where you have typed your own.${rates}${apart}`;
}

/** The lines of each currency add up to their own rounded total. */
function withAmounts(unrounded: readonly Unrounded[]): CostLine[] {
  const amounts = new Map<Unrounded, number>();
  for (const currency of new Set(unrounded.map((line) => line.currency))) {
    const lines = unrounded.filter((line) => line.currency === currency);
    const exact = lines.map((line) => line.quantity * line.unitPrice);
    roundToTotal(exact, currency).forEach((amount, i) => amounts.set(lines[i]!, amount));
  }
  return unrounded.map((line) => {
    const amount = amounts.get(line)!;
    const isAsUsed = line.toPay === undefined || !(line.packs ?? line.inStock ?? line.fromEarlierPack);
    return { ...line, amount, toPay: isAsUsed ? amount : roundMoney(line.toPay!, line.currency) };
  });
}

export function costOf(costed: Costed, values: Values, units: LengthUnit): Cost {
  const { design, layout, quantities, laserSeconds, kits } = costed;
  const laser = laserLine(laserSeconds, values);
  const rounded = withAmounts(
    [
      ...withPacksShared(sheetLines(costed, values, units), values),
      ...hardwareLines(costed, values),
      filamentLine(costed, values),
      ...(laser.unitPrice > 0 ? [laser] : []),
    ].filter((line) => line.quantity > 0),
  );
  const [main, ...unconverted] = sumsOf(rounded, values.get(costParams.currency));
  const { amount: total, currency } = main!;
  const lines = rounded.map((line) => (line.unitPrice === 0 ? { ...line, currency } : line));
  const sum = (shareOf: (line: CostLine) => number): number =>
    roundMoney(
      lines.reduce((soFar, line) => soFar + (line.currency === currency ? line.amount * shareOf(line) : 0), 0),
      currency,
    );
  const subtotal = (...categories: CostLine['category'][]): number =>
    sum(({ category }) => Number(categories.includes(category)));
  const toCut = design.parts.reduce(
    (count, part) => count + (part.kind === 'flat' ? (quantities.get(part.name) ?? 0) : 0),
    0,
  );
  return {
    currency,
    unconverted,
    isComplete: layout.sheets.reduce((count, { placements }) => count + placements.length, 0) >= toCut,
    basis: basisOf(values, lines, unconverted),
    lines,
    sheets: subtotal('sheets'),
    used: sum(({ stock }) => stock?.used ?? 0),
    hardware: subtotal('hardware', 'filament'),
    filament: subtotal('filament'),
    machine: subtotal('laser'),
    total,
    toPay: sumsOf(
      lines.map((line) => ({ amount: line.toPay, currency: line.currency })),
      currency,
    ),
    kits,
    perKit: roundMoney(total / kits, currency),
    stockArea: layout.purchases.reduce((area, { width, height, owned }) => area + (owned ? 0 : width * height), 0),
  };
}

/** Exchange rates, packs and stock that could not be read. */
export function rateFindings(values: Values): Finding[] {
  const rates = readRates(values.get(costParams.rates)).unreadable.map((entry): Finding => ({
    severity: 'warning',
    parameter: costParams.rates.key,
    message: `${quoted(entry)} is not an exchange rate, so it converts nothing.`,
    remedy: 'Write it with two currency codes, like “1 USD = 0.92 EUR”.',
  }));
  return [...rates, ...readSupplies(values.get(costParams.supplies), values.get(costParams.currency)).findings];
}
