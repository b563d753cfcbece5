import type { Values } from '../../../base/params/types.ts';
import { hoopsOf } from './latched/hoops.ts';
import { latchedSizeOf } from './latched/model.ts';
import { isTurned } from './params.ts';
import { barrelSizeOf } from './turned/barrel-size.ts';

/** The barrel as a few blocks along the bore, for small pictures of either kind of cannon. In mm. */
export interface BarrelSketch {
  readonly runs: readonly { readonly from: number; readonly to: number; readonly radius: number }[];
  /** The end of the grip at rest, and the grip's size across and up. */
  readonly tail: number;
  readonly gripWidth: number;
  readonly gripHeight: number;
}

export function barrelSketchOf(values: Values): BarrelSketch {
  if (isTurned(values)) {
    const { runs, plunger } = barrelSizeOf(values);
    return { runs, tail: plunger.tail, gripWidth: plunger.shankDiameter, gripHeight: plunger.shankDiameter };
  }
  const size = latchedSizeOf(values);
  const { thickness } = size.sheet;
  const hoops = hoopsOf(size).map(({ at }) => ({ from: at, to: at + thickness, radius: size.hoopRadius }));
  const tube = { from: thickness / 2, to: size.tubeEnd, radius: size.sideHalfHeight };
  return { runs: [tube, ...hoops], tail: size.tail, gripWidth: 2 * size.halfWidth, gripHeight: thickness };
}
