import type { Vector } from '../geometry/types.ts';
import type { Mesh } from './types.ts';

export function cornerOf({ positions }: Pick<Mesh, 'positions'>, corner: number): Vector {
  return [positions[3 * corner]!, positions[3 * corner + 1]!, positions[3 * corner + 2]!];
}

/** Calls `visit` for each side of each triangle, in the direction that the triangle runs. */
export function forEachSide(
  triangles: ArrayLike<number>,
  visit: (from: number, to: number, triangle: number) => void,
): void {
  for (let at = 0; at < triangles.length; at++) {
    visit(triangles[at]!, triangles[at % 3 === 2 ? at - 2 : at + 1]!, Math.floor(at / 3));
  }
}

const MAX_CORNERS = 2 ** 26;

export function sideKey(from: number, to: number): number {
  return from * MAX_CORNERS + to;
}

/** The sides that are not met by exactly one running the other way. A watertight surface has none. */
export function openSides(triangles: ArrayLike<number>): { from: number; to: number; triangle: number }[] {
  const uses = new Map<number, number>();
  forEachSide(triangles, (from, to) => uses.set(sideKey(from, to), (uses.get(sideKey(from, to)) ?? 0) + 1));
  const open: { from: number; to: number; triangle: number }[] = [];
  forEachSide(triangles, (from, to, triangle) => {
    if (uses.get(sideKey(from, to)) !== 1 || uses.get(sideKey(to, from)) !== 1) open.push({ from, to, triangle });
  });
  return open;
}

/** The outward unit normal of each triangle, three numbers each; zero for one with no area. */
export function normalsOf(mesh: Mesh): Float64Array {
  const normals = new Float64Array(mesh.triangles.length);
  for (let at = 0; at < normals.length; at += 3) {
    const [ax, ay, az] = cornerOf(mesh, mesh.triangles[at]!);
    const [bx, by, bz] = cornerOf(mesh, mesh.triangles[at + 1]!);
    const [cx, cy, cz] = cornerOf(mesh, mesh.triangles[at + 2]!);
    const x = (by - ay) * (cz - az) - (bz - az) * (cy - ay);
    const y = (bz - az) * (cx - ax) - (bx - ax) * (cz - az);
    const z = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax);
    const length = Math.sqrt(x * x + y * y + z * z) || 1;
    normals[at] = x / length + 0;
    normals[at + 1] = y / length + 0;
    normals[at + 2] = z / length + 0;
  }
  return normals;
}
