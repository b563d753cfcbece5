// The search for a box whose compartments are divided by fixed walls.
import type { Vector } from '../../kit/index.ts';
import type { Demands } from './interior.ts';
import type { Lot } from './lots.ts';

/** A lot in piles, set out in columns and rows. */
export interface Block {
  readonly lot: Lot;
  /** Which of a thing's axes lies along the box, and which points up. */
  readonly along: number;
  readonly up: number;
  /** The room for one thing, as it lies. */
  readonly cell: Vector;
  readonly columns: number;
  readonly rows: number;
  readonly layers: number;
  /** The least compartment that holds it. */
  readonly length: number;
  readonly width: number;
}

export interface Row {
  readonly width: number;
  readonly blocks: readonly Block[];
}

/** The inside of a box: rows of compartments, and over them anything large and flat. */
export interface Plan {
  readonly inside: Vector;
  /** Of the compartments, and so of the dividers. */
  readonly depth: number;
  readonly rows: readonly Row[];
  /** From the lowest up. */
  readonly onTop: readonly Lot[];
}

/** Room to reach to the bottom: a finger and thumb in a shallow compartment, and most of a hand in a deep one. */
const narrowestAt = (depth: number): number => Math.min(60, Math.max(24, 0.5 * depth));
/** Between neighbours, for paint and for hands that do not pack exactly. */
const PLAY = 0.3;
/** A pile may be this much taller than its pieces' measured thickness says. */
export const SWELL = 1.03;
/** Small things are tipped in rather than stacked, and then take more room. */
const LOOSE = { longest: 40, fewest: 5, room: 1.6 };
/** Something that lies on the dividers must cover this much of the box each way, or it could tip into a compartment. */
const COVER = 0.6;

const DEPTH_STEPS = [1, 1.2, 1.5, 1.9, 2.4, 3, 4, 5.5, 8];
const LENGTH_STEP = 1.08;
const MOST_ROWS = 16;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Every way to set a lot out in a compartment of this depth. Only a chunky thing may stand on its side. */
function waysToSetOut(lot: Lot, depth: number, { boxes, clearance }: Demands): Block[] {
  const count = Math.ceil(lot.things.length / boxes);
  const isLoose = lot.cell[0] <= LOOSE.longest && count >= LOOSE.fewest;
  const places = isLoose ? Math.ceil(count * LOOSE.room) : count;
  const span = (items: number, side: number): number => Math.max(narrowestAt(depth), items * side + 2 * clearance);
  return (lot.cell[1] <= 2.5 * lot.cell[2] ? [2, 1] : [2]).flatMap((up) => {
    const most = Math.floor(depth / (lot.cell[up]! * SWELL) + 1e-9);
    if (most < 1) return [];
    const piles = Math.ceil(places / most);
    return [0, 3 - up].flatMap((along) => {
      const cell: Vector = [lot.cell[along]! + PLAY, lot.cell[3 - up - along]! + PLAY, lot.cell[up]!];
      const stride = Math.ceil(piles / MOST_ROWS ** 2);
      return Array.from({ length: Math.min(piles, MOST_ROWS) }, (_, at): Block => {
        const rows = (at + 1) * stride;
        const columns = Math.ceil(piles / rows);
        const layers = Math.ceil(places / (columns * rows));
        return {
          lot,
          along,
          up,
          cell,
          columns,
          rows,
          layers,
          length: span(columns, cell[0]),
          width: span(rows, cell[1]),
        };
      });
    });
  });
}

const rowLength = (blocks: readonly Block[], divider: number): number =>
  sum(blocks.map(({ length }) => length + divider)) - divider;

/** Fills one row at a time: the bulkiest lot that is left sets its width, in whichever way wastes least. */
function fillRows(choices: readonly (readonly Block[])[], length: number, divider: number): Row[] | undefined {
  const rows: Row[] = [];
  let left = choices.map((blocks) => ({
    blocks: blocks.toSorted((a, b) => a.length - b.length || a.width - b.width),
    area: Math.min(...blocks.map((block) => block.length * block.width)),
  }));
  while (left.length > 0) {
    let best: { row: Row; filled: number } | undefined;
    for (const first of left[0]!.blocks.filter((block) => block.length <= length)) {
      const blocks = [first];
      let [room, area] = [length - first.length, left[0]!.area];
      for (const other of left.slice(1)) {
        const block = other.blocks.find(({ width }) => width <= first.width);
        if (!block || block.length + divider > room) continue;
        blocks.push(block);
        room -= block.length + divider;
        area += other.area;
      }
      const filled = area / (first.width + divider);
      if (!best || filled > best.filled) best = { row: { width: first.width, blocks }, filled };
    }
    if (!best) return undefined;
    const { row } = best;
    rows.push(row);
    left = left.filter(({ blocks }) => !row.blocks.some(({ lot }) => lot === blocks[0]!.lot));
  }
  return rows;
}

