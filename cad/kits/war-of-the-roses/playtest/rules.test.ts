import { describe, expect, test } from 'vitest';
import { seenBy } from './board.ts';
import { routeFinder } from './routes.ts';
import { ATTACK_ODDS, beginTurn, FULL_TURN, march, openingFights, setUp, shoot } from './rules.ts';
import { loadedDice, pictureOf, positionOf } from './testing/positions.ts';

const WIN = [6, 1, 1];
const LOSE = [1, 1, 6];

function marched(picture, path, dice = [], rest = {}) {
  const position = positionOf(picture, rest);
  return march(position, position.path(path), loadedDice(...dice));
}

function shot(picture, square) {
  const position = positionOf(picture);
  return shoot(position, position.at(square), position.at(square));
}

describe('setting up', () => {
  const { grid, at, path } = positionOf('... ... ... ... ...');
  const formation = { walls: path('b1'), captive: at('a1'), soldiers: path('a2 c2') };

  test('each side holds the other’s princess on its own half, and a die decides who starts', () => {
    const position = setUp(grid, [formation, formation], loadedDice(3));
    expect(pictureOf(position)).toBe('.#P s.c ... C.S p#.');
    expect([position.mover, setUp(grid, [formation, formation], loadedDice(4)).mover]).toEqual([0, 1]);
  });

  test.each(['a3', 'a4', 'a1'])('a wall cannot stand on %s', (square) => {
    expect(() => setUp(grid, [{ ...formation, walls: path(square) }, formation], loadedDice(1))).toThrow(/own half/);
  });

  test('soldiers set up face to face fight at once, and the starter attacks', () => {
    expect(pictureOf(openingFights(positionOf('s.s S.. ..S', { mover: 1 }), loadedDice(...WIN)))).toBe('s.s ... ..S');
  });
});

describe('marching', () => {
  test('the steps of both dice are shared among the soldiers', () => {
    const start = positionOf('..s ... ... S.S');
    const rolled = beginTurn(start, 0, FULL_TURN, loadedDice(1, 2));
    const after = march(march(rolled, start.path('a1 a2 a3'), loadedDice()), start.path('c1 b1'), loadedDice());
    expect([pictureOf(after), after.stepsLeft]).toEqual(['..s S.. ... .S.', 0]);
    expect(() => march(after, start.path('b1 b2'), loadedDice())).toThrow(/no steps/);
    expect(pictureOf(start)).toBe('..s ... ... S.S');
  });

  test.each([
    ['diagonally', 'b2 c1'],
    ['into a wall', 'b2 b3'],
    ['over a wall', 'b2 b4'],
    ['onto a friend', 'b2 a2'],
    ['onto the captive', 'b2 c2'],
    ['off the board', 'b2 b1 b0'],
  ])('no step goes %s', (_, path) => {
    expect(() => marched('..s .#. SSp ...', path)).toThrow(/free square next door/);
  });

  test.each(['c4 c3', 'c2 c1', 'b3 a3'])('only the mover’s soldiers move, so not %s', (path) => {
    expect(() => marched('..s .#. SSp ...', path)).toThrow(/own soldier/);
  });
});

