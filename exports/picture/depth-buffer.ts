/** x, y and depth of each of several points: pixels to the right and down, and mm towards the eye. */
export type Spots = Float64Array;

/** A flat face: its depth at any pixel is `slopeX * x + slopeY * y + offset`. */
export interface Face {
  readonly slopeX: number;
  readonly slopeY: number;
  readonly offset: number;
  /** Its place in the picture's palette. */
  readonly colour: number;
  readonly piece: number;
}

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

/** Keeps the nearest face at each pixel. Interlocking parts have no back-to-front order, so a sort cannot do this. */
export class DepthBuffer {
  readonly width: number;
  readonly height: number;
  readonly colours: Uint8Array;
  /** The first is the paper, which lies behind everything. */
  private readonly faces: Face[] = [{ slopeX: 0, slopeY: 0, offset: -Infinity, colour: 0, piece: -1 }];
  private readonly depths: Float32Array;
  private readonly nearest: Uint32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.colours = new Uint8Array(width * height);
    this.depths = new Float32Array(width * height).fill(-Infinity);
    this.nearest = new Uint32Array(width * height);
  }

  /** Makes this the face that the fills which follow belong to. */
  begin(face: Face): void {
    this.faces.push(face);
  }

  private fillSpan(y: number, from: number, to: number): void {
    const { colours, depths, nearest } = this;
    const id = this.faces.length - 1;
    const { slopeX, slopeY, offset, colour } = this.faces[id]!;
    const row = y * this.width;
    const rowDepth = slopeY * y + offset;
    const end = Math.ceil(to) | 0;
    for (let x = Math.ceil(from) | 0; x < end; x++) {
      const depth = slopeX * x + rowDepth;
      if (depth <= depths[row + x]!) continue;
      depths[row + x] = depth;
      nearest[row + x] = id;
      colours[row + x] = colour;
    }
  }

  /** `a`, `b` and `c` are where its corners start in `spots`. */
  fillTriangle(spots: Spots, a: number, b: number, c: number): void {
    if (spots[a + 1]! > spots[b + 1]!) return this.fillTriangle(spots, b, a, c);
    if (spots[b + 1]! > spots[c + 1]!) return this.fillTriangle(spots, a, c, b);
    for (let y = Math.ceil(spots[a + 1]!) | 0; y < spots[c + 1]!; y++) {
      const long = crossing(spots, a, c, y);
      const short = y < spots[b + 1]! ? crossing(spots, a, b, y) : crossing(spots, b, c, y);
      this.fillSpan(y, Math.min(long, short), Math.max(long, short));
    }
  }

  /** Fills between the rings, even-odd. */
  fillRings(rings: readonly Spots[]): void {
    const rows = new Map<number, number[]>();
    for (const ring of rings) {
      for (let at = 0, before = ring.length - 3; at < ring.length; before = at, at += 3) {
        const upper = ring[at + 1]! < ring[before + 1]! ? at : before;
        const lower = at + before - upper;
        for (let y = Math.ceil(ring[upper + 1]!); y < ring[lower + 1]!; y++) {
          if (!rows.has(y)) rows.set(y, []);
          rows.get(y)!.push(Math.min(Math.max(crossing(ring, upper, lower, y), 0), this.width));
        }
      }
    }
    for (const [y, crossings] of rows) {
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2) this.fillSpan(y, crossings[at]!, crossings[at + 1]!);
    }
  }

  /** The piece that a pixel shows, or -1. */
  pieceAt(pixel: number): number {
    return this.faces[this.nearest[pixel]!]!.piece;
  }

  /** Whether a spot can be seen. Faces are extended to the exact spot, so a line in a crease is not lost. */
  private shows(x: number, y: number, depth: number): boolean {
    const first = (y | 0) * this.width + (x | 0);
    for (let corner = 0; corner < 4; corner++) {
      const face = this.faces[this.nearest[first + (corner & 1) + (corner >> 1) * this.width] ?? 0]!;
      if (face.slopeX * x + face.slopeY * y + face.offset <= depth + SURFACE_DEPTH) return true;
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
