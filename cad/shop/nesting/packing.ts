import type { Collider } from './collider.ts';
import { IntervalIndex } from './interval-index.ts';
import type { OverlapTables } from './overlap-tables.ts';
import { SLACK } from './shape.ts';
import type { Bin, Piece, Turn } from './shape.ts';

/** An overlap counts in proportion to this power of each piece's size, */
const HEFT = 0.5;
/** and as if it were deeper by this share of each one's size. */
const LEAST_DEPTH = 0.012;

/** A collider's place, in whole cells. The bins stand side by side along x. */
export interface Spot {
  collider: Collider;
  bin: number;
  x: number;
  y: number;
  /** The true place of a settled piece, to which the cells are the nearest. */
  readonly exactly: Piece | undefined;
}

/** Pieces in bins. They always lie inside their bins, but may overlap each other. */
export class Packing {
  readonly tables: OverlapTables;
  readonly bins: readonly Bin[];
  /** For each piece, the ways that it may lie. */
  readonly choices: readonly (readonly Collider[])[];
  /** Empty for a piece that has not been put anywhere yet. */
  readonly spots: Spot[];
  /** For each pair of pieces, how much more than usual their overlap counts. */
  readonly extraWeights: Float32Array;
  /** For each piece, the least weighted overlap that it has lately found away from its own place. 0 until it has looked. */
  readonly elsewhere: Float64Array;
  /** How many places have been measured: the work done. */
  trials = 0;
  /** The piece whose weighted overlap counted most in the last place that was measured in full. */
  worst = 0;
  private readonly shapes: readonly number[];
  private readonly lefts: number[] = [];
  /** For each piece, the x, y and collider of its spot again, where they are quickest to read. */
  private readonly places: Int32Array;
  private readonly heft: Float64Array;
  private readonly floors: Float64Array;
  private readonly alongX: IntervalIndex;
  private readonly alongY: IntervalIndex;

  /** `shapes` has one entry for each piece, and `extraTurns` may have one for each shape. */
  constructor(
    tables: OverlapTables,
    bins: readonly Bin[],
    shapes: readonly number[],
    extraTurns: readonly (readonly Turn[])[] = [],
  ) {
    this.tables = tables;
    this.bins = bins;
    this.shapes = shapes;
    const choicesOf = (shape: number): Collider[] => [
      ...new Set([
        ...tables.collidersOf(shape),
        ...(extraTurns[shape] ?? []).map((turn) => tables.colliderOf(shape, turn)),
      ]),
    ];
    const byShape = new Map([...new Set(shapes)].map((shape) => [shape, choicesOf(shape)]));
    this.choices = shapes.map((shape) => byShape.get(shape)!);
    this.spots = [];
    this.places = new Int32Array(3 * shapes.length);
    this.elsewhere = new Float64Array(shapes.length);
    this.extraWeights = new Float32Array(shapes.length ** 2);
    const colliders = this.choices.map(([collider]) => collider!);
    const sizes = colliders.map(({ size }) => size);
    this.heft = Float64Array.from(sizes, (size) => size ** HEFT);
    this.floors = Float64Array.from(sizes, (size) => size * LEAST_DEPTH);
    // Wide enough that the gaps round pieces in neighbouring bins never meet.
    const aisle = 4 * colliders.reduce((most, { left, bottom }) => Math.max(most, -left, -bottom), 0) + 4;
    const length = bins.reduce((left, { width }) => {
      this.lefts.push(left);
      return left + Math.ceil(width / tables.cell) + aisle;
    }, 0);
    const height = Math.max(...bins.map((bin) => bin.height)) / tables.cell;
    const slab = sizes.toSorted((a, b) => a - b)[sizes.length >> 1]! / 16;
    this.alongX = new IntervalIndex(shapes.length, length, slab);
    this.alongY = new IntervalIndex(shapes.length, height, slab);
  }

  leastX(bin: number): number {
    return this.lefts[bin]!;
  }

  mostX({ turn }: Collider, bin: number): number {
    return (this.lefts[bin]! + (this.bins[bin]!.width - turn.width + SLACK) / this.tables.cell) | 0;
  }

  mostY({ turn }: Collider, bin: number): number {
    return ((this.bins[bin]!.height - turn.height + SLACK) / this.tables.cell) | 0;
  }

