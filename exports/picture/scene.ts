import type { Point, Size } from '../../cad/base/geometry/types.ts';
import type { Appearance } from '../../cad/model/solids/appearance.ts';
import { compose } from '../../cad/model/solids/matrix-maths.ts';
import { transformAll, type Matrix } from '../../cad/model/solids/matrix.ts';
import type { Body } from './body.ts';
import type { Frame } from './camera.ts';
import { DepthBuffer, missesPixels, type Spots } from './depth-buffer.ts';
import { BRIGHTEST, Palette, type Shades } from './palette.ts';

/** Lines of one look, as x, y, x, y in pixels. */
export interface Strokes {
  readonly kind: 'edge' | 'mark' | 'trail';
  readonly colour: string;
  readonly segments: number[];
}

/** A drawing with hidden surfaces removed: flat colour as pixels, under lines that stay sharp at any size. */
export interface Picture extends Size {
  readonly palette: readonly string[];
  readonly pixels: Uint8Array;
  readonly strokes: readonly Strokes[];
  /** For each piece, a pixel where it can be seen, and how many pixels show it. */
  readonly sightings: readonly { readonly at: Point; readonly area: number }[];
}

export interface Posed {
  readonly body: Body;
  readonly appearance: Appearance;
  /** The colour of its outlines. Without one it is drawn with no lines and no marks. */
  readonly ink: string | undefined;
  /** From the part's axes to the eye's. */
  readonly matrix: Matrix;
}

/** In the eye's axes: above, a little to the left, and in front. */
const LAMP = { x: -0.36, y: -0.48, z: 0.8 };
/** How far a mark stands off its face, in mm. */
const MARK_LIFT = 0.05;
/** Faces more nearly edge-on than this cover no pixels, and their slopes are all rounding error. */
const EDGE_ON = 1e-4;

function lifted(points: readonly Point[]): Float64Array {
  const spots = new Float64Array(3 * points.length).fill(MARK_LIFT);
  points.forEach((point, at) => {
    spots[3 * at] = point[0];
    spots[3 * at + 1] = point[1];
  });
  return spots;
}

/** Collects pieces into one picture. Lines wait until every face that could hide them is in. */
export class Scene {
  private readonly frame: Frame;
  private readonly buffer: DepthBuffer;
  private readonly palette = new Palette();
  private readonly strokes = new Map<string, Strokes>();
  private readonly waiting: (() => void)[] = [];
  private pieces = 0;

  constructor(frame: Frame) {
    this.frame = frame;
    this.buffer = new DepthBuffer(frame.width, frame.height);
  }

  add(posed: Posed): void {
    const spots = transformAll(compose(this.frame.matrix, posed.matrix), posed.body.mesh.positions);
    const facesEye = this.addSurface(posed, spots);
    if (posed.ink) {
      const segments = this.segmentsOf('edge', posed.ink);
      this.waiting.push(() => this.traceEdges(posed.body, spots, facesEye, segments));
      this.addMarks(posed);
    }
    this.pieces++;
  }

  addLine(kind: Strokes['kind'], colour: string, spots: Spots): void {
    const segments = this.segmentsOf(kind, colour);
    this.waiting.push(() => {
      for (let at = 3; at < spots.length; at += 3) this.buffer.trace(spots, at - 3, at, segments);
    });
  }

  finish(): Picture {
    for (const trace of this.waiting) trace();
    const { width, height, colours: pixels } = this.buffer;
    const sightings = sightPieces(this.buffer, this.pieces);
    return { width, height, palette: this.palette.colours, pixels, strokes: [...this.strokes.values()], sightings };
  }

  private segmentsOf(kind: Strokes['kind'], colour: string): number[] {
    const strokes = this.strokes.get(kind + colour) ?? { kind, colour, segments: [] };
    this.strokes.set(kind + colour, strokes);
    return strokes.segments;
  }