describe('fighting', () => {
  test('the attacker wins 125 of the 216 throws', () => {
    const faces = [1, 2, 3, 4, 5, 6];
    const throws = faces.flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])));
    const wins = throws.filter((dice) => marched('s . S', 'a1 a2', dice).result.winner === 0).length;
    expect([wins, throws.length, ATTACK_ODDS]).toEqual([125, 216, 125 / 216]);
  });

  test('a tie goes to the defender', () =>
    expect(pictureOf(marched('s.s ... S.S', 'a1 a2', [4, 4, 4]))).toBe('s.s ... ..S'));
  test('enemies that touch at a corner do not fight', () =>
    expect(pictureOf(marched('.s .. S.', 'a1 a2'))).toBe('.s S. ..'));
  test('the winner marches on', () => expect(pictureOf(marched('s.s ... S..', 'a1 a2 a3', WIN))).toBe('S.s ... ...'));
  test('the loser does not', () => expect(marched('s.s ... S.S', 'a1 a2 a3', LOSE).stepsLeft).toBe(6));

  test('one who steps between two enemies fights both, while he stands', () => {
    expect(pictureOf(marched('..s ... s.s .S. S..', 'b2 b3', [...WIN, ...WIN]))).toBe('..s ... .S. ... S..');
    expect(pictureOf(marched('..s ... s.s .S. S..', 'b2 b3', LOSE))).toBe('..s ... s.s ... S..');
  });

  test('whoever kills a commander falls with him, attacking or defending', () => {
    expect(pictureOf(marched('c.s ... S.S', 'a1 a2', WIN))).toBe('..s ... ..S');
    expect(pictureOf(marched('s.s ... C.S', 'a1 a2', LOSE))).toBe('..s ... ..S');
    expect(pictureOf(marched('s.s ... C.S', 'a1 a2', WIN))).toBe('..s C.. ..S');
  });
});

describe('shooting', () => {
  test.each([
    ['an enemy', 'a3', '.cP #.. SSp'],
    ['a commander, and nobody with him', 'b3', 's.P #.. SSp'],
    ['a wall', 'a2', 'scP ... SSp'],
    ['a friend', 'a1', 'scP #.. .Sp'],
    ['nothing when it hits the captive', 'c1', 'scP #.. SSp'],
  ])('a ball removes %s', (_, square, picture) => {
    const after = shot('scP #.. SSp', square);
    expect([pictureOf(after), after.result]).toEqual([picture, undefined]);
  });

  test('a miss uses up the turn’s one shot', () => {
    const after = shoot(positionOf('s . S'), 0, undefined);
    expect(pictureOf(after)).toBe('s . S');
    expect(() => shoot(after, 0, undefined)).toThrow(/no shot/);
  });
});

describe('the end', () => {
  test('a soldier beside his own princess wins, and one beside the captive does not', () => {
    expect(marched('P.s ... S..', 'a1 a2').result).toEqual({ ending: 'rescue', winner: 0 });
    expect(marched('p.s ... S..', 'a1 a2').result).toBeUndefined();
    expect(marched('p.S ... s..', 'a1 a2', [], { mover: 1 }).result).toEqual({ ending: 'rescue', winner: 1 });
  });

  test('he must first beat her guard', () => {
    expect(marched('P.s .s. S.. ..S', 'a2 a3', LOSE).result).toBeUndefined();
    expect(marched('P.s .s. S.. ..S', 'a2 a3', WIN).result).toEqual({ ending: 'rescue', winner: 0 });
  });

  test('hitting your own princess loses', () =>
    expect(shot('sP S.', 'b2').result).toEqual({ ending: 'own-princess', winner: 1 }));

  test('so does losing the last soldier', () => {
    expect(shot('s . S', 'a3').result).toEqual({ ending: 'last-soldier', winner: 0 });
    expect(marched('s . S', 'a1 a2', LOSE).result).toEqual({ ending: 'last-soldier', winner: 1 });
  });

  test('two last soldiers who fall together draw', () =>
    expect(marched('c . S', 'a1 a2', WIN).result).toEqual({ ending: 'draw' }));
});

test('a player sees the board from their own seat, and only their own commander', () => {
  const { grid, cells } = positionOf('csP .#. CSp');
  expect(pictureOf({ grid, cells: seenBy(cells, 0) })).toBe('ssP .#. CSp');
  expect(pictureOf({ grid, cells: seenBy(cells, 1) })).toBe('Pss .#. pSC');
});

test.each([
  ['P . . S', { steps: 2, walls: 0, fights: 0 }],
  ['P # # S', { steps: 2, walls: 2, fights: 0 }],
  ['P . s . S', { steps: 3, walls: 0, fights: 1 }],
  ['P.. ##. S..', { steps: 5, walls: 0, fights: 0 }],
])('the route in %s', (picture, route) => {
  const { grid, cells } = positionOf(picture);
  expect(routeFinder(grid).find(cells, 0)).toMatchObject([route]);
});
