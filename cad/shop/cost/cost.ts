import { areaOf } from '../../base/geometry/measure.ts';
import type { Layout, Purchase } from '../stock/types.ts';
import { materialKey, materialOf } from '../../model/materials/material.ts';
import type { Design, Hardware } from '../../model/design/design.ts';
import type { Param, StockSize, Values } from '../../base/params/types.ts';
import { formatDuration, formatNumber, formatSize, plural, roundMoney } from '../../base/units/format.ts';
import type { LengthUnit } from '../../base/units/units.ts';
import { roundToTotal } from './rounding.ts';
import { costParams } from './params.ts';
import type { Cost, CostLine } from './types.ts';
import type { Finding } from '../../model/design/finding.ts';
import { quoted } from '../../base/text/suggest.ts';
import { DOLLARS } from '../../base/units/currency.ts';
import { materialParamsOf } from '../../model/materials/params.ts';
import { priceOfStock } from '../../model/materials/stock-prices.ts';
import { converted, priced, priceIn, readRates, type Money, type Price } from '../../model/money/exchange.ts';
import { sumsOf } from './totals.ts';

type Unrounded = Omit<CostLine, 'amount'>;
type Costed = {
  readonly design: Design;
  readonly layout: Layout;
  readonly quantities: ReadonlyMap<string, number>;
  readonly laserSeconds: number;
  readonly kits: number;
  readonly params: readonly Param[];
};

function at({ amount, currency, from }: Price): Pick<CostLine, 'unitPrice' | 'currency' | 'convertedFrom'> {
  return { unitPrice: amount, currency, ...(from && { convertedFrom: from }) };
}

/** The place in the material's list of the size that is bought, or -1. A size may be listed twice, at two prices. */
function entryBought(values: Values, { material, width, height, price, owned }: Purchase): number {
  const params = materialParamsOf(values, material);
  const isIt = (size: StockSize): boolean =>
    size.width === width && size.height === height && priceOfStock(values, params, size).amount === price;
  return owned ? -1 : values.get(params.stock).findIndex(isIt);
}

function sheetLines({ design, layout }: Costed, values: Values, units: LengthUnit): Unrounded[] {
  const areas = new Map(design.parts.map((part) => [part.name, part.kind === 'flat' ? areaOf(part) : 0]));
  const covered = layout.purchases.map(() => 0);
  for (const { purchase, placements } of layout.sheets) {
    for (const { part } of placements) covered[purchase]! += areas.get(part) ?? 0;
  }
  const alike = new Map<string, { purchase: Purchase; quantity: number; area: number }>();
  layout.purchases.forEach((purchase, index) => {
    const key = [
      purchase.material,
      purchase.width,
      purchase.height,
      purchase.price,
      purchase.owned,
      purchase.outline,
    ].join();
    const { quantity = 0, area = 0 } = alike.get(key) ?? {};
    alike.set(key, { purchase, quantity: quantity + 1, area: area + covered[index]! });
  });
  return [...alike.values()].map(({ purchase, quantity, area }) => {
    const { material, width, height, owned, outline } = purchase;
    const whole = outline ? areaOf({ outline, holes: [] }) : width * height;
    const params = materialParamsOf(values, material);
    const entry = entryBought(values, purchase);
    const size = values.get(params.stock)[entry];
    return {
      category: 'sheets',
      name: materialOf(values, material).name,
      detail: formatSize({ width, height }, units) + (owned ? ', your offcut' : ''),
      quantity,
      unit: 'sheet',
      ...at(
        size
          ? priceOfStock(values, params, size)
          : { amount: purchase.price, currency: values.get(costParams.currency) },
      ),
      parameter: materialKey({ id: material }, owned ? 'offcuts' : 'stock'),
      stock: { material, width, height, owned, entry, used: area / (quantity * whole) },
    };
  });
}

function hardwareLine(item: Hardware, { kits, params }: Costed, values: Values): Unrounded {
  const { name, cut, quantity, unitPrice, priceParameter } = item;
  const detail = cut
    ? `${item.detail}; cut ${plural(Math.round(cut.count * kits), 'piece')} of ${cut.size}`
    : item.detail;
  const bought = Math.ceil(quantity * kits - 1e-9);
  const param = params.find(({ key }) => key === priceParameter);
  const price = param ? priced(values, param, unitPrice) : converted(values, { amount: unitPrice, currency: DOLLARS });
  return {
    category: 'hardware',
    name,
    detail,
    quantity: bought,
    unit: 'each',
    ...at(price),
    parameter: priceParameter,
  };
}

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
  return unrounded.map((line) => ({ ...line, amount: amounts.get(line)! }));
}

export function costOf(costed: Costed, values: Values, units: LengthUnit): Cost {
  const { design, layout, quantities, laserSeconds, kits } = costed;
  const laser = laserLine(laserSeconds, values);
  const rounded = withAmounts(
    [
      ...sheetLines(costed, values, units),
      ...design.hardware.map((item) => hardwareLine(item, costed, values)),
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
    kits,
    perKit: roundMoney(total / kits, currency),
    stockArea: layout.purchases.reduce((area, { width, height, owned }) => area + (owned ? 0 : width * height), 0),
  };
}

export function rateFindings(values: Values): Finding[] {
  return readRates(values.get(costParams.rates)).unreadable.map((entry) => ({
    severity: 'warning',
    parameter: costParams.rates.key,
    message: `${quoted(entry)} is not an exchange rate, so it converts nothing.`,
    remedy: 'Write it with two currency codes, like “1 USD = 0.92 EUR”.',
  }));
}
