import { boundsOf } from '../../base/geometry/measure.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import type { Job } from '../../model/design/job.ts';
import type { StockSize } from '../../base/params/types.ts';
import type { Cutting } from '../kerf/cuttings.ts';
import { hasBackMarks } from '../../model/design/part.ts';
import { hasGrain } from './grain.ts';
import { PIN_MARGIN } from './pins.ts';
import type { NestJob } from './types.ts';
import type { Machine } from '../../model/machines/machine.ts';

/** Large enough for the pieces one above another, to the next 10 mm. */
function scrapFor(items: NestJob['items'], margin: number, gap: number): StockSize {
  const sizes = items.map(({ outline }) => boundsOf(outline));
  const side = (length: number): number => 10 * Math.ceil((length + 2 * margin + 1) / 10);
  return {
    width: side(Math.max(0, ...sizes.map(({ width }) => width))),
    height: side(sizes.reduce((sum, { height }) => sum + height + gap, -gap)),
  };
}

/** A kept offcut has the size of the sheet that it was, so a size that matches one means that, holes and all. */
function offcutsNamed(job: Job, { id, offcuts }: ShopMaterial): readonly StockSize[] | undefined {
  const named = job.kind === 'recut' ? job.offcut : undefined;
  if (!named) return undefined;
  if (named.material !== undefined) return named.material === id ? [{ ...named, count: 1 }] : undefined;
  const isSize = (a: number, b: number): boolean => Math.abs(a - named.width) < 1 && Math.abs(b - named.height) < 1;
  const kept = offcuts.filter(
    ({ width, height, outline }) => outline && (isSize(width, height) || isSize(height, width)),
  );
  return kept.length > 0 ? kept.map((offcut) => ({ ...offcut, count: offcut.count || 1 })) : [named];
}

/** A fit test is cut from a scrap, and a re-cut may be given an offcut. That one piece is then all the stock there is. */
export function nestJobOf(
  material: ShopMaterial,
  all: readonly Cutting[],
  quantities: ReadonlyMap<string, number>,
  { bed, holds }: Pick<Machine, 'bed' | 'holds'>,
  job: Job,
): NestJob {
  const cuttings = all.filter(({ part }) => part.material === material.id && (quantities.get(part.name) ?? 0) > 0);
  const items = cuttings.map(({ part, shape }) => ({
    part: part.name,
    outline: shape.outline,
    count: quantities.get(part.name)!,
    ...(hasBackMarks(part) && { isTwoSided: true }),
    ...(part.grain && hasGrain(material) && { grain: part.grain }),
  }));
  const { gap } = material;
  // Each gauge must lie as it was drawn, to measure the kerf that runs its way.
  const grainLocked = material.grainLocked || (job.kind === 'fit-test' && material.oblongBeam);
  const margin = cuttings.some(({ part }) => hasBackMarks(part))
    ? Math.max(material.margin, PIN_MARGIN)
    : material.margin;
  const only = job.kind === 'fit-test' ? [scrapFor(items, margin, gap)] : offcutsNamed(job, material);
  const owned: NestJob['stock'] = (only ?? material.offcuts.filter(({ count }) => count !== 0)).map(
    ({ width, height, count = 1, outline }) => ({
      width,
      height,
      count,
      price: 0,
      owned: true,
      ...(outline && { outline }),
    }),
  );
  const stock = only ? owned : [...owned, ...material.stock.map((size) => ({ ...size, owned: false }))];
  return { material: material.id, items, stock, bed, holds, margin, gap, grainLocked };
}
