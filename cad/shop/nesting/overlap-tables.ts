import { colliderMaker } from './collider.ts';
import type { Collider } from './collider.ts';
import { crossingsOf, noFitCurve } from './no-fit.ts';
import type { Crossings } from './no-fit.ts';
import { boxArea } from './shape.ts';
import type { Shape, Turn } from './shape.ts';

/** In place of a line's first cell: it has several runs, which are listed elsewhere. */
const SEVERAL = -(2 ** 30);
/** A table starts with its first row, its count of rows, and where its columns would be if they began at 0. */
const HEADER = 3;
/** Past this many numbers (96 MB) the tables are dropped, and built again as they are needed. */
const MOST_NUMBERS = 24_000_000;
const MOST_CELLS_ACROSS = 4096;
/** Past this many colliders there are so many pairs that the grid is made coarser, to keep their tables small. */
const MANY_COLLIDERS = 150;
const LEAST_CELLS = 40;
const NONE: Int32Array = new Int32Array();

/**
 * A cell that gives a middling shape about `cellsPerShape` across. It is a trifle over a power of two, so that parts
 * drawn in whole units can lie as good as flush without touching.
 */
export function cellFor(shapes: readonly Shape[], cellsPerShape: number): number {
  const sizes = shapes.map((shape) => Math.sqrt(boxArea(shape))).toSorted((a, b) => a - b);
  const longest = shapes.reduce((most, { turns }) => Math.max(most, turns[0]!.width, turns[0]!.height), 0);
  const colliders = [...new Set(shapes)].reduce((sum, { turns }) => sum + turns.length, 0);
  const cells = Math.min(cellsPerShape, Math.max(LEAST_CELLS, (cellsPerShape * MANY_COLLIDERS) / colliders));
  const wanted = Math.max(sizes[sizes.length >> 1]! / cells, longest / MOST_CELLS_ACROSS);
  return 2 ** Math.round(Math.log2(wanted)) * (1 + 2e-6);
}

/** How many cells `at` must move along a line to leave the run that it is in; 0 if it is in none. */
function escape(numbers: Int32Array, line: number, at: number): number {
  let first = numbers[line]!;
  let last = numbers[line + 1]!;
  if (first === SEVERAL) {
    let run = last;
    while (numbers[run + 1]! < at) run += 2;
    first = numbers[run]!;
    last = numbers[run + 1]!;
  }
  // The lesser of the two ways out, and no less than 0, without a branch to guess wrong.
  const difference = (2 * at - first - last) | 0;
  const way = (last - at + 1 + (difference & (difference >> 31))) | 0;
  return way & ~(way >> 31);
}

/**
 * Says how deeply two colliders overlap in a few look-ups, however detailed they are. For each pair that ever meets, it
 * keeps the runs of offsets at which they overlap, by row and by column of a grid of cells.
 */
export class OverlapTables {
  readonly cell: number;
  /** How many tables have been built so far. */
  built = 0;
  private readonly shapes: readonly Shape[];
  private readonly gap: number;
  private readonly makers: ((turn: Turn) => Collider)[] = [];
  private readonly colliders: Collider[] = [];
  /** Where each pair's table is, negated if it was built for the pair the other way round. */
  private places: Int32Array[] = [];
  private numbers = new Int32Array(1 << 16);
  private length = 1;
  private placesLength = 0;

  constructor(shapes: readonly Shape[], gap: number, cell: number) {
    this.shapes = shapes;
    this.gap = gap;
    this.cell = cell;
  }

  /** One for each of the shape's usual turns. */
  collidersOf(shape: number): readonly Collider[] {
    return this.shapes[shape]!.turns.map((turn) => this.colliderOf(shape, turn));
  }

  /** Draws a shape's colliders ahead of their use, and says whether that was still to do. */
  prepare(shape: number): boolean {
    if (this.makers[shape]) return false;
    this.collidersOf(shape);
    return true;
  }

  colliderOf(shape: number, turn: Turn): Collider {
    this.makers[shape] ??= colliderMaker(this.shapes[shape]!, this.cell, this.gap, () => this.places.push(NONE) - 1);
    const collider = this.makers[shape](turn);
    return (this.colliders[collider.id] = collider);
  }

  /** The table of two colliders, by their ids. It is good until another is asked for. */
  tableFor(fixed: number, moving: number): number {
    const known = this.places[moving]!;
    return (fixed < known.length && known[fixed]!) || this.build(this.colliders[fixed]!, this.colliders[moving]!);
  }

