import { choice, group, words, type Get, type Given, type Rules } from 'siegeworks/kit';
import { boardParams } from './board/params.ts';
import { cannonStandOff } from './cannon/stand-off.ts';
import { ownPieceParams } from './figures/own-pieces.ts';

const PUBLISHED: Rules = [
  {
    heading: 'The aim',
    points: [
      'Your princess is a prisoner behind the enemy’s lines. Bring any of your soldiers to her and you win.',
      'You lose if your last soldier falls, or if your own ball strikes your princess.',
    ],
  },
  {
    heading: 'Setting up',
    points: [
      'Keep to your own half. Place your walls first, then the enemy’s princess, then your soldiers. The princess stays on her square all game.',
      'One of your soldiers is your commander. The crown on his peg is a secret: keep the marked side of every soldier towards you, also when you lift him.',
      'Your cannon belongs behind your edge of the board, anywhere along it, and you may shift it whenever you like.',
      'Throw a die for the first turn.',
    ],
  },
  {
    heading: 'Your turn',
    points: [
      'Throw both dice. Their total is a number of steps, to divide among your soldiers as you please.',
      'A step goes to the next square in the same row or column. Walls block the way.',
      'You have one shot, if you want it. March, fight and shoot in whatever order suits you, and announce when you have finished.',
    ],
  },
  {
    heading: 'The cannon',
    points: [
      'Whichever wall or soldier the ball meets first is taken off. Once the ball has bounced, nothing that it touches counts.',
    ],
  },
  {
    heading: 'Fighting',
    points: [
      'Enemies on squares that share an edge must fight. The soldier who moved up attacks with two dice; the defender throws one.',
      'The defender falls if either attacking die beats his. If not, the attacker falls.',
      'Whoever kills a commander dies with him.',
    ],
  },
];

export const FIRST_TURNS = {
  full: { dice: 2, mayShoot: true },
  'one-die': { dice: 1, mayShoot: true },
  'no-shot': { dice: 2, mayShoot: false },
} as const;

export const houseRuleParams = {
  standOff: cannonStandOff,
  ...group('rules', 'House rules', {
    firstTurn: choice(
      'full',
      { full: 'As published', 'one-die': 'One die of steps', 'no-shot': 'No shot' },
      {
        label: 'The first turn',
        help: 'Our rule, not the designers’: a shorter first turn takes away some of the advantage of starting.',
        advanced: true,
      },
    ),
  }),
};

/** Those that are in use, in words for the players. */
export function houseRules(get: Get): string[] {
  const { standOff, firstTurn } = get(houseRuleParams);
  const gap = `${words.length(standOff)} (${words.length(Math.round(standOff / 2.54) * 2.54, 'in')})`;
  return [
    standOff > 0 && `Keep the front of your cannon’s carriage ${gap} behind the board. The range card allows for it.`,
    firstTurn === 'one-die' && 'Whoever starts throws only one die for steps in their first turn.',
    firstTurn === 'no-shot' && 'Whoever starts does not shoot in their first turn.',
  ].filter((rule) => rule !== false);
}

function ownPieceRule({ name, count, role, squares }: Given<typeof ownPieceParams>[number]): string {
  const wide =
    role === 'wall'
      ? ` It blocks ${squares} squares, and one hit takes it all off.`
      : ` It stands on ${squares} squares, moves as one, and fights any enemy beside one of them.`;
  return `${name.trim()}: each side has ${count}. It plays as a ${role}.${squares > 1 ? wide : ''}`;
}

export function rules(get: Get): Rules {
  const added = get(ownPieceParams)
    .filter(({ name }) => name.trim() !== '')
    .map(ownPieceRule);
  if (get(boardParams.slots) === 'cross') added.push('A wall may face forward or sideways. Choose when you set up.');
  return [
    ...PUBLISHED,
    { heading: 'Added for this set', points: added, automatic: true },
    { heading: 'House rules (ours, not the designers’)', points: houseRules(get), automatic: true },
  ].filter(({ points }) => points.length > 0);
}
