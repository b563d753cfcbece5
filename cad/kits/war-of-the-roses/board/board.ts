import { dovetailJoint, pegJoint, rotate, translate, union } from 'siegeworks/kit';
import type { DovetailJoint, Fits, Given, Material, PegJoint, Point, Ring } from 'siegeworks/kit';
import type { boardParams } from './params.ts';

/** The sizes and joints that plates and pieces share. */
export interface Board extends Given<typeof boardParams> {
  /** Of all its layers. */
  readonly thickness: number;
  readonly pitch: number;
  readonly squares: { readonly across: number; readonly deep: number };
  readonly onBattens: boolean;
  /** The sheets of all that stands in the slots. */
  readonly pegSheets: readonly Material[];
  readonly peg: PegJoint;
  readonly dovetail: DovetailJoint;
  /** Where the dovetails lie along a plate's edge, from its left or near end. */
  readonly jointsAt: readonly number[];
}

/** A plate among the plates, from the near left. */
export interface PlatePlace {
  readonly column: number;
  readonly row: number;
}

function jointPositions(count: number, squares: number, pitch: number): number[] {
  if (squares === 1) return [pitch / 2];
  if (count === 1) return [Math.floor(squares / 2) * pitch];
  return Array.from({ length: count }, (_, index) => Math.round(1 + (index * (squares - 2)) / (count - 1)) * pitch);
}

export function measureBoard(given: Given<typeof boardParams>, pegSheets: readonly Material[], fits: Fits): Board {
  const { material, layers, squaresPerPlate, columns, rows } = given;
  const [thickness, pitch] = [layers * material.thickness, given.plateSize / squaresPerPlate];
  const onBattens = layers > 1 && given.underlay === 'battens';
  const slip = fits.slip + given.allowance;
  return {
    ...given,
    thickness,
    pitch,
    squares: { across: columns * squaresPerPlate, deep: rows * squaresPerPlate },
    onBattens,
    pegSheets,
    peg: pegJoint({
      pegSheet: pegSheets[0]!,
      sharedWith: pegSheets.slice(1),
      slotSheet: { ...material, thickness },
      width: given.pegWidth,
      recess: given.pegRecess,
      fit: 'slip',
      fits: { ...fits, slip },
    }),
    dovetail: dovetailJoint({
      sheet: material,
      width: given.jointWidth,
      depth: given.jointDepth,
      // On battens the seams are off the table and cannot be pressed, so the dovetails drop in and hold by their shape.
      fits: onBattens ? { ...fits, press: -slip, pressBrittle: -slip } : fits,
    }),
    jointsAt: jointPositions(given.jointsPerEdge, squaresPerPlate, pitch),
  };
}

/** Every place in a grid, row by row. */
export function grid(across: number, deep: number): PlatePlace[] {
  return Array.from({ length: across * deep }, (_, at) => ({ column: at % across, row: Math.floor(at / across) }));
}

export function squareCentre({ pitch }: Board, column: number, row: number): Point {
  return [(column + 0.5) * pitch, (row + 0.5) * pitch];
}

/** A slot in each of so many squares, crossed by a second if walls may face sideways. */
export function slotHoles(board: Board, slot: Ring, across: number, deep: number): Ring[] {
  const hole = board.slots === 'cross' ? union(slot, rotate(slot, 90))[0]!.outline : slot;
  return grid(across, deep).map(({ column, row }) => translate(hole, ...squareCentre(board, column, row)));
}

/** How far a square's hole reaches from front to back. */
export function holeDepth({ slots, peg }: Board): number {
  return slots === 'cross' ? peg.slotLength : peg.slotWidth;
}

/** How a plate moves sideways as the 3D view comes apart. */
export function spread({ columns, rows, pitch }: Board, { column, row }: PlatePlace): Point {
  return [0.6 * pitch * (column - (columns - 1) / 2), 0.6 * pitch * (row - (rows - 1) / 2)];
}

/** Plates are named like the squares of a chessboard: A1 is at the near left. */
export function plateCode({ column, row }: PlatePlace): string {
  return `${columnName(column + 1)}${row + 1}`;
}

/** A to Z, then AA, as in a spreadsheet. */
export function columnName(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before > 0 ? columnName(before) : '') + String.fromCodePoint(65 + ((column - 1) % 26));
}

/** The plates that a second layer is glued to stay with it. */
export function unitAt({ onBattens, layers }: Board, place: PlatePlace): string | undefined {
  return onBattens ? `plate-${plateCode(place)}` : layers > 1 ? 'board' : undefined;
}

export const thicknessKey = ({ id }: Material): string => `materials.${id}.thickness`;
