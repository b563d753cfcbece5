import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../../../exports/testing/read-back.ts';
import { boundsOf, crossingsAt, ringsOf } from '../../../../base/geometry/measure.ts';
import type { Point, Region } from '../../../../base/geometry/types.ts';
import { evaluateWith } from '../../../../testing/evaluate-with.ts';
import { buildLatched, plywood } from '../testing/latched.ts';

const across = (shape: Region, y: number): number[] => crossingsAt(ringsOf(shape), y);
const up = (shape: Region, x: number): number[] =>
  crossingsAt(
    ringsOf(shape).map((ring) => ring.map(([a, b]): Point => [b, a])),
    x,
  );

describe.each([
  [2.7, 'svg'],
  [3.3, 'dxf'],
] as const)('from plywood of %f mm, read back from the %s files', async (thickness, format) => {
  const changes = {
    'cannon.action': 'latched',
    ...plywood(thickness),
    'materials.ply-eighth.kerf': 0.22,
    'fit.press': 0.08,
  };
  const { size } = buildLatched(changes).model;
  const flat = await cutPieces(evaluateWith(changes), format);
  const [plunger, roof, side] = ['plunger', 'roof', 'side'].map((name) => flat(`cannon-${name}`));

  it('gives the plunger 0.4 mm of play in the sides and the breech', () => {
    const [, floor, ceiling] = up(side, 1);
    expect(ceiling - floor - thickness).toBeCloseTo(0.4, 2);
    const slot = boundsOf(flat('cannon-breech-cap').holes[0]);
    expect(slot.height - thickness).toBeCloseTo(0.4, 2);
    expect(slot.width - boundsOf(plunger.outline).height).toBeCloseTo(0.4, 1);
  });

  it('presses the roof into the sides, and the hoops on to their edges', () => {
    const [from, to] = across(roof, size.halfWidth + 1);
    const [, notchFrom, notchTo] = across(side, size.halfHeight + 1);
    expect(to - from - (notchTo - notchFrom)).toBeCloseTo(0.08, 2);
    const edges = up(side, 1);
    expect(edges.at(-1)! - edges[0] - boundsOf(flat('cannon-hoop-4').holes[0]).height).toBeCloseTo(0.08, 2);
  });

  it('leaves exactly the spring’s length between the middle key and the follower’s stop', () => {
    const keyBack = across(roof, 0)[3];
    const stop = across(roof, 3).at(-2)!;
    expect(stop - keyBack - boundsOf(flat('key-3').outline).width - 2 * thickness).toBeCloseTo((8 / 6) * 25.4, 1);
  });
});
