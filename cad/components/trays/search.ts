// Simulated annealing over floor plans. It counts moves and not time, so the same input gives the same plan.
import { sum } from 'd3-array';
import { seededRandom, type Size, type Vector } from '../../kit/index.ts';
import { bulk } from './contents.ts';
import { makeStrip, sheetCost, type Bay, type Block, type Kin, type Stacker, type Strip } from './floor-plan.ts';

/** For a box that is made to measure, and so has one bay whose size is sought too. */
export interface Tailoring {
  readonly least: readonly [length: number, width: number];
  readonly heights: readonly number[];
  /** Of a box round trays that fill this size, in mm² of sheet. Infinity if it cannot be cut. */
  cost(this: void, size: Vector): number;
}

export interface Task {
  readonly kins: readonly Kin[];
  readonly bays: readonly Bay[];
  readonly stacker: Stacker;
  readonly rooms: readonly Size[];
  readonly tailoring?: Tailoring | undefined;
}

export interface Filled extends Bay {
  readonly strips: readonly Strip[];
}

export interface FloorPlan {
  readonly bays: readonly Filled[];
  readonly cost: number;
  /** In mm. Only a plan with none can be made. */
  readonly overflow: number;
}

/** In mm² of sheet. */
const HEAT = { first: 20_000, last: 300 };
const OVERFLOW = { any: 15_000, perMm: 2500 };

function overflowOf({ strips, size, isTower }: Filled): number {
  const towers = isTower ? sum(strips, ({ blocks }) => sum(blocks, (one) => one.columns * one.rows)) : 0;
  return Math.max(0, sum(strips, ({ width }) => width) - size[1]) + 50 * Math.max(0, towers - 1);
}

function judge(filled: readonly Filled[], { rooms, tailoring }: Task): FloorPlan {
  let [cost, overflow] = [0, 0];
  const bays = filled.map((given) => {
    const used = sum(given.strips, ({ width }) => width);
    const [length, , height] = given.size;
    const bay: Filled = tailoring ? { ...given, size: [length, Math.max(used, tailoring.least[1]), height] } : given;
    const shell = tailoring?.cost(bay.size) ?? 0;
    overflow += overflowOf(bay);
    if (shell === Infinity || (tailoring && used > 1500)) overflow += (length + bay.size[1] + height) / 4;
    cost += sheetCost(bay.strips, bay, rooms) + (shell < Infinity ? shell : 4 * length * bay.size[1]);
    return bay;
  });
  return { bays, overflow, cost: cost + (overflow > 0 ? OVERFLOW.any + OVERFLOW.perMm * overflow : 0) };
}

/** For a search that asks only whether the trays fit. Short strips are favoured too, since they leave room for more. */
function judgeFit(bays: readonly Filled[]): FloorPlan {
  let [cost, overflow] = [0, 0];
  for (const bay of bays) {
    overflow += overflowOf(bay);
    for (const strip of bay.strips) cost += strip.width * strip.length;
  }
  return { bays, overflow, cost: cost + OVERFLOW.perMm * overflow };
}

/** Stacks loads of like bulk as high as they go, and deals the stacks out over strips. */
function firstPlan({ kins, bays, stacker }: Task): Filled[] | undefined {
  const kinBulk = (kin: Kin): number => sum(kin[0]!.portions, bulk);
  const roomiest = bays.toSorted((a, b) => b.size[0] * b.size[1] * b.size[2] - a.size[0] * a.size[1] * a.size[2]);
  const blocks = new Map(bays.map((bay): [Bay, Block[]] => [bay, []]));
  for (const kin of kins.toSorted((a, b) => kinBulk(b) - kinBulk(a))) {
    const bay = roomiest.find(({ size }) => stacker.densest([kin], size[2]));
    if (!bay) return undefined;
    const own = blocks.get(bay)!;
    const joined = (block: Block): Block | undefined => {
      const higher = kin.length === 1 ? stacker.densest([...block.kins, kin], bay.size[2]) : undefined;
      return higher && higher.columns * higher.rows === 1 ? higher : undefined;
    };
    const at = own.findLastIndex((block, index) => index >= own.length - 3 && joined(block));
    if (at >= 0) own[at] = joined(own[at]!)!;
    else own.push(stacker.densest([kin], bay.size[2])!);
  }
  return bays.map((bay) => {
    const strips: Strip[] = [];
    for (const block of blocks.get(bay)!) {
      const [last, alone] = [strips.at(-1), makeStrip([block], bay.size[0])];
      const longer = last && makeStrip([...last.blocks, block], bay.size[0]);
      if (longer && longer.width <= last.width + alone.width) strips[strips.length - 1] = longer;
      else strips.push(alone);
    }
    return { ...bay, strips };
  });
}

