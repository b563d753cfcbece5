import { forEachSide, sideKey } from './surface.ts';
import type { Mesh } from './types.ts';

/** Where two triangles meet at an angle. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly triangles: readonly [number, number];
  /** A real corner, and not a facet of a curve. */
  readonly sharp: boolean;
}

/** Faces that turn by less than 32° are taken for facets of one curve. */
export const SMOOTH_COSINE = 0.85;

export function edgesOf(mesh: Mesh, normals: Float64Array): Edge[] {
  const owners = new Map<number, number>();
  const edges: Edge[] = [];
  forEachSide(mesh.triangles, (from, to, triangle) => {
    const other = owners.get(sideKey(to, from));
    if (other === undefined) {
      owners.set(sideKey(from, to), triangle);
      return;
    }
    let cosine = 0;
    for (let axis = 0; axis < 3; axis++) cosine += normals[3 * triangle + axis]! * normals[3 * other + axis]!;
    if (cosine < 1 - 1e-7) edges.push({ from, to, triangles: [triangle, other], sharp: cosine < SMOOTH_COSINE });
  });
  return edges;
}
