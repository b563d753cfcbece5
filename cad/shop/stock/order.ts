import { sum } from 'd3-array';
import type { Ring } from '../../base/geometry/types.ts';
import { boxArea, fits, fitsAny, shapeOf, turnOf } from '../nesting/shape.ts';
import type { Bin, Shape, Turn } from '../nesting/shape.ts';
import { grainAsked } from './grain.ts';
import { binOf, divisionsOf } from './loads.ts';
import { lodge } from './lodgers.ts';
import { chooseTiling } from './sharing.ts';
import type { NestItem, NestJob, Placement } from './types.ts';

/** A job's parts, gathered by outline, largest first. */
export interface Order {
  readonly job: NestJob;
  readonly shapes: readonly Shape[];
  /** For each shape, the part's name of each piece. */
  readonly names: readonly (readonly string[])[];
  /** For each of those pieces, if any part's holes are filled: what lies in them. Lodgers are in no other list. */
  readonly lodgers: readonly (readonly (readonly Placement[])[])[];
  /** For each shape, whether any of its pieces is marked on both faces. */
  readonly twoSided: readonly boolean[];
  readonly pieceCount: number;
  /** For each stock, the room in the largest load of each way to divide it. */
  readonly binsByStock: readonly (readonly Bin[])[];
  readonly bins: readonly Bin[];
}

function sameRing(a: Ring, b: Ring): boolean {
  return a === b || (a.length === b.length && a.every((point, i) => point[0] === b[i]![0] && point[1] === b[i]![1]));
}

/** A shape that fits nothing squarely may still lie on the slant: in each bin, at the angle that takes least room. */
function withSlants(shape: Shape, bins: readonly Bin[]): Shape {
  if (shape.grain || fitsAny(shape, bins)) return shape;
  const roomy = bins.filter((bin) => bin.width * bin.height >= shape.area);
  if (roomy.length === 0) return shape;
  const slants = Array.from({ length: 180 }, (_, degrees) => turnOf(shape.outline, degrees)).toSorted(
    (a, b) => Math.round(a.width * a.height) - Math.round(b.width * b.height),
  );
  const chosen = new Set(roomy.flatMap((bin) => slants.find((turn) => fits(turn, bin)) ?? []));
  const bothWays = (turn: Turn): Turn[] => [turn, turnOf(shape.outline, turn.rotationDeg + 180)];
  return { ...shape, turns: [...shape.turns, ...[...chosen].flatMap(bothWays)] };
}

/** A shape that fills more of its box than this gains nothing by lying on the slant. */
const NEARLY_A_BOX = 0.9;

function shapeFor(item: NestItem, job: NestJob, bins: readonly Bin[]): Shape {
  const { outline, holes, rotations, mayMirror, sharesCuts, isTabbed } = item;
  const grain = grainAsked(item, job);
  if (rotations) return shapeOf(outline, rotations, grain);
  const shape = withSlants(shapeOf(outline, undefined, grain), bins);
  const tiling = sharesCuts ? chooseTiling(outline, job) : undefined;
  const isIrregular = shape.area < NEARLY_A_BOX * boxArea(shape);
  return { tiling, isTabbed, maySlant: isIrregular && !grain, mayMirror: isIrregular && mayMirror && !holes, ...shape };
}

function binsOf(stock: NestJob['stock'][number], job: NestJob): Bin[] {
  if (stock.count === 0) return [];
  return divisionsOf(stock, job)
    .map(([largest]) => binOf(largest!, job))
    .filter((bin) => bin.height > 0);
}

export function orderOf(job: NestJob): Order {
  const binsByStock = job.stock.map((stock) => binsOf(stock, job));
  const bins = binsByStock.flat();
  const alike = new Map<string, { shape: Shape; names: string[] }[]>();
  for (const item of job.items) {
    const { part, outline, count } = item;
    if (count < 1) continue;
    const key = `${outline.length} ${String(outline[0])} ${String(outline[outline.length >> 1])} ${item.mayMirror && !item.holes} ${item.sharesCuts} ${item.isTabbed} ${String(item.rotations)} ${item.grain}`;
    const groups = alike.get(key) ?? [];
    let group = groups.find(({ shape }) => sameRing(shape.outline, outline));
    if (!group) {
      group = { shape: shapeFor(item, job, bins), names: [] };
      alike.set(key, [...groups, group]);
    }
    for (let i = 0; i < count; i++) group.names.push(part);
  }
  // Rounded, so that the last bit of a sine cannot change the order.
  const size = ({ shape }: { shape: Shape }): number => Math.round(boxArea(shape) * 1000);
  const groups = [...alike.values()].flat().toSorted((a, b) => size(b) - size(a));
  const shapes = groups.map(({ shape }) => shape);
  const { names, lodgers } = lodge(
    job,
    shapes,
    groups.map((group) => group.names),
  );
  const pieceCount = sum(names, ({ length }) => length);
  const turnedOver = new Set(job.items.flatMap(({ part, isTwoSided }) => (isTwoSided ? [part] : [])));
  const twoSided = names.map((parts) => parts.some((part) => turnedOver.has(part)));
  return { job, twoSided, pieceCount, binsByStock, bins, shapes, names, lodgers };
}
