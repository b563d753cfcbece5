import { group, length } from 'siegeworks/kit';

export const { standOff: cannonStandOff } = group('rules', 'House rules', {
  standOff: length(0, {
    label: 'Cannons stand back',
    help: 'Our rule, not the designers’: the gap between each cannon and the board. From further back it misses more, and the game lasts longer.',
    max: 1000,
    advanced: true,
  }),
});
