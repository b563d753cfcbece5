// The checker shares no code with the searches, so that a fault in them cannot hide itself.
import type { Ring } from '../../base/geometry/types.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import type { Axis } from '../nesting/shape.ts';
import { followsGrain } from './grain.ts';
import { findClash, liesWithin, TOLERANCE, type Body } from './clearance.ts';
import { placedParts, placementMap } from './placed.ts';
import type { Placed } from './placed.ts';
import type { Layout, NestItem, NestJob, Placement, Purchase, Sheet } from './types.ts';

export interface Fault {
  readonly kind: 'count' | 'stock' | 'bed' | 'grain' | 'face' | 'margin' | 'overlap' | 'gap';
  /** A clause, without a full stop. */
  readonly problem: string;
  readonly part?: string;
  /** Which of the sheet's placements are at fault. */
  readonly pieces?: readonly number[];
}

export function isSameStock(a: Omit<Purchase, 'material'>, b: Omit<Purchase, 'material'>): boolean {
  const isSameSize = Math.abs(a.width - b.width) <= TOLERANCE && Math.abs(a.height - b.height) <= TOLERANCE;
  return a.owned === b.owned && isSameSize && String(a.outline) === String(b.outline);
}

function countFaults({ items }: NestJob, { sheets, unplaced }: Layout): Fault[] {
  const lacking = new Map<string, number>();
  const add = (part: string, count: number): unknown => lacking.set(part, (lacking.get(part) ?? 0) + count);
  for (const { part, count } of items) add(part, count);
  for (const { part, count } of unplaced) add(part, -count);
  for (const { placements } of sheets) for (const { part } of placements) add(part, -1);
  return [...lacking]
    .filter(([, count]) => count !== 0)
    .map(([part, count]) => ({
      kind: 'count',
      part,
      problem: `it has ${Math.abs(count)} too ${count > 0 ? 'few' : 'many'} of ${part}`,
    }));
}

function stockFaults({ stock, material }: NestJob, purchases: readonly Purchase[]): Fault[] {
  const left = stock.map(({ count }) => count ?? Infinity);
  return purchases.flatMap((purchase): Fault[] => {
    const index = stock.findIndex(
      (offer, i) => left[i]! >= 1 && isSameStock(offer, purchase) && purchase.price === (offer.owned ? 0 : offer.price),
    );
    if (index < 0 || purchase.material !== material) {
      return [{ kind: 'stock', problem: 'it uses stock that is not on the list, or more than there is' }];
    }
    left[index]!--;
    return [];
  });
}

/** Whether the loads, laid in rows in the order given, can be cut from a piece of this size. */
function canBeCutFrom(loads: readonly Sheet[], width: number, height: number): boolean {
  let [x, y, top] = [0, 0, 0];
  return loads.every((load) => {
    if (x + load.width > width + TOLERANCE) [x, y] = [0, top];
    x += load.width;
    top = Math.max(top, y + load.height);
    return x <= width + TOLERANCE && top <= height + TOLERANCE;
  });
}

/** The ways that a piece of stock's grain can run in the bed, once it is divided into these loads. */
export function grainWays({ width, height }: Purchase, loads: readonly Sheet[]): Axis[] {
  return [
    ...(canBeCutFrom(loads, width, height) ? ['x' as const] : []),
    ...(canBeCutFrom(loads, height, width) ? ['y' as const] : []),
  ];
}

function divisionFaults(job: NestJob, stock: Purchase, loads: readonly Sheet[]): Fault[] {
  const ways = grainWays(stock, loads);
  if (loads.length === 0) return [{ kind: 'stock', problem: 'it has a piece of stock with no sheet' }];
  if (ways.length === 0) return [{ kind: 'stock', problem: 'its sheets cannot be cut from their stock' }];
  const pieces = loads.flatMap(({ placements }) => placements);
  return ways.some((way) => pieces.every(followsGrain(job, way)))
    ? []
    : [{ kind: 'grain', problem: 'a part lies across the grain' }];
}

function bodyOf(ring: Ring): Body {
  return { bounds: boundsOf(ring), outline: () => ring };
}

type PlacedBody = Body & Placement & { readonly index: number };

