import { useMemo } from 'react';
import type { Point } from '../../../../cad/base/geometry/types.ts';
import { rectangle } from '../../../../cad/base/geometry/shapes.ts';
import { ownPieceOf, type Piece } from '../../../../cad/kits/war-of-the-roses/aiming/piece.ts';
import { regionsPath, ringsPath } from '../../../drawing/path-data.ts';
import { useEvaluation } from '../../../store/evaluation.ts';
import { useCannon } from './state.ts';

/** Gives path data for a piece as it is cut, less its peg: in mm with y up, standing on the origin. */
export function useSilhouettes(): (piece: Piece) => string {
  const { parts } = useEvaluation().design;
  const { setup, house = 'lancaster' } = useCannon();
  const { field } = setup;
  return useMemo(() => {
    const enemy = house === 'york' ? 'lancaster' : 'york';
    const names = { wall: 'wall', soldier: `soldier-${enemy}`, princess: `princess-${house}` };
    return (piece) => {
      const name = ownPieceOf(field, piece)?.parts[enemy] ?? names[piece.kind];
      const part = parts.find((one) => one.name === name);
      const { width, height } = field.pieces[piece.kind];
      if (part?.kind !== 'flat') return ringsPath([rectangle(-width / 2, 0, width, height)]);
      return regionsPath([{ outline: part.outline.map(([x, y]): Point => [x, Math.max(0, y)]), holes: part.holes }]);
    };
  }, [parts, field, house]);
}
