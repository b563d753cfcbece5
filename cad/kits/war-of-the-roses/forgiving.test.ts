// The exported outlines, as they would fall from a laser whose kerf is 0.05 mm off, in sheets that are 0.1 mm off.
import { describe, expect, test } from 'vitest';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { intersect, offset } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf, crossingsAt, ringsOf } from '../../base/geometry/measure.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { toDegrees, translate } from '../../base/geometry/transform.ts';
import { SUPPLY } from '../../model/design/supplies.ts';
import { evaluateWith } from '../../testing/evaluate-with.ts';
import { presets } from './presets.ts';

const KERFS = [-0.05, 0.05];
const SHEETS = [-0.1, 0.1];
const PIECES = ['soldier-lancaster', 'commander-york', 'princess-lancaster', 'princess-york', 'wall'];

/** Every way to take one from each list. */
const corners = (...lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((one) => [...some, one])), [[]]);
const swap = (ring) => ring.map(([x, y]) => [y, x]);
const spanAt = (rings, y) => crossingsAt(rings, y)[1] - crossingsAt(rings, y)[0];

function centreHeight(shape) {
  const { minY, height } = boundsOf(shape.outline);
  const slices = Array.from({ length: 200 }, (_, at) => minY + ((at + 0.5) * height) / 200).map((y) => ({
    y,
    width: crossingsAt(ringsOf(shape), y).reduce((sum, x, at) => sum + (at % 2 ? x : -x), 0),
  }));
  return slices.reduce((sum, { y, width }) => sum + y * width, 0) / slices.reduce((sum, { width }) => sum + width, 0);
}

describe.each(['original', 'home'])('the %s preset', async (preset) => {
  const evaluation = evaluateWith(presets[preset].values);
  const piece = await cutPieces(evaluation);
  const cut = (name, kerf) => offset([piece(name)], -kerf / 2)[0];
  const layers = preset === 'home' ? 2 : 1;
  const slot = (kerf) => boundsOf(cut('plate-a1', kerf).holes[0]);
  /** Across the peg's far end: the first notch in a batten's edge, or else the plate's own slot. */
  const lowerWidth = (kerf) => {
    if (layers === 1) return slot(kerf).height;
    const [, from, to] = crossingsAt([swap(cut('underlay-batten-2', kerf).outline)], 25.4 + 2);
    return to - from;
  };

  test('passes the check of joints that every kit has, cannons and all', async () => {
    expect(await jointFaults(evaluation)).toEqual([]);
  });

  test.each(PIECES)('%s drops into its slot, stops short of the table, and rights itself', (name) => {
    for (const [plateKerf, kerf, plateError, error] of corners(KERFS, KERFS, SHEETS, SHEETS)) {
      const [shape, thickness] = [cut(name, kerf), piece(name).thickness + error];
      // A wider kerf takes as much from the shoulder as from the tip.
      const pegLength = kerf / 2 - boundsOf(shape.outline).minY;
      expect(slot(plateKerf).height - thickness).toBeGreaterThan(0.04);
      expect(lowerWidth(plateKerf) - thickness).toBeGreaterThan(0.04);
      expect(slot(plateKerf).width - spanAt([shape.outline], -2)).toBeGreaterThan(0.09);
      expect(layers * (piece('plate-a1').thickness + plateError) - pegLength).toBeGreaterThan(0.25);
      // Knocked as far as its slot allows, its weight is still over its shoulders.
      const lean = Math.atan(((slot(plateKerf).height + lowerWidth(plateKerf)) / 2 - thickness) / pegLength);
      expect(toDegrees(lean)).toBeLessThan(4);
      expect(lean).toBeLessThan(Math.atan(thickness / 2 / centreHeight(shape)));
    }
  });

  test('neighbouring walls do not touch', () => {
    const play = slot(0.05).width - spanAt([cut('wall', -0.05).outline], -2);
    expect(boundsOf(cut('wall', -0.05).outline).width + play).toBeLessThan(50.8);
  });

  test.each(KERFS)('with the kerf %d off, the dovetails hold by their shape', (kerf) => {
    const [near, far] = [cut('plate-a1', kerf).outline, cut('plate-a2', kerf).outline];
    const [, left, right] = crossingsAt([far], 1.5);
    expect(spanAt([near], 254 + 6.5) - (right - left)).toBeGreaterThan(3);
    if (layers === 1) return;
    // On battens they also drop in, since they are parted after every game.
    const jam = intersect([regionOf(near)], [regionOf(translate(far, 0, 254.005 - kerf))]);
    expect(jam.reduce((sum, region) => sum + areaOf(region), 0)).toBe(0);
  });

  test.each(KERFS)('with the kerf %d off, a die is no tighter than a press fit, and is glued', (kerf) => {
    const edge = (name) => crossingsAt([cut(name, kerf).outline], -10 + 2.9);
    const [gap, finger] = [edge('die-face-1').slice(1, -1), edge('die-face-2')];
    const grip = finger[1] - finger[0] - (gap[1] - gap[0]);
    expect(grip).toBeLessThan(0.075);
    expect(grip).toBeGreaterThan(-0.15);
    const { text, supplies } = evaluation.design.steps.find(({ id }) => id === 'dice');
    expect([text, supplies]).toEqual([expect.stringContaining('glue on every finger'), [SUPPLY.glue]]);
  });
});
