import { paramGroup } from '../../../../base/params/define.ts';
import type { Param } from '../../../../base/params/types.ts';

/** The Cannon view edits these, so the form leaves them out. */
const group = paramGroup('Aim', () => false);

export const aimPieces = group.text('aim.pieces', {
  label: 'Pieces on the board',
  help: 'The position in Aim as Lancaster names the squares, such as “wall E7, soldier F9”, or “none”. Empty is the example.',
  default: '',
  maxLength: 200_000,
  advanced: true,
});

function columnParam(house: string, name: string): Param<number> {
  return group.count(`aim.${house}Column`, {
    label: `${name}’s cannon stands behind column`,
    help: 'Counted from the gunner’s left. 0 is the middle of the board.',
    default: 0,
    min: 0,
    max: 10_000,
    advanced: true,
  });
}

export const aimColumns = { lancaster: columnParam('lancaster', 'Lancaster'), york: columnParam('york', 'York') };

export const positionParams: readonly Param[] = [aimPieces, aimColumns.lancaster, aimColumns.york];
