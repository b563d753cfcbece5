import { sum } from 'd3-array';
import { InputError } from '../../../base/input-error.ts';
import type { Changes } from '../../../base/params/types.ts';
import { seededRandom } from '../../../base/random.ts';
import { valuesOf } from '../../../base/params/values.ts';
import { withChanges, type Project } from '../../../project/project.ts';
import { reader } from '../../../kit/settings.ts';
import { houseRules as rulesInUse } from '../rules.ts';
import type { Assessment } from './assess.ts';
import { drawChanges, everyFirstTurn, soundCandidate, type Candidate } from './candidates.ts';
import type { PlaytestEngine } from './engine.ts';
import type { Entrant, GameRecord } from './game.ts';
import type { Match } from './match.ts';
import { playtest, type Playtest } from './playtest.ts';
import { playMatches, shareOut, stretchOf, type Workers } from './schedule.ts';
import { summaryOf, winsOf } from './statistics.ts';
import { isBuilt } from '../cannon/drive/records.ts';

export const TARGET_ROUNDS = { least: 2, usual: 12, most: 30 };

/** How many designs are tried, and then in each heat how many go on and how many games each has had by its end. */
export interface Effort {
  readonly designs: number;
  readonly heats: readonly { readonly designs: number; readonly games: number }[];
  /** For each kind of first turn. */
  readonly startGames: number;
  readonly finalGames: number;
}

const USUAL_EFFORT: Effort = {
  designs: 50,
  heats: [
    { designs: Infinity, games: 10 },
    { designs: 10, games: 60 },
    { designs: 4, games: 120 },
  ],
  startGames: 400,
  finalGames: 200,
};

export interface BalanceOptions {
  readonly targetRounds: number;
  readonly seed: number;
  readonly houseRules: boolean;
  readonly effort?: Effort;
}

export interface Version {
  readonly project: Project;
  readonly assessment: Assessment;
  /** On games that the search did not see. */
  readonly playtest: Playtest;
}

export interface Balance {
  readonly targetRounds: number;
  /** Empty when nothing that was tried is better. */
  readonly changes: Changes;
  readonly before: Version;
  readonly after: Version;
}

interface Runner extends Candidate {
  readonly houseRules: number;
  /** For each of `PAIRINGS`. */
  readonly records: readonly (readonly GameRecord[])[];
}

const BEST: Entrant = { skill: 'lookahead' };
/** The cannon matters if a side without it wins no more than this share, and the soldiers if they end this share by a rescue. */
export const MATTERS = 0.3;
/** The most that a side may win without its cannon, or without marching. Past half, it does better to stay at home. */
export const HANDICAPS = [
  { id: 'noCannon', mostWins: MATTERS },
  { id: 'noMarching', mostWins: 0.5 },
] as const;
/** Equal sides, and then a side with each handicap. */
const PAIRINGS: readonly Match['entrants'][] = [
  [BEST, BEST],
  ...HANDICAPS.map(({ id }): Match['entrants'] => [{ ...BEST, [id]: true }, BEST]),
];
/** A handicap shows in far fewer games than a slightly unfair start. */
const HANDICAP_GAMES = 60;

/** 0 for a perfect design. A length that is out by 15 % counts as much as a start that is out by five points. */
function shortfallOf(
  { records: [records = [], ...handicapped], assessment, houseRules }: Runner,
  targetRounds: number,
  cost: number,
): number {
  const { games, rounds, firstPlayerWins, endings } = summaryOf(records);
  const even = (1 - endings.draw.value - endings.unfinished.value) / 2;
  // A few games say little about shares, so they count for less.
  const unfairness = (Math.abs(firstPlayerWins.value - even) * games) / (games + 100);
  const oneSidedness = sum(
    handicapped,
    (played, index) =>
      (Math.max(0, winsOf(played).value - HANDICAPS[index]!.mostWins) * played.length) / (played.length + 15),
  );
  const dearer = cost > 0 ? Math.max(0, assessment.cost / cost - 1) : 0;
  return (
    Math.abs(Math.log(rounds.value / targetRounds)) / Math.log(1.15) +
    unfairness / 0.05 +
    endings.unfinished.value / 0.02 +
    (oneSidedness + Math.max(0, MATTERS - endings.rescue.value)) / 0.15 +
    0.25 * houseRules +
    dearer
  );
}

