import { sum } from 'd3-array';
import { anyOf, shuffled } from '../nesting/chance.ts';
import { boxFiller } from '../nesting/fill-boxes.ts';
import { fillByChance } from '../nesting/refill.ts';
import { squeezed } from '../nesting/repack.ts';
import type { Patience, Work } from '../nesting/separate.ts';
import { boxAreaOf, fuller, reachOf, SLACK } from '../nesting/shape.ts';
import type { Piece } from '../nesting/shape.ts';
import type { Random } from '../../base/random.ts';
import { binOf, divisionsOf } from './loads.ts';
import { LEAST_OFFCUT } from './offcut.ts';
import type { Order } from './order.ts';
import { loadsOf, refilled } from './plan.ts';
import type { Buy, FilledLoad, Plan, Tactic } from './plan.ts';
import { rearranger } from './rearrange.ts';
import type { Slot } from './rearrange.ts';
import { cheaperExchange } from './restock.ts';
import { sheetSavers } from './save-sheet.ts';
import { tighteners } from './tighten.ts';

/** Further sheets are drawn into one attempt until it has this many pieces. */
const WINDOW_PIECES = 120;
const BRIEF: Patience = { rounds: 40, strikes: 2 };
const DOGGED: Patience = { rounds: 80, strikes: 2 };
/** The shares of the last sheet's reach that one attempt tries to take off. */
const STEP = { first: 0.04, most: 0.15, least: 0.001 };
/** Pieces that cover more of their boxes than this pack best as boxes. */
const BOXY = 0.9;
/** While a sheet might be saved, that gets this many times the work of any other kind of attempt. */
const SAVING_A_SHEET = 30;

