/** Pixels to the right and down, and mm towards the eye. */
export type Spot = readonly [x: number, y: number, depth: number];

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

/** Keeps the nearest face at each pixel. Interlocking parts have no back-to-front order, so a sort cannot do this. */
export class DepthBuffer {
  readonly width: number;
  readonly height: number;
  private readonly faces: Face[] = [];
  private readonly depths: Float32Array;
  private readonly nearest: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.depths = new Float32Array(width * height).fill(-Infinity);
    this.nearest = new Int32Array(width * height).fill(-1);
  }

  /** Fills between the rings, even-odd. */
  fill(rings: readonly (readonly Spot[])[], face: Face): void {
    const { width, depths, nearest } = this;
    const id = this.faces.push(face) - 1;
    let [top, bottom] = [Infinity, -Infinity];
    for (const spot of rings[0] ?? []) {
      top = Math.min(top, spot[1]);
      bottom = Math.max(bottom, spot[1]);
    }
    const crossings: number[] = [];
    for (let y = Math.max(0, Math.ceil(top)); y < Math.min(bottom, this.height); y++) {
      const count = crossRow(rings, y, crossings);
      const rowDepth = face.slopeY * y + face.offset;
      for (let span = 0; span + 1 < count; span += 2) {
        const end = Math.min(crossings[span + 1]!, width);
        for (let x = Math.max(0, Math.ceil(crossings[span]!)); x < end; x++) {
          const depth = face.slopeX * x + rowDepth;
          if (depth <= depths[y * width + x]!) continue;
          depths[y * width + x] = depth;
          nearest[y * width + x] = id;
        }
      }
    }
  }

  faceAt(pixel: number): Face | undefined {
    const id = this.nearest[pixel] ?? -1;
    return id < 0 ? undefined : this.faces[id];
  }

  /** Whether a spot can be seen. Faces are extended to the exact spot, so a line in a crease is not lost. */
  shows(x: number, y: number, depth: number): boolean {
    const first = Math.floor(y) * this.width + Math.floor(x);
    for (let corner = 0; corner < 4; corner++) {
      const face = this.faceAt(first + (corner & 1) + (corner >> 1) * this.width);
      if (!face || face.slopeX * x + face.slopeY * y + face.offset <= depth + SURFACE_DEPTH) return true;
    }
    return false;
  }

  /** Appends the stretches of a line that can be seen, as x, y, x, y. */
  trace([x, y, depth]: Spot, to: Spot, segments: number[]): void {
    const [dx, dy, dDepth] = [to[0] - x, to[1] - y, to[2] - depth];
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)));
    let start = -1;
    for (let step = 0; step <= steps; step++) {
      const along = (step + 0.5) / steps;
      const shown = step < steps && this.shows(x + dx * along, y + dy * along, depth + dDepth * along);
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

/** Writes where the rings cross a row of pixels, in order, and returns how many times they do. */
function crossRow(rings: readonly (readonly Spot[])[], y: number, crossings: number[]): number {
  let count = 0;
  for (const ring of rings) {
    let before = ring[ring.length - 1]!;
    for (const spot of ring) {
      if (before[1] <= y !== spot[1] <= y) {
        // Always from the upper end, so that two faces agree exactly about the side that they share.
        const upper = before[1] <= y ? before : spot;
        const lower = upper === before ? spot : before;
        const x = upper[0] + ((y - upper[1]) * (lower[0] - upper[0])) / (lower[1] - upper[1]);
        let place = count++;
        for (; place > 0 && crossings[place - 1]! > x; place--) crossings[place] = crossings[place - 1]!;
        crossings[place] = x;
      }
      before = spot;
    }
  }
  return count;
}
