// Trays for a box whose size is not given, but sought with them.
import { least as cheapest, max, sum } from 'd3-array';
import type { Vector } from '../../kit/index.ts';
import {
  fillSlots,
  MARGIN,
  overhead,
  slotsIn,
  sortIntoKins,
  topItems,
  type Arrangement,
  type Brief,
} from './arrange.ts';
import { bulk, sortIntoLoads } from './contents.ts';
import { Stacker } from './floor-plan.ts';
import { SHALLOWEST } from './layout.ts';
import { anneal, type FloorPlan } from './search.ts';
import { leastDepth } from './wells.ts';

export interface Shell {
  readonly least: readonly [length: number, width: number];
  /** The thickness of what lies on top of everything, such as the rules. */
  readonly papers: number;
  canCut(this: void, inside: Vector): boolean;
}

const TALL = 60;
const HEIGHT_STEPS = [1, 1.15, 1.3, 1.5, 1.75, 2, 2.4, 3, 4, 5, 6.5];

/** Trays, and the box that suits them: the least sheet in all, with a dislike of boxes that are tall, or long and thin. */
export function tailor(brief: Brief, { least, papers, canCut }: Shell): Arrangement | undefined {
  const loads = sortIntoLoads(brief.items, Infinity);
  const top = topItems(brief.items);
  const span = (axis: 0 | 1): number =>
    Math.ceil(Math.max(least[axis], ...top.map(({ size }) => size[axis] + 2 * brief.clearance)));
  const lowest =
    brief.wall +
    Math.max(
      SHALLOWEST,
      max(
        loads.flatMap(({ portions }) => portions),
        leastDepth,
      ) ?? 0,
    );
  const around = ([length, width, height]: Vector): Vector => {
    const floor: Vector = [length + 2 * MARGIN, width + 2 * MARGIN, 0];
    return [floor[0], floor[1], Math.ceil(10 * (height + overhead(brief, floor, papers).height)) / 10];
  };
  const cost = (size: Vector): number => {
    const [length, width, height] = around(size);
    if (!canCut([length, width, height])) return Infinity;
    const [long, short] = [Math.max(length, width), Math.min(length, width)];
    const plates = overhead(brief, [length, width, 0], papers).hasCover ? 3 : 2;
    const dislike =
      0.2 * Math.max(0, long / short - 1.6) + Math.max(0, height / short - 0.6) + (width > length ? 0.03 : 0);
    return (plates * length * width + 3 * (length + width) * height) * (1 + dislike);
  };
  const heights = HEIGHT_STEPS.map((step) => Math.ceil(lowest * step + 0.2));
  const everything = sum(loads, ({ portions }) => sum(portions, bulk));
  const height = heights.find((one) => one >= 0.45 * Math.cbrt(2 * everything)) ?? heights.at(-1)!;
  const longest = max(brief.items, ({ size }) => size[0] + 30)!;
  const length = Math.ceil(Math.max(span(0), longest, Math.sqrt((2.5 * everything) / height)));
  const [kins, stacker] = [sortIntoKins(loads), new Stacker(brief)];
  const search = (start: number, tried: readonly number[]): FloorPlan | undefined => {
    const bays = [{ at: [MARGIN, MARGIN, 0], size: [length, 0, start] }] as const;
    const tailoring = { least: [span(0), span(1)], heights: tried, cost } as const;
    return anneal({ kins, bays, stacker, rooms: brief.rooms, tailoring }, brief.seed);
  };
  const first = search(height, heights);
  // Few changes of height succeed once trays are stacked high, so each lower one gets a search of its own.
  const lower = lowest > TALL ? heights.filter((one) => one < (first?.bays[0]!.size[2] ?? 0)) : [];
  const plan = cheapest(
    [first, ...lower.map((one) => search(one, [one]))].filter((one) => one !== undefined),
    (one) => one.cost,
  );
  if (!plan) return undefined;
  const { size } = plan.bays[0]!;
  const inside = around(size);
  const { hasCover } = overhead(brief, inside, papers);
  return { ...fillSlots(slotsIn(plan, brief.rooms), brief), inside, wall: brief.wall, rim: size[2], hasCover };
}
