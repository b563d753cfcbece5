import { sum } from 'd3-array';
import { boundsOf } from '../../base/geometry/measure.ts';
import { checkLayout, isSameStock } from './check-layout.ts';
import { fingerprintOf } from './fingerprint.ts';
import { grainOnBed } from './grain.ts';
import type { Merit } from './merit.ts';
import { offcutOf, wholeSheetOf } from './offcut.ts';
import type { Placed } from './placed.ts';
import { asLoaded } from './shaped-offcut.ts';
import { priceOf, purchaseOf } from './plan.ts';
import type { Arrangement, Layout, NestJob, Purchase, SavedLayout } from './types.ts';

/** The arrangement with its offcuts, and with the parts that it leaves out. */
export function layoutOf(job: NestJob, { purchases, sheets }: Arrangement, placed: Placed): Layout {
  const counts = new Map<string, number>();
  for (const { placements } of sheets) for (const { part } of placements) counts.set(part, (counts.get(part) ?? 0) + 1);
  const sharers = new Set(job.items.flatMap(({ part, sharesCuts }) => (sharesCuts ? [part] : [])));
  return {
    purchases,
    sheets: sheets.map((sheet) => {
      const { material, purchase, width, height, placements, number } = sheet;
      const grain = grainOnBed(job, placements);
      const stock = sheets.some((other) => other !== sheet && other.purchase === purchase)
        ? undefined
        : purchases[purchase];
      const sharingCuts = [...new Set(placements.map(({ part }) => part).filter((part) => sharers.has(part)))];
      const laid = {
        material,
        purchase,
        width,
        height,
        placements,
        ...(sharingCuts.length > 0 && { sharingCuts }),
        ...(grain && { grain }),
        ...(number !== undefined && { number }),
      };
      const outline = stock?.outline && asLoaded({ ...stock, outline: stock.outline }, job.bed)?.outline;
      if (outline) return { ...laid, outline };
      const whole = stock && wholeSheetOf(sheet, stock, job);
      const loaded = { ...laid, ...(whole && { whole }) };
      const offcut = offcutOf(loaded, job, placed);
      return { ...loaded, ...(offcut && { offcut }) };
    }),
    unplaced: job.items.flatMap(({ part, outline, count }) => {
      const lacking = count - (counts.get(part) ?? 0);
      if (lacking <= 0) return [];
      const { width, height } = boundsOf(outline);
      return [{ part, count: lacking, needs: { width: width + 2 * job.margin, height: height + 2 * job.margin } }];
    }),
  };
}

export function meritOf({ purchases, sheets, unplaced }: Layout, placed: Placed): Merit {
  const last = sheets.at(-1);
  const along = last && last.height > last.width ? 'maxY' : 'maxX';
  return [
    sum(unplaced, ({ count }) => count),
    sum(purchases, ({ price }) => price),
    sheets.length,
    last?.placements.reduce((reach, placement) => Math.max(reach, placed.bounds(placement)[along]), 0) ?? 0,
  ];
}

/** The area of stock that a layout uses up: all of it but the clear end of the last sheet. */
export function spentArea(layout: Layout, placed: Placed): number {
  const { width = 0, height = 0 } = layout.sheets.at(-1) ?? {};
  const clear = (Math.max(width, height) - meritOf(layout, placed)[3]) * Math.min(width, height);
  return sum(layout.purchases, (purchase) => purchase.width * purchase.height) - clear;
}

/** The same pieces of stock at today's prices, with a gap for each that cannot be had, and the stock that is left. */
export function takeStock(
  { stock, material }: NestJob,
  purchases: readonly Purchase[],
): { taken: (Purchase | undefined)[]; left: NestJob['stock'] } {
  const left = stock.map((offer) => ({ ...offer }));
  const offers = left.toSorted((a, b) => priceOf(a) - priceOf(b));
  const taken = purchases.map((purchase) => {
    const offer = offers.find((each) => (each.count ?? 1) >= 1 && isSameStock(each, purchase));
    if (offer?.count !== undefined) offer.count--;
    return offer && purchaseOf(material, offer);
  });
  return { taken, left: left.filter(({ count }) => count !== 0) };
}

/** A saved layout, if it is still a sound one for the job. It comes from a user's file, so all of it is doubted. */
export function restored(job: NestJob, saved: SavedLayout, placed: Placed): Layout | undefined {
  if (saved.material !== job.material || saved.fingerprint !== fingerprintOf(job)) return undefined;
  const purchases = takeStock(job, saved.purchases).taken;
  if (
    !purchases.every((purchase) => purchase !== undefined) ||
    saved.sheets.some(({ placements }) => placements.length === 0)
  )
    return undefined;
  const layout = layoutOf(job, { purchases, sheets: saved.sheets }, placed);
  return checkLayout(job, layout, placed).length === 0 ? layout : undefined;
}
