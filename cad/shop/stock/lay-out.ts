import { reusing } from '../../base/reuse.ts';
import type { Finding } from '../../model/design/finding.ts';
import { checkLayout } from './check-layout.ts';
import type { Fault } from './check-layout.ts';
import { keptLayout } from './keep.ts';
import { layoutOf, meritOf, restored } from './material-layout.ts';
import { compareMerit, PLACING, SPENDING } from './merit.ts';
import { orderOf } from './order.ts';
import { placedParts, type Placed } from './placed.ts';
import { arrangementOf } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import type { Layout, LayoutResult, NestJob, SavedLayout, Sheet } from './types.ts';

function findingOf(material: string, { problem, part }: Fault): Finding {
  return {
    severity: 'error',
    message: `The layout of ${material} failed its check: ${problem}.`,
    remedy: 'Change the gap or the margin a little to get another layout, and please report this fault.',
    ...(part !== undefined && { part }),
  };
}

const DEARER: Finding = {
  severity: 'note',
  message: 'Keeping each piece on the sheet that it was exported on takes more material than a fresh layout would.',
  remedy: 'Tick off the sheets that you have cut. Then Optimise, or --nest-seconds, lays out the rest afresh.',
};

function isSame(a: Layout, b: Layout): boolean {
  const alike = ({ placements: own }: Sheet, { placements }: Sheet): boolean =>
    own.length === placements.length &&
    own.every(({ x, y }, at) => Math.hypot(x - placements[at]!.x, y - placements[at]!.y) < 1e-3);
  return (
    a.sheets.length === b.sheets.length && a.sheets.every((sheet) => b.sheets.some((other) => alike(sheet, other)))
  );
}

/** What was exported stands, unless it has been optimised since. Any other layout must be no worse than the quick one. */
export function chooseLayout(job: NestJob, saved: readonly SavedLayout[], first: Layout, placed: Placed): LayoutResult {
  const { material, earlier } = job;
  const isNoWorse = (a: Layout, b: Layout, terms?: number): boolean =>
    compareMerit(meritOf(a, placed), meritOf(b, placed), terms) <= 0;
  const found = job.found && restored(job, job.found, placed);
  const quick = found && isNoWorse(found, first) ? found : first;
  const candidate = saved.find((each) => each.material === material);
  const valid = candidate && restored(job, candidate, placed);
  const optimised = valid && isNoWorse(valid, quick) ? valid : undefined;
  const kept = earlier && (earlier.wasExported || !optimised) ? keptLayout(job, earlier, placed) : undefined;
  if (optimised && (!kept || isNoWorse(optimised, kept, SPENDING))) {
    // The kept sheets have their numbers.
    return { layout: kept && isSame(optimised, kept) ? kept : optimised, optimised: [material], findings: [] };
  }
  if (kept && earlier?.wasExported && isNoWorse(kept, quick, PLACING)) {
    return { layout: kept, optimised: [], findings: isNoWorse(kept, quick, SPENDING) ? [] : [DEARER] };
  }
  if (kept && isNoWorse(kept, quick, SPENDING)) return { layout: kept, optimised: [material], findings: [] };
  const findings = checkLayout(job, quick, placed).map((fault) => findingOf(material, fault));
  return { layout: quick, optimised: [], findings };
}

function layOutAfresh(job: NestJob, saved: readonly SavedLayout[]): LayoutResult {
  const order = orderOf(job);
  const placed = placedParts(job);
  return chooseLayout(job, saved, layoutOf(job, arrangementOf(order, quickPlan(order)), placed), placed);
}

const layOutMaterial = reusing(layOutAfresh, (job) => job.material);

function joined(layouts: readonly Layout[]): Layout {
  let earlier = 0;
  return {
    purchases: layouts.flatMap(({ purchases }) => purchases),
    sheets: layouts.flatMap(({ purchases, sheets }) => {
      const first = earlier;
      earlier += purchases.length;
      return sheets.map((sheet) => ({ ...sheet, purchase: first + sheet.purchase }));
    }),
    unplaced: layouts.flatMap(({ unplaced }) => unplaced),
  };
}

/** Lays out each material, quickly and always in the same way, and checks the result. */
export function layOut(jobs: readonly NestJob[], saved: readonly SavedLayout[]): LayoutResult {
  const results = jobs.map((job) => layOutMaterial(job, saved));
  return {
    layout: joined(results.map(({ layout }) => layout)),
    optimised: results.flatMap(({ optimised }) => optimised),
    findings: [...new Set(results.flatMap(({ findings }) => findings))],
  };
}
