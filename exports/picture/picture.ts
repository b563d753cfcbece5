import { addVectors } from '../../cad/geometry/pose.ts';
import type { Point, Pose, Size, Vector } from '../../cad/geometry/types.ts';
import type { Appearance } from '../../cad/solids/appearance.ts';
import { compose, matrixOf, transform, turn, type Matrix } from '../../cad/solids/matrix.ts';
import { cornerOf } from '../../cad/solids/surface.ts';
import type { Body } from './body.ts';
import { eyeMatrix, frameAround, type Direction, type Frame } from './camera.ts';
import { DepthBuffer, type Face, type Spot } from './depth-buffer.ts';
import { Palette } from './palette.ts';

export interface Piece {
  readonly body: Body;
  readonly pose: Pose;
  /** How far it is drawn from its place. */
  readonly shift?: Vector;
  /** Drawn without colour, as a setting for the others. */
  readonly pale?: boolean;
}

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

const PALE: Appearance = { face: '#f3f2ef', edge: '#e4e2dd', score: '#bdbab3', engrave: '#d3d0ca', glossy: false };
const INK = { edge: '#1d1a17', paleEdge: '#9c9890', trail: '#1f6fd0' };
/** In the eye's axes: above, a little to the left, and in front. */
const LAMP: Vector = [-0.36, -0.48, 0.8];
/** How far a mark stands off its face, in mm. */
const MARK_LIFT = 0.05;
/** Faces more nearly edge-on than this cover no pixels, and their slopes are all rounding error. */
const EDGE_ON = 1e-4;

interface Seen {
  readonly piece: Piece;
  readonly index: number;
  readonly appearance: Appearance;
  /** From the part's axes to the eye's. */
  readonly matrix: Matrix;
  readonly corners: readonly Vector[];
  /** The middle of the piece where it is drawn, and where it belongs. */
  readonly trail?: readonly [Vector, Vector];
}

// Engines differ in the last digit of a sine, which must not decide a pixel.
const steady = (matrix: Matrix): Matrix => matrix.map((value) => Math.round(value * 2 ** 24) / 2 ** 24) as Matrix;

function see(piece: Piece, index: number, eye: Matrix, withTrail: boolean): Seen {
  const { body, pose, shift = [0, 0, 0] } = piece;
  const origin = addVectors(pose.origin, shift);
  const matrix = compose(eye, steady(matrixOf({ ...pose, origin })));
  const count = body.mesh.positions.length / 3;
  const corners = Array.from({ length: count }, (_, corner) => transform(matrix, cornerOf(body.mesh, corner)));
  const seen = { piece, index, matrix, corners, appearance: piece.pale ? PALE : body.appearance };
  const moved = turn(eye, shift);
  if (!withTrail || moved.every((value) => Math.abs(value) < 0.5)) return seen;
  const middle = (axis: number): number => {
    const values = corners.map((corner) => corner[axis]!);
    return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  };
  const [x, y, z] = [middle(0), middle(1), middle(2)];
  return {
    ...seen,
    trail: [
      [x, y, z],
      [x - moved[0], y - moved[1], z - moved[2]],
    ],
  };
}

class Scene {
  private readonly frame: Frame;
  private readonly buffer: DepthBuffer;
  private readonly palette = new Palette();
  private readonly lines: { strokes: Strokes; points: readonly Spot[] }[] = [];
  private readonly strokes = new Map<string, Strokes>();

  constructor(frame: Frame) {
    this.frame = frame;
    this.buffer = new DepthBuffer(frame.width, frame.height);
  }

  add(seen: Seen, lines: boolean): void {
    this.addSurface(seen, lines);
    if (!lines) return;
    this.addMarks(seen);
    if (seen.trail)
      this.addLine(
        'trail',
        INK.trail,
        seen.trail.map((end) => transform(this.frame.matrix, end)),
      );
  }

  private face(normal: Vector, [x, y, depth]: Spot, colour: string, piece: number): Face {
    const slopeX = -normal[0] / normal[2] / this.frame.scale;
    const slopeY = -normal[1] / normal[2] / this.frame.scale;
    const light = Math.max(0, normal[0] * LAMP[0] + normal[1] * LAMP[1] + normal[2] * LAMP[2]);
    return {
      slopeX,
      slopeY,
      offset: depth - slopeX * x - slopeY * y,
      colour: this.palette.place(colour, light),
      piece,
    };
  }

  private addLine(kind: Strokes['kind'], colour: string, points: readonly Spot[]): void {
    const strokes = this.strokes.get(kind + colour) ?? { kind, colour, segments: [] };
    this.strokes.set(kind + colour, strokes);
    this.lines.push({ strokes, points });
  }

