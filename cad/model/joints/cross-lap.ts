import type { Point, Polyline } from '../../base/geometry/types.ts';
import type { Material } from '../materials/material.ts';
import { clearanceOf, type FitKind, type Fits } from './fit.ts';
import { relievedEnd } from './relief.ts';

export interface CrossLapSpec {
  readonly first: Material;
  readonly second: Material;
  /** The height over which the two parts cross. */
  readonly overlap: number;
  /** The share of it that is notched out of the first part. Half when absent. */
  readonly firstShare?: number;
  readonly fit: FitKind;
  readonly fits: Fits;
}

export interface Notch {
  /** A stretch of an anticlockwise outline: along y = 0 from left to right, rising into the part, centred on x = 0. */
  readonly profile: Polyline;
  readonly width: number;
  readonly depth: number;
}

/** A stretch of an anticlockwise outline, as a `Notch`'s profile is, with its inner corners relieved. */
export function notch(width: number, depth: number, { relief }: Fits): Point[] {
  return [[-width / 2, 0], ...relievedEnd(width, depth, relief), [width / 2, 0]];
}

/** Two parts that slide into each other at right angles. Each notch is as wide as the other part's sheet. */
export function crossLap(spec: CrossLapSpec): { readonly inFirst: Notch; readonly inSecond: Notch } {
  const { first, second, overlap, firstShare = 0.5, fit, fits } = spec;
  const cut = (width: number, depth: number): Notch => ({ profile: notch(width, depth, fits), width, depth });
  const clearance = clearanceOf(fit, fits, [first, second]);
  return {
    inFirst: cut(second.thickness + clearance, overlap * firstShare),
    inSecond: cut(first.thickness + clearance, overlap * (1 - firstShare)),
  };
}
