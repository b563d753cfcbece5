import { radians, toDegrees, turnAndMove } from '../../base/geometry/transform.ts';
import type { Random } from '../../base/random.ts';
import { Body } from './body.ts';
import { anyOf } from './chance.ts';
import { distanceField, type DistanceField } from './distance-field.ts';
import type { Work } from './separate.ts';
import { fits, turnedOutline, turnOf, type Bin, type Piece, type Shape } from './shape.ts';
import { Strain } from './strain.ts';

/** Bodies keep this much further apart than they must, as a share of a middling one's size, to cover the grids' error. */
const SKIN = 0.0025;
const SAMPLES = { near: 8, far: 60 };
/** How far from a place its samples stray: as a share of the piece's size, and in radians if both pieces are long. */
const STRAY = { place: 0.1, angle: 0.3 };
const REFINING_STEPS = 4;
const OVER_RELAXATION = 1.3;
/** A shake-down is given up when this many more sweeps like its last would not bring the strain low enough. */
const HOPE = 10;
const MOST_SWEEPS = 60;
/** A sweep that takes off less than this share of the strain is the last. */
const SETTLED = 0.02;

/** One bin's bodies, which may overlap. */
export interface Heap {
  readonly bin: Bin;
  /** Those that may move. */
  readonly bodies: Body[];
  /** Pieces that stay exactly where they are. */
  readonly pinned: readonly Piece[];
  /** The bodies of both. */
  readonly all: Body[];
  strain: number;
  /** Its pieces, once they are known to be clear of each other. */
  sound?: readonly Piece[] | undefined;
}

export interface HeapRules {
  readonly gap: number;
  /** Of a middling piece. */
  readonly size: number;
  /** Judges one bin's true outlines. Pinned pieces need no gap between them. */
  readonly isClear: (pieces: readonly Piece[], pinned: readonly Piece[]) => boolean;
}

/** What can be done to heaps of some shapes. */
export class Heaps {
  readonly size: number;
  private readonly shapes: readonly Shape[];
  private readonly isClear: HeapRules['isClear'];
  private readonly random: Random;
  private readonly skin: number;
  private readonly reach: number;
  private readonly strain: Strain;
  private readonly fields: DistanceField[] = [];
  private readonly mirroredFields: DistanceField[] = [];

  constructor(shapes: readonly Shape[], { gap, size, isClear }: HeapRules, random: Random) {
    this.shapes = shapes;
    this.size = size;
    this.isClear = isClear;
    this.random = random;
    this.skin = SKIN * size;
    this.reach = gap + this.skin;
    this.strain = new Strain(this.reach, this.skin / 2);
  }

  /** The work done so far. */
  get trials(): number {
    return this.strain.trials;
  }

  /** Draws a shape's grid ahead of its use. */
  *prepare(shape: number): Work<void> {
    if (this.fields[shape]) return;
    // Drawing takes as long as one step of a search for every so many cells.
    for (let cells = this.fieldOf(shape).distances.length; cells > 0; cells -= 1500) yield;
  }

  looseBody(shape: number): Body {
    return new Body(shape, this.fieldOf(shape), undefined);
  }

  heapOf(bin: Bin, loose: readonly Piece[], pinned: readonly Piece[]): Heap {
    const bodies = loose.map((piece) => this.bodyOf(piece));
    return { bin, bodies, pinned, all: [...pinned.map((piece) => this.bodyOf(piece)), ...bodies], strain: 0 };
  }

  private bodyOf({ shape, turn, x, y }: Piece): Body {
    const field = this.fieldOf(shape, turn.mirrored);
    const centre = turnAndMove(turn.rotationDeg, x - turn.minX, y - turn.minY)(field.centre);
    return new Body(shape, field, this.shapes[shape]!.maySlant ? undefined : turn).moveTo(
      ...centre,
      radians(turn.rotationDeg),
    );
  }

  /** A copy to try a change on. */
  without({ bin, bodies, pinned, all }: Heap, ...leaving: (Body | undefined)[]): Heap {
    const copies = bodies.filter((body) => !leaving.includes(body)).map((body) => body.copy());
    return { bin, bodies: copies, pinned, all: [...all.slice(0, pinned.length), ...copies], strain: 0 };
  }

