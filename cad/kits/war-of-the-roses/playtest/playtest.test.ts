import { describe, expect, test } from 'vitest';
import { rectangle } from '../../../base/geometry/shapes.ts';
import { presets } from '../presets.ts';
import { evaluate } from '../../../project/evaluate.ts';
import { evaluateWith, projectWith } from '../../../testing/evaluate-with.ts';
import { balance } from './balance.ts';
import { gridOf } from './board.ts';
import { commentOn } from './commentary.ts';
import { balanceTable, shortfallsOf, trialsTable } from './describe.ts';
import { playtestEngine } from './engine.ts';
import { playtest } from './playtest.ts';
import { playMatches } from './schedule.ts';
import { medianOf, shareOf, winsOf } from './statistics.ts';
import { playtestNotes, tabletopOf } from './tabletop.ts';
import { tabletopWith } from './testing/positions.ts';
import { IS_FULL } from '../../../testing/effort.ts';

const KNIGHT = { fileName: 'knight.svg', outline: rectangle(-0.3, 0, 0.6, 1), holes: [] };
const engine = playtestEngine();
const workers = { engines: [engine] };
const usual = tabletopWith();
const balanced = tabletopWith(presets.balanced.values);

async function winsIn(tabletop, entrants, games) {
  const [records] = await playMatches(workers, [{ tabletop, entrants, seed: 3 }], games);
  return winsOf(records).value;
}

describe.each([
  ['default', usual],
  ['balanced', balanced],
])('on the %s board', (_, tabletop) => {
  // The second lead is near 70 %, and only many games can show that it is past it.
  test.each([
    ['greedy', 'random', 70, 100],
    ['lookahead', 'greedy', ...(IS_FULL ? [70, 600] : [60, 100])],
  ])('%s beats %s in at least %d per cent of %d games, playing both sides', async (better, worse, percent, games) => {
    expect(await winsIn(tabletop, [{ skill: better }, { skill: worse }], games)).toBeGreaterThanOrEqual(percent / 100);
  });
});

test('a seed gives the same games on any number of engines, and another seed gives others', async () => {
  const options = { games: 60, seed: 5, skill: 'greedy', skipTrials: true };
  const shares = [];
  const alone = await playtest(usual, options, workers);
  const shared = await playtest(usual, options, {
    engines: [playtestEngine(), engine],
    onProgress: (share) => shares.push(share),
  });
  expect(shared).toEqual(alone);
  expect(shares).toEqual([1 / 3, 2 / 3, 1]);
  expect((await playtest(usual, { ...options, seed: 6 }, workers)).records).not.toEqual(alone.records);
});

test('a replay is the game that was counted', async () => {
  const { match, records } = await playtest(
    usual,
    { games: 6, seed: 2, skill: 'lookahead', skipTrials: true },
    workers,
  );
  for (const [game, { rounds, shots, fights }] of records.entries()) {
    const moments = await engine.replay(match, game);
    const count = (kind) => moments.filter(({ event }) => event?.kind === kind).length;
    expect([moments.at(-1).round, count('shot'), count('fight')]).toEqual([rounds, shots, fights]);
    for (const moment of moments)
      expect(commentOn(moment, gridOf(10, 10), ['Red', 'Black'])).toMatch(/^(Both|Red|Black) [\w ,.’]+\.$/);
  }
});

test.each([
  ['full', 2, true],
  ['one-die', 1, true],
  ['no-shot', 2, false],
])('a first turn that is %s leaves the second whole', async (firstTurn, dice, shoots) => {
  const match = {
    tabletop: tabletopWith({ 'rules.firstTurn': firstTurn }),
    entrants: [{ skill: 'random' }, { skill: 'random' }],
    seed: 1,
  };
  const events = (await engine.replay(match, 0)).map(({ event }) => event ?? {});
  const [first, second] = events.flatMap(({ kind }, index) => (kind === 'roll' ? [index] : []));
  expect([events[first].dice.length, events[second].dice.length]).toEqual([dice, 2]);
  expect(events.slice(first, second).some(({ kind }) => kind === 'shot')).toBe(shoots);
});

test('a game in which nobody can do anything is given up', async () => {
  const idle = { skill: 'greedy', noCannon: true, noMarching: true };
  expect(await engine.play({ tabletop: usual, entrants: [idle, idle], seed: 1 }, 0, 1)).toMatchObject([
    { ending: 'unfinished', rounds: 60 },
  ]);
});

test.each([
  [{ 'board.squaresPerPlate': 3, 'walls.perPlayer': 8 }],
  [{ 'board.rows': 1, 'walls.perPlayer': 0 }],
  [{ 'board.rows': 3, 'board.columns': 1, 'pieces.soldiersPerPlayer': 1 }],
  [{ 'cannon.efficiency': 0.4 }],
])('every player keeps the rules with %j', async (values) => {
  const { summary, trials } = await playtest(tabletopWith(values), { games: 12, seed: 1, skill: 'lookahead' }, workers);
  expect(Object.values(summary.endings).reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1);
  expect(trials.length).toBe(values['walls.perPlayer'] === 0 ? 4 : 5);
});

test('pieces and rules of the user’s own are counted or named', () => {
  const evaluation = evaluateWith({
    'ownPieces.1.name': 'Knight',
    'ownPieces.1.artwork': KNIGHT,
    'ownPieces.1.count': 2,
    'rules.text': 'Be kind.',
  });
  expect(tabletopOf(evaluation).army).toEqual({ walls: 6, soldiers: 11 });
  expect(playtestNotes(evaluation).join(' ')).toMatch(/played as ordinary soldiers.*not the ones that you wrote/);
});