/** A plan that is being changed. A move gives up by returning false. */
class Edit {
  readonly #bays: { bay: Filled; size: Vector; strips: (readonly Block[])[] }[];
  readonly #task: Task;
  readonly #random: () => number;

  constructor({ bays }: FloorPlan, task: Task, random: () => number) {
    this.#bays = bays.map((bay) => ({ bay, size: bay.size, strips: bay.strips.map(({ blocks }) => blocks) }));
    [this.#task, this.#random] = [task, random];
  }

  #upTo(count: number): number {
    return Math.floor(this.#random() * count);
  }

  /** Any block, and a way to replace it or take it out. */
  #pick(): { block: Block; height: number; replace: (other: Block | undefined) => boolean } {
    let index = this.#upTo(sum(this.#bays, ({ strips }) => sum(strips, (blocks) => blocks.length)));
    for (const { strips, size } of this.#bays) {
      for (const [at, blocks] of strips.entries()) {
        const block = blocks[index];
        index -= blocks.length;
        if (!block) continue;
        const replace = (other: Block | undefined): boolean => {
          strips[at] = strips[at]!.map((one) => (one === block ? other : one)).filter((one) => one !== undefined);
          return true;
        };
        return { block, height: size[2], replace };
      }
    }
    throw new Error('A floor plan has no blocks.');
  }

  #restack(block: Block, kins: readonly Kin[], height: number): Block | undefined {
    const { stacker } = this.#task;
    return (
      (this.#random() < 0.7 ? stacker.block({ ...block, kins }, height) : undefined) ?? stacker.densest(kins, height)
    );
  }

  #insert(make: (height: number) => Block | undefined): boolean {
    const { strips, size } = this.#bays[this.#upTo(this.#bays.length)]!;
    const [block, at] = [make(size[2]), this.#upTo(strips.length + 1)];
    if (block) strips[at] = [...(strips[at] ?? []), block];
    return block !== undefined;
  }

  moveBlock(): boolean {
    const { block, height: was, replace } = this.#pick();
    return (
      replace(undefined) &&
      this.#insert((height) => (height === was ? block : this.#restack(block, block.kins, height)))
    );
  }

