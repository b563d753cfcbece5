// Lays a job out as it was laid out before, as far as its pieces still fit.
import { sum } from 'd3-array';
import { boxFiller } from '../nesting/fill-boxes.ts';
import { outlineFiller } from '../nesting/fill-outlines.ts';
import { fuller, type Axis, type Box } from '../nesting/shape.ts';
import { checkLayout, grainWays, sheetFaults, type Fault } from './check-layout.ts';
import { followsGrain } from './grain.ts';
import { binOf, placementOf } from './loads.ts';
import { layoutOf, takeStock } from './material-layout.ts';
import { nudged } from './nudge.ts';
import { orderOf } from './order.ts';
import type { Placed } from './placed.ts';
import { arrangementOf } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import type { Arrangement, Layout, NestJob, Placement, Sheet } from './types.ts';

const NUDGES = 3;
/** How many pieces one nudging may leave out. */
const SPARED = 4;
const ROWS = 160;
const OUTLINE_STEPS = 200_000;

/** How many pieces of each part. */
type Counts = Map<string, number>;

function add(counts: Counts, placements: readonly Placement[], step: number): Counts {
  for (const { part } of placements) counts.set(part, (counts.get(part) ?? 0) + step);
  return counts;
}

function jobFor(job: NestJob, counts: Counts): NestJob {
  const items = job.items.map((item) => ({ ...item, count: counts.get(item.part) ?? 0 }));
  return { ...job, items: items.filter(({ count }) => count > 0) };
}

function faultOn(job: NestJob, sheet: Sheet, placed: Placed): Fault | undefined {
  const items = new Map(job.items.map((item) => [item.part, item]));
  return sheetFaults(job, sheet, placed, (part) => items.get(part)!)[0];
}

/** The pieces that go into the room left on a sheet. */
function topUp(job: NestJob, sheet: Sheet, wanted: Counts, placed: Placed): Placement[] {
  const { gap, margin } = job;
  const { items } = jobFor(job, wanted);
  const loose = items
    .filter(({ isTwoSided }) => !(isTwoSided && sheet.outline))
    .map((item) => ({ ...item, holes: undefined }));
  if (loose.length === 0) return [];
  const { shapes, names } = orderOf({ ...job, items: loose });
  const load = { ...sheet, turned: sheet.grain === 'y' };
  const empty = binOf(load, job);
  const taken = sheet.placements.map(placed.bounds).map(({ minX, minY, maxX, maxY }): Box => {
    const [left, bottom, right, top] =
      sheet.height > sheet.width ? [minY, sheet.width - maxX, maxY, sheet.width - minX] : [minX, minY, maxX, maxY];
    const [low, high] = [-margin - gap, -margin + gap];
    return { left: left + low, bottom: Math.max(0, bottom + low), right: right + high, top: top + high };
  });
  const bin = { ...empty, blocked: [...(empty.blocked ?? []), ...taken] };
  const counts = names.map(({ length }) => length);
  const boxed = boxFiller(shapes, gap)(bin, counts);
  const outlines = outlineFiller(shapes, gap, bin.height / ROWS, { left: OUTLINE_STEPS });
  const pieces = boxed.length === names.flat().length ? boxed : fuller(shapes, boxed, outlines(bin, counts));
  const unnamed = names.map((each) => [...each]);
  const added = pieces.map((piece) => placementOf(unnamed[piece.shape]!.shift()!, piece, load, margin));
  const isSound = added.length > 0 && !faultOn(job, { ...sheet, placements: [...sheet.placements, ...added] }, placed);
  return isSound ? added : [];
}