/** Plays each runner up to this many games in each pairing. */
async function playedOn(runners: readonly Runner[], games: number, seed: number, workers: Workers): Promise<Runner[]> {
  const played: GameRecord[][][] = [];
  for (const [pairing, entrants] of PAIRINGS.entries()) {
    const matches = runners.map(({ tabletop }): Match => ({ tabletop, entrants, seed }));
    const wanted = pairing === 0 ? games : Math.min(games, HANDICAP_GAMES);
    const stretch = pairing === 0 ? workers : { engines: workers.engines };
    played.push(await playMatches(stretch, matches, wanted, runners[0]!.records[pairing]!.length));
  }
  return runners.map((runner, index) => ({
    ...runner,
    records: runner.records.map((earlier, pairing) => [...earlier, ...played[pairing]![index]!]),
  }));
}

/** Searches what the designers left open for a game of the wanted length with a fair start, by heats of more and more games. */
export async function balance(project: Project, options: BalanceOptions, workers: Workers): Promise<Balance> {
  const { targetRounds, seed, effort = USUAL_EFFORT } = options;
  const assessment = await workers.engines[0]!.assess(project);
  if (!assessment.tabletop) throw new InputError(assessment.obstacle ?? 'This design cannot be played.');
  const present: Candidate = { changes: {}, assessment, tabletop: assessment.tabletop };

  const values = valuesOf(project.values);
  const limits = { houseRules: options.houseRules, keepCannon: isBuilt(reader(values)) };
  const random = seededRandom(seed);
  const drawn = Array.from({ length: effort.designs }, () => drawChanges(values, limits, random));
  const sound = await shareOut(
    stretchOf(workers, 0, 0.1),
    drawn.map((changes) => (engine: PlaytestEngine) => soundCandidate(engine, project, assessment, changes, limits)),
  );
  const runnerOf = (candidate: Candidate, records: Runner['records'] = PAIRINGS.map(() => [])): Runner => ({
    ...candidate,
    houseRules: rulesInUse(reader(values.with(candidate.changes))).length,
    records,
  });
  const ranked = (runners: readonly Runner[]): Runner[] =>
    runners.toSorted(
      (a, b) => shortfallOf(a, targetRounds, assessment.cost) - shortfallOf(b, targetRounds, assessment.cost),
    );
  // Users' seeds are never negative, so the games of the search are not among those that are reported.
  const searchSeed = -1 - seed;

  let runners = [present, ...sound.filter((candidate) => candidate !== undefined)].map((candidate) =>
    runnerOf(candidate),
  );
  for (const [heat, { designs, games }] of effort.heats.entries()) {
    const [from, to] = [heat, heat + 1].map((done) => 0.1 + (0.45 * done) / effort.heats.length);
    runners = ranked(await playedOn(runners.slice(0, designs), games, searchSeed, stretchOf(workers, from!, to!)));
  }
  if (options.houseRules) {
    // Only many games can tell a fair start from a nearly fair one, so they are spent on the winner's first turn alone.
    const [, ...handicapped] = runners[0]!.records;
    const starts = everyFirstTurn(runners[0]!).map((candidate) => runnerOf(candidate, [[], ...handicapped]));
    runners = ranked(await playedOn(starts, effort.startGames, searchSeed, stretchOf(workers, 0.55, 0.75)));
  }

  const versionOf = async (candidate: Candidate, from: number, to: number): Promise<Version> => ({
    project: withChanges(project, candidate.changes),
    assessment: candidate.assessment,
    playtest: await playtest(
      candidate.tabletop,
      { games: effort.finalGames, seed, skill: 'lookahead' },
      stretchOf(workers, from, to),
    ),
  });
  const best = runners[0]!;
  const before = await versionOf(present, 0.75, 0.82);
  const after = best.changes === present.changes ? before : await versionOf(best, 0.82, 1);
  return { targetRounds, changes: best.changes, before, after };
}
