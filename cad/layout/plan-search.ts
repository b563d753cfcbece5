import { anyOf, shuffled } from '../nesting/chance.ts';
import { boxFiller } from '../nesting/fill-boxes.ts';
import { cellFor, OverlapTables } from '../nesting/overlap-tables.ts';
import { repack, squeezed } from '../nesting/repack.ts';
import type { Search } from '../nesting/search.ts';
import type { Patience, Work } from '../nesting/separate.ts';
import { fitsAny, reachOf } from '../nesting/shape.ts';
import type { Bin, Piece } from '../nesting/shape.ts';
import type { Random } from '../random.ts';
import { binOf, divisionsOf } from './loads.ts';
import { compareMerit } from './merit.ts';
import { LEAST_OFFCUT } from './offcut.ts';
import type { Order } from './order.ts';
import { meritOfPlan } from './plan.ts';
import type { Buy, FilledLoad, Plan } from './plan.ts';
import { cheaperExchange } from './restock.ts';

const CELLS_PER_SHAPE = 160;
/** Further sheets are drawn into one attempt until it has this many pieces. */
const WINDOW_PIECES = 120;
/** Nothing is tried that would need the parts, with their gaps, to cover more of the room than this. */
const DENSEST = 0.95;
const BRIEF: Patience = { rounds: 40, strikes: 2 };
const DOGGED: Patience = { rounds: 80, strikes: 2 };
/** The shares of the last sheet's reach that one attempt tries to take off. */
const STEP = { first: 0.04, most: 0.15, least: 0.001 };

/** A sheet in an attempt, and the room that its pieces are allowed. */
interface Slot {
  readonly of: FilledLoad;
  readonly bin: Bin;
  readonly pieces: readonly Piece[];
}

function loadsOf(plan: Plan): FilledLoad[] {
  return plan.flatMap(({ loads }) => loads);
}

/** The plan with new contents for some of its loads. Whatever that leaves empty is not bought. */
function refilled(plan: Plan, contents: ReadonlyMap<FilledLoad, readonly Piece[]>): Plan {
  const fill = (old: FilledLoad): FilledLoad => ({ load: old.load, pieces: contents.get(old) ?? old.pieces });
  return plan
    .map(({ stock, loads }) => ({ stock, loads: loads.map(fill).filter(({ pieces }) => pieces.length > 0) }))
    .filter(({ loads }) => loads.length > 0);
}

/**
 * Improves a plan by three kinds of attempt, which share the work equally: to shorten the last sheet, to move a piece
 * off it, and to exchange stock for cheaper. Each lets pieces overlap, and stands only if all overlap is cleared.
 */
