import type { Entrant, GameRecord, Skill, Tabletop } from './game.ts';
import type { Match } from './match.ts';
import { playMatches, stretchOf, type Workers } from './schedule.ts';
import { summaryOf, winsOf, type Estimate, type Summary } from './statistics.ts';

export const MOST_GAMES = 100_000;
export const MOST_SEED = 2 ** 31 - 1;

export interface PlaytestOptions {
  readonly games: number;
  readonly seed: number;
  readonly skill: Skill;
  /** Leaves out the trials, which take most of the time. */
  readonly skipTrials?: boolean;
}

export const USUAL_PLAYTEST: PlaytestOptions = { games: 200, seed: 1, skill: 'lookahead' };

/** A match between unequal sides, which shows what the difference between them is worth. */
export interface Trial {
  readonly id: 'noCannon' | 'noMarching' | 'noWalls' | 'lookaheadOverGreedy' | 'greedyOverRandom';
  readonly games: number;
  /** The share won by the side that the id names first. */
  readonly wins: Estimate;
}

export interface Playtest {
  readonly match: Match;
  readonly records: readonly GameRecord[];
  readonly summary: Summary;
  readonly trials: readonly Trial[];
  /** The share of wins that each wall adds, on average over all of a side's walls. */
  readonly wallWorth?: Estimate;
}

function pairingsOf({ army }: Tabletop, skill: Skill): [Trial['id'], Entrant, Entrant][] {
  const pairings: [Trial['id'], Entrant, Entrant][] = [
    ['noCannon', { skill, noCannon: true }, { skill }],
    ['noMarching', { skill, noMarching: true }, { skill }],
    ['noWalls', { skill, fewerWalls: army.walls }, { skill }],
    ['lookaheadOverGreedy', { skill: 'lookahead' }, { skill: 'greedy' }],
    ['greedyOverRandom', { skill: 'greedy' }, { skill: 'random' }],
  ];
  return pairings.filter(([id]) => id !== 'noWalls' || army.walls > 0);
}

/** The same options give the same result, on any number of cores. */
export async function playtest(tabletop: Tabletop, options: PlaytestOptions, workers: Workers): Promise<Playtest> {
  const { games, seed, skill, skipTrials } = options;
  const match: Match = { tabletop, entrants: [{ skill }, { skill }], seed };
  const split = skipTrials ? 1 : 0.4;
  const [records = []] = await playMatches(stretchOf(workers, 0, split), [match], games);
  const summary = summaryOf(records);

  const pairings = skipTrials ? [] : pairingsOf(tabletop, skill);
  const trialGames = 2 * Math.ceil(games / 4);
  const unequal = pairings.map(([, ...entrants]): Match => ({ tabletop, entrants, seed }));
  const played = await playMatches(stretchOf(workers, split, 1), unequal, trialGames);
  const trials = pairings.map(([id], index) => ({ id, games: trialGames, wins: winsOf(played[index]!) }));

  const unwalled = trials.find(({ id }) => id === 'noWalls')?.wins;
  const evenShare = (1 - summary.endings.draw.value - summary.endings.unfinished.value) / 2;
  const perWall = (wins: number): number => (evenShare - wins) / tabletop.army.walls;
  const wallWorth = unwalled && {
    value: perWall(unwalled.value),
    low: perWall(unwalled.high),
    high: perWall(unwalled.low),
  };
  return { match, records, summary, trials, ...(wallWorth && { wallWorth }) };
}
