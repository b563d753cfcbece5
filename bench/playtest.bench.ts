import { evaluate } from '../cad/project/evaluate.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { newProject } from '../cad/kits/index.ts';
import { presets } from '../cad/kits/war-of-the-roses/presets.ts';
import { balance, TARGET_ROUNDS } from '../cad/kits/war-of-the-roses/playtest/balance.ts';
import type { Skill } from '../cad/kits/war-of-the-roses/playtest/game.ts';
import { playtest } from '../cad/kits/war-of-the-roses/playtest/playtest.ts';
import type { Workers } from '../cad/kits/war-of-the-roses/playtest/schedule.ts';
import { tabletopOf } from '../cad/kits/war-of-the-roses/playtest/tabletop.ts';
import { withPlaytestThreads } from '../platform/playtest-threads.ts';
import type { Measurement } from './measure.ts';

/** One run on every core. The threads have loaded their code, and the cannon is not yet practised. */
function timed(name: string, atMost: number, work: (workers: Workers) => Promise<unknown>): Promise<Measurement> {
  return withPlaytestThreads(async (engines) => {
    await Promise.all(engines.map((engine) => engine.assess(newProject())));
    const start = performance.now();
    await work({ engines });
    return { name, value: (performance.now() - start) / 1000, unit: 's', target: { atMost } };
  });
}

function games(project: Project, count: number, skill: Skill): (workers: Workers) => Promise<unknown> {
  const tabletop = tabletopOf(evaluate(project));
  return (workers) => playtest(tabletop, { games: count, seed: 1, skill, skipTrials: true }, workers);
}

export default async function measure(): Promise<Measurement[]> {
  const [usual, balanced] = [newProject(), withChanges(newProject(), presets.balanced.values)];
  const options = { targetRounds: TARGET_ROUNDS.usual, seed: 1, houseRules: true };
  return [
    await timed('1,000 greedy games, default design', 2, games(usual, 1000, 'greedy')),
    await timed('1,000 greedy games, balanced preset', 2, games(balanced, 1000, 'greedy')),
    await timed('200 games between the best players, default design', 30, games(usual, 200, 'lookahead')),
    await timed('200 games between the best players, balanced preset', 30, games(balanced, 200, 'lookahead')),
    await timed('Balance, from the default design', 120, (workers) => balance(usual, options, workers)),
  ];
}
