import { describe, expect, test } from 'vitest';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { intersect, union } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf, centreOf, crossingsAt } from '../../base/geometry/measure.ts';
import { applyPose } from '../../base/geometry/pose.ts';
import { regionOf } from '../../base/geometry/shapes.ts';
import { translate } from '../../base/geometry/transform.ts';
import { evaluateWith } from '../../testing/evaluate-with.ts';

const VALUES = {
  'materials.mdf-quarter.thickness': 5.62,
  'materials.mdf-quarter.kerf': 0.24,
  'materials.mdf-eighth.thickness': 2.96,
  'materials.acrylic-red.thickness': 3.28,
  'materials.acrylic-red.kerf': 0.13,
  'materials.acrylic-black.thickness': 3.11,
  'fit.slip': 0.12,
  'fit.press': 0.09,
  'fit.paint': 0.03,
};
const near = (value) => expect.closeTo(value, 2);
const swap = (ring) => ring.map(([x, y]) => [y, x]);

describe.each(['svg', 'dxf'])('read back from the %s files, in sheets of unequal thickness', async (format) => {
  const evaluation = evaluateWith(VALUES);
  const piece = await cutPieces(evaluation, format);

  test('every slot is the thickest piece plus slip, paint and the allowance, on one pitch', () => {
    for (const name of ['plate-a1', 'plate-b1', 'plate-a2', 'plate-b2']) {
      const slots = piece(name).holes.map(boundsOf);
      expect(slots).toHaveLength(25);
      for (const slot of slots) {
        expect([slot.width, slot.height]).toEqual([near(15.2 + 0.2), near(3.28 + 0.2)]);
        expect(centreOf(slot).map((at) => at % 50.8)).toEqual([near(25.4), near(25.4)]);
      }
    }
  });

  test.each(['soldier-lancaster', 'commander-york', 'princess-york', 'wall'])(
    'the peg of %s fits a slot and stops short of the table',
    (name) => {
      const [left, right] = crossingsAt([piece(name).outline], -2);
      expect(right - left).toEqual(near(15.2));
      expect(boundsOf(piece(name).outline).minY).toEqual(near(0.5 - 5.62));
    },
  );

  test('each dovetail is wider than its socket by the press fit less paint, and wider inside than at the seam', () => {
    const seams = [
      [piece('plate-a1').outline, piece('plate-a2').outline],
      [piece('plate-b1').outline, piece('plate-b2').outline],
      [swap(piece('plate-a1').outline), swap(piece('plate-b1').outline)],
      [swap(piece('plate-a2').outline), swap(piece('plate-b2').outline)],
    ];
    for (const [tabbed, socketed] of seams) {
      const at = (depth) => [
        crossingsAt([tabbed], 254 + depth),
        crossingsAt([socketed], depth).filter((x) => x > 20 && x < 240),
      ];
      for (const [tabs, sockets] of [at(3), at(5)]) {
        expect(tabs).toHaveLength(4);
        expect(tabs).toEqual(sockets.map((x, index) => near(x + (index % 2 ? 0.03 : -0.03))));
      }
      expect(at(5)[0][0]).toBeLessThan(at(3)[1][0] - 0.5);
    }
  });

  test('the plates make one board with straight edges', () => {
    const plates = evaluation.design.instances
      .filter(({ part }) => part.startsWith('plate'))
      .map(({ part, pose }) => regionOf(translate(piece(part).outline, pose.origin[0], pose.origin[1])));
    const all = boundsOf(plates.flatMap(({ outline }) => outline));
    expect([all.minX, all.minY, all.maxX, all.maxY]).toEqual([near(0), near(0), near(508), near(508)]);
    expect(union(plates).reduce((sum, region) => sum + areaOf(region), 0) / 508 ** 2).toBeCloseTo(1, 3);
    expect(intersect([plates[0]], [plates[1]]).reduce((sum, region) => sum + areaOf(region), 0)).toBeLessThan(2);
  });

  test('a die’s fingers are as deep as its sheet is thick, and grip by the press fit, less paint and twice the allowance', () => {
    const edge = (name) => crossingsAt([piece(name).outline], -10 + 2.9);
    const [lid, side] = [edge('die-face-1').slice(1, -1), edge('die-face-2')];
    expect(side[1] - side[0] - (lid[1] - lid[0])).toEqual(near(-0.04));
    const levels = new Set(piece('die-face-3').outline.map(([, y]) => y.toFixed(2)));
    expect([...levels]).toEqual(expect.arrayContaining(['-10.00', '-7.04', '7.04', '10.00']));
  });
});

test.each([2.2, 3.175, 6])('dice of a %d mm sheet are true cubes whose opposite faces sum to 7', (thickness) => {
  const { design, fields } = evaluateWith({
    'dice.material': 'ply-eighth',
    'materials.ply-eighth.thickness': thickness,
    'fit.press': 0,
    'board.allowance': 0,
  });
  const size = fields.find(({ key }) => key === 'dice.size').value;
  const faces = design.instances
    .filter(({ part }) => part.startsWith('die'))
    .slice(0, 6)
    .map(({ part: name, pose }) => {
      const part = design.parts.find((candidate) => candidate.name === name);
      return { area: areaOf(part), pips: part.marks[0].regions.length, centre: applyPose(pose, [0, 0, thickness]) };
    });
  expect(thickness * faces.reduce((sum, { area }) => sum + area, 0)).toBeCloseTo(
    size ** 3 - (size - 2 * thickness) ** 3,
    6,
  );
  for (const face of faces) {
    const opposite = faces.filter(
      ({ centre }) => Math.abs(Math.hypot(...centre.map((at, axis) => at - face.centre[axis])) - size) < 1e-9,
    );
    expect(opposite.map(({ pips }) => pips + face.pips)).toEqual([7]);
  }
});
