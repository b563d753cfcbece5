import { expect, test } from 'vitest';
import { boundsOf } from '../../base/geometry/measure.ts';
import { zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { fitParams } from '../../model/joints/fit.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { AS_RELEASED, CONSTRUCTIONS, evaluateKit, faultsOf } from './testing/evaluate-kit.ts';

const bar = rectangle(-1, 0, 2, 1);
const logo = { fileName: 'logo.svg', outline: bar, holes: [], ink: [regionOf(bar)] };
const BOTH = {
  'brick.count': 1,
  'brick.marking': 'text',
  'brick.texts': 'Ann',
  'brick.textFace': 'side',
  'brick.logo': logo,
};

/** Each engraving on a long side: which way it faces, how many areas it has, and how far out it lies. */
function onSides({ design, materials }) {
  const faces = design.instances.flatMap(({ part: name, pose }) => {
    const part = design.parts.find((one) => one.name === name);
    if (part.kind === 'solid') return (part.decals ?? []).map((decal) => ({ ...decal, depth: 0 }));
    if (!name.includes('side')) return [];
    return [{ pose, marks: part.marks, depth: materials.get(part.material).thickness }];
  });
  return faces.flatMap(({ pose, marks, depth }) => {
    const [normal, engraved] = [zAxisOf(pose), marks.find(({ operation }) => operation === 'engrave')];
    const out = normal[0] * pose.origin[0] + normal[1] * pose.origin[1] + depth;
    if (Math.abs(normal[2]) > 0.5 || (depth === 0 && out > 30) || !engraved) return [];
    return [{ facing: normal[0] + normal[1], areas: engraved.regions.length, out, up: pose.yAxis[2] }];
  });
}

test.each([
  ['laminated', 12.5, {}],
  ['laminated', 12.3, AS_RELEASED],
  ['hollow', 12.5, {}],
  ['solid', 12.5, {}],
  ['printed', 11.9, {}],
])(
  'a %s brick has its text on one long side and its logo on the other, upright and never standing out',
  async (construction, out, more) => {
    const evaluation = evaluateKit('bricks', {
      ...BOTH,
      ...more,
      'brick.construction': construction,
      'brick.variation': 0,
    });
    expect(faultsOf(evaluation)).toEqual([]);
    const sides = onSides(evaluation).toSorted((a, b) => b.areas - a.areas);
    expect(sides).toMatchObject([3, 1].map((areas) => ({ areas, up: 1 })));
    expect((sides[0].out + sides[1].out) / 2).toBeCloseTo(out, 3);
    expect(sides[0].facing).toBe(-sides[1].facing);
    expect(await findIntersections(evaluation.design, evaluation.materials, fitParams.press.default)).toEqual([]);
  },
);

test('a solid brick’s sides are marked in a jig, one side in each run', () => {
  const { design } = evaluateKit('bricks', { ...BOTH, 'brick.construction': 'solid' });
  const { jigPasses, holes } = design.parts.find(({ name }) => name === 'jig-sides');
  expect(jigPasses.map(({ key, marks }) => [key, marks[0].regions.length])).toEqual([
    ['first-sides', 3],
    ['second-sides', 1],
  ]);
  const [window, mark] = [holes[0], jigPasses[1].marks[0].regions[0].outline].map(boundsOf);
  expect(Math.min(mark.minY - window.minY, window.maxY - mark.maxY)).toBeGreaterThan(1);
});

test('a hollow brick’s marked side has its height’s letter inside, where players cannot see it', () => {
  const { design } = evaluateKit('bricks', { 'brick.count': 8, 'brick.logo': logo, 'brick.construction': 'hollow' });
  const faces = design.parts
    .filter(({ name }) => name.includes('logo'))
    .map(({ marks }) => marks.map(({ face }) => face));
  expect(faces).toEqual(Array(3).fill(['front', 'back']));
});

test.each(CONSTRUCTIONS)('text and a logo cannot share the top of a %s brick, and the fix cures it', (construction) => {
  const crowded = { ...BOTH, 'brick.construction': construction, 'brick.textFace': 'top', 'brick.logoFace': 'top' };
  const [{ severity, fix }] = faultsOf(evaluateKit('bricks', crowded));
  expect(severity).toBe('error');
  expect(faultsOf(evaluateKit('bricks', { ...crowded, ...fix.changes }))).toEqual([]);
});