/** The sheet that it takes, with a dislike of boxes that are tall, or long and thin. */
function planCost({ inside: [length, width, height], depth, rows }: Plan): number {
  const dividers = (rows.length - 1) * length + sum(rows.map((row) => (row.blocks.length - 1) * row.width));
  const area = 2 * length * width + 2 * (length + width) * height + dividers * depth;
  const [long, short] = [Math.max(length, width), Math.min(length, width)];
  return (
    area *
    (1 + 0.1 * Math.max(0, long / short - 1.6) + 0.5 * Math.max(0, height / short - 0.5) + (width > length ? 0.02 : 0))
  );
}

function plansWith(lots: readonly Lot[], onTop: readonly Lot[], demands: Demands): Plan[] {
  const { boxes, divider, clearance, papers, least } = demands;
  const headroom = 0.5 + papers;
  const topSpan = (axis: 0 | 1): number =>
    Math.max(least[axis], ...onTop.map(({ cell }) => cell[axis] + 2 * clearance));
  const topHeight = sum(onTop.map(({ things, cell }) => Math.ceil(things.length / boxes) * cell[2] * SWELL));
  const shallowest = Math.max(least[2], ...lots.map(({ cell }) => cell[2] * SWELL));
  const plans: Plan[] = [];
  for (const step of DEPTH_STEPS) {
    const choices = lots.map((lot) => waysToSetOut(lot, shallowest * step, demands));
    const shortest = Math.max(topSpan(0), ...choices.map((blocks) => Math.min(...blocks.map(({ length }) => length))));
    const floor = sum(choices.map((blocks) => Math.min(...blocks.map(({ length, width }) => length * width))));
    for (let limit = shortest; limit <= Math.max(1.5 * shortest, 2.5 * Math.sqrt(floor)); limit *= LENGTH_STEP) {
      const rows = fillRows(choices, limit + 1e-6, divider) ?? [];
      const piles = rows.flatMap(({ blocks }) => blocks.map(({ layers, cell }) => layers * cell[2] * SWELL));
      const depth = Math.ceil(Math.max(least[2], ...piles) + 0.5);
      const inside: Vector = [
        Math.ceil(Math.max(topSpan(0), ...rows.map(({ blocks }) => rowLength(blocks, divider)))),
        Math.ceil(Math.max(topSpan(1), sum(rows.map(({ width }) => width + divider)) - divider)),
        Math.ceil(depth + topHeight + headroom),
      ];
      const covers = onTop.every(({ cell }) => cell[0] >= COVER * inside[0] && cell[1] >= COVER * inside[1]);
      if (rows.length > 0 && covers && demands.canCut(inside)) plans.push({ inside, depth, rows, onTop });
    }
  }
  return plans;
}

/** The best box found for the lots, among those that can be cut. */
export function planCompartments(lots: readonly Lot[], demands: Demands): Plan | undefined {
  const face = ({ cell }: Lot): number => cell[0] * cell[1];
  const boards = lots
    .filter(({ cell }) => cell[1] >= 80 && cell[2] <= cell[1] / 6)
    .toSorted((a, b) => face(b) - face(a));
  const plans = Array.from({ length: Math.min(boards.length, lots.length - 1, 3) + 1 }, (_, count) => {
    const onTop = boards.slice(0, count);
    return plansWith(
      lots.filter((lot) => !onTop.includes(lot)),
      onTop,
      demands,
    );
  }).flat();
  return plans.reduce<Plan | undefined>(
    (best, plan) => (!best || planCost(plan) < planCost(best) ? plan : best),
    undefined,
  );
}

/** Where a compartment lies, from the near left corner of the inside. */
export interface Compartment {
  readonly block: Block;
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly width: number;
}

/** Row by row. What the blocks do not need is shared out evenly, so that the compartments fill the box. */
export function layOutCompartments({ inside, rows }: Plan, divider: number): Compartment[][] {
  const wider = (inside[1] + divider - sum(rows.map(({ width }) => width + divider))) / rows.length;
  return rows.map(({ width, blocks }, row) => {
    const y = sum(rows.slice(0, row).map((before) => before.width + wider + divider));
    const longer = (inside[0] - rowLength(blocks, divider)) / blocks.length;
    return blocks.map((block, at) => {
      const x = sum(blocks.slice(0, at).map(({ length }) => length + longer + divider));
      return { block, x, y, length: block.length + longer, width: width + wider };
    });
  });
}