  private addSurface({ piece, index, appearance, matrix, corners }: Seen, lines: boolean): void {
    const { mesh, normals, edges } = piece.body;
    const spots = corners.map((corner) => transform(this.frame.matrix, corner));
    const facesEye = new Uint8Array(mesh.triangles.length / 3);
    for (let at = 0; at < mesh.triangles.length; at += 3) {
      const normal = turn(matrix, [normals[at]!, normals[at + 1]!, normals[at + 2]!]);
      if (normal[2] < EDGE_ON) continue;
      facesEye[at / 3] = 1;
      const ring = [spots[mesh.triangles[at]!]!, spots[mesh.triangles[at + 1]!]!, spots[mesh.triangles[at + 2]!]!];
      const colour = Math.abs(normals[at + 2]!) > 0.5 ? appearance.face : appearance.edge;
      this.buffer.fill([ring], this.face(normal, ring[0]!, colour, index));
    }
    for (const { from, to, triangles, sharp } of lines ? edges : []) {
      // A curve is outlined only where it turns away from the eye.
      const facing = facesEye[triangles[0]]! + facesEye[triangles[1]]!;
      if (facing === 1 || (facing === 2 && sharp)) {
        this.addLine('edge', piece.pale ? INK.paleEdge : INK.edge, [spots[from]!, spots[to]!]);
      }
    }
  }

  private addMarks({ piece, index, appearance, matrix }: Seen): void {
    for (const { mark, matrix: onPart } of piece.body.marks) {
      const toEye = compose(matrix, onPart);
      const normal = turn(toEye, [0, 0, 1]);
      if (normal[2] < EDGE_ON) continue;
      const toPixels = compose(this.frame.matrix, toEye);
      const place = (points: readonly Point[]): Spot[] =>
        points.map(([x, y]) => transform(toPixels, [x, y, MARK_LIFT]));
      if (mark.operation === 'score') {
        for (const line of mark.lines) this.addLine('mark', appearance.score, place(line));
        continue;
      }
      const face = this.face(normal, transform(toPixels, [0, 0, MARK_LIFT]), appearance.engrave, index);
      for (const { outline, holes } of mark.regions) this.buffer.fill([outline, ...holes].map(place), face);
    }
  }

  finish(pieceCount: number): Picture {
    for (const { strokes, points } of this.lines) {
      for (let at = 1; at < points.length; at++) this.buffer.trace(points[at - 1]!, points[at]!, strokes.segments);
    }
    const { width, height } = this.frame;
    const pixels = new Uint8Array(width * height);
    for (let pixel = 0; pixel < pixels.length; pixel++) pixels[pixel] = this.buffer.faceAt(pixel)?.colour ?? 0;
    const sightings = sightPieces(this.buffer, pieceCount);
    return { width, height, palette: this.palette.colours, pixels, strokes: [...this.strokes.values()], sightings };
  }
}

/** A piece is sighted in the middle of the longest run of pixels that shows it. */
function sightPieces(buffer: DepthBuffer, pieceCount: number): Picture['sightings'] {
  const sightings = Array.from({ length: pieceCount }, () => ({ at: [0, 0] as Point, area: 0, longest: 0 }));
  for (let y = 0; y < buffer.height; y += 3) {
    let [start, piece] = [0, -1];
    for (let x = 0; x < buffer.width; x++) {
      const here = buffer.faceAt(y * buffer.width + x)?.piece ?? -1;
      if (here === piece) continue;
      const sighting = sightings[piece];
      if (sighting) sighting.area += 3 * (x - start);
      if (sighting && x - start > sighting.longest)
        Object.assign(sighting, { at: [(start + x) / 2, y], longest: x - start });
      [start, piece] = [x, here];
    }
  }
  return sightings;
}

export interface PictureOptions {
  readonly direction: Direction;
  /** The most pixels across and down. */
  readonly room: Size;
  /** Draws a line from each shifted piece to its place. */
  readonly trails?: boolean;
  /** False leaves out lines and marks, for a quick look at what can be seen. */
  readonly lines?: boolean;
}

/** Draws at least one piece, without perspective. */
export function drawPieces(pieces: readonly Piece[], options: PictureOptions): Picture {
  const { direction, room, trails = false, lines = true } = options;
  const eye = steady(eyeMatrix(direction));
  const seen = pieces.map((piece, index) => see(piece, index, eye, trails));
  const scene = new Scene(
    frameAround(
      seen.flatMap(({ corners, trail = [] }) => [...corners, ...trail]),
      room,
    ),
  );
  for (const each of seen) scene.add(each, lines);
  return scene.finish(pieces.length);
}
