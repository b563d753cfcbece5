import type { Search } from '../nesting/search.ts';
import type { Work } from '../nesting/separate.ts';
import type { Random } from '../../base/random.ts';
import { tacticsFor } from './attempts.ts';
import { compareMerit } from './merit.ts';
import type { Order } from './order.ts';
import { meritOfPlan, refilled } from './plan.ts';
import type { Plan } from './plan.ts';

/** How long a kind of attempt that does not suit the plan waits before it is asked again. */
const IDLE = 20;

/** Improves a plan by one attempt after another. Each kind of attempt gets its share of the work. */
export function planSearch(order: Order, start: Plan, random: Random): Search<Plan> {
  const kinds = tacticsFor(order, random).map((tactic) => ({
    ...tactic,
    spent: tactic.headStart && tactic.share(start) > 0 ? -tactic.headStart / tactic.share(start) : 0,
  }));
  // Loads are told apart by identity, which a quick plan's repeated sheets share until they are copied.
  let plan = refilled(start);
  let news: Plan | undefined;
  const gainOf = (other: Plan): number => compareMerit(meritOfPlan(order, plan), meritOfPlan(order, other));

  function* improve(): Work<void> {
    for (;;) {
      const kind = kinds.reduce((a, b) => (b.spent < a.spent ? b : a));
      const share = kind.share(plan);
      if (share === 0) {
        kind.spent += IDLE;
        continue;
      }
      const work = kind.attempt(plan);
      let state = work.next();
      for (kind.spent += 1 / share; !state.done; state = work.next()) {
        kind.spent += 1 / share;
        yield;
      }
      const gain = state.value ? gainOf(state.value) : -1;
      // A plan that is only as good may have an emptier last sheet, which is a step towards a better one.
      if (state.value && gain >= 0) plan = state.value;
      if (gain > 0) news = plan;
      yield;
    }
  }

  let work = improve();
  return {
    advance() {
      news = undefined;
      if (plan.length > 0) work.next();
      return news;
    },
    adopt(found) {
      if (gainOf(found) <= 0) return;
      plan = refilled(found);
      work = improve();
    },
  };
}
