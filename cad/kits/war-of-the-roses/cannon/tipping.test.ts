import { describe, expect, it } from 'vitest';
import { applyPose } from '../../../base/geometry/pose.ts';
import { direction } from '../../../base/geometry/transform.ts';
import type { Vector } from '../../../base/geometry/types.ts';
import type { Changes } from '../../../base/params/types.ts';
import { massOf } from '../../../model/materials/material.ts';
import { meshOf } from '../../../model/solids/mesh.ts';
import { thicknessOf } from '../../../model/solids/solid.ts';
import { cornerOf } from '../../../model/solids/surface.ts';
import type { Mesh } from '../../../model/solids/types.ts';
import { TABLE_GRIP } from './carriage/size.ts';
import { build, posed, type Built } from './testing/build.ts';

function centroidOf(mesh: Mesh): Vector {
  const moment = [0, 0, 0];
  let volume = 0;
  for (let at = 0; at < mesh.triangles.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => cornerOf(mesh, mesh.triangles[at + corner]!));
    const tetrahedron =
      a[0] * (b[1] * c[2] - b[2] * c[1]) - a[1] * (b[0] * c[2] - b[2] * c[0]) + a[2] * (b[0] * c[1] - b[1] * c[0]);
    volume += tetrahedron;
    for (const axis of [0, 1, 2]) moment[axis] += (tetrahedron * (a[axis] + b[axis] + c[axis])) / 4;
  }
  return [moment[0] / volume, moment[1] / volume, moment[2] / volume];
}

/** At each elevation: where the weight acts, and the pulls (in weights) that would slide and tip the cannon. */
async function balanceOf(built: Built) {
  const { design, materials } = built;
  const bodies = new Map<string, { mass: number; centroid: Vector }>();
  for (const part of design.parts) {
    const mass = part.kind === 'flat' ? massOf(part, materials.get(part.material)!) : part.mass;
    bodies.set(part.name, { mass, centroid: centroidOf(await meshOf(part, thicknessOf(part, materials))) });
  }
  const { trail, maxElevation } = built.carriage;
  return Array.from({ length: maxElevation / 5 }, (_, index) => {
    const elevation = 5 * (index + 1);
    const draw = design.data.cannon.geometry.drawStop;
    const pieces = posed(built, { draw, elevation });
    let [mass, moment] = [0, 0];
    for (const { part, pose } of pieces) {
      const body = bodies.get(part)!;
      mass += body.mass;
      moment += body.mass * applyPose(pose, body.centroid)[1];
    }
    const weightAt = moment / mass;
    const [cos, sin] = direction(elevation);
    const [, y, z] = pieces.find(({ part }) => part === 'cannon-plunger')!.pose.origin;
    const lever = z * cos - (y + trail) * sin;
    const push = cos - TABLE_GRIP * sin;
    return {
      weightAt,
      slides: push > 0 ? TABLE_GRIP / push : Infinity,
      tips: lever > 0 ? (weightAt + trail) / lever : Infinity,
    };
  });
}

const DESIGNS: [string, Changes][] = [
  ['the default', {}],
  ['a printed barrel and a brass plunger', { 'cannon.barrel': 'printed', 'plunger.material': 'brass' }],
  ['a large steel ball on a long spring', { 'ball.diameter': 25, 'ball.material': 'steel', 'spring.coils': 30 }],
  ['a latched cannon', { 'cannon.action': 'latched' }],
  [
    'a latched cannon of light plywood, with a band',
    { 'cannon.action': 'latched', 'spring.type': 'band', 'cannon.barrelMaterial': 'ply-eighth' },
  ],
  [
    'a latched cannon with a pen’s spring',
    { 'cannon.action': 'latched', 'spring.type': 'pen', 'cannon.maxElevation': 70 },
  ],
  ['a light, tall carriage', { 'cannon.baseMaterial': 'ply-eighth', 'cannon.maxElevation': 70 }],
];

describe('a pull on the knob', () => {
  it.each(DESIGNS)('slides the cannon before it can tip it, with %s', async (_name, changes) => {
    const built = build(changes);
    for (const { weightAt, slides, tips } of await balanceOf(built)) {
      expect(tips).toBeGreaterThanOrEqual(slides);
      expect(weightAt).toBeLessThan(built.carriage.axleAt - 5);
    }
  });

  it('tips a tall cannon on a short trail, of which there is a warning', async () => {
    const built = build({ 'cannon.wheelDiameter': 150, 'plunger.gripLength': 40, 'cannon.trailLength': 85 });
    expect((await balanceOf(built)).some(({ slides, tips }) => tips < slides)).toBe(true);
    expect(built.design.findings).toContainEqual(
      expect.objectContaining({ severity: 'warning', parameter: 'cannon.trailLength' }),
    );
  });
});
