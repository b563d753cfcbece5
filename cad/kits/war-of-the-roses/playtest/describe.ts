import type { Param, Value } from '../../../base/params/types.ts';
import { formatDuration, formatMoney, formatNumber, plural } from '../../../base/units/format.ts';
import type { Cell, Table } from '../../../model/design/design.ts';
import { valuesOf } from '../../../base/params/values.ts';
import { HANDICAPS, MATTERS, type Balance, type Version } from './balance.ts';
import { OPEN_CHOICES } from './candidates.ts';
import { MOST_ROUNDS, type GameRecord, type Skill } from './game.ts';
import type { Playtest, Trial } from './playtest.ts';
import type { Estimate } from './statistics.ts';

export const SIMULATED =
  'These games were played by simulated players. People will play differently, so take the results as a guide.';
export const ABOUT_RANGES = 'A range in brackets holds the true value 19 times in 20. More games narrow it.';

export const SKILL_NAMES: Readonly<Record<Skill, string>> = {
  random: 'Random',
  greedy: 'Greedy',
  lookahead: 'Looking ahead',
};

export const ENDING_NAMES: Readonly<Record<GameRecord['ending'], string>> = {
  rescue: 'A princess is rescued',
  'last-soldier': 'An army is wiped out',
  'own-princess': 'A player hits their own princess',
  draw: 'The last two soldiers fall together',
  unfinished: `Unfinished after ${MOST_ROUNDS} rounds`,
};

const TRIAL_NAMES: Readonly<Record<Trial['id'], string>> = {
  noCannon: 'A side with no cannon',
  noMarching: 'A side that never marches',
  noWalls: 'A side with no walls',
  lookaheadOverGreedy: 'Looking ahead, against greedy',
  greedyOverRandom: 'Greedy, against random',
};

export const percent = (share: number): string => `${formatNumber(100 * share, 0)} %`;

export function rangeOf({ low, high }: Estimate, scale = 100, decimals = 0): string {
  return `${formatNumber(scale * low, decimals)} to ${formatNumber(scale * high, decimals)}`;
}

const shareText = (share: Estimate): string => `${percent(share.value)} (${rangeOf(share)})`;
const roundsText = (rounds: Estimate): string => `${plural(rounds.value, 'round')} (${rangeOf(rounds, 1)})`;

export function headlineTable({ summary }: Playtest): Table {
  return {
    title: plural(summary.games, 'game'),
    columns: ['', 'Result'],
    rows: [
      ['Median length', roundsText(summary.rounds)],
      ['The first player wins', shareText(summary.firstPlayerWins)],
      [
        'Shots, hits and fights in a game',
        [summary.shots, summary.hits, summary.fights].map((mean) => formatNumber(mean, 1)).join(', '),
      ],
    ],
  };
}

export function endingsTable({ summary }: Playtest): Table {
  const endings = Object.keys(ENDING_NAMES) as GameRecord['ending'][];
  return {
    title: 'How games end',
    columns: ['Ending', 'Games'],
    rows: endings.map((ending) => [ENDING_NAMES[ending], shareText(summary.endings[ending])]),
  };
}

function wallText(worth: Estimate): string {
  const { value, low, high } = worth;
  if (low <= 0 && high >= 0) return 'These games show no difference that the walls make.';
  const size = value > 0 ? worth : { value: -value, low: -high, high: -low };
  const points = `${formatNumber(100 * size.value, 1)} points`;
  return `Each wall ${value > 0 ? `adds ${points} to` : `takes ${points} from`} a side’s share (${rangeOf(size, 100, 1)}).`;
}

export function trialsTable({ trials, wallWorth }: Playtest): Table {
  return {
    title: 'What matters',
    columns: ['Player', 'Wins'],
    rows: trials.map(({ id, wins }) => [TRIAL_NAMES[id], shareText(wins)]),
    note: `Equal sides win about half each. Every row is ${plural(trials[0]?.games ?? 0, 'game')}.${wallWorth ? ` ${wallText(wallWorth)}` : ''}`,
  };
}

function cellOf({ control }: Param, value: Value): Cell {
  if (control.kind === 'choice') return control.options.find((option) => option.value === value)?.label ?? '';
  return control.kind === 'number' && control.quantity === 'length'
    ? { mm: Number(value) }
    : formatNumber(Number(value));
}

export function balanceTable({ before, after }: Balance): Table {
  const row = (label: string, cell: (version: Version) => Cell): Cell[] => [label, cell(before), cell(after)];
  const choices = OPEN_CHOICES.map((param: Param) =>
    row(param.key.startsWith('rules.') ? `${param.label} (our house rule)` : param.label, ({ project }) =>
      cellOf(param, valuesOf(project.values).get(param)),
    ),
  );
  const trialRow = (id: Trial['id']): Cell[] =>
    row(`${TRIAL_NAMES[id]} wins`, ({ playtest }) => shareText(playtest.trials.find((trial) => trial.id === id)!.wins));
  const dearer = after.assessment.cost - before.assessment.cost;
  const difference =
    Math.abs(dearer) < 0.005
      ? 'the same'
      : `${formatMoney(Math.abs(dearer), after.assessment.currency)} ${dearer < 0 ? 'less' : 'more'}`;
  return {
    title: 'Before and after',
    columns: ['', 'Before', 'After'],
    rows: [
      ...choices.filter(([, was, is]) => JSON.stringify(was) !== JSON.stringify(is)),
      row('Median length', ({ playtest }) => roundsText(playtest.summary.rounds)),
      row('The first player wins', ({ playtest }) => shareText(playtest.summary.firstPlayerWins)),
      row('Unfinished', ({ playtest }) => shareText(playtest.summary.endings.unfinished)),
      row(ENDING_NAMES.rescue, ({ playtest }) => shareText(playtest.summary.endings.rescue)),
      trialRow('noCannon'),
      trialRow('noMarching'),
      row('Cost', ({ assessment }) => formatMoney(assessment.cost, assessment.currency)),
      row('On the laser', ({ assessment }) => formatDuration(assessment.laserSeconds)),
    ],
    note: `It costs ${difference}. Each column rests on ${plural(after.playtest.summary.games, 'game')} that the search did not see.`,
  };
}

/** Where the best design that was found still misses what was asked for. */
export function shortfallsOf({ after, targetRounds }: Balance): string[] {
  const { rounds, firstPlayerWins, endings } = after.playtest.summary;
  const isNear = rounds.high >= 0.8 * targetRounds && rounds.low <= 1.25 * targetRounds;
  const needless = HANDICAPS.flatMap(({ id, mostWins }) => {
    const wins = after.playtest.trials.find((trial) => trial.id === id)?.wins.value ?? 0;
    const lead = id === 'noCannon' ? 'The cannon counts for little' : 'Marching does not pay';
    return wins > mostWins ? [`${lead}: ${TRIAL_NAMES[id].toLowerCase()} wins ${percent(wins)}.`] : [];
  });
  return [
    ...(isNear ? [] : [`The nearest design found lasts ${plural(rounds.value, 'round')}, not ${targetRounds}.`]),
    ...(firstPlayerWins.low > 0.5 || firstPlayerWins.high < 0.45
      ? [`The start is not fair: the first player wins ${percent(firstPlayerWins.value)}.`]
      : []),
    ...needless,
    ...(endings.rescue.high < MATTERS / 2
      ? [`The soldiers count for little: only ${percent(endings.rescue.value)} of its games end in a rescue.`]
      : []),
    ...(endings.unfinished.value >= 0.02 ? [`${percent(endings.unfinished.value)} of its games do not finish.`] : []),
  ];
}
