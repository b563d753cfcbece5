import { boxFiller } from '../nesting/fill-boxes.ts';
import { outlineFiller } from '../nesting/fill-outlines.ts';
import { fuller } from '../nesting/shape.ts';
import type { Filler, Shape } from '../nesting/shape.ts';
import { chooseStock } from './choose-stock.ts';
import { stockFiller } from './fill-stock.ts';
import type { Order } from './order.ts';
import type { Plan } from './plan.ts';

const BOX_TRIES = 24;
const OUTLINE_TRIES = 4;
const OUTLINE_STEPS = 400_000;
const OUTLINE_STEPS_PER_PIECE = 6000;
/** Outlines are worth trying only if some part leaves more than this share of its box empty. */
const HOLLOW = 0.08;
/** The share of the empty room in a part's box that a quick packing of outlines can hope to use. */
const RECOVERABLE = 0.7;

function smallestBox({ turns }: Shape, gap: number): number {
  return Math.min(...turns.map(({ width, height }) => (width + gap) * (height + gap)));
}

function emptyRoom(shape: Shape): number {
  return smallestBox(shape, 0) - shape.area;
}

/** The cheapest plan found by packing each part's bounding box. */
export function rectanglePlan(order: Order): Plan {
  const { gap } = order.job;
  return chooseStock(order, {
    fill: stockFiller(order, boxFiller(order.shapes, gap)),
    footprints: order.shapes.map((shape) => smallestBox(shape, gap)),
    tries: BOX_TRIES,
  });
}

/** Packs boxes, then true outlines only where their area leaves hope of a lower price or fewer sheets. */
export function quickPlan(order: Order): Plan {
  const { job, shapes, names, bins } = order;
  const rival = rectanglePlan(order);
  if (bins.length === 0 || !shapes.some((shape) => emptyRoom(shape) > HOLLOW * smallestBox(shape, 0))) return rival;

  const effort = { left: names.reduce((sum, { length }) => sum + length * OUTLINE_STEPS_PER_PIECE, OUTLINE_STEPS) };
  const boxes = boxFiller(shapes, job.gap);
  const outlines = outlineFiller(shapes, job.gap, Math.max(...bins.map(({ height }) => height)), effort);
  const either: Filler = (bin, remaining) => {
    const boxed = boxes(bin, remaining);
    const holdsAll = boxed.length === remaining.reduce((sum, count) => sum + count, 0);
    return holdsAll || boxed.length === 0 ? boxed : fuller(shapes, boxed, outlines(bin, remaining));
  };
  return chooseStock(order, {
    fill: stockFiller(order, boxes, either),
    footprints: order.shapes.map((shape) => smallestBox(shape, job.gap) - RECOVERABLE * emptyRoom(shape)),
    tries: OUTLINE_TRIES,
    rival,
  });
}
