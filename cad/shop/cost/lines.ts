import { areaOf } from '../../base/geometry/measure.ts';
import type { Param, StockSize, Values } from '../../base/params/types.ts';
import { DOLLARS } from '../../base/units/currency.ts';
import { formatSize, plural } from '../../base/units/format.ts';
import type { LengthUnit } from '../../base/units/units.ts';
import type { Design } from '../../model/design/design.ts';
import { materialKey, materialOf } from '../../model/materials/material.ts';
import { materialParamsOf } from '../../model/materials/params.ts';
import { priceOfStock } from '../../model/materials/stock-prices.ts';
import { converted, priced, type Price } from '../../model/money/exchange.ts';
import type { Layout, Purchase } from '../stock/types.ts';
import { cheapestBuy, isSameSize } from './packs.ts';
import { costParams } from './params.ts';
import { readSupplies, supplyFor, type Supply } from './supplies.ts';
import type { CostLine } from './types.ts';

export type Unrounded = Omit<CostLine, 'amount' | 'toPay'> & { readonly toPay?: number };

export interface Costed {
  readonly design: Design;
  readonly layout: Layout;
  readonly quantities: ReadonlyMap<string, number>;
  readonly laserSeconds: number;
  readonly kits: number;
  readonly params: readonly Param[];
}

export function at({ amount, currency, from }: Price): Pick<CostLine, 'unitPrice' | 'currency' | 'convertedFrom'> {
  return { unitPrice: amount, currency, ...(from && { convertedFrom: from }) };
}

/** Sheets of one size that come from one entry in their material's list, or from none. */
interface Share extends Pick<Unrounded, 'quantity' | 'packs' | 'toPay'> {
  readonly entry: number;
  readonly price: Price;
}

/** A size may be listed twice, at two prices or singly and by the pack. */
function sharesOf(alike: readonly Purchase[], values: Values): Share[] {
  const first = alike[0]!;
  const params = materialParamsOf(values, first.material);
  const offers = values
    .get(params.stock)
    .map((size: StockSize, entry) => ({ size, entry, price: priceOfStock(values, params, size) }))
    .filter(({ size }) => !first.owned && isSameSize(size, first));
  if (!offers.some(({ size }) => size.pack)) {
    return [...new Set(alike.map(({ price }) => price))].map((amount) => ({
      entry: -1,
      price: { amount, currency: values.get(costParams.currency) },
      ...offers.filter(({ price }) => price.amount === amount).map(({ entry, price }) => ({ entry, price }))[0],
      quantity: alike.filter(({ price }) => price === amount).length,
    }));
  }
  const cheapestFirst = offers.toSorted((a, b) => a.price.amount - b.price.amount);
  const { bought } = cheapestBuy(
    cheapestFirst.map(({ size, price }) => ({ ...size, price: price.amount })),
    alike.length,
  );
  let left = alike.length;
  return cheapestFirst.map(({ size: { pack }, entry, price }, index) => {
    const quantity = Math.min(left, bought[index]!);
    left -= quantity;
    const packs = pack && { count: bought[index]! / pack, of: pack, price: pack * price.amount };
    return { entry, price, quantity, ...(packs && { packs, toPay: packs.count * packs.price }) };
  });
}

export function sheetLines({ design, layout }: Costed, values: Values, units: LengthUnit): Unrounded[] {
  const areas = new Map(design.parts.map((part) => [part.name, part.kind === 'flat' ? areaOf(part) : 0]));
  const covered = layout.purchases.map(() => 0);
  for (const { purchase, placements } of layout.sheets) {
    for (const { part } of placements) covered[purchase]! += areas.get(part) ?? 0;
  }
  const cutInto = new Set(layout.sheets.filter(({ cut }) => cut).map(({ purchase }) => layout.purchases[purchase]));
  const groups = new Map<string, { alike: Purchase[]; area: number }>();
  layout.purchases.forEach((purchase, index) => {
    const key = [purchase.material, purchase.width, purchase.height, purchase.owned, purchase.outline].join();
    const { alike = [], area = 0 } = groups.get(key) ?? {};
    groups.set(key, { alike: [...alike, purchase], area: area + covered[index]! });
  });
  return [...groups.values()].flatMap(({ alike, area }) => {
    const { material, width, height, owned, outline } = alike[0]!;
    const used = area / (alike.length * (outline ? areaOf({ outline, holes: [] }) : width * height));
    const cut = alike.filter((purchase) => cutInto.has(purchase)).length;
    return sharesOf(alike, values).map(({ entry, price, ...share }, index): Unrounded => ({
      category: 'sheets',
      name: materialOf(values, material).name,
      detail:
        formatSize({ width, height }, units) +
        (owned && outline ? ', your offcut' : '') +
        (cut > 0 && index === 0 ? `, ${cut} cut already` : ''),
      ...share,
      unit: 'sheet',
      ...at(price),
      ...(owned && { inStock: share.quantity }),
      parameter: materialKey({ id: material }, owned ? 'offcuts' : 'stock'),
      stock: { material, width, height, owned, entry, used },
    }));
  });
}

/** Our estimate for one is no offer: beside a pack, it counts only where the user has typed it. */
function buying(
  needed: number,
  single: Price,
  isTyped: boolean,
  supply: Supply | undefined,
  values: Values,
): Partial<Unrounded> {
  if (!supply?.pack) return { toPay: needed * single.amount };
  const { count: of } = supply.pack;
  const pack = converted(values, supply.pack);
  const singly = isTyped && single.currency === pack.currency ? [{ price: single.amount }] : [];
  const { cost, bought } = cheapestBuy([{ price: pack.amount / of, pack: of }, ...singly], needed);
  const [inPacks = 0, singles = 0] = bought;
  const each =
    singles === 0 ? pack.amount / of : (singles * single.amount + ((needed - singles) * pack.amount) / of) / needed;
  return {
    ...at({ ...pack, amount: each }),
    toPay: cost,
    ...(inPacks > 0 && { packs: { count: inPacks / of, of, price: pack.amount } }),
  };
}

export function hardwareLines({ design, kits, params }: Costed, values: Values): Unrounded[] {
  const { supplies } = readSupplies(values.get(costParams.supplies), values.get(costParams.currency));
  const shelf = new Map(supplies.map((supply) => [supply, supply.inStock]));
  return design.hardware.map((item) => {
    const { name, cut, unitPrice, priceParameter } = item;
    const quantity = Math.ceil(item.quantity * kits - 1e-9);
    const param = params.find(({ key }) => key === priceParameter);
    const price = param
      ? priced(values, param, unitPrice)
      : converted(values, { amount: unitPrice, currency: DOLLARS });
    const supply = supplyFor(supplies, item);
    const inStock = supply ? Math.min(quantity, shelf.get(supply)!) : 0;
    if (supply) shelf.set(supply, shelf.get(supply)! - inStock);
    return {
      category: 'hardware',
      name,
      detail: cut ? `${item.detail}; cut ${plural(Math.round(cut.count * kits), 'piece')} of ${cut.size}` : item.detail,
      quantity,
      unit: 'each',
      ...at(price),
      parameter: priceParameter,
      ...(inStock > 0 && { inStock }),
      ...(supply && buying(quantity - inStock, price, param !== undefined && values.isSet(param), supply, values)),
    };
  });
}
