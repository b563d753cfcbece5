import { Group, LineBasicMaterial, LineSegments, Mesh, MeshStandardMaterial, type Object3D } from 'three';
import type { Pose } from '../../../cad/base/geometry/types.ts';
import { brightnessOf } from '../../../cad/base/colour.ts';
import { matrixOf } from '../../../cad/model/solids/matrix.ts';
import type { Model, Shape } from './models.ts';

// Pushed back a hair, so that marks and lines on a face always win.
const SURFACE = { vertexColors: true, polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 };
const LINE = { transparent: true, depthWrite: false };

/** A selected piece's edges show through others, so that it can be found; those of a great many would hide all. */
const MOST_SEEN_THROUGH = 16;

/** Made once and shared, so that an edit never waits for a shader to compile. */
class Finishes {
  readonly matt = new MeshStandardMaterial({ ...SURFACE, roughness: 0.85 });
  readonly glossy = new MeshStandardMaterial({ ...SURFACE, roughness: 0.32 });
  readonly selected = new MeshStandardMaterial({ ...SURFACE, roughness: 0.7, emissiveIntensity: 0.3 });
  readonly pale = new MeshStandardMaterial({ ...SURFACE, vertexColors: false, color: '#e4e1da', roughness: 0.85 });
  readonly mark = new MeshStandardMaterial({ vertexColors: true, roughness: 1 });
  readonly edge = new LineBasicMaterial({ ...LINE, color: 'black', opacity: 0.22 });

  readonly selectedEdge = new LineBasicMaterial({ ...LINE, opacity: 0.85 });
  private readonly scores = new Map<string, LineBasicMaterial>();

  score(color: string): LineBasicMaterial {
    // Pale lines are kept fainter, or from far away they would bleach a dark piece.
    if (!this.scores.has(color))
      this.scores.set(
        color,
        new LineBasicMaterial({ ...LINE, color, opacity: brightnessOf(color) < 0.5 ? 0.5 : 0.25 }),
      );
    return this.scores.get(color)!;
  }

  dispose(): void {
    const { matt, glossy, selected, pale, mark, edge, selectedEdge } = this;
    for (const material of [matt, glossy, selected, pale, mark, edge, selectedEdge, ...this.scores.values()])
      material.dispose();
  }
}

function unpickable<T extends Object3D>(object: T): T {
  object.raycast = () => undefined;
  return object;
}

/** Every piece on the table. It is built by hand, because React would take too long over hundreds of them. */
export class PieceGroup extends Group {
  private readonly finishes = new Finishes();
  private shapes = new Set<Shape>();

  /** Each piece is a child, in the design's order, named after its part. */
  show({ design, shapes, paleFrom = Infinity }: Model, selected: string | undefined, highlight: string): void {
    this.finishes.selected.emissive.set(highlight);
    this.finishes.selectedEdge.color.set(highlight);
    this.finishes.selectedEdge.depthTest =
      design.instances.filter(({ part }) => part === selected).length > MOST_SEEN_THROUGH;
    this.keepOnly(new Set(shapes.values()));
    this.clear();
    design.instances.forEach(({ part }, at) =>
      this.add(this.pieceOf(shapes.get(part)!, part === selected, at >= paleFrom)),
    );
  }

  place(poses: readonly Pose[]): void {
    this.children.forEach((piece, at) => {
      piece.matrix.fromArray(matrixOf(poses[at]!));
    });
    // At once: a second click may come before the next frame is drawn.
    this.updateMatrixWorld(true);
  }

  release(): void {
    this.keepOnly(new Set());
    this.finishes.dispose();
  }

  private keepOnly(shapes: Set<Shape>): void {
    for (const shape of this.shapes) {
      if (!shapes.has(shape)) for (const geometry of Object.values(shape.geometries)) geometry.dispose();
    }
    this.shapes = shapes;
  }

  private pieceOf({ part, appearance, geometries }: Shape, selected: boolean, pale: boolean): Mesh {
    const { finishes } = this;
    const surface = pale ? finishes.pale : appearance.glossy ? finishes.glossy : finishes.matt;
    const piece = new Mesh(geometries.body, selected ? finishes.selected : surface);
    Object.assign(piece, { name: part.name, castShadow: true, receiveShadow: true, matrixAutoUpdate: false });
    const details = [
      Object.assign(new Mesh(geometries.marks, finishes.mark), { receiveShadow: true }),
      new LineSegments(geometries.scores, finishes.score(appearance.score)),
      new LineSegments(geometries.edges, selected ? finishes.selectedEdge : finishes.edge),
    ];
    for (const detail of details) if (detail.geometry.getAttribute('position').count > 0) piece.add(unpickable(detail));
    return piece;
  }
}
