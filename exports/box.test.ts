import { describe, expect, test } from 'vitest';
import { boundsOf } from '../cad/base/geometry/measure.ts';
import { addVectors, applyPose, pointInPose } from '../cad/base/geometry/pose.ts';
import { packedPieces } from '../cad/model/design/packing.ts';
import { SUPPLY } from '../cad/model/design/supplies.ts';
import { familyOf } from '../cad/model/design/part.ts';
import { boxOfPoints } from '../cad/model/solids/box.ts';
import { meshOf } from '../cad/model/solids/mesh.ts';
import { thicknessOf } from '../cad/model/solids/solid.ts';
import { cornerOf } from '../cad/model/solids/surface.ts';
import { findIntersections } from '../cad/model/solids/testing/intersections.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import { findKit, newProject } from '../cad/kits/index.ts';
import { setValues } from '../cad/project/set-values.ts';
import { errorsOf, evaluateWith } from '../cad/testing/evaluate-with.ts';
import noughtsAndCrosses from '../examples/noughts-and-crosses.kit.ts';
import { exportFiles } from './folder.ts';
import { jointFaults } from './testing/joint-faults.ts';
import { readPdf } from './testing/pdf.ts';
import { cutPieces } from './testing/read-back.ts';
import { bytesOf } from './testing/sample.ts';

const PRESS = 0.07;
const preset = (kit, id) => findKit(kit).presets.find((one) => one.id === id).changes;
const isOfBox = ({ part }) => familyOf(part) === 'box' && part !== 'box-leaflet';
const isLid = ({ part }) => /^box-(lid|grip)/.test(part);
const shifted = (pieces, by) =>
  pieces.map((one) => ({ ...one, pose: { ...one.pose, origin: addVectors(one.pose.origin, by) } }));

/** Each piece's bounds, from its mesh, which the box's planner never sees. */
async function boundsFinder({ design, materials }) {
  const points = new Map();
  for (const part of design.parts) {
    const mesh = await meshOf(part, thicknessOf(part, materials));
    points.set(
      part.name,
      Array.from({ length: mesh.positions.length / 3 }, (_, at) => cornerOf(mesh, at)),
    );
  }
  return (pieces) => boxOfPoints(pieces.flatMap(({ part, pose }) => points.get(part).map((at) => applyPose(pose, at))));
}

/** Overlaps between things. Those within one thing are its own kit's business. */
function clashesAmong({ design, materials }, instances) {
  const parts = design.parts.filter(({ name }) => instances.some(({ part }) => part === name));
  const between = (a, b) => a.unit !== b.unit || isOfBox(a);
  return findIntersections({ parts, instances }, materials, PRESS, { between, roughly: true });
}

describe.each([
  ['war-of-the-roses', 'sliding', { 'materials.mdf-eighth.thickness': 2.9, 'materials.mdf-quarter.thickness': 6.6 }],
  ['war-of-the-roses', 'lift-off', { ...preset('war-of-the-roses', 'home'), 'box.leaveOut': 'plate' }],
  ['shot-in-the-dark', 'lift-off', { 'box.interior': 'dividers' }],
  ['divers-alarums', 'sliding', {}],
  ['bricks', 'sliding', { 'brick.construction': 'solid', 'box.material': 'ply-6mm' }],
  ['game-box', 'lift-off', preset('game-box', 'board-game')],
  [noughtsAndCrosses, 'sliding', {}],
])('box %#', (kit, style, changes) => {
  test(`holds everything under its ${style} lid`, async () => {
    const project = setValues(newProject(kit), { 'box.style': style });
    const evaluation = evaluate({ ...project, values: { ...project.values, ...changes } });
    const { design } = evaluation;
    expect(errorsOf(evaluation)).toEqual([]);
    const keptOut = ['jig', ...(changes['box.leaveOut'] ? ['plate', 'underlay'] : [])];
    const left = design.instances
      .filter(({ packed, interim }) => !packed && !interim)
      .map(({ part }) => familyOf(part));
    expect(left.filter((family) => !keptOut.includes(family))).toEqual([]);

    for (const { size, lying } of design.packing.wells.filter((well) => well.lying === 'loose'))
      expect(size[2], lying).toBeLessThanOrEqual(Math.min(size[0], size[1], 55) + 0.01);

    const pieces = packedPieces(design.instances);
    const [contents, lid] = [pieces.filter((one) => !isOfBox(one)), pieces.filter(isLid)];
    const body = pieces.filter((one) => isOfBox(one) && !isLid(one));
    const boundsOfPieces = await boundsFinder(evaluation);
    const held = boundsOfPieces(contents);
    const floor = boundsOfPieces(body.filter(({ part }) => part === 'box-floor'));
    const ceiling = boundsOfPieces(lid.filter(({ part }) => /^box-lid(-top)?$/.test(part)));
    const wall = floor.max[2] - floor.min[2];
    const [along, across] = [wall + 1.9, (style === 'sliding' ? 2 : 1) * wall + 1.9];
    const room = {
      min: addVectors(floor.min, [along, across, wall - 1e-3]),
      max: [floor.max[0] - along, floor.max[1] - across, ceiling.min[2]],
    };
    for (const axis of [0, 1, 2]) {
      expect(held.min[axis]).toBeGreaterThan(room.min[axis]);
      expect(held.max[axis]).toBeLessThan(room.max[axis]);
    }
    expect(await clashesAmong(evaluation, pieces)).toEqual([]);
    const opening = style === 'sliding' ? [25, 0, 0] : [0, 0, 5];
    expect(await clashesAmong(evaluation, [...body, ...shifted(lid, opening)])).toEqual([]);

    // What stays assembled is moved as one.
    for (const piece of design.instances.filter(({ packed }) => packed)) {
      const first = design.instances.find(({ unit }) => unit === piece.unit);
      const before = pointInPose(first.pose, applyPose(piece.pose, [1, 2, 3]));
      const after = pointInPose(first.packed.pose, applyPose(piece.packed.pose, [1, 2, 3]));
      expect(after).toEqual(before.map((value) => expect.closeTo(value, 6)));
    }
  }, 60_000);
});

