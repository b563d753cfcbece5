import type { Battlefield, OwnPiece } from './cannon/drive/setup.ts';
import type { PieceSize } from '../../ballistics/setup.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import { materialOf } from '../../model/materials/material.ts';
import type { Part } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import type { Board } from './board.ts';
import { houseParams, HOUSES, wallParams } from './params.ts';

/** What the cannon shoots at, measured from the pieces as they are cut. */
export function battlefieldOf(
  board: Board,
  parts: readonly Part[],
  ownPieces: readonly OwnPiece[],
  values: Values,
): Battlefield {
  const sizeOf = (wanted: string): PieceSize => {
    const part = parts.find(({ name }) => name === wanted);
    if (part?.kind !== 'flat') {
      const { thickness } = materialOf(values, values.get(wallParams.material));
      return { width: values.get(wallParams.width), height: values.get(wallParams.height), thickness };
    }
    const { width, maxY } = boundsOf(part.outline);
    return { width, height: maxY, thickness: materialOf(values, part.material).thickness };
  };
  return {
    columns: board.squares.across,
    rows: board.squares.deep,
    pitch: board.pitch,
    surface: board.thickness,
    pieces: { wall: sizeOf('wall'), soldier: sizeOf('soldier-lancaster'), princess: sizeOf('princess-lancaster') },
    wallsPerPlayer: values.get(wallParams.perPlayer),
    ...(ownPieces.length > 0 && { ownPieces }),
    ...(board.hasCrossSlots && { hasCrossSlots: true }),
    ...(HOUSES.some((house) => values.get(houseParams[house].soldier)) && {
      soldiers: { lancaster: sizeOf('soldier-lancaster'), york: sizeOf('soldier-york') },
    }),
  };
}