export function planSearch(order: Order, start: Plan, random: Random): Search<Plan> {
  const { job, shapes, names } = order;
  const cell = cellFor(
    names.flatMap((each, shape) => each.map(() => shapes[shape]!)),
    CELLS_PER_SHAPE,
  );
  const tables = new OverlapTables(shapes, job.gap, cell);
  const fillWithBoxes = boxFiller(shapes, job.gap);
  // Loads are told apart by identity, which a quick plan's repeated sheets share.
  let plan = refilled(start, new Map());
  let news: Plan | undefined;
  let step = STEP.first;

  const slotOf = (of: FilledLoad): Slot => ({ of, bin: binOf(of.load, job), pieces: of.pieces });
  const coveredBy = (pieces: readonly number[]): number =>
    pieces.reduce((sum, shape) => sum + (tables.figuresOf(shape)[0]!.size * cell) ** 2, 0);
  const shapesIn = (pieces: readonly Piece[]): number[] => pieces.map(({ shape }) => shape);

  /** A sheet that leaves an offcut is disturbed only to lower the price: not to add to another sheet's offcut. */
  function isFull({ load, pieces }: FilledLoad): boolean {
    const { width, height } = binOf(load, job);
    const top = pieces.reduce((most, { y, turn }) => Math.max(most, y + turn.height), 0);
    return Math.max(width - reachOf(pieces), height - top) + job.margin - job.gap < LEAST_OFFCUT;
  }

  /** Some of `loads`, at random, to make up an attempt that has `pieces` already. */
  function someOf(loads: readonly FilledLoad[], pieces: number): Slot[] {
    let count = pieces;
    return shuffled(loads, random)
      .filter((load, index) => (count += load.pieces.length) <= WINDOW_PIECES || index === 0)
      .map(slotOf);
  }

  function* attempt(
    base: Plan,
    slots: readonly Slot[],
    homeless: number[],
    patience: Patience,
  ): Work<Plan | undefined> {
    const bins = slots.map(({ bin }) => bin);
    const contents = slots.map(({ pieces }) => pieces);
    const all = [...shapesIn(contents.flat()), ...homeless];
    for (const shape of new Set(all)) {
      if (!fitsAny(shapes[shape]!, bins)) return undefined;
      if (tables.prepare(shape)) yield;
    }
    const room = bins.reduce((sum, { width, height }) => sum + (width + job.gap) * (height + job.gap), 0);
    if (coveredBy(all) > DENSEST * room) return undefined;
    const result = yield* repack(tables, { bins, contents, homeless }, patience, random);
    return result.overlap > 0
      ? undefined
      : refilled(base, new Map(slots.map(({ of }, i) => [of, result.contents[i]!])));
  }

  function* shorten(): Work<Plan | undefined> {
    const loads = loadsOf(plan);
    const last = slotOf(loads.pop()!);
    const reach = reachOf(last.pieces);
    const by = Math.max(cell, reach * step);
    const shorter = { ...last, bin: { ...last.bin, width: reach - by }, pieces: squeezed(last.pieces, by, random) };
    const others = random() < 0.5 ? someOf(loads.filter(isFull), last.pieces.length) : [];
    const result = yield* attempt(plan, [shorter, ...others], [], step < 4 * STEP.least ? DOGGED : BRIEF);
    step = result ? Math.min(STEP.most, step * 1.5) : step > STEP.least ? step / 2 : STEP.first;
    return result;
  }

  function* drain(): Work<Plan | undefined> {
    const loads = loadsOf(plan);
    const last = loads.pop()!;
    const full = loads.filter(isFull);
    if (full.length === 0) return undefined;
    const piece = anyOf(last.pieces, random);
    const slots = random() < 0.5 ? [slotOf(anyOf(full, random))] : someOf(full, WINDOW_PIECES / 2);
    const result = yield* attempt(plan, slots, [piece.shape], BRIEF);
    const source = result && loadsOf(result).at(-1)!;
    return source && refilled(result, new Map([[source, source.pieces.filter((other) => other !== piece)]]));
  }

  function* restock(): Work<Plan | undefined> {
    const exchange = cheaperExchange(order, plan, random);
    if (!exchange) return undefined;
    const kept = plan.filter((buy) => !exchange.givenUp.includes(buy));
    const loose = loadsOf(exchange.givenUp).flatMap(({ pieces }) => pieces);
    const remaining = shapes.map(() => 0);
    for (const { shape } of loose) remaining[shape]!++;
    const largest = shapes[remaining.findIndex((count) => count > 0)]!;
    const added = exchange.stock.map((stock): Buy => {
      const division = anyOf(divisionsOf(job.stock[stock]!, job, largest.turns[0]), random);
      const loads = division
        .filter((load) => binOf(load, job).height > 0)
        .map((load) => {
          const pieces = fillWithBoxes(binOf(load, job), remaining);
          for (const { shape } of pieces) remaining[shape]!--;
          return { load, pieces };
        });
      return { stock, loads };
    });
    const homeless = remaining.flatMap((count, shape) => Array<number>(count).fill(shape));
    if (homeless.length === 0) return refilled([...kept, ...added], new Map());
    const others = added.length === 0 || random() < 0.75 ? someOf(loadsOf(kept), loose.length) : [];
    return yield* attempt([...kept, ...added], [...loadsOf(added).map(slotOf), ...others], homeless, DOGGED);
  }

  function* improve(): Work<void> {
    for (;;) {
      const kind = kinds.reduce((a, b) => (b.spent < a.spent ? b : a));
      const work = kind.begin();
      let state = work.next();
      for (kind.spent++; !state.done; state = work.next()) {
        kind.spent++;
        yield;
      }
      const gain = state.value ? compareMerit(meritOfPlan(order, plan), meritOfPlan(order, state.value)) : -1;
      // A piece moved off the last sheet is no gain yet, but is kept as a step towards one.
      if (state.value && gain >= 0) plan = state.value;
      if (gain > 0) news = plan;
      yield;
    }
  }

  const kinds = [shorten, drain, restock].map((begin) => ({ begin, spent: 0 }));
  let work = improve();
  return {
    advance() {
      news = undefined;
      if (plan.length > 0) work.next();
      return news;
    },
    adopt(found) {
      if (compareMerit(meritOfPlan(order, found), meritOfPlan(order, plan)) >= 0) return;
      plan = refilled(found, new Map());
      work = improve();
    },
  };
}
