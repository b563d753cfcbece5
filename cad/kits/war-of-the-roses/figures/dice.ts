import {
  assemble,
  circle,
  cuboid,
  dimension,
  engraveShape,
  error,
  failed,
  follows,
  group,
  length,
  lying,
} from 'siegeworks/kit';
import { material, mm, move, panel, phrase, space, step, SUPPLY } from 'siegeworks/kit';
import type { Fits, Get, Given, KitOutput, Mark, Point } from 'siegeworks/kit';
import type { Board } from '../board/board.ts';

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

const FACES = [
  ['bottom', 6],
  ['top', 1],
  ['near', 2],
  ['far', 5],
  ['left', 4],
  ['right', 3],
] as const;

/** Pips come in opposite pairs, added in this order; an odd count has one in the middle too. */
const PIP_PAIRS: readonly Point[] = [
  [1, 1],
  [1, -1],
  [1, 0],
];

/** They keep to the square inside the fingers, which every face has whole. */
function pips(count: number, size: number, thickness: number): Mark {
  const whole = size - 2 * thickness;
  const radius = Math.min(0.075 * size, 0.11 * whole);
  const reach = Math.min(0.25 * size, 0.34 * whole);
  const centres = PIP_PAIRS.slice(0, Math.floor(count / 2)).flatMap(([x, y]): Point[] => [
    [x * reach, y * reach],
    [-x * reach, -y * reach],
  ]);
  return engraveShape([...centres, ...(count % 2 === 1 ? [[0, 0] as const] : [])].map((at) => circle(radius, at)));
}

export function dice({ material: sheet, size }: Given<typeof diceParams>, board: Board, fits: Fits): KitOutput {
  const half = size / 2;
  const cube = cuboid(size, size, size, [-half, -half, -half]);
  const faces = FACES.map(([face, count]) =>
    panel(`face-${count}`, sheet, cube[face], {
      marks: [pips(count, size, sheet.thickness)],
      parameters: [diceParams.size, diceParams.material],
      dimensions: [dimension('Size', [-half, -half], [half, -half], -0.2 * size, diceParams.size)],
    }),
  );
  // Finger and gap are both cut, so a narrow kerf tightens them twice. Relief would show on every face.
  const eased = { ...fits, paint: fits.paint + 2 * board.allowance, relief: 0 };
  const fingerWidth = Math.max(sheet.thickness, size / 4.5);
  const die = assemble('die', faces, { fits: eased, fingerWidth, leastFinger: 1.5, mistakeProof: false });
  if (failed(die)) {
    const message = phrase`A die of ${mm(size)} has no room for fingers in a sheet ${mm(sheet.thickness)} thick.`;
    const fix = { label: 'Let the size follow the sheet', changes: { [diceParams.size.key]: null } };
    const remedy = 'Make the dice larger, or cut them from a thinner sheet.';
    return error(message, remedy, { part: 'die-face-1', parameter: diceParams.size, fix });
  }
  const thrown = [0, 1].map((index) => {
    const instances = die.instances.map(({ part, pose }) => {
      return { part, pose, explode: space.scale(space.normal(pose), 0.6 * size), step: 'dice', unit: `die-${index}` };
    });
    const beside = board.columns * board.plateSize + (2.2 + index) * size;
    return move({ instances }, lying([beside, (2 + 3 * index) * size, half], 20 + 35 * index));
  });
  const text =
    'Keep the spots on the outside, and put a little glue on every finger. Join faces 2, 3, 5 and 4 in a ring, with 2 opposite 5. Close the ends with 1 and 6, and hold each die with a rubber band until it is dry.';
  return [
    { parts: die.parts.toSorted((a, b) => a.name.localeCompare(b.name)) },
    thrown,
    step('Make the dice', text, { id: 'dice', supplies: [SUPPLY.glue] }),
  ];
}
