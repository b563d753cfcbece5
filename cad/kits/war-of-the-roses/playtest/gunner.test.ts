import { expect, test } from 'vitest';
import { seededRandom } from '../../../base/random.ts';
import { gunnerOf } from './gunner.ts';
import { positionOf, tabletopWith } from './testing/positions.ts';

const boardWith = (...farRows) => positionOf([...farRows, ...Array(10 - farRows.length).fill('..........')].join(' '));
const OPEN = boardWith('..........', '....s.....');
const WALLED = boardWith('..........', '....s.....', '...###....');

/** What the player expects, and the share of 600 balls that hit. */
function shootAt({ grid, cells, at }, values = {}) {
  const gunner = gunnerOf(tabletopWith(values).cannons[0], grid);
  const aim = gunner.aim(cells, at('e9'));
  const random = seededRandom(4);
  const hits = aim
    ? Array.from({ length: 600 }, () => gunner.fire(cells, aim, random)).filter((cell) => cell === aim.target)
    : [];
  return { expected: aim?.chance ?? 0, share: hits.length / 600 };
}

test('practice foretells what the flown balls do', () => {
  for (const board of [OPEN, WALLED]) {
    const { expected, share } = shootAt(board, { 'cannon.headingScatter': 3 });
    expect(share).toBeGreaterThan(0.2);
    expect(Math.abs(expected - share)).toBeLessThan(0.1);
  }
});

test('a taller wall shelters a soldier, and does nothing for one in the open', () => {
  const tall = { 'walls.height': 110 };
  expect(shootAt(WALLED, tall).share).toBeLessThan(shootAt(WALLED).share - 0.3);
  expect(shootAt(OPEN, tall).share).toBe(shootAt(OPEN).share);
});

test('a cannon hits less when it scatters more or stands further back, and not at all when it is too weak', () => {
  const usual = shootAt(OPEN).share;
  expect(shootAt(OPEN, { 'cannon.headingScatter': 4 }).share).toBeLessThan(usual - 0.2);
  expect(shootAt(OPEN, { 'rules.standOff': 400, 'cannon.drawStop': 10 }).share).toBeLessThan(usual - 0.1);
  expect(shootAt(OPEN, { 'cannon.efficiency': 0.36 }).share).toBe(0);
});

test('nobody takes a shot that is likely to hit their own princess', () => {
  const { grid, cells, at } = boardWith('..........', '....sP....');
  const gunner = gunnerOf(tabletopWith({ 'cannon.headingScatter': 8 }).cannons[0], grid);
  expect(gunner.aim(cells, at('e9'))?.princessChance ?? 0).toBeLessThan(0.02);
  expect(gunner.aim(OPEN.cells, at('e9')).chance).toBeGreaterThan(0.1);
});
