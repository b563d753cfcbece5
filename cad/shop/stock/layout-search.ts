import type { Search } from '../nesting/search.ts';
import type { Random } from '../../base/random.ts';
import { checkLayout } from './check-layout.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Improvement } from './improvement.ts';
import { chooseLayout } from './lay-out.ts';
import { layoutOf, meritOf, spentArea } from './material-layout.ts';
import { compareMerit } from './merit.ts';
import { orderOf } from './order.ts';
import { placedParts } from './placed.ts';
import { planSearch } from './plan-search.ts';
import { arrangementOf, planOf } from './plan.ts';
import type { Plan } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import type { Layout, NestJob, SavedLayout } from './types.ts';

/** Gives only layouts that pass the checker and beat the one in use. */
function materialSearch(job: NestJob, saved: readonly SavedLayout[], random: Random): Search<Improvement> {
  const { material } = job;
  const order = orderOf(job);
  const placed = placedParts(job);
  const fingerprint = fingerprintOf(job);
  const layoutFor = (plan: Plan): Layout => layoutOf(job, arrangementOf(order, plan), placed);
  const start = quickPlan(order);
  const quick = layoutFor(start);
  const quickMerit = meritOf(quick, placed);
  let sound = start;
  let search = planSearch(order, start, random);
  let best = quickMerit;

  function adopt(layout: Layout): void {
    const merit = meritOf(layout, placed);
    if (compareMerit(merit, best) >= 0) return;
    best = merit;
    const plan = planOf(order, layout);
    if (plan) search.adopt((sound = plan));
  }

  const inUse = chooseLayout(job, saved, quick, placed).layout;
  adopt(inUse);
  // Sheets that were kept as they were exported may be worse than the quick layout, which is then the first find.
  const usedMerit = meritOf(inUse, placed);
  const [base, baseMerit] = compareMerit(usedMerit, quickMerit) > 0 ? [inUse, usedMerit] : [quick, quickMerit];
  let first = base === inUse && inUse !== quick ? start : undefined;
  if (first) best = usedMerit;

  return {
    advance() {
      const plan = first ?? search.advance();
      first = undefined;
      if (!plan) return undefined;
      const layout = layoutFor(plan);
      const merit = meritOf(layout, placed);
      if (compareMerit(merit, best) >= 0) return undefined;
      if (checkLayout(job, layout, placed).length > 0) {
        search = planSearch(order, sound, random);
        return undefined;
      }
      [sound, best] = [plan, merit];
      const saving = {
        price: baseMerit[1] - merit[1],
        sheets: baseMerit[2] - merit[2],
        area: spentArea(base, placed) - spentArea(layout, placed),
      };
      return { layout: { material, fingerprint, purchases: layout.purchases, sheets: layout.sheets }, merit, saving };
    },
    adopt({ layout }) {
      if (layout.material === material) adopt(layoutOf(job, layout, placed));
    },
  };
}

/** Optimises every material, by turns; one with more pieces gets more of them. */
export function layoutSearch(
  jobs: readonly NestJob[],
  saved: readonly SavedLayout[],
  random: Random,
): Search<Improvement> {
  const searches = jobs.map((job) => ({
    search: materialSearch(job, saved, random),
    share: Math.sqrt(job.items.reduce((sum, { count }) => sum + count, 1)),
    turns: 0,
  }));
  return {
    advance() {
      if (searches.length === 0) return undefined;
      const next = searches.reduce((a, b) => (b.turns / b.share < a.turns / a.share ? b : a));
      next.turns++;
      return next.search.advance();
    },
    adopt(found) {
      for (const { search } of searches) search.adopt(found);
    },
  };
}