  /**
   * Adds a body like this one where it is least strained: in the place of another, or else anywhere. Gives that strain,
   * scaled to a middling piece, or infinity if the piece cannot lie in this bin.
   */
  insert(like: Body, heap: Heap, place?: Body): number {
    const { strain, random } = this;
    const { bodies, all, bin } = heap;
    const { maySlant, turns } = this.shapes[like.shape]!;
    const allowed = maySlant ? [] : turns.filter((turn) => fits(turn, bin));
    if (!maySlant && allowed.length === 0) return Infinity;
    const field = maySlant ? like.field : this.fieldOf(like.shape);
    // Long pieces are laid along each other's length. For round ones any angle will do.
    const roundness = Math.max(field.breadth / field.length, place ? place.field.breadth / place.field.length : 1);
    const sway = STRAY.angle + (Math.PI / 2) * roundness ** 3;
    const along = place ? place.angle + place.field.axis - field.axis : 0;
    const stray = (most: number): number => most * (2 * random() - 1);
    const blank = (): Body => new Body(like.shape, field, undefined);
    let [trial, first, second] = [blank(), blank(), blank()];
    first.strain = second.strain = Infinity;
    for (let sample = 0; sample < (place ? SAMPLES.near : SAMPLES.far); sample++) {
      trial.turn = maySlant ? undefined : anyOf(allowed, random);
      trial.moveTo(
        place ? place.x + stray(STRAY.place * field.size) : random() * bin.width,
        place ? place.y + stray(STRAY.place * field.size) : random() * bin.height,
        trial.turn ? radians(trial.turn.rotationDeg) : along + Math.PI * sample + stray(sway),
      );
      if (strain.measure(trial, all, bin, 'roughProbes', second.strain) >= second.strain) continue;
      [trial, second] = [second, trial];
      if (second.strain < first.strain) [first, second] = [second, first];
    }
    for (const body of [first, second]) {
      for (let step = 0; step < REFINING_STEPS && strain.measure(body, all, bin, 'roughProbes') > 0; step++)
        strain.ease(body, 1);
    }
    const best = first.strain <= second.strain ? first : second;
    bodies.push(best);
    all.push(best);
    return best.strain * (this.size / field.size) ** 2;
  }

  /** Lets the bodies push each other aside. False as soon as it is plain that their strain will not come under `bar`. */
  shakeDown(heaps: readonly Heap[], bar: number, mostSweeps = MOST_SWEEPS): boolean {
    let before = Infinity;
    for (let sweeps = 0; sweeps < mostSweeps; sweeps++) {
      let total = 0;
      for (const heap of heaps) total += this.sweep(heap);
      const drop = before - total;
      if (drop <= SETTLED * total) return total <= bar;
      if (total - HOPE * drop > bar) return false;
      before = total;
    }
    return before <= bar;
  }

  /** Marks it as sound, if it is. */
  check(heap: Heap): void {
    const { bodies, pinned, bin, strain } = heap;
    if (strain > 2 * bodies.length * this.skin ** 2) return;
    const pieces = bodies.map((body) => this.pieceOf(body, bin));
    if (pieces.every(({ turn }) => fits(turn, bin)) && this.isClear(pieces, pinned))
      heap.sound = [...pinned, ...pieces];
  }

  private sweep(heap: Heap): number {
    const { bodies, all, bin } = heap;
    let total = 0;
    for (const body of bodies) {
      total += this.strain.measure(body, all, bin, 'probes');
      if (body.strain > 0) this.strain.ease(body, OVER_RELAXATION);
    }
    return (heap.strain = total);
  }

  private fieldOf(shape: number, mirrored?: true): DistanceField {
    const outline = (): Shape['outline'] =>
      turnedOutline(this.shapes[shape]!.outline, { rotationDeg: 0, ...(mirrored && { mirrored }) });
    return ((mirrored ? this.mirroredFields : this.fields)[shape] ??= distanceField(
      outline(),
      this.reach,
      this.skin / 2,
    ));
  }

  private pieceOf({ shape, field, turn: fixed, angle, x, y }: Body, { width, height }: Bin): Piece {
    const hundredths = Math.round(100 * toDegrees(angle)) % 36_000;
    const degrees = ((hundredths + 36_000) % 36_000) / 100;
    const turn = fixed ?? turnOf(this.shapes[shape]!.outline, degrees, field === this.mirroredFields[shape]);
    const centre = turnAndMove(turn.rotationDeg, -turn.minX, -turn.minY)(field.centre);
    const within = (at: number, room: number): number => Math.max(0, Math.min(room, at));
    return {
      shape,
      turn,
      x: within(x - centre[0], width - turn.width),
      y: within(y - centre[1], height - turn.height),
    };
  }
}
