import { sum } from 'd3-array';
import type { Filler, Piece } from '../nesting/shape.ts';
import { binOf } from './loads.ts';
import type { Order } from './order.ts';
import { loadsOf, refilled, type FilledLoad, type Plan } from './plan.ts';

/**
 * A sheet with one two-sided piece on it takes two more passes. So the sheets that have any are filled again, the first
 * of them without such pieces. The plan stands if the rest will not then hold them.
 */
export function gatherTwoSided({ job, shapes, twoSided }: Order, plan: Plan, fill: Filler): Plan {
  const isTurned = ({ shape }: Piece): boolean => twoSided[shape]!;
  const pinned = loadsOf(plan).filter(({ pieces }) => pieces.some(isTurned));
  const areaIn = (pieces: readonly Piece[]): number => sum(pieces, ({ shape }) => shapes[shape]!.area);
  const all = pinned.flatMap(({ pieces }) => pieces);
  const fullest = pinned.reduce((most, { pieces }) => Math.max(most, areaIn(pieces)), 0);
  const spared = pinned.length - Math.ceil(areaIn(all.filter(isTurned)) / fullest);
  if (!(spared > 0)) return plan;

  const left = shapes.map(() => 0);
  for (const { shape } of all) left[shape]!++;
  const contents = new Map<FilledLoad, Piece[]>();
  pinned.forEach((one, at) => {
    const offered = left.map((count, shape) => (at < spared && twoSided[shape] ? 0 : count));
    const pieces = offered.some((count) => count > 0) ? fill(binOf(one.load, job), offered) : [];
    for (const { shape } of pieces) left[shape]!--;
    contents.set(one, pieces);
  });
  return left.some((count) => count > 0) ? plan : refilled(plan, contents);
}
