import {
  die,
  dimension,
  error,
  follows,
  group,
  length,
  lying,
  material,
  mm,
  move,
  phrase,
  step,
  SUPPLY,
} from 'siegeworks/kit';
import type { Fits, Get, Given, KitOutput } from 'siegeworks/kit';
import type { Board } from '../board/board.ts';
import { scoreInRings } from '../detail.ts';

const usualSize = (get: Get): number => Math.max(20, Math.ceil(5 * get(diceParams.material).thickness));

export const diceParams = group('dice', 'Dice', {
  material: material('mdf-eighth', { label: 'Dice material', help: 'Each die is a finger-jointed box of six faces.' }),
  size: length(follows('the sheet’s thickness', usualSize), {
    label: 'Die size',
    help: 'The side of the finished cube.',
    min: 10,
    max: 100,
  }),
});

export function dice(
  { material: sheet, size }: Given<typeof diceParams>,
  board: Board,
  fits: Fits,
  isScored: boolean,
): KitOutput {
  const half = size / 2;
  const cube = die('die', sheet, size, {
    // Finger and gap are both cut, so a narrow kerf tightens them twice.
    fits: { ...fits, paint: fits.paint + 2 * board.allowance },
    parameters: [diceParams.size, diceParams.material],
    dimensions: [dimension('Size', [-half, -half], [half, -half], -0.2 * size, diceParams.size)],
  });
  if (!cube) {
    const message = phrase`A die of ${mm(size)} has no room for fingers in a sheet ${mm(sheet.thickness)} thick.`;
    const fix = { label: 'Let the size follow the sheet', changes: { [diceParams.size.key]: null } };
    const remedy = 'Make the dice larger, or cut them from a thinner sheet.';
    return error(message, remedy, { part: 'die-face-1', parameter: diceParams.size, fix });
  }
  const thrown = [0, 1].map((index) => {
    const instances = cube.instances.map((instance) => ({ ...instance, step: 'dice', unit: `die-${index}` }));
    const beside = board.columns * board.plateSize + (2.2 + index) * size;
    return move({ instances }, lying([beside, (2 + 3 * index) * size, half], 20 + 35 * index));
  });
  const text =
    'Keep the spots on the outside, and put a little glue on every finger. Join faces 2, 3, 5 and 4 in a ring, with 2 opposite 5. Close the ends with 1 and 6, and hold each die with a rubber band until it is dry.';
  const parts = isScored
    ? cube.parts.map((face) => (face.kind === 'flat' ? { ...face, marks: face.marks.map(scoreInRings) } : face))
    : cube.parts;
  return [{ parts }, thrown, step('Make the dice', text, { id: 'dice', supplies: [SUPPLY.glue] })];
}
