import { describe, expect, it } from 'vitest';
import { cutPieces } from '../../../../../exports/testing/read-back.ts';
import { boundsOf, crossingsAt, distanceToRing, ringContains, ringsOf } from '../../../../base/geometry/measure.ts';
import type { Ring } from '../../../../base/geometry/types.ts';
import { evaluateWith } from '../../../../testing/evaluate-with.ts';
import { deckCentre } from '../carriage/parts.ts';
import { build } from '../testing/build.ts';

const turned = (ring: Ring): Ring => ring.map(([x, y]) => [y, x]);
const spanOf = ([from, to]: number[]): number => to - from;
const widthAt = (ring: Ring, y: number): number => spanOf(crossingsAt([ring], y));
const heightAt = (ring: Ring, x: number): number => widthAt(turned(ring), x);

describe.each([
  [3.175, 6.35, 'svg'],
  [2.83, 6.6, 'dxf'],
  [3.4, 5.49, 'svg'],
] as const)('from sheets of %f and %f mm, read back from the %s files', async (thin, thick, format) => {
  const changes = {
    'materials.mdf-eighth.thickness': thin,
    'materials.mdf-quarter.thickness': thick,
    'materials.mdf-quarter.kerf': 0.26,
    'fit.press': 0.08,
    'fit.slip': 0.12,
    'spring.preload': 1,
  };
  const { flatParts, model, design } = build(changes);
  const flat = await cutPieces(evaluateWith(changes), format);
  const slot = flat('cannon-cradle').holes.find((hole) => ringContains(hole, [0, 0]))!;
  const notches = crossingsAt([slot], 4);

  it('presses the axle through cheek and wheel, and the deck into the cheek', () => {
    const { halfGap, wheelRadius, axleAt } = model.carriage;
    const cheek = flat('cannon-cheek-right-lancaster');
    const axleHole = cheek.holes.find((hole) => ringContains(hole, [axleAt, wheelRadius]))!;
    const deckHole = cheek.holes.find((hole) => ringContains(hole, deckCentre(model.carriage)))!;
    const [axle, deck] = [flat('cannon-axle').outline, flat('cannon-deck').outline];
    const tenon = heightAt(axle, halfGap + 2);
    const hub = flat('cannon-wheel').holes.find((hole) => ringContains(hole, [0, 0]))!;
    for (const width of [widthAt(axleHole, wheelRadius), widthAt(hub, 0)]) expect(thick - width).toBeCloseTo(0.08, 2);
    for (const height of [heightAt(axleHole, axleAt), heightAt(hub, 0)]) expect(tenon - height).toBeCloseTo(0.08, 2);
    expect(boundsOf(axle).maxX - halfGap).toBeGreaterThan(2 * thick);
    const { minX, minY } = boundsOf(deckHole);
    expect(thick - heightAt(deckHole, minX + 5)).toBeCloseTo(0.08, 2);
    expect(heightAt(deck, halfGap + 2) - widthAt(deckHole, minY + thick / 2)).toBeCloseTo(0.08, 2);
    expect(boundsOf(deck).maxX - halfGap).toBeCloseTo(thick, 2);
  });

  it('presses three pairs of rings into the cradle, and lets the others slide', () => {
    const tabOf = (name: string): number => heightAt(flat(name).outline, model.barrel.halfWidth + 1);
    expect(notches).toHaveLength(6);
    for (const at of [0, 2, 4]) {
      expect(2 * thin - spanOf(notches.slice(at))).toBeCloseTo(0.08, 2);
      expect(tabOf('cannon-ring-01') - heightAt(slot, notches[at] + thin)).toBeCloseTo(0.08, 2);
    }
    expect(heightAt(slot, 5) - tabOf('cannon-ring-02')).toBeCloseTo(0.12, 2);
    expect(boundsOf(flat('cannon-ring-02').outline).maxX - model.barrel.halfWidth).toBeCloseTo(thin, 2);
  });

  it('leaves each loose ring a little room between the keys', () => {
    const count = design.instances.filter(({ part }) => part === 'cannon-ring-02').length / 2;
    expect((notches[2] - notches[1] - 0.08) / count - thin).toBeCloseTo(0.04, 2);
  });

  it('gives the draw and the length of the spring that were asked for', () => {
    const plunger = design.parts.find(({ name }) => name === 'cannon-plunger')!;
    const outline = plunger.kind === 'solid' ? plunger.silhouette.outline : [];
    const [flangeBack, flangeFront] = crossingsAt([outline], 8.5);
    const [shoulder] = crossingsAt([outline], 5.5);
    // Each keyed pair is squeezed by half the press fit at each face.
    const [breech, stop, guide] = [notches[1] + 0.04, notches[3] + 0.04, notches[4] - 0.04];
    expect(guide - stop - (flangeFront - flangeBack)).toBeCloseTo(7, 2);
    expect(guide - breech - (flangeFront - shoulder)).toBeCloseTo((8 / 6) * 25.4 - 1 + 0.9, 2);
  });

  it('has the barrel swing between the cheeks with little play', () => {
    const between = widthAt(flat('cannon-axle').outline, 8);
    expect(between - boundsOf(flat('cannon-ring-01').outline).width).toBeCloseTo(0.3, 2);
  });

  it('leaves a sheet’s thickness round every hole that is loaded', () => {
    const loaded = flatParts.filter(({ name }) => /cheek|wheel|cradle|pointer|ring-0/.test(name));
    for (const part of loaded) {
      const thickness = part.material === 'mdf-quarter' ? thick : thin;
      const rings = ringsOf(part);
      for (let one = 1; one < rings.length; one++) {
        for (let other = 0; other < one; other++) {
          const gap = Math.min(
            ...rings[one].map((point) => distanceToRing(point, rings[other])),
            ...rings[other].map((point) => distanceToRing(point, rings[one])),
          );
          expect(gap, `${part.name}, contours ${other} and ${one}`).toBeGreaterThan(thickness - 0.02);
        }
      }
    }
  });
});