  /** Starts the face with the normal x, y, z that passes through one of the spots. */
  private beginFace(x: number, y: number, z: number, spots: Spots, at: number, shades: Shades): void {
    const slopeX = -x / z / this.frame.scale;
    const slopeY = -y / z / this.frame.scale;
    const offset = spots[at + 2]! - slopeX * spots[at]! - slopeY * spots[at + 1]!;
    const shade = Math.round(Math.max(0, x * LAMP.x + y * LAMP.y + z * LAMP.z) * BRIGHTEST) | 0;
    this.buffer.begin(slopeX, slopeY, offset, this.palette.placeOf(shades, shade), this.pieces);
  }

  /** Returns which triangles face the eye. */
  private addSurface({ body, appearance, matrix }: Posed, spots: Spots): Uint8Array {
    const { normals } = body;
    const { triangles } = body.mesh;
    const face = this.palette.shadesOf(appearance.face);
    const edge = this.palette.shadesOf(appearance.edge);
    const toEye = new Float64Array(matrix);
    const facesEye = new Uint8Array(triangles.length / 3);
    for (let at = 0, triangle = 0; at < triangles.length; at += 3, triangle++) {
      const z = toEye[2]! * normals[at]! + toEye[6]! * normals[at + 1]! + toEye[10]! * normals[at + 2]!;
      if (z < EDGE_ON) continue;
      facesEye[triangle] = 1;
      const a = 3 * triangles[at]!;
      const b = 3 * triangles[at + 1]!;
      const c = 3 * triangles[at + 2]!;
      // Most triangles of a curved edge are thinner than a pixel.
      if (missesPixels(spots, a, b, c)) continue;
      const x = toEye[0]! * normals[at]! + toEye[4]! * normals[at + 1]! + toEye[8]! * normals[at + 2]!;
      const y = toEye[1]! * normals[at]! + toEye[5]! * normals[at + 1]! + toEye[9]! * normals[at + 2]!;
      this.beginFace(x, y, z, spots, a, Math.abs(normals[at + 2]!) > 0.5 ? face : edge);
      this.buffer.fillTriangle(spots, a, b, c);
    }
    return facesEye;
  }

  private traceEdges({ edges }: Body, spots: Spots, facesEye: Uint8Array, segments: number[]): void {
    for (const { from, to, triangles, sharp } of edges) {
      // A curve is outlined only where it turns away from the eye.
      const facing = facesEye[triangles[0]]! + facesEye[triangles[1]]!;
      if (facing === 1 || (facing === 2 && sharp)) this.buffer.trace(spots, 3 * from, 3 * to, segments);
    }
  }

  private addMarks({ body, appearance, matrix }: Posed): void {
    for (const { mark, matrix: onPart } of body.marks) {
      const toEye = compose(matrix, onPart);
      if (toEye[10] < EDGE_ON) continue;
      const toPixels = compose(this.frame.matrix, toEye);
      const place = (points: readonly Point[]): Spots => transformAll(toPixels, lifted(points));
      if (mark.operation === 'score') {
        for (const line of mark.lines) this.addLine('mark', appearance.score, place(line));
        continue;
      }
      const shades = this.palette.shadesOf(appearance.engrave);
      this.beginFace(toEye[8], toEye[9], toEye[10], place([[0, 0]]), 0, shades);
      for (const { outline, holes } of mark.regions) this.buffer.fillRings([outline, ...holes].map(place));
    }
  }
}

const SIGHTING_ROWS = 3;

/** A piece is sighted in the middle of the longest run of pixels that shows it. */
function sightPieces(buffer: DepthBuffer, pieceCount: number): Picture['sightings'] {
  const sightings = Array.from({ length: pieceCount }, () => ({ at: [0, 0] as Point, area: 0, longest: 0 }));
  for (let y = 0; y < buffer.height; y += SIGHTING_ROWS) {
    let start = 0;
    let piece = -1;
    for (let x = 0; x < buffer.width; x++) {
      const here = buffer.pieceAt(y * buffer.width + x);
      if (here === piece) continue;
      if (piece >= 0) {
        const sighting = sightings[piece]!;
        sighting.area += SIGHTING_ROWS * (x - start);
        if (x - start > sighting.longest) Object.assign(sighting, { at: [(start + x - 1) / 2, y], longest: x - start });
      }
      start = x;
      piece = here;
    }
  }
  return sightings;
}
