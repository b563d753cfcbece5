/** x, y and depth of each of several points: pixels to the right and down, and mm towards the eye. */
export type Spots = Float64Array;

/** Deep enough to see a line past a press fit or on an engraved mark, and shallower than any sheet. */
const SURFACE_DEPTH = 0.2;

/** Where the side between two spots crosses row `y`. From the upper end, so that the faces that share it agree. */
function crossing(spots: Spots, upper: number, lower: number, y: number): number {
  const share = (y - spots[upper + 1]!) / (spots[lower + 1]! - spots[upper + 1]!);
  return spots[upper]! + share * (spots[lower]! - spots[upper]!);
}

function inOneGap(a: number, b: number, c: number): boolean {
  const next = Math.ceil(a);
  return Math.ceil(b) === next && Math.ceil(c) === next;
}

/** Whether a triangle lies wholly between two rows of pixels, or between two columns. */
export function missesPixels(spots: Spots, a: number, b: number, c: number): boolean {
  return inOneGap(spots[a]!, spots[b]!, spots[c]!) || inOneGap(spots[a + 1]!, spots[b + 1]!, spots[c + 1]!);
}

/** Of a face, these follow one another: its slope along x and along y, its depth at the first pixel, and its piece. */
const FACE_SIZE = 4;

/** Keeps the nearest face at each pixel. Interlocking parts have no back-to-front order, so a sort cannot do this. */
export class DepthBuffer {
  readonly width: number;
  readonly height: number;
  readonly colours: Uint8Array;
  /** The first is the paper, which lies behind everything. */
  private readonly faces = [0, 0, -Infinity, -1];
  private colour = 0;
  private readonly depths: Float32Array;
  /** Where each pixel's face starts in `faces`. */
  private readonly nearest: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.colours = new Uint8Array(width * height);
    this.depths = new Float32Array(width * height).fill(-Infinity);
    this.nearest = new Int32Array(width * height);
  }

  /**
   * Starts the face that the fills which follow belong to. Its depth at any pixel is `slopeX * x + slopeY * y + offset`,
   * and `colour` is its place in the picture's palette.
   */
  begin(slopeX: number, slopeY: number, offset: number, colour: number, piece: number): void {
    this.faces.push(slopeX, slopeY, offset, piece);
    this.colour = colour;
  }

  private fillSpan(y: number, from: number, to: number): void {
    const { colour, colours, depths, faces, nearest } = this;
    const face = faces.length - FACE_SIZE;
    const slopeX = faces[face]!;
    const row = y * this.width;
    const rowDepth = faces[face + 1]! * y + faces[face + 2]!;
    for (let x = from; x < to; x++) {
      const depth = slopeX * x + rowDepth;
      if (depth <= depths[row + x]!) continue;
      depths[row + x] = depth;
      nearest[row + x] = face;
      colours[row + x] = colour;
    }
  }

  /** `a`, `b` and `c` are where its corners start in `spots`. */
  fillTriangle(spots: Spots, a: number, b: number, c: number): void {
    const upper = spots[a + 1]! > spots[b + 1]! ? b : a;
    const lower = a + b - upper;
    const top = spots[upper + 1]! > spots[c + 1]! ? c : upper;
    const bottom = spots[lower + 1]! > spots[c + 1]! ? lower : c;
    const middle = a + b + c - top - bottom;
    const bend = Math.ceil(spots[middle + 1]!) | 0;
    const end = Math.ceil(spots[bottom + 1]!) | 0;
    for (let y = Math.ceil(spots[top + 1]!) | 0; y < end; y++) {
      const long = Math.ceil(crossing(spots, top, bottom, y)) | 0;
      const short = Math.ceil(crossing(spots, y < bend ? top : middle, y < bend ? middle : bottom, y)) | 0;
      if (long !== short) this.fillSpan(y, Math.min(long, short), Math.max(long, short));
    }
  }

  /** Fills between the rings, even-odd. */
  fillRings(rings: readonly Spots[]): void {
    // Each crossing is kept as the first pixel beyond it, so that one sort puts the rows and their crossings in order.
    const stride = this.width + 1;
    const crossings: number[] = [];
    for (const ring of rings) {
      for (let at = 0, before = ring.length - 3; at < ring.length; before = at, at += 3) {
        const upper = ring[at + 1]! < ring[before + 1]! ? at : before;
        const lower = at + before - upper;
        for (let y = Math.max(0, Math.ceil(ring[upper + 1]!)); y < ring[lower + 1]!; y++)
          crossings.push(y * stride + Math.min(Math.max(Math.ceil(crossing(ring, upper, lower, y)), 0), this.width));
      }
    }
    const sorted = new Int32Array(crossings).sort();
    for (let at = 0; at < sorted.length; at += 2)
      this.fillSpan((sorted[at]! / stride) | 0, sorted[at]! % stride, sorted[at + 1]! % stride);
  }

  /** The piece that a pixel shows, or -1. */
  pieceAt(pixel: number): number {
    return this.faces[this.nearest[pixel]! + 3]! | 0;
  }

  /** Whether a spot can be seen. Faces are extended to the exact spot, so a line in a crease is not lost. */
  private shows(x: number, y: number, depth: number): boolean {
    const { faces, nearest, width } = this;
    const first = (y | 0) * width + (x | 0);
    for (let corner = 0; corner < 4; corner++) {
      const face = nearest[first + (corner & 1) + (corner >> 1) * width] ?? 0;
      if (faces[face]! * x + faces[face + 1]! * y + faces[face + 2]! <= depth + SURFACE_DEPTH) return true;
    }
    return false;
  }

  /** Appends the stretches that can be seen of the line between two spots, as x, y, x, y. */
  trace(spots: Spots, from: number, to: number, segments: number[]): void {
    const x = spots[from]!;
    const y = spots[from + 1]!;
    const dx = spots[to]! - x;
    const dy = spots[to + 1]! - y;
    const dDepth = spots[to + 2]! - spots[from + 2]!;
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
    let start = -1;
    for (let step = 0; step <= steps; step++) {
      const along = (step + 0.5) / steps;
      const shown = step < steps && this.shows(x + dx * along, y + dy * along, spots[from + 2]! + dDepth * along);
      if (shown && start < 0) start = step;
      if (shown || start < 0) continue;
      segments.push(
        x + (dx * start) / steps,
        y + (dy * start) / steps,
        x + (dx * step) / steps,
        y + (dy * step) / steps,
      );
      start = -1;
    }
  }
}