  /** To another block, or to one of its own. */
  moveKin(): boolean {
    const [from, to] = [this.#pick(), this.#pick()];
    const kin = from.block.kins[this.#upTo(from.block.kins.length)]!;
    const rest = from.block.kins.filter((other) => other !== kin);
    const left = rest.length > 0 ? this.#restack(from.block, rest, from.height) : undefined;
    if (rest.length > 0 && !left) return false;
    from.replace(left);
    if (from.block === to.block || this.#random() < 0.25)
      return this.#insert((height) => this.#task.stacker.densest([kin], height));
    const joined = this.#restack(
      to.block,
      to.block.kins.toSpliced(this.#upTo(to.block.kins.length + 1), 0, kin),
      to.height,
    );
    return joined !== undefined && to.replace(joined);
  }

  /** Whole blocks, or one kin of each. */
  swap(): boolean {
    const [a, b] = [this.#pick(), this.#pick()];
    if (a.block === b.block) return false;
    if (a.height === b.height && this.#random() < 0.5) return a.replace({ ...b.block }) && b.replace({ ...a.block });
    const [i, j] = [this.#upTo(a.block.kins.length), this.#upTo(b.block.kins.length)];
    const first = this.#restack(a.block, a.block.kins.with(i, b.block.kins[j]!), a.height);
    const second = this.#restack(b.block, b.block.kins.with(j, a.block.kins[i]!), b.height);
    return first !== undefined && second !== undefined && a.replace(first) && b.replace(second);
  }

  reshape(): boolean {
    const { block, height, replace } = this.#pick();
    const count = sum(block.kins, (kin) => kin.length);
    const isEven = this.#random() < 0.6;
    const length = 1 + this.#upTo(Math.min(this.#task.stacker.mostLevels(height), count + 2));
    const levels = Array.from({ length }, () => (isEven || length > 3 ? 1 : 1 + this.#upTo(3)));
    const [columns, rows] = this.#random() < 0.4 ? [1, 1] : [1 + this.#upTo(count), 1 + this.#upTo(Math.min(count, 8))];
    const other = this.#task.stacker.block({ kins: block.kins, levels, rows, columns }, height);
    return other !== undefined && replace(other);
  }

  resize(): boolean {
    const [{ least, heights }, only] = [this.#task.tailoring!, this.#bays[0]!];
    const [length, width, was] = only.size;
    const height = this.#random() < 0.3 ? heights[this.#upTo(heights.length)]! : was;
    const change = Math.round(length * (this.#random() - 0.5) * this.#random() ** 2);
    only.size = [Math.max(least[0], length + change), width, height];
    if (height === was) return true;
    const strips = only.strips.map((blocks) => blocks.map((block) => this.#restack(block, block.kins, height)));
    only.strips = strips as Block[][];
    return strips.flat().every(Boolean);
  }

  get result(): Filled[] {
    return this.#bays.map(({ bay, size, strips }) => ({
      ...bay,
      size,
      strips: strips
        .map((blocks, at) => {
          const isAsBefore = blocks === bay.strips[at]?.blocks && size[0] === bay.size[0];
          return blocks.length === 0 ? undefined : isAsBefore ? bay.strips[at] : makeStrip(blocks, size[0]);
        })
        .filter((strip) => strip !== undefined),
    }));
  }
}

const MOVES = ['moveBlock', 'moveKin', 'moveKin', 'swap', 'reshape', 'resize', 'resize'] as const;

/** The cheapest plan met, or with `isHasty` the first. Nothing if none fitted. */
export function anneal(task: Task, seed: number, isHasty = false): FloorPlan | undefined {
  const first = firstPlan(task);
  if (!first) return undefined;
  const [random, count] = [seededRandom(seed), task.kins.length];
  // Judging a plan takes time in proportion to its trays, so a very long list gets fewer moves.
  const moves =
    count === 0
      ? 0
      : Math.min(700 * count + 600, 12_000, Math.round(600_000 / count)) / (isHasty ? 2 : task.tailoring ? 1.5 : 1);
  const weigh = isHasty ? judgeFit : judge;
  let plan = weigh(first, task);
  let best = plan.overflow === 0 ? plan : undefined;
  for (let move = 0; move < moves && !(isHasty && best); move++) {
    const edit = new Edit(plan, task, random);
    if (!edit[MOVES[Math.floor(random() * (task.tailoring ? 7 : 5))]!]()) continue;
    const next = weigh(edit.result, task);
    const heat = HEAT.first * (HEAT.last / HEAT.first) ** (move / moves);
    if (next.overflow === 0 && next.cost < (best?.cost ?? Infinity)) best = next;
    if (random() < Math.exp((plan.cost - next.cost) / heat)) plan = next;
  }
  return best && isHasty ? judge(best.bays, task) : best;
}
