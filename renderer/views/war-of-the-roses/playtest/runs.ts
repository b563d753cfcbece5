import { create } from 'zustand';
import { messageOf } from '../../../../cad/base/input-error.ts';
import type { Project } from '../../../../cad/project/project.ts';
import { balance, TARGET_ROUNDS, type Balance } from '../../../../cad/kits/war-of-the-roses/playtest/balance.ts';
import type { PlaytestEngine } from '../../../../cad/kits/war-of-the-roses/playtest/engine.ts';
import type { Skill, Tabletop } from '../../../../cad/kits/war-of-the-roses/playtest/game.ts';
import { playtest, USUAL_PLAYTEST, type Playtest } from '../../../../cad/kits/war-of-the-roses/playtest/playtest.ts';
import type { Workers } from '../../../../cad/kits/war-of-the-roses/playtest/schedule.ts';
import { onReplace } from '../../../store/project.ts';
import { connectTo, standingWorker, type Connection } from '../../../worker/connection.ts';
import type { PlaytestWorker } from './playtest.worker.ts';

const MOST_WORKERS = 8;

export type RunKind = 'playtest' | 'balance';

interface Runs {
  readonly skill: Skill;
  readonly games: number;
  readonly seed: number;
  readonly targetRounds: number;
  readonly houseRules: boolean;
  readonly running?: { readonly kind: RunKind; readonly share: number } | undefined;
  readonly failure?: string | undefined;
  readonly playtest?: Playtest;
  readonly balance?: Balance;
}

/** Outside the view, so that a run goes on, and its result stays, while another view is shown. */
export const useRuns = create<Runs>()(() => ({
  ...USUAL_PLAYTEST,
  targetRounds: TARGET_ROUNDS.usual,
  houseRules: true,
}));

const spawn = (): Worker => new Worker(new URL('./playtest.worker.ts', import.meta.url), { type: 'module' });

export const askReplayer = standingWorker<PlaytestWorker>(spawn).ask;

let connections: readonly Connection<PlaytestWorker>[] = [];

function engineOn({ ask }: Connection<PlaytestWorker>): PlaytestEngine {
  return {
    play: (match, from, count) => ask((worker) => worker.play(match, from, count)),
    replay: (match, game) => ask((worker) => worker.replay(match, game)),
    assess: (project) => ask((worker) => worker.assess(project)),
  };
}

export function stopRun(): void {
  for (const connection of connections) connection.stop('Stopped.');
  connections = [];
  useRuns.setState({ running: undefined });
}

onReplace(() => {
  stopRun();
  useRuns.setState(useRuns.getInitialState(), true);
});

async function run(kind: RunKind, work: (workers: Workers) => Promise<Partial<Runs>>): Promise<void> {
  stopRun();
  const count = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
  const started = Array.from({ length: count }, () => connectTo<PlaytestWorker>(spawn()));
  connections = started;
  const onProgress = (share: number): void => {
    if (connections === started) useRuns.setState({ running: { kind, share } });
  };
  useRuns.setState({ running: { kind, share: 0 }, failure: undefined });
  const outcome = await work({ engines: started.map(engineOn), onProgress }).catch((error: unknown) => ({
    failure: messageOf(error),
  }));
  if (connections !== started) return;
  stopRun();
  useRuns.setState(outcome);
}

export function startPlaytest(tabletop: Tabletop): Promise<void> {
  const { games, seed, skill } = useRuns.getState();
  return run('playtest', async (workers) => ({ playtest: await playtest(tabletop, { games, seed, skill }, workers) }));
}

export function startBalance(project: Project): Promise<void> {
  const { targetRounds, seed, houseRules } = useRuns.getState();
  return run('balance', async (workers) => ({
    balance: await balance(project, { targetRounds, seed, houseRules }, workers),
  }));
}
