import { cached, closed, step, SUPPLY, type Drawing, type KitOutput } from 'siegeworks/kit';
import type { Board } from './board.ts';
import { plateShape } from './plates.ts';
import { battenShapes } from './underlay.ts';

const IN_ORDER = 'The row numbers must run in order along the sides, and the column letters along the two ends.';
const PRESS = 'Hold each socket over its dovetail, and press straight down with your palm.';
const NO_GLUE = 'Use no glue, so that the board comes apart for storage.';

const battenPlan = cached((board: Board): Drawing => {
  const { outline, holes } = plateShape(board, { column: 0, row: 0 });
  return {
    title: 'The back of a plate, with its battens',
    bodies: battenShapes(board),
    lines: [outline, ...holes].map((ring) => ({ points: closed(ring), style: 'solid' })),
    dimensions: [],
    labels: [],
    notes: [],
  };
});

function glueBattens(board: Board): KitOutput {
  const text = [
    'Lay a plate face down. Spread glue thinly on its battens, clear of their notches, and lay them on it so that every slot shows.',
    'To line a batten up, stand a piece in each of its four corners, with the peg through the plate. If a peg is loose, fold a slip of paper round it.',
    'Try a piece in every other slot, and take them all out before the glue sets.',
    'Do the same for each plate, and leave them under books overnight.',
  ];
  return step('Glue the battens under the plates', text.join(' '), {
    id: 'underlay',
    drawing: battenPlan(board),
    supplies: [SUPPLY.glue],
  });
}

function gluePanels(isOnePlate: boolean): KitOutput {
  const text = [
    'Try it first with no glue.',
    isOnePlate
      ? 'Lay the plate face up on the underlay.'
      : `Lay the plates face up on the underlay. ${IN_ORDER} ${PRESS}`,
    'Line up each panel by standing pieces in two of its slots, at opposite corners.',
    'Then lift the plates off, spread glue thinly on the underlay, a finger’s width clear of the slots, and put them back.',
    'Line up every panel again, take the pieces out before the glue sets, and leave the board under books overnight.',
  ];
  return [
    step(
      'Lay out the underlay',
      'The underlay is the lower layer of the board. Its panels have slots but no grid. Lay them on a sheet of baking paper as in the picture, with every slot running from left to right. Their joints must not fall under the joints between the plates.',
      { id: 'underlay', supplies: ['Baking paper'] },
    ),
    step('Glue the plates to the underlay', text.join(' '), {
      id: 'board',
      supplies: [SUPPLY.glue],
      buildsOn: ['underlay'],
    }),
  ];
}

export function boardSteps(board: Board): KitOutput {
  const { layers, onBattens, columns, rows } = board;
  const isOnePlate = columns * rows === 1;
  if (layers > 1 && !onBattens) return gluePanels(isOnePlate);
  const join = onBattens ? 'Lower each socket straight down over its dovetail.' : PRESS;
  const text = isOnePlate
    ? 'Lay the plate face up on a flat table.'
    : `Lay the plates face up on a flat table. ${IN_ORDER} ${join} ${NO_GLUE}`;
  return [onBattens && glueBattens(board), step('Join the board', text, { id: 'board' })];
}
