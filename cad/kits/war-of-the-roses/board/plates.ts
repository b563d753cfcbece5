import { dimension, lying, part, place, rectangle, translate } from 'siegeworks/kit';
import type { Dimension, Get, KitOutput, Region, Vector } from 'siegeworks/kit';
import { grid, plateCode, slotHoles, spread, thicknessKey, unitAt, type Board, type PlatePlace } from './board.ts';
import { plateMarks } from './marks.ts';
import { boardParams } from './params.ts';

/** Tabs reach to the right and away; sockets open to the left and towards the near player. Outer edges are straight. */
export function plateShape(board: Board, { column, row }: PlatePlace): Region {
  const { plateSize, squaresPerPlate, columns, rows, dovetail, jointsAt } = board;
  const { tab, socket } = dovetail;
  const edges = [row > 0 && socket, column < columns - 1 && tab, row < rows - 1 && tab, column > 0 && socket];
  const outline = rectangle(0, 0, plateSize, plateSize).flatMap((corner, side) => {
    const profile = edges[side] || [];
    const along = side < 2 ? jointsAt : jointsAt.map((at) => plateSize - at).toReversed();
    return [
      corner,
      ...translate(
        along.flatMap((at) => translate(profile, at, 0)),
        ...corner,
        90 * side,
      ),
    ];
  });
  return { outline, holes: slotHoles(board, board.peg.slot, squaresPerPlate, squaresPerPlate) };
}

function plateDimensions(board: Board, { column }: PlatePlace): Dimension[] {
  const { plateSize, pitch, peg, jointsAt, jointWidth, jointDepth } = board;
  const middle = (Math.floor(board.squaresPerPlate / 2) + 0.5) * pitch;
  const [left, right, lower] = [
    middle - peg.slotLength / 2,
    middle + peg.slotLength / 2,
    Math.max(pitch / 2, middle - pitch),
  ];
  const thickest = thicknessKey(board.pegSheets.reduce((a, b) => (b.thickness > a.thickness ? b : a)));
  const [tip, tab] = [plateSize + jointDepth, jointsAt[0]! - jointWidth / 2];
  return [
    dimension('Plate', [0, 0], [plateSize, 0], -plateSize / 14, boardParams.plateSize),
    dimension('Pitch', [0, 0], [0, pitch], plateSize / 14, boardParams.squaresPerPlate),
    dimension('Slot', [left, middle], [right, middle], pitch / 4, boardParams.pegWidth),
    dimension(
      'Slot width',
      [right, lower - peg.slotWidth / 2],
      [right, lower + peg.slotWidth / 2],
      -pitch / 6,
      thickest,
    ),
    dimension('Dovetail', [tip, tab], [tip, tab + jointWidth], -plateSize / 20, boardParams.jointWidth),
  ].slice(0, column < board.columns - 1 ? undefined : -1);
}

export function plates(board: Board, get: Get): KitOutput {
  const { columns, rows, plateSize, material, layers, pitch } = board;
  return grid(columns, rows).map((at) => {
    const shape = plateShape(board, at);
    const { marks, findings } = plateMarks(board, at, shape, get);
    const plate = part(`plate-${plateCode(at).toLowerCase()}`, material, shape, {
      label: `Plate ${plateCode(at)}`,
      marks,
      parameters: [boardParams],
      dimensions: plateDimensions(board, at),
    });
    const pose = lying([at.column * plateSize, at.row * plateSize, board.thickness - material.thickness]);
    const lift = ((at.column + at.row) % 2) * 2 * material.thickness + (layers - 1) * pitch;
    const explode: Vector = [...spread(board, at), lift];
    return [place(plate, pose, { explode, step: 'board', unit: unitAt(board, at) }), findings];
  });
}