  /** The nearest spot to x, y that is inside the bin. The collider must fit it. */
  spotNear(collider: Collider, bin: number, x: number, y: number): Spot {
    return {
      collider,
      bin,
      x: Math.max(this.leastX(bin), Math.min(this.mostX(collider, bin), Math.round(x))) | 0,
      y: Math.max(0, Math.min(this.mostY(collider, bin), Math.round(y))) | 0,
      exactly: undefined,
    };
  }

  spotOf({ shape, turn, x, y }: Piece, bin: number): Spot {
    const { tables } = this;
    return this.spotNear(tables.colliderOf(shape, turn), bin, this.leastX(bin) + x / tables.cell, y / tables.cell);
  }

  /** Settled pieces count as clear of each other, though the grid could not have put them so close. */
  settledSpotOf(exactly: Piece, bin: number): Spot {
    const { tables } = this;
    const x = (this.leastX(bin) + Math.round(exactly.x / tables.cell)) | 0;
    return {
      collider: tables.colliderOf(exactly.shape, exactly.turn),
      bin,
      x,
      y: Math.round(exactly.y / tables.cell) | 0,
      exactly,
    };
  }

  put(piece: number, spot: Spot): void {
    const { collider, x, y } = spot;
    this.spots[piece] = spot;
    this.places[3 * piece] = x;
    this.places[3 * piece + 1] = y;
    this.places[3 * piece + 2] = collider.id;
    this.alongX.move(piece, x + collider.left, x + collider.right);
    this.alongY.move(piece, y + collider.bottom, y + collider.top);
  }

  /** The pieces of each bin, in millimetres again. */
  contents(): Piece[][] {
    const { cell } = this.tables;
    const contents = this.bins.map((): Piece[] => []);
    for (const [piece, { collider, bin, x, y, exactly }] of this.spots.entries()) {
      const shape = this.shapes[piece]!;
      contents[bin]!.push(exactly ?? { shape, turn: collider.turn, x: (x - this.leastX(bin)) * cell, y: y * cell });
    }
    return contents;
  }

  /** The weighted overlap of a piece in a spot. */
  overlapIn(
    piece: number,
    { collider, x, y, exactly }: Spot,
    onOverlap?: (other: number, overlap: number) => void,
  ): number {
    return this.overlapAt(piece, collider, x, y, Infinity, exactly !== undefined, onOverlap);
  }

  /**
   * The weighted overlap that a piece would have in a place. Counting stops at `enough`. `onOverlap` hears of each
   * piece that it meets, with the overlap unweighted.
   */
  overlapAt(
    piece: number,
    collider: Collider,
    x: number,
    y: number,
    enough: number,
    isSettled = false,
    onOverlap?: (other: number, overlap: number) => void,
  ): number {
    const { alongX, alongY, places, tables, heft, floors, extraWeights } = this;
    const right = alongX.setAt(x + collider.right);
    const left = alongX.setAt(x + collider.left);
    const top = alongY.setAt(y + collider.top);
    const bottom = alongY.setAt(y + collider.bottom);
    const count = heft.length;
    let total = 0;
    let most = 0;
    this.trials++;
    for (let word = 0; word << 5 < count; word++) {
      let near = alongX.begun[right + word]! & alongX.unended[left + word]!;
      near &= alongY.begun[top + word]! & alongY.unended[bottom + word]!;
      while (near !== 0) {
        const bit = 31 - Math.clz32(near);
        near ^= 1 << bit;
        const other = (word << 5) | bit;
        if (other === piece) continue;
        const at = 3 * other;
        const table = tables.tableFor(places[at + 2]!, collider.id);
        const depth = tables.depthIn(table, x - places[at]!, y - places[at + 1]!);
        if (depth === 0 || (isSettled && this.spots[other]!.exactly)) continue;
        // Any overlap at all costs something, and one between large pieces costs more.
        const overlap = (depth + floors[piece]! + floors[other]!) * heft[piece]! * heft[other]!;
        if (onOverlap) onOverlap(other, overlap);
        const weighted = overlap * (1 + extraWeights[piece * count + other]!);
        total += weighted;
        if (total >= enough) return total;
        if (weighted > most) {
          most = weighted;
          this.worst = other;
        }
      }
    }
    return total;
  }
}
