import { expect, test } from 'vitest';
import { siegeworks } from '../testing/run.ts';

const words = (line) => line.split(' ');

test.each([
  ['playtest --games 0', /--games is “0”. Give a whole number from 1/],
  ['playtest --seed 1.5', /--seed is “1.5”/],
  ['playtest --players clever', /Choose one of random, greedy, lookahead/],
  ['playtest --kit bricks', /War of the Roses/],
  ['balance --rounds 99', /from 2 to 30/],
  ['balance --set walls.perPlayer=45', /55 pieces to set up on 50 squares/],
])('%s is refused', async (line, message) => {
  expect(await siegeworks(words(line))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
