import { choice, count, follows, group, inches, length, material, toggle, type Get, type Start } from 'siegeworks/kit';

export function gridPitch(get: Get): number {
  return get(boardParams.plateSize) / get(boardParams.squaresPerPlate);
}

export function isOnBattens(get: Get): boolean {
  return get(boardParams.layers) > 1 && get(boardParams.underlay) === 'battens';
}

/** To a tenth of a millimetre, so that the form shows sizes that can be measured. */
export function shareOfPitch(share: number | ((get: Get) => number)): Start<number> {
  const rounded = (get: Get): number =>
    Math.round(10 * (typeof share === 'number' ? share : share(get)) * gridPitch(get)) / 10;
  return follows('the grid’s pitch', rounded);
}

function usualDovetails(get: Get): number {
  const squares = get(boardParams.squaresPerPlate);
  return squares < 3 ? 1 : Math.max(2, Math.floor(squares / 3));
}

/** Two layers have every slot twice, so there a narrow peg saves the most cutting. */
const pegShare = (get: Get): number => (isOnBattens(get) ? 0.2 : 0.3);

export const LEAST_PLATE = 25;
export const MOST_PLATES = 20;

export const boardParams = group('board', 'Board', {
  plateSize: length(inches(10), {
    help: 'The side of one plate, without its dovetails.',
    min: LEAST_PLATE,
    max: 1000,
    given: true,
  }),
  squaresPerPlate: count(5, {
    label: 'Squares along a plate',
    help: 'The plate’s side over this is the grid’s pitch, which the pieces follow. Keep it at 25 mm or more.',
    min: 1,
    max: 20,
  }),
  columns: count(2, {
    label: 'Plates across',
    help: 'The designers’ board has four plates; two by two is our reading.',
    min: 1,
    max: MOST_PLATES,
  }),
  rows: count(2, { label: 'Plates deep', help: 'From one player to the other.', min: 1, max: MOST_PLATES }),
  material: material('mdf-quarter', { label: 'Plate material', help: 'Its thickness sets the length of every peg.' }),
  layers: count(1, {
    help: 'For thin sheets. With a second layer glued under the plates, the pegs are twice as long.',
    min: 1,
    max: 2,
  }),
  underlay: choice(
    'battens',
    { battens: 'Battens under each plate', whole: 'Panels across the seams' },
    {
      label: 'Second layer',
      help: 'On battens, the board comes apart for its box. Panels make it one piece, and take more sheets.',
      when: (get): boolean => get(boardParams.layers) > 1,
    },
  ),
  slots: choice(
    'straight',
    { straight: 'Straight', cross: 'Cross-shaped' },
    {
      help: 'In a cross-shaped slot, a wall can also face sideways.',
    },
  ),
  columnLetters: toggle(true, {
    help: 'Each player’s first row is lettered from their left, as Aim names the squares.',
    advanced: true,
  }),
  pegWidth: length(shareOfPitch(pegShare), {
    key: 'pieces.pegWidth',
    help: 'The same for figures and walls, which share the slots.',
    min: 3,
    max: 200,
    advanced: true,
  }),
  pegRecess: length(0.5, {
    key: 'pieces.pegRecess',
    label: 'Peg shortfall',
    help: 'How much shorter a peg is than the plate is thick, so that it never stands on the table.',
    min: 0.1,
    max: 5,
    advanced: true,
  }),
  allowance: length(0.05, {
    label: 'Allowance for the kerf',
    help: 'The slots and the dice’s fingers are eased, so that they still fit if the kerf is this much narrower than you typed.',
    max: 0.2,
    advanced: true,
  }),
  jointsPerEdge: count(follows('the squares along a plate', usualDovetails), {
    label: 'Dovetails on each seam',
    help: 'They sit where grid lines cross the seam, as far from the slots as they can be.',
    min: 1,
    max: 19,
    advanced: true,
  }),
  jointWidth: length(shareOfPitch(0.4), {
    label: 'Dovetail width',
    help: 'Across its wide end.',
    min: 4,
    max: 200,
    advanced: true,
  }),
  jointDepth: length(shareOfPitch(0.16), {
    label: 'Dovetail depth',
    help: 'How far it reaches into the next plate. It adds to the size of sheet that a plate needs.',
    min: 2,
    max: 100,
    advanced: true,
  }),
});