export function tacticsFor(order: Order, random: Random): Tactic[] {
  const { job, shapes } = order;
  const rearrange = rearranger(order, random);
  const fillWithBoxes = boxFiller(shapes, job.gap);
  const slotOf = (of: FilledLoad): Slot => ({ of, bin: binOf(of.load, job), pieces: of.pieces });
  let step = STEP.first;

  function countsOf(loads: readonly FilledLoad[]): number[] {
    const counts = shapes.map(() => 0);
    for (const { pieces } of loads) for (const { shape } of pieces) counts[shape]!++;
    return counts;
  }

  function takeFrom(counts: number[], pieces: Piece[]): Piece[] {
    for (const { shape } of pieces) counts[shape]!--;
    return pieces;
  }

  /** A sheet that leaves an offcut is disturbed only to lower the price: not to add to another sheet's offcut. */
  function isFull({ load, pieces }: FilledLoad): boolean {
    const { width, height, blocked } = binOf(load, job);
    if (blocked) return false;
    const top = pieces.reduce((most, { y, turn }) => Math.max(most, y + turn.height), 0);
    return Math.max(width - reachOf(pieces), height - top) + job.margin - job.gap < LEAST_OFFCUT;
  }

  function split(plan: Plan): { last: FilledLoad; full: FilledLoad[] } {
    const loads = loadsOf(plan);
    return { last: loads.pop()!, full: loads.filter(isFull) };
  }

  /** Some of `loads`, at random, to make up an attempt that has `pieces` already. */
  function someOf(loads: readonly FilledLoad[], pieces: number): Slot[] {
    let count = pieces;
    return shuffled(loads, random)
      .filter((load, index) => (count += load.pieces.length) <= WINDOW_PIECES || index === 0)
      .map(slotOf);
  }

  /** Shortens the last sheet: it closes up, or else only the pieces that then stick out are moved. */
  function* shorten(plan: Plan): Work<Plan | undefined> {
    const { last, full } = split(plan);
    const by = reachOf(last.pieces) * step;
    const bin = { ...binOf(last.load, job), width: reachOf(last.pieces) - by };
    const pieces = random() < 0.5 ? squeezed(last.pieces, by, random) : last.pieces;
    const others = random() < 0.5 ? someOf(full, pieces.length) : [];
    const result = yield* rearrange(
      plan,
      [{ of: last, bin, pieces }, ...others],
      [],
      step < 4 * STEP.least ? DOGGED : BRIEF,
    );
    step = result ? Math.min(STEP.most, step * 1.5) : step > STEP.least ? step / 2 : STEP.first;
    return result;
  }

  /** Moves one piece off the last sheet. */
  function* drain(plan: Plan): Work<Plan | undefined> {
    const { last, full } = split(plan);
    if (full.length === 0) return undefined;
    const piece = anyOf(last.pieces, random);
    const slots = random() < 0.5 ? [slotOf(anyOf(full, random))] : someOf(full, WINDOW_PIECES / 2);
    const result = yield* rearrange(plan, slots, [piece.shape], BRIEF);
    const source = result && loadsOf(result).at(-1)!;
    return source && refilled(result, new Map([[source, source.pieces.filter((other) => other !== piece)]]));
  }

  /** Packs the last sheet again as boxes, and perhaps another before it, which must come out no emptier. */
  function* deal(plan: Plan): Work<Plan | undefined> {
    const { last, full } = split(plan);
    const other = full.length > 0 && random() < 0.8 ? anyOf(full, random) : undefined;
    const counts = countsOf(other ? [other, last] : [last]);
    const contents = new Map<FilledLoad, readonly Piece[]>();
    if (other) {
      const pieces = takeFrom(counts, fillByChance(shapes, job.gap, binOf(other.load, job), counts, random));
      if (boxAreaOf(shapes, pieces) < boxAreaOf(shapes, other.pieces) - SLACK) return undefined;
      contents.set(other, pieces);
      yield;
    }
    const bin = binOf(last.load, job);
    const pieces = fuller(shapes, fillWithBoxes(bin, counts), fillByChance(shapes, job.gap, bin, counts, random));
    contents.set(last, takeFrom(counts, pieces));
    return counts.every((count) => count === 0) ? refilled(plan, contents) : undefined;
  }

  /** Exchanges some stock for cheaper, fills that with boxes, and finds room for whatever is left over. */
  function* restock(plan: Plan): Work<Plan | undefined> {
    const exchange = cheaperExchange(order, plan, random);
    if (!exchange) return undefined;
    const kept = plan.filter((buy) => !exchange.givenUp.includes(buy));
    const counts = countsOf(loadsOf(exchange.givenUp));
    const loose = sum(counts);
    const largest = shapes[counts.findIndex((count) => count > 0)]!;
    const added = exchange.stock.map((stock): Buy => {
      const division = anyOf(divisionsOf(job.stock[stock]!, job, largest.turns[0]), random);
      const usable = division.filter((load) => binOf(load, job).height > 0);
      return {
        stock,
        loads: usable.map((load) => ({ load, pieces: takeFrom(counts, fillWithBoxes(binOf(load, job), counts)) })),
      };
    });
    const homeless = counts.flatMap((count, shape) => Array<number>(count).fill(shape));
    if (homeless.length === 0) return refilled([...kept, ...added]);
    const others =
      added.length === 0 || random() < 0.75
        ? someOf(
            loadsOf(kept).filter(({ load }) => !load.outline),
            loose,
          )
        : [];
    return yield* rearrange([...kept, ...added], [...loadsOf(added).map(slotOf), ...others], homeless, DOGGED);
  }

  function isBoxy(plan: Plan): boolean {
    const { pieces } = loadsOf(plan).at(-1)!;
    return sum(pieces, ({ shape }) => shapes[shape]!.area) > BOXY * boxAreaOf(shapes, pieces);
  }

  const savers = sheetSavers(order, rearrange, random).map((tactic) => ({
    ...tactic,
    share: (plan: Plan) => SAVING_A_SHEET * tactic.share(plan),
  }));
  // A piece that the overlap search moves no longer shares its cuts, which only a lower price is worth.
  if (shapes.some(({ tiling }) => tiling)) return [...savers, { attempt: restock, share: () => 1 }];
  const { explore, compress } = tighteners(order, random);
  const isSingle = (plan: Plan): boolean => loadsOf(plan).length === 1;
  return [
    ...savers,
    { attempt: explore, share: (plan) => (isBoxy(plan) ? 0 : isSingle(plan) ? 40 : 1) },
    { attempt: compress, share: (plan) => (isBoxy(plan) ? 0 : isSingle(plan) ? 8 : 0.1) },
    { attempt: shorten, share: () => 1 },
    { attempt: drain, share: () => 1 },
    { attempt: deal, share: (plan) => (isBoxy(plan) ? 1 : 0.3) },
    { attempt: restock, share: (plan) => (isSingle(plan) && !isBoxy(plan) ? 8 : 1) },
  ];
}
