import { evaluate } from '../../../project/evaluate.ts';
import { crossingsAt, ringsOf } from '../../../base/geometry/measure.ts';
import type { Region } from '../../../base/geometry/types.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import type { Finding } from '../../../model/design/finding.ts';
import type { Changes } from '../../../base/params/types.ts';
import { newProject } from '../../index.ts';
import { setValues } from '../../../project/set-values.ts';

export const CONSTRUCTIONS = ['laminated', 'hollow', 'solid', 'printed'];

/** As a project that was saved by version 2 has them. */
export const AS_RELEASED = { 'brick.lamination': 'single', 'joints.style': 'press', 'brick.fingerSetback': 0 };

export function evaluateKit(kit: string, changes: Changes = {}): Evaluation {
  return evaluate(setValues(newProject(kit), changes));
}

/** Errors and warnings. */
export function faultsOf({ findings }: Evaluation): Finding[] {
  return findings.filter(({ severity }) => severity !== 'note');
}

/** Where a level line crosses a piece's edges, from the left. */
export function across(piece: Region, y: number): number[] {
  return crossingsAt(ringsOf(piece), y);
}

/** Where an upright line crosses a piece's edges, from the bottom. */
export function upward(piece: Region, x: number): number[] {
  return crossingsAt(
    ringsOf(piece).map((ring) => ring.map(([px, py]) => [py, px] as const)),
    x,
  );
}

export function span(crossings: readonly number[], first = 0): number {
  return crossings[first + 1]! - crossings[first]!;
}