function faultOf(kind: Fault['kind'], { part, index }: PlacedBody, problem: string): Fault[] {
  return [{ kind, part, pieces: [index], problem: `${part} ${problem}` }];
}

function clashFaults(bodies: readonly PlacedBody[], gap: number): Fault[] {
  const clash = findClash(bodies, gap);
  if (!clash) return [];
  const [part, other] = [bodies[clash.first]!.part, bodies[clash.second]!.part];
  const pieces = [bodies[clash.first]!.index, bodies[clash.second]!.index];
  return clash.distance === 0
    ? [{ kind: 'overlap', part, pieces, problem: `${part} overlaps ${other}` }]
    : [{ kind: 'gap', part, pieces, problem: `${part} is nearer to ${other} than the gap allows` }];
}

/** The first thing that is wrong with the pieces on one sheet. */
export function sheetFaults(
  { bed, margin, gap }: NestJob,
  sheet: Sheet,
  placed: Placed,
  itemOf: (part: string) => NestItem,
): Fault[] {
  const { width, height, placements } = sheet;
  // Each test is written so that a number that is not one fails it.
  if (!(width > 0 && height > 0 && width <= bed.width + TOLERANCE && height <= bed.height + TOLERANCE)) {
    return [{ kind: 'bed', problem: 'a sheet does not fit the bed' }];
  }
  const bodies = placements.map((placement, index): PlacedBody => {
    let outline: Ring | undefined;
    const { sharesCuts, isTabbed } = itemOf(placement.part);
    return {
      index,
      ...placement,
      sharing: sharesCuts ? (isTabbed ? 'tabbed' : 'plain') : undefined,
      bounds: placed.bounds(placement),
      outline: (): Ring => (outline ??= placed.outline(placement)),
    };
  });
  const edge = sheet.outline && bodyOf(sheet.outline);
  const stray = bodies.find((body) => {
    const { minX, minY, maxX, maxY } = body.bounds;
    return (
      !(Math.min(minX, minY, width - maxX, height - maxY) >= margin - TOLERANCE) ||
      (edge && !liesWithin(body, edge, margin))
    );
  });
  if (stray) return faultOf('margin', stray, "is not inside the sheet's margin");
  const flipped = bodies.find(({ part, mirrored }) => mirrored && !itemOf(part).mayMirror);
  if (flipped) return faultOf('face', flipped, 'is mirrored');
  const unpinned = edge && bodies.find(({ part }) => itemOf(part).isTwoSided);
  if (unpinned) return faultOf('face', unpinned, 'is on an offcut that cannot be turned over');

  const [hosts, lodgers] = [bodies.filter(({ inHole }) => !inHole), bodies.filter(({ inHole }) => inHole)];
  const holes =
    lodgers.length === 0
      ? []
      : hosts.flatMap((host) => (itemOf(host.part).holes ?? []).map((hole) => bodyOf(hole.map(placementMap(host)))));
  const homeless = lodgers.find((lodger) => !holes.some((hole) => liesWithin(lodger, hole, gap)));
  if (homeless) return faultOf('overlap', homeless, 'is not inside a hole');
  return [...clashFaults(hosts, gap), ...clashFaults(lodgers, gap)];
}

/** What is wrong with the layout of one material, judged on its true outlines. */
export function checkLayout(job: NestJob, layout: Layout, placed: Placed = placedParts(job)): Fault[] {
  const miscounts = countFaults(job, layout);
  if (miscounts.length > 0) return miscounts;
  const loads = layout.purchases.map((): Sheet[] => []);
  for (const sheet of layout.sheets) {
    const siblings = sheet.material === job.material ? loads[sheet.purchase] : undefined;
    if (!siblings) return [{ kind: 'stock', problem: 'a sheet comes from no stock of its material' }];
    siblings.push(sheet);
  }
  const items = new Map(job.items.map((item) => [item.part, item]));
  return [
    ...stockFaults(job, layout.purchases),
    ...layout.purchases.flatMap((purchase, index) => divisionFaults(job, purchase, loads[index]!)),
    ...layout.sheets.flatMap((sheet) => sheetFaults(job, sheet, placed, (part) => items.get(part)!)),
  ];
}
