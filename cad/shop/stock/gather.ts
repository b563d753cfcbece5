import { max, sum } from 'd3-array';
import type { Filler, Piece } from '../nesting/shape.ts';
import { binOf } from './loads.ts';
import type { Order } from './order.ts';
import { loadsOf, refilled, type FilledLoad, type Plan } from './plan.ts';

/**
 * A sheet with one two-sided piece on it takes two more passes. So the sheets that have any are filled again without
 * them, and they go on the last. The plan stands if there is no room for that.
 */
export function gatherTwoSided({ job, shapes, twoSided }: Order, given: Plan, fill: Filler): Plan {
  const isTurned = ({ shape }: Piece): boolean => twoSided[shape]!;
  if (!job.refines) return given;
  // A plan may hold one filling several times.
  const plan = refilled(given);
  const loads = loadsOf(plan).filter(({ load }) => !load.outline);
  const pinned = loads.filter(({ pieces }) => pieces.some(isTurned));
  const again = [...new Set([...pinned, ...loads.slice(-1)])];
  const areaIn = (pieces: readonly Piece[]): number => sum(pieces, ({ shape }) => shapes[shape]!.area);
  const all = again.flatMap(({ pieces }) => pieces);
  const needed = Math.ceil(areaIn(all.filter(isTurned)) / (max(again, ({ pieces }) => areaIn(pieces)) ?? 1));
  if (pinned.length <= needed) return plan;

  const left = shapes.map(() => 0);
  for (const { shape } of all) left[shape]!++;
  const contents = new Map<FilledLoad, Piece[]>();
  again.forEach((one, at) => {
    const offered = left.map((count, shape) => (at < again.length - needed && twoSided[shape] ? 0 : count));
    const pieces = offered.some((count) => count > 0) ? fill(binOf(one.load, job), offered) : [];
    for (const { shape } of pieces) left[shape]!--;
    contents.set(one, pieces);
  });
  return left.some((count) => count > 0) ? plan : refilled(plan, contents);
}