  /**
   * With the moving collider at `dx`, `dy` from the fixed one: the geometric mean of the level move and the upright move
   * that would each part them, which grows with the area that they share. 0 if they are clear.
   */
  depthIn(table: number, dx: number, dy: number): number {
    // Negates all three if the table is for the pair the other way round. A branch here would be guessed wrong half of the time.
    const sign = table >> 31;
    table = ((table ^ sign) - sign) | 0;
    dx = ((dx ^ sign) - sign) | 0;
    dy = ((dy ^ sign) - sign) | 0;
    const { numbers } = this;
    const row = dy - numbers[table]!;
    if (row >>> 0 >= numbers[table + 1]!) return 0;
    const level = escape(numbers, table + HEADER + 2 * row, dx);
    if (level === 0) return 0;
    return Math.sqrt(level * (escape(numbers, numbers[table + 2]! + 2 * dx, dy) || 1));
  }

  /** The shortest move of `moving` that parts two colliders which overlap: level (`axis` 0) or upright (1). */
  wayOut(fixed: Collider, moving: Collider, dx: number, dy: number, axis: number): number {
    const signed = this.tableFor(fixed.id, moving.id);
    const sign = signed < 0 ? -1 : 1;
    const table = sign * signed;
    const { numbers } = this;
    const at = sign * (axis === 0 ? dx : dy);
    let run = axis === 0 ? table + HEADER + 2 * (sign * dy - numbers[table]!) : numbers[table + 2]! + 2 * sign * dx;
    if (numbers[run] === SEVERAL) for (run = numbers[run + 1]!; numbers[run + 1]! < at;) run += 2;
    const back = at - numbers[run]!;
    const forward = numbers[run + 1]! - at;
    return (sign * (back < forward ? -back - 1 : forward + 1)) | 0;
  }

  private build(fixed: Collider, moving: Collider): number {
    if (this.length + this.placesLength > MOST_NUMBERS) {
      this.places = this.places.map(() => NONE);
      [this.length, this.placesLength] = [1, 0];
    }
    this.built++;
    const curve = noFitCurve(fixed, moving);
    const [firstRow, firstColumn] = [fixed.bottom - moving.top, fixed.left - moving.right];
    const rows = fixed.top - moving.bottom - firstRow + 1;
    const columns = fixed.right - moving.left - firstColumn + 1;
    const byRow = crossingsOf(curve, 1, firstRow, rows);
    const byColumn = crossingsOf(curve, 0, firstColumn, columns);

    const table = this.length;
    this.length += HEADER + 2 * (rows + columns);
    this.reserve(this.length + 2 * (byRow.crossings.length + byColumn.crossings.length));
    const columnsAt = table + HEADER + 2 * rows;
    this.numbers.set([firstRow, rows, columnsAt - 2 * firstColumn], table);
    this.write(byRow, rows, table + HEADER);
    this.write(byColumn, columns, columnsAt);
    this.placesOf(fixed, moving)[moving.id] = -table;
    this.placesOf(moving, fixed)[fixed.id] = table;
    return table;
  }

  /** The places of one collider's tables, with room for that of the other. */
  private placesOf({ id }: Collider, other: Collider): Int32Array {
    const known = this.places[id]!;
    if (other.id < known.length) return known;
    const longer = new Int32Array(2 * this.colliders.length);
    longer.set(known);
    this.placesLength += longer.length - known.length;
    return (this.places[id] = longer);
  }

  private reserve(length: number): void {
    if (length <= this.numbers.length) return;
    const larger = new Int32Array(Math.max(length, Math.min(2 * this.numbers.length, 1.1 * MOST_NUMBERS)));
    larger.set(this.numbers);
    this.numbers = larger;
  }

  private write({ starts, crossings }: Crossings, lines: number, at: number): void {
    const { numbers } = this;
    for (let line = 0; line < lines; line++, at += 2) {
      const runs = this.length;
      let end = runs;
      for (let i = starts[line]!, winding = 0; i < starts[line + 1]!; i++) {
        const cell = crossings[i]! >> 1;
        if (winding === 0) {
          if (end > runs && numbers[end - 1]! + 1 >= cell) end -= 2;
          else numbers[end] = cell;
        }
        winding += 2 * (crossings[i]! & 1) - 1;
        if (winding === 0) {
          numbers[end + 1] = cell - 1;
          end += 2;
        }
      }
      if (end - runs <= 2) {
        numbers[at] = end === runs ? 1 : numbers[runs]!;
        numbers[at + 1] = end === runs ? 0 : numbers[runs + 1]!;
      } else {
        numbers[at] = SEVERAL;
        numbers[at + 1] = runs;
        // A last run beyond every offset ends the search.
        numbers[end] = numbers[end + 1] = -SEVERAL / 2;
        this.length = end + 2;
      }
    }
  }
}
