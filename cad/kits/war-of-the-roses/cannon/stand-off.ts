import { paramGroup } from '../../../base/params/define.ts';

export const cannonStandOff = paramGroup('House rules').length('rules.standOff', {
  label: 'Cannons stand back',
  help: 'Our rule, not the designers’: the gap between each cannon and the board. From further back it misses more, and the game lasts longer.',
  default: 0,
  min: 0,
  max: 1000,
  advanced: true,
});
