import { bounds, type ballistics, type FlatPart, type Get } from 'siegeworks/kit';
import type { Board } from './board/board.ts';
import type { Battlefield, OwnPiece } from './cannon/drive/setup.ts';
import { wallParams } from './figures/wall.ts';
import { houseParams, HOUSES } from './houses.ts';

/** What the cannon shoots at, measured from the pieces as they are cut. */
export function battlefield(
  board: Board,
  parts: readonly FlatPart[],
  ownPieces: readonly OwnPiece[],
  get: Get,
): Battlefield {
  const measure = (name: string): ballistics.PieceSize => {
    const part = parts.find((one) => one.name === name)!;
    const { width, maxY } = bounds(part);
    return { width, height: maxY, thickness: get.sheet(part.material).thickness };
  };
  const { width, height, material, perPlayer } = get(wallParams);
  const soldiers = { lancaster: measure('soldier-lancaster'), york: measure('soldier-york') };
  return {
    columns: board.squares.across,
    rows: board.squares.deep,
    pitch: board.pitch,
    surface: board.thickness,
    pieces: {
      wall: { width, height, thickness: material.thickness },
      soldier: soldiers.lancaster,
      princess: measure('princess-lancaster'),
    },
    wallsPerPlayer: perPlayer,
    ...(ownPieces.length > 0 && { ownPieces }),
    ...(board.slots === 'cross' && { hasCrossSlots: true }),
    ...(HOUSES.some((house) => get(houseParams[house].soldier)) && { soldiers }),
  };
}