/** As many of the sheet's pieces as it still holds: where they were, or nudged, or else laid afresh. */
function refitted(job: NestJob, sheet: Sheet, placed: Placed): readonly Placement[] {
  const all = sheet.placements;
  const sharers = job.items.filter(({ part, sharesCuts }) => sharesCuts && all.some((piece) => piece.part === part));
  const faultIn = (placements: readonly Placement[]): Fault | undefined =>
    faultOn(job, { ...sheet, placements }, placed);
  const mayShareNow = sharers.some(({ part }) => !sheet.sharingCuts?.includes(part));
  if (!mayShareNow && !faultIn(all)) return all;
  // Pieces share a cut only when they lie exactly together, which nudging does not see to.
  const eased = sharers.length === 0 ? nudged(job, sheet, placed, 0) : undefined;
  if (eased && !faultIn(eased)) return eased;
  const afresh = topUp(job, { ...sheet, placements: [] }, add(new Map(), all, 1), placed);
  if (afresh.length === all.length) return afresh;

  const areaOf = (pieces: readonly Placement[]): number =>
    sum(pieces.map(placed.bounds), ({ width, height }) => width * height);
  let placements = all;
  for (let round = 0, fault = faultIn(all); fault && areaOf(placements) > areaOf(afresh); round++) {
    const [smallest] = fault.pieces!.toSorted((a, b) => areaOf([placements[a]!]) - areaOf([placements[b]!]));
    placements =
      round < NUDGES ? nudged(job, { ...sheet, placements }, placed, SPARED) : placements.toSpliced(smallest!, 1);
    fault = faultIn(placements);
  }
  return areaOf(placements) > areaOf(afresh) ? placements : afresh;
}

/** The way for a piece of stock to lie that suits the most of its pieces. A part may have come to mind the grain. */
function grainOf(job: NestJob, { purchases, sheets }: Arrangement, purchase: number): Axis | undefined {
  const loads = sheets.filter((sheet) => sheet.purchase === purchase);
  const suited = (way: Axis): number =>
    loads.flatMap(({ placements }) => placements).filter(followsGrain(job, way)).length;
  return grainWays(purchases[purchase]!, loads).toSorted((a, b) => suited(b) - suited(a))[0];
}

/** Without empty sheets, or stock that only they used. */
function withoutEmpty({ purchases, sheets }: Arrangement): Arrangement {
  const filled = sheets.filter(({ placements }) => placements.length > 0);
  const used = [...new Set(filled.map(({ purchase }) => purchase))];
  return {
    purchases: used.map((index) => purchases[index]!),
    sheets: filled.map((sheet) => ({ ...sheet, purchase: used.indexOf(sheet.purchase) })),
  };
}

/** Nothing if under half of the pieces could stay, since it is then another job. */
export function keptLayout(job: NestJob, earlier: Arrangement, placed: Placed): Layout | undefined {
  const { taken } = takeStock(job, earlier.purchases);
  const unseen: Counts = new Map(job.items.map(({ part, count }) => [part, count]));
  const evicted: Counts = new Map();
  const fill = (sheet: Sheet, wanted: Counts): Sheet => {
    const added = topUp(job, sheet, wanted, placed);
    add(wanted, added, -1);
    return { ...sheet, placements: [...sheet.placements, ...added] };
  };
  let stayed = 0;
  // A piece that no longer fits never moves to an earlier sheet, which may have been cut and not yet ticked off.
  const sheets = earlier.sheets.flatMap((old) => {
    const grain = taken[old.purchase] && grainOf(job, earlier, old.purchase);
    if (!grain || faultOn(job, { ...old, placements: [] }, placed)) return [];
    const needed = old.placements.filter((piece) => (unseen.get(piece.part) ?? 0) > 0 && add(unseen, [piece], -1));
    const sheet = { ...old, grain, placements: needed.filter(followsGrain(job, grain)) };
    const placements = refitted(job, sheet, placed);
    add(add(evicted, needed, 1), placements, -1);
    if (needed.length === 0) return [];
    const filled = fill({ ...sheet, placements }, evicted);
    stayed += Math.min(needed.length, filled.placements.length);
    return [filled];
  });
  const before = sum(earlier.sheets, ({ placements }) => placements.length);
  const now = sum(job.items, ({ count }) => count);
  if (2 * stayed < Math.min(before, now)) return undefined;

  const topped = sheets.toReversed().map((sheet) => fill(sheet, unseen));
  const kept = withoutEmpty({ purchases: earlier.purchases, sheets: topped.toReversed() });
  const stock = takeStock(job, kept.purchases);
  for (const [part, count] of evicted) unseen.set(part, unseen.get(part)! + count);
  const order = orderOf({ ...jobFor(job, unseen), stock: stock.left });
  const rest = arrangementOf(order, order.pieceCount > 0 ? quickPlan(order) : []);
  const purchases = [...stock.taken.filter((purchase) => purchase !== undefined), ...rest.purchases];
  const further = rest.sheets.map((sheet) => ({ ...sheet, purchase: sheet.purchase + kept.purchases.length }));
  const layout = layoutOf(job, { purchases, sheets: [...kept.sheets, ...further] }, placed);
  return checkLayout(job, layout, placed).length === 0 ? layout : undefined;
}
