import { expect, test } from 'vitest';
import { distance, ringsOf } from '../../base/geometry/measure.ts';
import { valuesOf } from '../../base/params/values.ts';
import { fitsOf } from '../joints/fit.ts';
import { materialOf } from '../materials/material.ts';
import { assemblePanels } from './assemble.ts';
import { cuboid, slab } from './places.ts';

/** How far any corner of a tray's parts moves when its sheet is measured again. */
function drift(length, [before, after], settings = {}) {
  const [old, now] = [before, after].map((thickness) => {
    const values = valuesOf({ 'materials.ply-3mm.thickness': thickness, ...settings });
    const faces = cuboid(length, 60, 42);
    const panels = ['bottom', 'near', 'far', 'left', 'right'].map((face) =>
      slab(face, materialOf(values, 'ply-3mm'), faces[face]),
    );
    return assemblePanels('tray', panels, { fits: fitsOf(values) })
      .parts.flatMap(ringsOf)
      .flat();
  });
  return old.length === now.length ? Math.max(...old.map((point, at) => distance(point, now[at]))) : Infinity;
}

test.each([60, 78, 96, 150, 216, 300])(
  'measuring again moves no finger along the edges of a tray %i mm long',
  (length) => {
    expect(drift(length, [3, 3.1])).toBeLessThan(0.15);
    expect(drift(length, [5.8, 5.9])).toBeLessThan(0.15);
  },
);

test('a project from before version 2 spaces its fingers as measured', () => {
  expect(drift(60, [3, 3.1], { 'layout.steadyFingers': false })).toBeGreaterThan(1);
});
