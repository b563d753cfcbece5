import jscad from '@jscad/modeling';
import { anticlockwise } from '../../base/geometry/measure.ts';
import type { Ring } from '../../base/geometry/types.ts';
import { closeCracks } from './close-cracks.ts';
import { facetsRound, snap, snapRing } from './snap.ts';
import type { Mesh } from './types.ts';

type Geom3 = ReturnType<typeof jscad.geometries.geom3.create>;

function weld(solid: Geom3): { positions: Float32Array; triangles: number[] } {
  // Corners by x and y, then by z: numbers make far quicker keys than strings.
  const columns = new Map<number, Map<number, number[]>>();
  const positions: number[] = [];
  const cornerAt = (vertex: readonly number[]): number => {
    const x = snap(vertex[0]!);
    const y = snap(vertex[1]!);
    const z = snap(vertex[2]!);
    if (!columns.has(x)) columns.set(x, new Map());
    const rows = columns.get(x)!;
    if (!rows.has(y)) rows.set(y, []);
    const column = rows.get(y)!;
    for (const corner of column) if (positions[3 * corner + 2] === z) return corner;
    column.push(positions.length / 3);
    return positions.push(x, y, z) / 3 - 1;
  };
  const triangles: number[] = [];
  for (const { vertices } of jscad.geometries.geom3.toPolygons(solid)) {
    const [a, b, c] = [cornerAt(vertices[0]!), cornerAt(vertices[1]!), cornerAt(vertices[2]!)];
    if (a !== b && b !== c && c !== a) triangles.push(a, b, c);
  }
  return { positions: Float32Array.from(positions), triangles };
}

/** Turned about z. Undefined if JSCAD cannot close it. */
export function revolveProfile(profile: Ring): Mesh | undefined {
  const points = snapRing(anticlockwise(profile));
  const section = jscad.geometries.geom2.create(points.map((point, index) => [points.at(index - 1)!, point]));
  const { positions, triangles } = weld(jscad.extrusions.extrudeRotate({ segments: facetsRound(profile) }, section));
  return closeCracks(positions, triangles) ? { positions, triangles: Uint32Array.from(triangles) } : undefined;
}