test('armies that do not fit their half are refused, with the remedy', () => {
  expect(() => tabletopWith({ 'board.squaresPerPlate': 3, 'walls.perPlayer': 9 })).toThrow(
    /19 pieces to set up on 18 squares. Use fewer/,
  );
});

test('the balanced preset is a sound kit on four plates', () => {
  const { findings, design, kit } = evaluateWith(presets.balanced.values);
  expect(kit.rules.at(-1)).toEqual({
    automatic: true,
    heading: expect.stringContaining('ours, not the designers'),
    points: [expect.stringContaining('behind the board'), expect.stringContaining('one die')],
  });
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(design.instances.filter(({ part }) => part.startsWith('plate'))).toHaveLength(4);
});

test.runIf(IS_FULL)('the balanced preset is a long game that needs cannon and soldiers', async () => {
  const skill = 'lookahead';
  const { summary } = await playtest(balanced, { games: 100, seed: 77, skill, skipTrials: true }, workers);
  expect(summary.rounds.value).toBeGreaterThanOrEqual(8);
  expect(summary.rounds.value).toBeLessThanOrEqual(20);
  expect(summary.endings.unfinished.value).toBeLessThan(0.02);
  // So few games can only show a gross unfairness. docs/manual/war-of-the-roses.md has a long run.
  expect(Math.abs(summary.firstPlayerWins.value - 0.5)).toBeLessThan(0.15);
  expect(await winsIn(balanced, [{ skill, noCannon: true }, { skill }], 30)).toBeLessThan(0.3);
  expect(summary.endings.rescue.value).toBeGreaterThan(0.2);
});

describe('Balance', () => {
  const effort = { designs: 6, heats: [{ designs: 7, games: 8 }], startGames: 8, finalGames: 12 };

  test.runIf(IS_FULL)('lengthens the default game with a design that can be made, and shows its cost', async () => {
    const more = {
      designs: 16,
      heats: [
        { designs: 17, games: 6 },
        { designs: 4, games: 30 },
      ],
      startGames: 8,
      finalGames: 40,
    };
    const result = await balance(
      projectWith({}),
      { targetRounds: 12, seed: 1, houseRules: true, effort: more },
      workers,
    );
    const { before, after } = result;
    expect(after.playtest.summary.rounds.value).toBeGreaterThan(before.playtest.summary.rounds.value + 1);
    const { canExport, cost } = evaluate(after.project);
    expect([canExport, cost.total]).toEqual([true, after.assessment.cost]);
    expect(balanceTable(result).rows.map(([label]) => label)).toContain('Cannons stand back (our house rule)');
  });

  test.runIf(IS_FULL)('uses no house rule when told not to, and says when it cannot reach the length', async () => {
    const result = await balance(projectWith({}), { targetRounds: 30, seed: 1, houseRules: false, effort }, workers);
    expect(result.changes).toMatchObject({ 'rules.standOff': 0, 'rules.firstTurn': 'full' });
    expect(shortfallsOf(result)[0]).toMatch(/nearest design found lasts [\d.]+ rounds, not 30/);
  });
});

test('ranges match their textbook values', () => {
  expect(shareOf(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(shareOf(0, 20)).toEqual({ value: 0, low: expect.closeTo(0, 6), high: expect.closeTo(0.1611, 4) });
  expect(medianOf(Array.from({ length: 100 }, (_, index) => 100 - index))).toEqual({ value: 50.5, low: 40, high: 61 });
});

test.each([
  [{ 'spring.pitch': 1 }, /cannot fire. The spring cannot be compressed/],
  [{ 'spring.type': 'band' }, /cannot fire. .* nowhere to hook/],
  [{ 'cannon.york.friction': 40 }, /No setting of York’s cannon hits anything/],
])('a cannon that cannot fire is refused: %j', (values, message) => {
  expect(() => tabletopWith(values)).toThrow(message);
});

test('a game is not balanced while a side does better without marching', () => {
  const share = (percent) => shareOf(percent, 100);
  const summary = {
    rounds: medianOf([12]),
    firstPlayerWins: share(50),
    endings: { rescue: share(40), unfinished: share(0) },
  };
  const shortfallsAt = (noCannon, noMarching) => {
    const trials = Object.entries({ noCannon, noMarching }).map(([id, wins]) => ({ id, wins: share(wins) }));
    return shortfallsOf({ targetRounds: 12, after: { playtest: { summary, trials } } });
  };
  expect(shortfallsAt(4, 45)).toEqual([]);
  expect(shortfallsAt(4, 61)).toEqual(['Marching does not pay: a side that never marches wins 61 %.']);
  expect(shortfallsAt(45, 45)).toEqual(['The cannon counts for little: a side with no cannon wins 45 %.']);
});

test.each([
  [[0.012, 0.002, 0.022], 'Each wall adds 1.2 points to a side’s share (0.2 to 2.2).'],
  [[-0.012, -0.022, -0.002], 'Each wall takes 1.2 points from a side’s share (0.2 to 2.2).'],
  [[-0.012, -0.03, 0.004], 'These games show no difference that the walls make.'],
])('a wall that is worth %j is put in words', ([value, low, high], words) => {
  expect(trialsTable({ trials: [], wallWorth: { value, low, high } }).note).toContain(words);
});
