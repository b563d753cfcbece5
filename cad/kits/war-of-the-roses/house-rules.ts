import { paramGroup } from '../../base/params/define.ts';
import type { Values } from '../../base/params/types.ts';
import { formatLength } from '../../base/units/format.ts';
import { cannonStandOff } from './cannon/stand-off.ts';

const group = paramGroup('House rules');

export const FIRST_TURNS = {
  full: { label: 'As published', dice: 2, mayShoot: true },
  'one-die': { label: 'One die of steps', dice: 1, mayShoot: true },
  'no-shot': { label: 'No shot', dice: 2, mayShoot: false },
} as const;

export type FirstTurn = keyof typeof FIRST_TURNS;

export const houseRuleParams = {
  standOff: cannonStandOff,
  firstTurn: group.choice<FirstTurn>(
    'rules.firstTurn',
    (Object.keys(FIRST_TURNS) as FirstTurn[]).map((value) => ({ value, label: FIRST_TURNS[value].label })),
    {
      label: 'The first turn',
      help: 'Our rule, not the designers’: a shorter first turn takes away some of the advantage of starting.',
      default: 'full',
      advanced: true,
    },
  ),
};

/** The house rules that are in use, in words for the players. */
export function houseRulesOf(values: Values): string[] {
  const standOff = values.get(houseRuleParams.standOff);
  const { dice, mayShoot } = FIRST_TURNS[values.get(houseRuleParams.firstTurn)];
  const gap = `${formatLength(standOff)} (${formatLength(Math.round(standOff / 2.54) * 2.54, 'in')})`;
  return [
    ...(standOff > 0
      ? [`Keep the front of your cannon’s carriage ${gap} behind the board. The range card allows for it.`]
      : []),
    ...(dice === 1 ? ['Whoever starts throws only one die for steps in their first turn.'] : []),
    ...(mayShoot ? [] : ['Whoever starts does not shoot in their first turn.']),
  ];
}
