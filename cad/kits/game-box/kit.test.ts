import { expect, test } from 'vitest';
import { errorsOf, evaluateWith } from '../../testing/evaluate-with.ts';
import { readList } from '../../components/box/list.ts';

test.each([
  ['24 coins: 20 x 20 x 3', 24, 'coins', [20, 20, 3]],
  ['  2 x wooden dice : 16×16×16 mm\r\n', 2, 'wooden dice', [16, 16, 16]],
  ['Board: 10 X 5 X 1/4 in', 1, 'Board', [254, 127, 6.35]],
  ['3 box tops: 2,5 cm * 30mm * 4 mm', 3, 'box tops', [25, 30, 4]],
  ['6 xylophones: 2" x 1" x 1"', 6, 'xylophones', [50.8, 25.4, 25.4]],
  ...[
    '1,000 cubes',
    '1.000 cubes',
    '1 000 cubes',
    '1000x cubes',
    'cubes (1,000)',
    'cubes x1000',
    'cubes, 1000 pcs',
  ].map((words) => [`${words}: 8 x 8 x 8`, 1000, 'cubes', [8, 8, 8]]),
  ...['- 60 tokens', '•60 tokens', '* tokens × 60', '2. 60 tokens', '(60) tokens'].map((words) => [
    `${words}: 2 x 2 x 0.3 cm`,
    60,
    'tokens',
    [20, 20, 3],
  ]),
  ['20 12 mm cubes: 12 x 12 x 12', 20, '12 mm cubes', [12, 12, 12]],
  ['15 player 1 pawns: 9 x 9 x 9', 15, 'player 1 pawns', [9, 9, 9]],
  ['d20: 20 x 20 x 20', 1, 'd20', [20, 20, 20]],
])('%j is read', (text, count, name, size) => {
  expect(readList(text).entries).toEqual([{ count, name, size: size.map((side) => expect.closeTo(side)) }]);
});

test.each([
  ['5 dice 16 x 16 x 16', /Line 3 .*colon/],
  ['5 dice: 16 x 16', /Line 3 .*three sizes/],
  ['5 dice: 16 x big x 16', /Line 3 .*big/],
  ['5 dice: 16 x 0 x 16', /Line 3 .*from 0.2/],
  ['5 dice: 2cm x 2 x 0.3', /Line 3 .*only some/],
  ['5 dice: 2cm x 20 x 3 mm', /Line 3 .*only some/],
  ['9000 dice: 16 x 16 x 16', /more than 1500/],
])('%j is an error that says where and why', (line, message) => {
  const errors = errorsOf(evaluateWith({ 'contents.others': `1 bag: 50 x 50 x 20\n\n${line}` }, 'game-box'));
  expect(errors).toMatchObject([{ parameter: 'contents.others', message: expect.stringMatching(message) }]);
});

test.each([
  'cubes 100',
  '100cubes',
  'twenty cubes',
  '2 dozen cubes',
  '4 x 15 cubes',
  '4 sets of 15 cubes',
  '15 cubes per player',
  '50-60 cubes',
  '16 mm dice',
  '60 tokens (x2)',
  '5 red and 5 blue cubes',
  '2d6',
])('%j is refused, since its count is in doubt', (words) => {
  expect(readList(`${words}: 8 x 8 x 8`).fault).toContain('not clear how many');
});

test('each line has a compartment of its own, even for things of one size', () => {
  const values = { 'contents.cards': 0, 'contents.others': '8 red: 10 x 10 x 10\n8 blue: 10 x 10 x 10' };
  expect(evaluateWith(values, 'game-box').design.packing.compartments.toSorted()).toEqual(['Blue × 8', 'Red × 8']);
});

test('an empty box is an error', () => {
  const errors = errorsOf(evaluateWith({ 'contents.cards': 0, 'contents.others': '' }, 'game-box'));
  expect(errors).toMatchObject([{ message: 'There is nothing to put in the box.' }]);
});

test('a few more coins go into the same box', () => {
  const [before, after] = [57, 62].map(
    (count) => evaluateWith({ 'contents.others': `${count} coins: 20 x 20 x 2` }, 'game-box').design,
  );
  const cut = ({ parts }) => parts.filter(({ kind }) => kind === 'flat');
  expect(cut(after)).toEqual(cut(before));
  expect(after.packing.compartments).toContain('Coins × 62');
});
