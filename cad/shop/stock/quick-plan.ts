import { sum } from 'd3-array';
import { boxFiller } from '../nesting/fill-boxes.ts';
import { outlineFiller } from '../nesting/fill-outlines.ts';
import { fuller, reachOf } from '../nesting/shape.ts';
import type { Bin, Filler, Piece, Shape } from '../nesting/shape.ts';
import { chooseStock } from './choose-stock.ts';
import { stockFiller } from './fill-stock.ts';
import { binOf } from './loads.ts';
import type { Order } from './order.ts';
import { loadsOf } from './plan.ts';
import type { Plan } from './plan.ts';
import { isWorthKeepingFlush } from './sharing.ts';
import { gatherTwoSided } from './gather.ts';

const BOX_TRIES = 60;
/** A job of few pieces is quick to pack, so it gets more tries. */
const BOX_TRIES_BY_PIECES = 20_000;
const OUTLINE_TRIES = 12;
const MOST_ROWS = 160;
const OUTLINE_STEPS = 400_000;
const OUTLINE_STEPS_PER_PIECE = 5000;
/** The share of the empty room in a part's box that a quick packing of outlines can hope to use. */
const RECOVERABLE = 0.7;
/** Parts that together leave less than this share of their boxes empty are nearly boxes, */
const NEARLY_BOXES = 0.15;
/** and with less than this share they are as good as boxes. */
const AS_GOOD_AS_BOXES = 0.01;

function smallestBox({ turns }: Shape, gap: number): number {
  return Math.min(...turns.map(({ width, height }) => (width + gap) * (height + gap)));
}

function emptyRoom(shape: Shape): number {
  return smallestBox(shape, 0) - shape.area;
}

/** Stock of several sizes is sawn into like loads, and the search by outlines goes over the steps of that by boxes. */
function remembering(fill: Filler): Filler {
  const known = new Map<string, Piece[]>();
  return (bin, remaining) => {
    if (bin.blocked) return fill(bin, remaining);
    const key = `${bin.width} ${bin.height} ${bin.grain} ${remaining.join()}`;
    if (!known.has(key)) known.set(key, fill(bin, remaining));
    return [...known.get(key)!];
  };
}

/** The cheapest plan found by packing each part's bounding box. */
function rectanglePlan(order: Order, boxes: Filler, rough: Filler): Plan {
  const { gap } = order.job;
  return chooseStock(order, {
    fill: stockFiller(order, boxes, rough),
    footprints: order.shapes.map((shape) => smallestBox(shape, gap)),
    tries: Math.max(BOX_TRIES, BOX_TRIES_BY_PIECES / order.pieceCount),
  });
}

/** The room in a plan's sheets, but for the clear end of the last. */
function roomTaken({ job }: Order, plan: Plan): number {
  const loads = loadsOf(plan);
  return loads.reduce((room, { load, pieces }, index) => {
    const { width, height } = binOf(load, job);
    return room + ((index === loads.length - 1 ? reachOf(pieces) : width) + job.gap) * (height + job.gap);
  }, 0);
}

/** The room that each shape can hope to take as an outline; nothing if that is no less than as a box. */
function hopedFootprints(order: Order, boxed: Plan): number[] | undefined {
  const { job, shapes } = order;
  const placed = loadsOf(boxed).flatMap(({ pieces }) => pieces.map(({ shape }) => shapes[shape]!));
  const boxes = sum(placed, (shape) => smallestBox(shape, job.gap));
  const hollowness = sum(placed, emptyRoom) / boxes;
  if (!(hollowness > AS_GOOD_AS_BOXES)) return undefined;
  if (hollowness > NEARLY_BOXES)
    return shapes.map((shape) => smallestBox(shape, job.gap) - RECOVERABLE * emptyRoom(shape));
  // Parts that are nearly boxes will leave as much unused between them as their boxes did.
  const looseness = roomTaken(order, boxed) / boxes;
  return shapes.map((shape) => (smallestBox(shape, job.gap) - emptyRoom(shape)) * looseness);
}

/** Packs boxes, then true outlines only where their area leaves hope of a lower price or fewer sheets. */
export function quickPlan(order: Order): Plan {
  const { job, shapes, pieceCount, bins } = order;
  const boxes = remembering(boxFiller(shapes, job.gap));
  const rough = remembering(boxFiller(shapes, job.gap, 1));
  const rival = rectanglePlan(order, boxes, rough);
  const footprints = hopedFootprints(order, rival);
  if (!footprints) return gatherTwoSided(order, rival, boxes);

  const effort = { left: OUTLINE_STEPS + pieceCount * OUTLINE_STEPS_PER_PIECE };
  const outlines = outlineFiller(shapes, job.gap, Math.max(...bins.map(({ height }) => height)) / MOST_ROWS, effort);
  const keepsFlush = shapes.map((shape) => job.refines && isWorthKeepingFlush(shape));
  /** Pieces that share their cuts stay where their boxes lay, and the others go in round them. */
  const roundFlush = (bin: Bin, remaining: readonly number[], boxed: readonly Piece[]): Piece[] => {
    const flush = boxed.filter(({ shape }) => keepsFlush[shape]);
    const blocked = flush.map(({ x, y, turn }) => ({
      left: x - job.gap,
      bottom: Math.max(0, y - job.gap),
      right: x + turn.width + job.gap,
      top: y + turn.height + job.gap,
    }));
    const others = remaining.map((count, shape) => (keepsFlush[shape] ? 0 : count));
    return [...flush, ...outlines({ ...bin, blocked: [...(bin.blocked ?? []), ...blocked] }, others)];
  };
  const either: Filler = (bin, remaining) => {
    const boxed = boxes(bin, remaining);
    const holdsAll = boxed.length === sum(remaining);
    return holdsAll || boxed.length === 0 ? boxed : fuller(shapes, boxed, roundFlush(bin, remaining, boxed));
  };
  const plan = chooseStock(order, { fill: stockFiller(order, either, rough), footprints, tries: OUTLINE_TRIES, rival });
  return gatherTwoSided(order, plan, either);
}