test.each(['sliding', 'lift-off'])(
  'each panel of a %s box is on the exported sheets, with its slots and title',
  async (style) => {
    const evaluation = evaluateWith({ 'box.style': style, 'materials.mdf-eighth.thickness': 2.8 }, 'game-box');
    const cut = await cutPieces(evaluation);
    const parts = evaluation.design.parts.filter(({ kind }) => kind === 'flat');
    for (const part of parts) {
      const [read, drawn] = [boundsOf(cut(part.name).outline), boundsOf(part.outline)];
      const sides = ({ width, height }) => [width, height].toSorted((a, b) => a - b);
      expect(sides(read)).toEqual(sides(drawn).map((side) => expect.closeTo(side, 1)));
      expect(cut(part.name).holes).toHaveLength(part.holes.length);
    }
    expect(cut(style === 'sliding' ? 'box-lid' : 'box-lid-top').engrave.length).toBeGreaterThan(5);
    expect(await jointFaults(evaluation)).toEqual([]);
  },
);

test('as cut from a thin sheet, the dividers are tight in their slots and the lid is free in its groove', async () => {
  const thickness = 2.8;
  const cut = await cutPieces(
    evaluateWith({ 'materials.mdf-eighth.thickness': thickness, 'box.interior': 'dividers' }, 'game-box'),
    'dxf',
  );
  const shortSide = (ring) => Math.min(boundsOf(ring).width, boundsOf(ring).height);
  const [floor, side, lowEnd, rail, lid] = ['floor', 'near-side', 'low-end', 'upper-rail', 'lid'].map((name) =>
    cut(`box-${name}`),
  );
  const slots = [...floor.holes, ...lowEnd.holes].map(shortSide);
  expect(slots.length).toBeGreaterThan(3);
  expect(slots).toEqual(slots.map(() => expect.closeTo(thickness - PRESS, 2)));
  const groove = shortSide(side.outline) - shortSide(rail.outline) - shortSide(lowEnd.outline);
  expect(groove - thickness).toBeCloseTo(0.5, 1);
  expect(shortSide(floor.outline) - 2 * thickness - shortSide(lid.outline)).toBeCloseTo(1, 1);
});

test('with the kerf 0.05 mm and the sheet 0.1 mm off, a box of trays still goes together, and its lid slides', async () => {
  const [thickness, kerf, sheet] = [2.8, 0.05, 0.1];
  const evaluation = evaluateWith({ 'materials.mdf-eighth.thickness': thickness }, 'game-box');
  const cut = await cutPieces(evaluation, 'dxf');
  const shortSide = (ring) => Math.min(boundsOf(ring).width, boundsOf(ring).height);
  const floors = evaluation.design.parts.filter(({ name }) => /^box-tray\d+-floor/.test(name));
  const slots = floors.flatMap(({ name }) => cut(name).holes.map(shortSide)).filter((side) => side < 10);
  expect(slots.length).toBeGreaterThan(2);
  for (const slot of slots) {
    // No tighter than a press fit, and no looser than glue fills.
    expect(slot - kerf - (thickness + sheet)).toBeGreaterThan(-PRESS - 0.005);
    expect(slot + kerf - (thickness - sheet)).toBeLessThan(0.25);
  }
  expect(evaluation.design.steps.every(({ supplies }) => supplies.includes(SUPPLY.glue))).toBe(true);
  const [floor, side, lowEnd, rail, lid] = ['floor', 'near-side', 'low-end', 'upper-rail', 'lid'].map((name) =>
    shortSide(cut(`box-${name}`).outline),
  );
  expect(side - rail - lowEnd).toBeCloseTo(1.1 * thickness + 0.4, 2);
  expect(side - rail - lowEnd - 3 * kerf - (thickness + sheet)).toBeGreaterThan(0.3);
  expect(floor - 2 * (thickness + sheet) - lid - 2 * kerf).toBeGreaterThan(0.5);
});

test('the guide says how to pack it, and the leaflet has every rule on leaves that fit the box', async () => {
  const evaluation = evaluateWith({ 'box.style': 'sliding', 'box.title': 'Ada’s <tower>', 'brick.count': 9 }, 'bricks');
  const files = await exportFiles(evaluation, { formats: ['pdf'] });
  const textOf = (name) =>
    readPdf(bytesOf(files, name))
      .map(({ text }) => text)
      .join('')
      .replaceAll(/\s/g, '');
  expect(textOf('guide.pdf')).toMatch(/Packingthebox.*No\.1Brick×9/);
  const leaflet = textOf('rules-leaflet.pdf');
  for (const words of ['Ada’s <tower>', 'Brick × 9', ...evaluation.kit.rules.flatMap(({ points }) => points)]) {
    expect(leaflet).toContain(words.replaceAll(/\s/g, ''));
  }
  const { size } = evaluation.design.attachments.find(({ kind }) => kind === 'leaflet');
  const [, length, width] = evaluation.design.tables.at(-1).rows.find(([name]) => name === 'Inside');
  expect([size.height < length.mm, size.width < width.mm]).toEqual([true, true]);
  expect((await exportFiles(evaluation, { formats: ['svg'] })).map(({ path }) => path)).not.toContain(
    'rules-leaflet.pdf',
  );
}, 60_000);
