import { describe, expect, it } from 'vitest';
import { fill, offset, subtract } from '../../../../base/geometry/clip.ts';
import {
  areaOf,
  boundsOf,
  distance,
  distanceToRing,
  distanceToSegment,
  regionContains,
  ringsOf,
} from '../../../../base/geometry/measure.ts';
import { rectangle, regionOf } from '../../../../base/geometry/shapes.ts';
import type { Point, Polyline } from '../../../../base/geometry/types.ts';
import { drawFigure } from '../../../../components/sketch.ts';
import { FIGURE_SETS } from './index.ts';
import { rose } from './rose.ts';

function samples(line: Polyline): Point[] {
  return line.slice(1).flatMap((to, index) => {
    const from = line[index];
    return [0, 0.25, 0.5, 0.75, 1].map((t): Point => [
      from[0] + (to[0] - from[0]) * t,
      from[1] + (to[1] - from[1]) * t,
    ]);
  });
}

describe.each([
  ['soldier', FIGURE_SETS['men-at-arms'].soldier],
  ['princess', FIGURE_SETS['men-at-arms'].princess],
  ['archer', FIGURE_SETS.archers.soldier],
  ['crowned princess', FIGURE_SETS.archers.princess],
])('the %s', (_name, sketch) => {
  const draw = (height: number) => drawFigure(sketch, height);
  const figure = draw(100);

  it.each([21, 43, 150])('is one simple piece of the stated size at %d mm', (height) => {
    const sized = draw(height);
    const bounds = boundsOf(sized.outline);
    expect(bounds.minY).toBe(0);
    expect(bounds.maxY).toBeCloseTo(height, 9);
    expect(Math.max(bounds.maxX, -bounds.minX)).toBeLessThanOrEqual(0.33 * height + 1e-9);
    expect(sized.outline.length).toBeLessThanOrEqual(300);
    const filled = fill(ringsOf(sized), 'evenodd');
    expect(filled).toHaveLength(1);
    expect(areaOf(filled[0])).toBeCloseTo(areaOf(sized), 1);
  });

  it('stands on a solid plinth with room for a name', () => {
    const plinth = regionOf(rectangle(-27, 0, 54, 9));
    expect(subtract([plinth], [figure])).toEqual([]);
    expect(figure.lines.flat().filter(([, y]) => y < 9)).toEqual([]);
  });

  it('has no neck under a twentieth of its height', () => {
    const core = offset([figure], -2.45, 'round');
    expect(core.map((region) => region.holes.length)).toEqual([figure.holes.length]);
  });

  it('keeps its scored lines inside and off the cuts', () => {
    const stray = figure.lines
      .flatMap(samples)
      .filter(
        (point) => !regionContains(figure, point) || ringsOf(figure).some((ring) => distanceToRing(point, ring) < 0.5),
      );
    expect(stray).toEqual([]);
  });

  it('leaves the badge clear', () => {
    const { at, radius } = figure.badge;
    expect(regionContains(figure, at)).toBe(true);
    const clearances = [...figure.lines, ...ringsOf(figure)].flatMap((line) =>
      line.slice(1).map((point, index) => distanceToSegment(at, line[index], point)),
    );
    expect(Math.min(...clearances)).toBeGreaterThan(radius + 0.5);
  });
});

describe('the rose', () => {
  it.each([1.9, 3, 4, 8, 20])('fills a radius of %d mm', (radius) => {
    const reach = Math.max(
      ...rose(radius, 'york')
        .flat()
        .map((point) => distance(point, [0, 0])),
    );
    expect(reach).toBeLessThanOrEqual(radius);
    expect(reach).toBeGreaterThan(0.98 * radius);
  });

  it('has a barb at the foot for Lancaster and at the top for York', () => {
    const tip = (house: 'lancaster' | 'york', y: number): boolean =>
      rose(10, house)
        .flat()
        .some((point) => distance(point, [0, y]) < 0.1);
    expect([tip('lancaster', -10), tip('lancaster', 10)]).toEqual([true, false]);
    expect([tip('york', -10), tip('york', 10)]).toEqual([false, true]);
  });
});
