import { boundsOf, signedArea } from '../../base/geometry/measure.ts';
import type { Ring } from '../../base/geometry/types.ts';
import { findLattice } from '../nesting/lattice.ts';
import { boxArea, type Shape, type Tiling } from '../nesting/shape.ts';
import { plainTiling, shareOnBox } from '../nesting/tiling.ts';
import type { NestJob } from './types.ts';

/** An outline that fills this share of its box loses little by being packed as one. */
const BOXY = 0.75;
/** One that fills this share tiles best as a box. */
const A_BOX = 0.9;
/** Such as the tips of a panel's fingers. */
const LEAST_ON_BOX = 0.15;

function findTiling(outline: Ring, { gap, refines }: NestJob): Tiling | undefined {
  const plain = plainTiling(outline);
  if (!refines) return plain;
  const { width, height } = boundsOf(outline);
  const fill = Math.abs(signedArea(outline)) / (width * height);
  const lattice = fill < A_BOX ? findLattice(outline, gap) : undefined;
  return lattice ?? plain ?? (fill >= BOXY && shareOnBox(outline) >= LEAST_ON_BOX ? 'grid' : undefined);
}

const found = new WeakMap<Ring, Pick<NestJob, 'gap' | 'refines'> & { tiling: Tiling | undefined }>();

/** How an outline is to lie against its neighbours, if it has straight edges that are worth sharing. */
export function chooseTiling(outline: Ring, job: NestJob): Tiling | undefined {
  const { gap, refines } = job;
  const known = found.get(outline);
  if (known?.gap === gap && known.refines === refines) return known.tiling;
  const tiling = findTiling(outline, job);
  found.set(outline, { gap, refines, tiling });
  return tiling;
}

/** A hollow shape that shares only the sides of its box may save more by lying in another's hollow. */
export function isWorthKeepingFlush(shape: Shape): boolean {
  return shape.tiling !== undefined && (shape.tiling !== 'grid' || shape.area >= BOXY * boxArea(shape));
}
