import { expect, it } from 'vitest';
import { boundsOf } from '../../base/geometry/measure.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { turnAndMove } from '../../base/geometry/transform.ts';
import type { Ring } from '../../base/geometry/types.ts';
import { findClash } from '../stock/clearance.ts';
import type { Body } from '../stock/clearance.ts';
import { blob } from '../stock/testing/jobs.ts';
import { seededRandom } from '../../base/random.ts';
import { anyOf } from './chance.ts';
import type { Collider } from './collider.ts';
import { cellFor, OverlapTables } from './overlap-tables.ts';
import { shapeOf } from './shape.ts';

// prettier-ignore
const comb: Ring = [[0, 0], [50, 0], [50, 30], [42, 30], [42, 6], [29, 6], [29, 30], [21, 30], [21, 6], [8, 6], [8, 30], [0, 30]];
// prettier-ignore
const cage: Ring = [[0, 0], [40, 0], [40, 40], [22, 40], [22, 35], [35, 35], [35, 5], [5, 5], [5, 35], [18, 35], [18, 40], [0, 40]];

function bodyOf(ring: Ring, { turn }: Collider, x: number, y: number): Body {
  const outline = ring.map(turnAndMove(turn.rotationDeg, x - turn.minX, y - turn.minY));
  return { bounds: boundsOf(outline), outline: () => outline };
}

it.each([0, 2])('agrees with the checker about a gap of %d, and errs only towards caution', (gap) => {
  const random = seededRandom(gap);
  const rings = [comb, cage.toReversed(), rectangle(3, 3, 6, 6), blob(random, 25, 12), blob(random, 25, 150)];
  const shapes = rings.map((ring) => shapeOf(ring, [0, 90, 180, 33]));
  const tables = new OverlapTables(shapes, gap, cellFor(shapes, 128));
  const seen = { clear: 0, overlapping: 0 };
  for (let trial = 0; trial < 6000; trial++) {
    const [a, b] = [anyOf([...rings.keys()], random), anyOf([...rings.keys()], random)];
    const [fixed, moving] = [anyOf(tables.collidersOf(a), random), anyOf(tables.collidersOf(b), random)];
    const [dx, dy] = [Math.round((random() - 0.5) * 400), Math.round((random() - 0.5) * 400)];
    const bodies = [bodyOf(rings[a]!, fixed, 0, 0), bodyOf(rings[b]!, moving, dx * tables.cell, dy * tables.cell)];
    const isClear = tables.depthIn(tables.tableFor(fixed.id, moving.id), dx, dy) === 0;
    seen[isClear ? 'clear' : 'overlapping']++;
    if (isClear) expect(findClash(bodies, gap)).toBeUndefined();
    else expect(findClash(bodies, gap + 2 * tables.cell)).toBeDefined();
  }
  expect(Math.min(seen.clear, seen.overlapping)).toBeGreaterThan(1000);
});

it('measures depth by both ways out, and lets whole-number shapes lie flush', () => {
  const shapes = [shapeOf(rectangle(0, 0, 10, 10))];
  const tables = new OverlapTables(shapes, 0, cellFor(shapes, 10));
  const square = tables.collidersOf(0)[0]!;
  const depths = [
    tables.depthIn(tables.tableFor(square.id, square.id), 7, 1),
    tables.depthIn(tables.tableFor(square.id, square.id), 1, -8),
    tables.depthIn(tables.tableFor(square.id, square.id), 10, 0),
  ];
  expect(depths).toEqual([Math.sqrt(3 * 9), Math.sqrt(9 * 2), 0]);
});

it('gives a way out that is just far enough, for the pair either way round', () => {
  const random = seededRandom(3);
  const shapes = [comb, cage].map((ring) => shapeOf(ring, [0, 90, 33]));
  const tables = new OverlapTables(shapes, 1, cellFor(shapes, 64));
  const colliders = [0, 1].flatMap((shape) => tables.collidersOf(shape));
  let tried = 0;
  for (let trial = 0; trial < 500; trial++) {
    const [fixed, moving] = [anyOf(colliders, random), anyOf(colliders, random)];
    const [dx, dy] = [Math.round((random() - 0.5) * 150), Math.round((random() - 0.5) * 150)];
    if (tables.depthIn(tables.tableFor(fixed.id, moving.id), dx, dy) === 0) continue;
    tried++;
    const [level, upright] = [0, 1].map((axis) => tables.wayOut(fixed, moving, dx, dy, axis));
    const isClear = (x, y) => tables.depthIn(tables.tableFor(fixed.id, moving.id), dx + x, dy + y) === 0;
    expect([isClear(level, 0), isClear(level - Math.sign(level), 0)]).toEqual([true, false]);
    expect([isClear(0, upright), isClear(0, upright - Math.sign(upright))]).toEqual([true, false]);
  }
  expect(tried).toBeGreaterThan(200);
});
