import { seededRandom } from '../../base/random.ts';
import { checkLayout } from './check-layout.ts';
import { fingerprintOf } from './fingerprint.ts';
import { layoutOf } from './material-layout.ts';
import { orderOf } from './order.ts';
import { placedParts } from './placed.ts';
import { arrangementOf, refilled, type Attempt } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import { rearranger } from './rearrange.ts';
import { sheetSavers } from './save-sheet.ts';
import type { Layout, NestJob, SavedLayout } from './types.ts';

/** Each takes a millisecond or two. */
const STEPS = 800;
/** So short a search fails where the room is only just enough. That is left to Optimise. */
const EASE = 1.3;

/** What has been exported stays as it is, and so does a project from before this search. */
function maySeekFewerSheets({ refines, earlier }: NestJob): boolean {
  return refines === true && !earlier?.wasExported;
}

/** The job, told of the layout that was found for it, if its pieces are still the same. */
export function withFound(job: NestJob, layouts: readonly SavedLayout[] = []): NestJob {
  const found = layouts.find(({ material }) => material === job.material);
  return found && maySeekFewerSheets(job) && found.fingerprint === fingerprintOf(job) ? { ...job, found } : job;
}

/** The jobs of a layout that are worth handing to `findFewerSheets`. */
export function jobsOnSeveralSheets(jobs: readonly NestJob[], { sheets }: Layout): NestJob[] {
  return jobs
    .filter(
      (job) =>
        maySeekFewerSheets(job) &&
        (job.found ?? sheets.filter(({ material, cut }) => material === job.material && !cut).length > 1),
    )
    .map((job) => ({ ...job, found: undefined, earlier: undefined }));
}

/**
 * A short search for a layout on fewer sheets than the quick one, where the parts' area leaves hope of that. It counts
 * its steps and not the time, so the same job always gets the same answer.
 */
export function findFewerSheets(job: NestJob): SavedLayout | undefined {
  const [order, placed, random] = [orderOf(job), placedParts(job), seededRandom(1)];
  const tactics = sheetSavers(order, rearranger(order, random), random, EASE);
  let plan = refilled(quickPlan(order));
  const begin = (): { attempt: Attempt; work: ReturnType<Attempt> }[] =>
    tactics.filter(({ share }) => share(plan) > 0).map(({ attempt }) => ({ attempt, work: attempt(plan) }));
  let best: Layout | undefined;
  for (let [step, running] = [0, begin()]; step < STEPS && running.length > 0; step++) {
    const turn = running[step % running.length]!;
    const { done, value } = turn.work.next();
    const layout = value && layoutOf(job, arrangementOf(order, value), placed);
    if (layout && checkLayout(job, layout, placed).length === 0) {
      [plan, best] = [value, layout];
      running = begin();
    } else if (done) turn.work = turn.attempt(plan);
  }
  return (
    best && { material: job.material, fingerprint: fingerprintOf(job), purchases: best.purchases, sheets: best.sheets }
  );
}
