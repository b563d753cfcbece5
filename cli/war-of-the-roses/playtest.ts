import { InputError } from '../../cad/base/input-error.ts';
import { quoted } from '../../cad/base/text/suggest.ts';
import type { Table } from '../../cad/model/design/design.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import type { Project } from '../../cad/project/project.ts';
import { balance, TARGET_ROUNDS } from '../../cad/kits/war-of-the-roses/playtest/balance.ts';
import { commentOn, verdictOn } from '../../cad/kits/war-of-the-roses/playtest/commentary.ts';
import {
  ABOUT_RANGES,
  balanceTable,
  endingsTable,
  headlineTable,
  shortfallsOf,
  SIMULATED,
  trialsTable,
} from '../../cad/kits/war-of-the-roses/playtest/describe.ts';
import { SKILLS, venueOf, type Moment, type Skill } from '../../cad/kits/war-of-the-roses/playtest/game.ts';
import { playInMatch, type Match } from '../../cad/kits/war-of-the-roses/playtest/match.ts';
import {
  MOST_GAMES,
  MOST_SEED,
  playtest,
  USUAL_PLAYTEST,
  type Playtest,
} from '../../cad/kits/war-of-the-roses/playtest/playtest.ts';
import type { Workers } from '../../cad/kits/war-of-the-roses/playtest/schedule.ts';
import { houseNamesOf, playtestNotes, tabletopOf } from '../../cad/kits/war-of-the-roses/playtest/tabletop.ts';
import { withPlaytestThreads } from '../../platform/playtest-threads.ts';
import { tableText } from './cannon/answer.ts';
import { loadProject, requireProjectFile, saveProject } from '../load-project.ts';
import { print, printJson, tell } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';

interface PlaytestFlags extends ProjectOptions {
  readonly games?: string;
  readonly seed?: string;
  readonly players?: string;
  readonly trials: boolean;
  readonly replay?: string;
}

interface BalanceFlags extends ProjectOptions {
  readonly rounds?: string;
  readonly seed?: string;
  readonly houseRules: boolean;
  readonly save?: boolean;
}

function wholeNumber(flag: string, typed: string | undefined, usual: number, least: number, most: number): number {
  if (typed === undefined) return usual;
  if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new InputError(`${flag} is ${quoted(typed)}. Give a whole number from ${least} to ${most}.`);
}

function skillOf(typed: string = USUAL_PLAYTEST.skill): Skill {
  const skill = SKILLS.find((known) => known === typed);
  if (skill) return skill;
  throw new InputError(`There are no ${quoted(typed)} players. Choose one of ${SKILLS.join(', ')}.`);
}

async function onAllCores<T>(work: (workers: Workers) => Promise<T>): Promise<T> {
  const show = (text: string): boolean => process.stderr.isTTY && process.stderr.write(`\r${text.padEnd(40)}\r`);
  const onProgress = (share: number): void => void show(`Playing: ${Math.round(100 * share)} %. Ctrl+C stops.`);
  return withPlaytestThreads((engines) => work({ engines, onProgress })).finally(() => show(''));
}

function tablesText(tables: readonly Table[], { units }: Project): string[] {
  return tables.flatMap((table) => [
    tableText({ ...table, columns: [table.title, ...table.columns.slice(1)] }, units),
    ...(table.note ? [table.note] : []),
  ]);
}

function playtestJson({ summary, trials, wallWorth, match }: Playtest): object {
  return {
    games: summary.games,
    medianRounds: summary.rounds.value,
    firstPlayerWins: summary.firstPlayerWins.value,
    unfinished: summary.endings.unfinished.value,
    seed: match.seed,
    players: match.entrants[0].skill,
    estimates: { rounds: summary.rounds, firstPlayerWins: summary.firstPlayerWins, ...(wallWorth && { wallWorth }) },
    endings: summary.endings,
    perGame: { shots: summary.shots, hits: summary.hits, fights: summary.fights },
    trials,
  };
}

function printReplay(match: Match, game: number, houses: readonly [string, string], asJson = false): void {
  const venue = venueOf(match.tabletop);
  const moments: Moment[] = [];
  const record = playInMatch(venue, match, game - 1, (moment) => moments.push(moment));
  const lines = moments.map((moment) => `Round ${moment.round}: ${commentOn(moment, venue.grid, houses)}`);
  lines.push(verdictOn(record, houses));
  if (asJson) printJson({ game, rounds: record.rounds, ending: record.ending, commentary: lines });
  else print(lines.join('\n'));
}

export async function playtestCommand(path: string | undefined, flags: PlaytestFlags): Promise<void> {
  const games = wholeNumber('--games', flags.games, USUAL_PLAYTEST.games, 1, MOST_GAMES);
  const seed = wholeNumber('--seed', flags.seed, USUAL_PLAYTEST.seed, 0, MOST_SEED);
  const skill = skillOf(flags.players);
  const project = await loadProject(path, flags);
  const evaluation = evaluate(project);
  const tabletop = tabletopOf(evaluation);
  if (flags.replay !== undefined) {
    const game = wholeNumber('--replay', flags.replay, 1, 1, MOST_GAMES);
    return printReplay(
      { tabletop, entrants: [{ skill }, { skill }], seed },
      game,
      houseNamesOf(evaluation),
      flags.json,
    );
  }
  const result = await onAllCores((workers) =>
    playtest(tabletop, { games, seed, skill, skipTrials: !flags.trials }, workers),
  );
  const notes = [SIMULATED, ...playtestNotes(evaluation)];
  if (flags.json) return printJson({ ...playtestJson(result), notes });
  const tables = [headlineTable(result), endingsTable(result), ...(flags.trials ? [trialsTable(result)] : [])];
  print([...tablesText(tables, project), [...notes, ABOUT_RANGES].join('\n')].join('\n\n'));
}

export async function balanceCommand(path: string | undefined, flags: BalanceFlags): Promise<void> {
  if (flags.save) requireProjectFile(path);
  const targetRounds = wholeNumber(
    '--rounds',
    flags.rounds,
    TARGET_ROUNDS.usual,
    TARGET_ROUNDS.least,
    TARGET_ROUNDS.most,
  );
  const seed = wholeNumber('--seed', flags.seed, USUAL_PLAYTEST.seed, 0, MOST_SEED);
  const project = await loadProject(path, flags);
  // Refused here, since an error from a thread would not be known as the user's.
  tabletopOf(evaluate(project));
  const result = await onAllCores((workers) =>
    balance(project, { targetRounds, seed, houseRules: flags.houseRules }, workers),
  );
  const { changes, before, after } = result;
  const saved = flags.save === true;
  if (saved) await saveProject(path, after.project);
  const shortfalls = shortfallsOf(result);
  if (flags.json) {
    const [was, is] = [before, after].map(({ playtest, assessment }) => ({
      ...playtestJson(playtest),
      cost: assessment.cost,
    }));
    return printJson({ changes, before: was, after: is, currency: after.assessment.currency, shortfalls, saved });
  }
  const settings = Object.entries(changes).map(
    ([key, value]) => `--set ${key}=${JSON.stringify(value).replaceAll('"', '')}`,
  );
  const next =
    settings.length === 0
      ? 'Nothing that was tried is better than the design as it is.'
      : `To apply this, name a project file and add --save, or use:\n${settings.join(' ')}`;
  print(
    [
      ...tablesText([balanceTable(result)], project),
      `${SIMULATED}\n${ABOUT_RANGES}`,
      saved ? `Saved in ${path}.` : next,
    ].join('\n\n'),
  );
  for (const shortfall of shortfalls) tell(shortfall);
}
