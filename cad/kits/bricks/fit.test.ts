import { describe, expect, it } from 'vitest';
import { exportFiles } from '../../../exports/folder.ts';
import { cutPieces, readManifest, readPass } from '../../../exports/testing/read-back.ts';
import { boundsOf, centreOf, ringContains } from '../../base/geometry/measure.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { across, AS_RELEASED, CONSTRUCTIONS, evaluateKit, span, upward } from './testing/evaluate-kit.ts';

const MEASURED = {
  ...AS_RELEASED,
  'brick.count': 6,
  'materials.mdf-eighth.thickness': 2.87,
  'materials.mdf-eighth.kerf': 0.23,
  'materials.ply-quarter.thickness': 5.6,
  'fit.press': 0.08,
};

describe.each(['svg', 'dxf'] as const)('read back from %s', (format) => {
  it('a laminated brick’s end presses into its notch, flush with the end and short of the sliding faces', async () => {
    const piece = await cutPieces(evaluateKit('bricks', MEASURED), format);
    const [layer, end] = [piece('brick-layer'), boundsOf(piece('brick-end-3').outline)];
    expect(boundsOf(layer.outline).width).toBeCloseTo(75, 2);
    expect(boundsOf(layer.outline).height).toBeCloseTo(25, 2);
    expect(end.width - span(upward(layer, 36.5), 1)).toBeCloseTo(0.08, 2);
    expect(span(across(layer, 0))).toBeCloseTo(75 - 2 * 2.87, 2);
    expect(5 * 2.87 - end.height).toBeCloseTo(0.5, 2);
  });

  it('the gluing jig is sized from its own sheet', async () => {
    const piece = await cutPieces(evaluateKit('bricks', { ...MEASURED, 'brick.jigMaterial': 'ply-quarter' }), format);
    const [base, fence] = [piece('jig-base'), piece('jig-fence')];
    const slot = across(base, 2.8).slice(1, 3);
    expect(span(across(fence, -2)) - span(slot)).toBeCloseTo(0.08, 2);
    expect(span(upward(base, (slot[0] + slot[1]) / 2), 1)).toBeCloseTo(5.6 - 0.08, 2);
    expect(boundsOf(fence.outline).minY).toBeCloseTo(-5.4, 2);
  });

  it('a hollow brick’s fingers press together and end flush', async () => {
    const piece = await cutPieces(evaluateKit('bricks', { ...MEASURED, 'brick.construction': 'hollow' }), format);
    const [face, side, thin] = [piece('brick-face'), piece('brick-side-a'), piece('brick-side-c')];
    expect(span(across(side, 7)) - span(across(face, 12), 1)).toBeCloseTo(0.08, 2);
    expect(boundsOf(side.outline).height).toBeCloseTo(15, 2);
    expect(boundsOf(thin.outline).height).toBeCloseTo(14.6, 2);
    expect(span(upward(side, 0))).toBeCloseTo(15 - 2 * 2.87, 2);
    expect(span(upward(face, across(side, 7)[0] + 1))).toBeCloseTo(25 - 2 * 2.87, 2);
  });

  it('a finger set-back shortens the fingers and leaves the brick’s height', async () => {
    const changes = { ...MEASURED, 'brick.construction': 'hollow', 'brick.fingerSetback': 0.1 };
    const side = (await cutPieces(evaluateKit('bricks', changes), format))('brick-side-a');
    expect(boundsOf(side.outline).height).toBeCloseTo(14.8, 2);
    expect(span(upward(side, 0))).toBeCloseTo(15 - 2 * 2.87, 2);
  });

  it('each window of the numbering jig holds a brick, and gets its number in both passes', async () => {
    const changes = {
      ...MEASURED,
      'brick.construction': 'solid',
      'brick.source': 'cut',
      'materials.beech.thickness': 14.2,
    };
    const evaluation = evaluateKit('bricks', changes);
    const window = boundsOf((await cutPieces(evaluation, format))('jig-ends').holes[0]);
    expect(window.width).toBeCloseTo(25.4, 2);
    expect(window.height).toBeCloseTo(14.6, 2);

    const files = await exportFiles(evaluation, { formats: [format] });
    const sheet = readManifest(files).sheets.find(({ material }) => material === 'mdf-eighth');
    const windows = readPass(files, sheet, format).filter(({ operation }) => operation === 'cutInner');
    expect(windows).toHaveLength(6);
    for (const pass of ['first-ends', 'second-ends']) {
      const marks = readPass(files, sheet, format, pass);
      const inside = windows.map(({ points }) =>
        marks.filter((mark) => mark.points.every((at) => ringContains(points, at))),
      );
      expect(inside.flat()).toHaveLength(marks.length);
      inside.forEach((own, index) => {
        const [ink, hole] = [own.flatMap(({ points }) => points), windows[index].points].map((points) =>
          centreOf(boundsOf(points)),
        );
        expect(Math.hypot(ink[0] - hole[0], ink[1] - hole[1])).toBeLessThan(0.2);
      });
    }
  });
});

it.each(CONSTRUCTIONS)('no two pieces of a %s tower overlap by more than the press fit', async (construction) => {
  const { design, materials } = evaluateKit('bricks', {
    ...MEASURED,
    'brick.construction': construction,
    'brick.count': 8,
  });
  expect(await findIntersections(design, materials, 0.05)).toEqual([]);
});
