import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Ring } from '../../base/geometry/types.ts';
import type { Search } from '../nesting/search.ts';
import { seededRandom } from '../../base/random.ts';
import { checkLayout } from './check-layout.ts';
import { BestLayouts } from './improvement.ts';
import { layOut } from './lay-out.ts';
import { layoutSearch } from './layout-search.ts';
import { layoutOf } from './material-layout.ts';
import { compareMerit } from './merit.ts';
import { orderOf } from './order.ts';
import { placedParts } from './placed.ts';
import { planSearch } from './plan-search.ts';
import { arrangementOf, meritOfPlan, planOf } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import { bought, box, jobOf, randomJob, sheet, triangle } from './testing/jobs.ts';
import { runs } from '../../testing/effort.ts';

function findsOf<Found>(search: Search<Found>, steps: number): Found[] {
  return Array.from({ length: steps }, () => search.advance()).filter((found) => found !== undefined);
}

// prettier-ignore
const cage: Ring = [[0, 0], [94, 0], [94, 94], [54, 94], [54, 84], [84, 84], [84, 10], [10, 10], [10, 84], [40, 84], [40, 94], [0, 94]];
// The quick layout does not see that the block can lie in the cage.
const caged = jobOf(
  [{ part: 'cage', outline: cage, count: 1 }, box('block', 65, 65)],
  [sheet(101, 101, 1), sheet(200, 101, 1.5)],
);

it('finds cheaper stock, which the project then uses', () => {
  expect(bought(layOut([caged], []).layout)).toEqual(['200x101']);
  const found = findsOf(layoutSearch([caged], [], seededRandom(1)), 300).at(-1)!;
  expect(found.saving).toMatchObject({ price: 0.5, sheets: 0 });
  const { layout, optimised } = layOut([caged], JSON.parse(JSON.stringify([found.layout])));
  expect(optimised).toEqual(['ply']);
  expect(bought(layout)).toEqual(['101x101']);
});

it('offers only what beats the saved layout, or what another search has found', () => {
  const job = jobOf([triangle('a', 60, 40, 9)], [sheet(400, 100, 1)]);
  const earlier = findsOf(layoutSearch([job], [], seededRandom(1)), 40).at(-1)!;
  const told = layoutSearch([job], [], seededRandom(2));
  told.adopt(earlier);
  for (const search of [told, layoutSearch([job], [earlier.layout], seededRandom(2))]) {
    const finds = findsOf(search, 600);
    expect(finds.length).toBeGreaterThan(0);
    for (const { merit } of finds) expect(compareMerit(merit, earlier.merit)).toBeLessThan(0);
  }
});

it("keeps each material's best, and the saved layouts of the others", () => {
  const found = findsOf(layoutSearch([caged], [], seededRandom(1)), 300).at(-1)!;
  const other = { ...found.layout, material: 'mdf' };
  const best = new BestLayouts([{ ...found.layout, fingerprint: 'stale' }, other]);
  expect(best.offer(found)).toBe(true);
  expect(best.offer({ ...found, merit: [0, 9, 1, 0] })).toBe(false);
  expect(best.layouts()).toEqual([other, found.layout]);
});

it('makes only sound and better plans of any job, which survive being saved', () => {
  let finds = 0;
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const job = randomJob(seededRandom(seed));
      const order = orderOf(job);
      let last = quickPlan(order);
      for (const plan of findsOf(planSearch(order, last, seededRandom(seed)), 120)) {
        const layout = layoutOf(job, arrangementOf(order, plan), placedParts(job));
        expect(checkLayout(job, layout)).toEqual([]);
        expect(compareMerit(meritOfPlan(order, plan), meritOfPlan(order, last))).toBeLessThan(0);
        last = planOf(order, layout)!;
        expect(compareMerit(meritOfPlan(order, plan), meritOfPlan(order, last))).toBe(0);
        finds++;
      }
    }),
    { seed: 1, numRuns: runs(30) },
  );
  expect(finds).toBeGreaterThan(runs(30));
});
