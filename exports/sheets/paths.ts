import type { Point, Polyline } from '../../cad/base/geometry/types.ts';
import type { Operation } from '../../cad/model/machines/profiles.ts';
import { isLoop } from '../../cad/shop/toolpaths/order.ts';
import { inPlace, type OrderedPass, type PlacedShape } from '../../cad/shop/toolpaths/passes.ts';
import { rounded } from '../rounding.ts';
import type { Run } from './run.ts';

/** A path on the sheet, rounded as it is written and without repeats. A closed one does not repeat its first point. */
export interface Path {
  readonly points: readonly Point[];
  readonly closed: boolean;
}

/** The names of SVG groups and of G-code's comments. */
export const OPERATION_IDS: Readonly<Record<Operation, string>> = {
  engrave: 'engrave',
  score: 'score',
  cutInner: 'cut-inner',
  cutOuter: 'cut-outer',
};

/** A line is closed if it ends where it began. Gives nothing if rounding leaves nothing of it. */
export function pathOf(line: Polyline, isRing = false): Path[] {
  const points: Point[] = [];
  for (let at = 0, last: Point | undefined; at < line.length; at++) {
    const x = rounded(line[at]![0]);
    const y = rounded(line[at]![1]);
    if (x !== last?.[0] || y !== last[1]) points.push((last = [x, y]));
  }
  const returns = isLoop(points);
  if (returns) points.pop();
  const closed = returns || isRing;
  return points.length > (closed ? 2 : 1) ? [{ points, closed }] : [];
}

/** An engraved shape has a path for its outline and each hole; the others have one. */
export function pathsOf(shape: PlacedShape, operation: Operation): Path[] {
  const paths: Path[] = [];
  for (const line of inPlace(shape)) paths.push(...pathOf(line, operation === 'engrave'));
  return paths;
}

/** An operation's shapes, in sheet coordinates. */
export function shapesOf({ shapes }: OrderedPass, operation: Operation): Path[][] {
  return shapes[operation].map((shape) => pathsOf(shape, operation)).filter((paths) => paths.length > 0);
}

export function ticksOf({ registration }: Run): Path[][] {
  return (registration?.ticks ?? []).map((tick) => pathOf(tick));
}

/** For a format that has no better place for the registration ticks than among the scores. */
export function shapesWithTicks(run: Run, operation: Operation): Path[][] {
  return [...shapesOf(run, operation), ...(operation === 'score' ? ticksOf(run) : [])];
}
