import { mapRegion, turnAndMove, type PointMap } from '../../base/geometry/transform.ts';
import type { Region } from '../../base/geometry/types.ts';
import type { ShopMaterial } from '../../model/materials/shop-material.ts';
import { cutShapeOf, slitPaths, withoutSlits } from './cut-shape.ts';
import type { CutShape } from './types.ts';

/** A kerf of 0 on one axis would stretch a part without end. This much leaves a few microns on that axis. */
const MOST_STRETCH = 50;

type Kerfs = Pick<ShopMaterial, 'kerf' | 'kerfY'>;

/** Parts are checked and nested with the wider kerf, since they may yet be turned any way. */
export function widerKerf({ kerf, kerfY }: Kerfs): number {
  return Math.max(kerf, kerfY);
}

/** An oblong spot is a round one on a sheet that is stretched along the spot's narrow axis. */
function grownByOblong(part: Region, kerfs: Kerfs, rotationDeg: number): Region | undefined {
  const wider = widerKerf(kerfs);
  const [x, y] = [Math.min(MOST_STRETCH, wider / kerfs.kerf), Math.min(MOST_STRETCH, wider / kerfs.kerfY)];
  const [turn, turnBack] = [turnAndMove(rotationDeg), turnAndMove(-rotationDeg)];
  const stretch: PointMap = (point) => [turn(point)[0] * x, turn(point)[1] * y];
  const grown = cutShapeOf(mapRegion(withoutSlits(part), stretch), wider);
  if (!grown) return undefined;
  const { outline, holes } = mapRegion(grown, (point) => turnBack([point[0] / x, point[1] / y]));
  return { outline, holes: [...holes, ...slitPaths(part, wider)] };
}

const known = new WeakMap<CutShape, Map<string, CutShape>>();

/** The beam's path round a part that lies at this angle, in the part's own coordinates. `nested` has the wider kerf. */
export function turnedShapeOf(part: Region, nested: CutShape, kerfs: Kerfs, rotationDeg: number): CutShape {
  if (kerfs.kerf === kerfs.kerfY) return nested;
  const byTurn = known.get(nested) ?? new Map<string, CutShape>();
  known.set(nested, byTurn);
  const key = `${kerfs.kerf} ${kerfs.kerfY} ${rotationDeg % 180}`;
  // The wider kerf was applied without a fault, and the oblong spot lies within it.
  if (!byTurn.has(key)) byTurn.set(key, { ...nested, ...grownByOblong(part, kerfs, rotationDeg) });
  return byTurn.get(key)!;
}
