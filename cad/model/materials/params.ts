import { priceListParam } from './price-basis.ts';
import { layoutParams } from './spacing.ts';
import { laserParamsOf, type LaserParams } from './laser-params.ts';
import { paramGroup } from '../../base/params/define.ts';
import type { Param, StockSize, Values } from '../../base/params/types.ts';
import { CATALOGUE, type CatalogueEntry } from './catalogue.ts';
import { isOwnMaterial, ownEntry } from './own.ts';

/** $6.14 for 900 in²: all that the designers of War of the Roses recorded of their prices. */
const BLENDED_2010_PER_SQUARE_FOOT = (6.14 / 900) * 144;

/** The designers' first order gives the thickness and stock sizes of these. */
const ORDERED = new Set(['mdf-quarter', 'mdf-eighth', 'acrylic-red', 'acrylic-black']);

type NumberName = 'thickness' | 'kerf' | 'kerfY' | 'price' | 'spares' | 'margin' | 'gap' | 'density';

export type MaterialParams = Readonly<
  LaserParams &
    Record<NumberName, Param<number>> &
    Record<'stock' | 'offcuts', Param<readonly StockSize[]>> & { grainLock: Param<boolean> }
>;

function defineParams(entry: CatalogueEntry): MaterialParams {
  const key = (name: string): string => `materials.${entry.id}.${name}`;
  const group = paramGroup(entry.name);
  const given = ORDERED.has(entry.id);
  const thickness = paramGroup('Measured thickness').length(key('thickness'), {
    label: entry.name,
    help: 'What your calipers read. Measure in several places and take the greatest: sheets are rarely as thick as they are sold.',
    default: entry.nominalThickness,
    min: 1,
    max: entry.substance === 'hardwood' || isOwnMaterial(entry.id) ? 50 : 15,
    given,
  });
  const kerf = group.length(key('kerf'), {
    label: 'Kerf',
    help: 'The full width that the beam burns away; the fit test measures it. Use 0 if the laser’s software compensates.',
    default: entry.kerf,
    min: 0,
    max: 0.6,
  });
  return {
    thickness,
    kerf,
    kerfY: group.length(key('kerfY'), {
      label: 'Kerf, front to back',
      help: 'A diode’s spot is oblong. This is what it takes from sizes along the sheet’s depth; the other kerf is then for sizes along its width.',
      default: { follows: 'the kerf', value: (values) => values.get(kerf) },
      min: 0,
      max: 0.6,
      advanced: true,
    }),
    stock: group.stock(key('stock'), {
      label: 'Stock sizes',
      help: 'The sheets that you can buy, each with its price if you know it. The cheapest mix is chosen.',
      default: entry.stock,
      owned: false,
      given,
    }),
    price: group.price(key('pricePerSquareFoot'), {
      label: 'Price per ft²',
      help: 'Prices the stock sizes that have no price of their own.',
      default: {
        follows: 'the price list',
        value: (values) =>
          values.get(priceListParam) === '2010' ? BLENDED_2010_PER_SQUARE_FOOT : entry.pricePerSquareFoot,
      },
    }),
    offcuts: group.stock(key('offcuts'), {
      label: 'In stock: sheets and offcuts',
      help: 'What you already own. It costs nothing and is used first.',
      default: [],
      owned: true,
    }),
    spares: paramGroup('Layout').count(key('spares'), {
      label: `Spares in ${entry.name}`,
      help: 'Extra pieces of each part that is cut from this material.',
      default: 0,
      min: 0,
      max: 20,
      advanced: true,
    }),
    grainLock: group.toggle(key('grainLock'), {
      label: 'Lock the grain',
      help: 'Turns parts only end for end, so that the grain, along the stock’s width, runs the same way in all.',
      default: false,
      advanced: true,
    }),
    margin: group.length(key('margin'), {
      label: 'Margin',
      help: 'Left clear round the edge of this material’s sheets.',
      default: { follows: 'the layout’s margin', value: (values) => values.get(layoutParams.margin) },
      min: 0,
      max: 50,
      advanced: true,
    }),
    gap: group.length(key('gap'), {
      label: 'Gap between parts',
      help: 'Between the parts on this material’s sheets.',
      default: { follows: 'the layout’s gap', value: (values) => values.get(layoutParams.gap) },
      min: 0.2,
      max: 30,
      advanced: true,
    }),
    density: group.number(key('density'), 'density', {
      label: 'Density',
      help: 'Gives the mass of the parts.',
      default: entry.density,
      min: 20,
      max: 10_000,
      advanced: true,
    }),
    ...laserParamsOf(entry, thickness),
  };
}

export const MATERIAL_PARAMS: ReadonlyMap<string, MaterialParams> = new Map(
  CATALOGUE.map((entry) => [entry.id, defineParams(entry)]),
);

/** From the catalogue, or from the project's own description of it. */
export function entryOf(values: Values, id: string): CatalogueEntry {
  const entry = isOwnMaterial(id) ? ownEntry(values, id) : CATALOGUE.find((candidate) => candidate.id === id);
  if (!entry) throw new Error(`There is no material ${id} in the catalogue.`);
  return entry;
}

export function materialParamsOf(values: Values, id: string): MaterialParams {
  return MATERIAL_PARAMS.get(id) ?? defineParams(entryOf(values, id));
}

/** The id of the material that a parameter's key belongs to, if it belongs to one. */
export function materialInKey(key: string): string | undefined {
  return /^materials\.([^.]+)\./.exec(key)?.[1];
}
