import { expect, test } from 'vitest';
import { areaOf, boundsOf } from '../../base/geometry/measure.ts';
import { rectangle, regularPolygon } from '../../base/geometry/shapes.ts';
import { assemblePanels } from './assemble.ts';
import { joinPanels } from './join.ts';
import { level, slab, spanning, upright } from './places.ts';
import { FITS, overlapsOf, sheet } from './testing/workshop.ts';

const options = { fits: FITS };
const floor = (name, x, y, width, depth) => slab(name, sheet(3), level(0, rectangle(x, y, width, depth)));

test('two panels that overlap in one plane are dovetailed, and fill the room that they were drawn in', async () => {
  const { panels, joints, findings } = joinPanels(
    [floor('left', 0, 0, 110, 150), floor('right', 90, 0, 110, 150)],
    options,
  );
  expect(findings).toEqual([]);
  expect(joints.map(({ kind }) => kind)).toEqual(['dovetail']);
  expect(boundsOf(panels[0].outline).maxX).toBeCloseTo(100);
  expect(boundsOf(panels[1].outline).minX).toBeCloseTo(91);
  expect(Math.abs(areaOf(panels[0]) + areaOf(panels[1]) - 200 * 150)).toBeLessThan(5);
  expect(await overlapsOf(panels, 0.1)).toEqual([]);
  const pulled = { ...panels[1], pose: { ...panels[1].pose, origin: [2, 0, 0] } };
  expect(await overlapsOf([panels[0], pulled], 0.1)).toHaveLength(1);
});

test('a floor in four quarters takes a wall across its seams, and can be put together', async () => {
  const quarters = [0, 90].flatMap((x) => [0, 90].map((y) => floor('floor', x, y, 110, 110)));
  const given = [...quarters, slab('wall', sheet(2.7), upright([10, 45], [190, 45], 40))];
  const { findings, steps, joints } = assemblePanels('board', given, options);
  expect(findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(steps.map(({ text }) => text).join()).toContain('dovetails into sockets');
  expect(joints.map(({ joint }) => joint).toSorted()).toEqual(['dovetail', 'peg']);
  expect(await overlapsOf(joinPanels(given, options).panels, 0.1)).toEqual([]);
});

test('too narrow an overlap says how much is needed', () => {
  const { findings } = joinPanels([floor('left', 0, 0, 102, 80), floor('right', 98, 0, 102, 80)], options);
  expect(findings).toMatchObject([{ severity: 'error', remedy: expect.stringContaining('by 10 mm or more') }]);
});

test.each([
  [4, 70],
  [4, 25],
  [6, 90],
])('a pyramid of %i faces, %i mm tall, has no joint between faces that meet only at its tip', async (sides, height) => {
  const base = regularPolygon(sides, 70);
  const faces = base.map((from, at) => spanning([...from, 0], [...base[(at + 1) % sides], 0], [0, 0, height]));
  const given = [level(0, base), ...faces].map((place) => slab('face', sheet(3), place));
  const { panels, joints } = joinPanels(given, options);
  expect(joints).toHaveLength(2 * sides);
  expect(await overlapsOf(panels, 0.15)).toEqual([]);
  expect(assemblePanels('pyramid', given, options).findings).toEqual([]);
});

test('more panels than the limit are refused', () => {
  const many = Array.from({ length: 201 }, (_, at) => floor('tile', 20 * at, 0, 10, 10));
  expect(() => assemblePanels('row', many, options)).toThrow('201 panels, over the limit of 200');
});
