import { expect, it } from 'vitest';
import { seededRandom } from '../../base/random.ts';
import { runs } from '../../testing/effort.ts';
import { checkLayout } from './check-layout.ts';
import { layoutOf } from './material-layout.ts';
import { orderOf } from './order.ts';
import { placedParts } from './placed.ts';
import { arrangementOf, loadsOf, refilled } from './plan.ts';
import { quickPlan } from './quick-plan.ts';
import { rearranger } from './rearrange.ts';
import { sheetSavers } from './save-sheet.ts';
import { blob, box, jobOf, sheet } from './testing/jobs.ts';

function saversFor(job, seed = 1) {
  const [order, random] = [orderOf(job), seededRandom(seed)];
  return { order, plan: refilled(quickPlan(order)), savers: sheetSavers(order, rearranger(order, random), random) };
}

it('has hope only where the other sheets have the room', () => {
  const sharesFor = (count) => {
    const { plan, savers } = saversFor(jobOf([box('tile', 45, 45, count)], [sheet(130, 130, 1)]));
    return savers.map(({ share }) => share(plan));
  };
  expect([4, 5, 7].map(sharesFor)).toEqual([
    [0, 0],
    [1, 0],
    [0, 0],
  ]);
});

it.each([0, 1])('way %i makes only sound plans, with any gap, grain and shared cuts', (way) => {
  let saved = 0;
  for (let seed = 1; seed <= runs(24); seed++) {
    const random = seededRandom(seed);
    const items = [
      { ...box('tile', 30, 20, 3), sharesCuts: true },
      ...['a', 'b', 'c', 'd'].map((part) => ({
        part,
        outline: blob(random, 18 + 14 * random(), 40),
        count: 2,
        ...(part === 'a' && { grain: 'y' }),
      })),
    ];
    const job = jobOf(items, [sheet(190, 130, 1)], { gap: [0, 0.5, 2][seed % 3], refines: true });
    const { order, plan, savers } = saversFor(job, seed);
    // One piece has a sheet to itself.
    const [
      {
        stock,
        loads: [{ load, pieces }],
      },
      ...rest
    ] = plan;
    const alone = pieces.find(({ shape }) => !order.shapes[shape].tiling);
    const wasteful = [pieces.filter((each) => each !== alone), [alone]]
      .map((own) => ({ stock, loads: [{ load, pieces: own }] }))
      .concat(rest);

    const work = savers[way].attempt(wasteful);
    let state = work.next();
    for (let step = 0; step < 150 && !state.done; step++) state = work.next();
    if (!state.value) continue;
    saved++;
    expect(loadsOf(state.value)).toHaveLength(loadsOf(wasteful).length - 1);
    expect(checkLayout(job, layoutOf(job, arrangementOf(order, state.value), placedParts(job)))).toEqual([]);
    const tiles = (each) =>
      loadsOf(each).flatMap((filled) => filled.pieces.filter(({ shape }) => order.shapes[shape].tiling));
    if (way === 1) expect(tiles(state.value)).toEqual(tiles(wasteful));
  }
  expect(saved).toBeGreaterThan(runs(24) / 2);
});
