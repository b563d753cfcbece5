import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offset } from '../../base/geometry/clip.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { withKernel } from '../solids/kernel.ts';
import { joinPanels } from './join.ts';
import { orderOf } from './order.ts';
import { cuboid, level, slab, upright } from './places.ts';
import { FITS, overlapsOf, overlapsOnTheWay, sheet } from './testing/workshop.ts';
import { runs } from '../../testing/effort.ts';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);

const boxes = fc.record({
  size: fc.tuple(between(90, 200), between(90, 200), between(45, 90)),
  sheets: fc.array(between(2, 6.5), { minLength: 9, maxLength: 9 }),
  dividers: fc.tuple(fc.integer({ min: 0, max: 2 }), fc.integer({ min: 0, max: 2 })),
  dividerShare: fc.constantFrom(1, 0.7),
  hasTop: fc.boolean(),
  raised: fc.constantFrom(0, 5),
  fit: fc.constantFrom('press', 'slip'),
  press: between(0, 0.15),
  slip: between(0.05, 0.3),
});

function blanksOf({ size: [length, width, height], sheets, dividers, dividerShare, hasTop, raised, fit }) {
  const faces = cuboid(length, width, height);
  const places = (count, extent, line) =>
    Array.from({ length: count }, (_, at) => {
      const [from, to] = line(((at + 1) * extent) / (count + 1));
      const reach = Math.hypot(to[0] - from[0], to[1] - from[1]);
      return upright(from, to, rectangle(0, raised, reach, dividerShare * height - raised));
    });
  const outside = [level(raised, rectangle(0, 0, length, width)), faces.near, faces.far, faces.left, faces.right];
  const inside = [
    ...places(dividers[0], length, (x) => rectangle(x, 0, 0, width).slice(1, 3)),
    ...places(dividers[1], width, (y) => rectangle(0, y, length, 0).slice(0, 2)),
  ];
  return [...outside, ...(hasTop ? [faces.top] : []), ...inside].map((place, at) =>
    slab(`panel-${at}`, sheet(sheets[at % sheets.length]), place, { fit }),
  );
}

/** The volume that the blanks filled and the finished panels leave empty, once each has grown by half a gap. */
function emptyVolume(blanks, panels, gap) {
  const solidOf = (grown) => (panel) => ({
    shape: 'placed',
    pose: panel.pose,
    solid: {
      shape: 'placed',
      pose: { origin: [0, 0, -grown], xAxis: [1, 0, 0], yAxis: [0, 1, 0] },
      solid: { shape: 'extrude', regions: offset([panel], grown), height: panel.material.thickness + 2 * grown },
    },
  });
  const solid = { shape: 'union', solids: blanks.map(solidOf(0)) };
  return withKernel((kernel) =>
    kernel.build({ shape: 'subtract', solid, tools: panels.map(solidOf(gap / 2)) }).volume(),
  );
}

test('a box with dividers has no overlap beyond the press fit, no gap beyond the slip fit, and an order', async () => {
  const holds = async (box) => {
    const fits = { ...FITS, press: box.press, slip: box.slip, relief: 0 };
    const blanks = blanksOf(box);
    const { panels, joints, findings } = joinPanels(blanks, { fits });
    expect(findings).toEqual([]);
    const allowed = box.fit === 'press' ? box.press : 0;
    expect(await overlapsOf(panels, allowed)).toEqual([]);

    // The tip of each peg has its two corners cut off, to lead it in. Nothing else may be empty.
    const leadIns = panels.flatMap(({ holes }) => holes).length * 0.25 * Math.max(...box.sheets);
    expect(await emptyVolume(blanks, panels, box.fit === 'slip' ? box.slip / 2 + 0.004 : 0.004)).toBeLessThan(
      leadIns + 0.01,
    );

    const { moves } = orderOf(panels, joints, 0.1 + box.press / 2);
    expect(new Set(moves.flatMap(({ moved, onto }) => [...moved, ...onto])).size).toBe(panels.length);
    for (const move of moves) expect(await overlapsOnTheWay(panels, move, [1.5, 9], allowed)).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(boxes, holds), {
    seed: 11,
    numRuns: Number(process.env.RUNS ?? runs(8)),
    endOnFailure: true,
  });
}, 120_000);
