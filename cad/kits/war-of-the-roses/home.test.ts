import { describe, expect, test } from 'vitest';
import { cutPieces } from '../../../exports/testing/read-back.ts';
import { intersect } from '../../base/geometry/clip.ts';
import { areaOf, boundsOf, centreOf } from '../../base/geometry/measure.ts';
import { zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import { translate } from '../../base/geometry/transform.ts';
import { errorsOf, evaluateWith } from '../../testing/evaluate-with.ts';
import { warOfTheRoses } from './kit.ts';
import { overlap } from './figures/look-alike.ts';

const HOME = warOfTheRoses.presets.find(({ id }) => id === 'home').changes;
const home = evaluateWith({ ...HOME, 'materials.ply-eighth.thickness': 2.85 });
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);
const alike = ({ findings }) => findings.filter(({ message }) => message.includes('look alike'));

function laid({ design }, family, shapeOf) {
  return design.instances
    .filter(({ part }) => part.startsWith(family))
    .map(({ part, pose: { origin } }) => {
      const { outline, holes } = shapeOf(part);
      const move = (ring) => translate(ring, origin[0], origin[1]);
      return { outline: move(outline), holes: holes.map(move), z: origin[2] };
    });
}

test('it is cut from 300 mm squares of one plywood, with no lathe and no warning', () => {
  expect(new Set(home.layout.purchases.map(({ material, width, height }) => [material, width, height].join()))).toEqual(
    new Set(['ply-eighth,300,300']),
  );
  expect(home.design.parts.filter(({ process }) => process && process !== 'bought')).toEqual([]);
  expect(home.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('it takes a diode at most 225 minutes and 7 sheets, since its fine detail is scored', () => {
  const [scored, full] = [{}, { 'pieces.detail': 'full' }].map((detail) =>
    evaluateWith({ ...HOME, 'machine.profile': 'grbl', ...detail }),
  );
  expect(scored.time.total / 60).toBeLessThanOrEqual(225);
  expect(scored.layout.sheets.length).toBeLessThanOrEqual(7);
  const scores = ({ marks }) => marks.flatMap(({ lines = [] }) => lines).length;
  for (const name of ['soldier-york', 'cannon-wheel']) {
    const [drawn, cut] = [partOf(scored, name), partOf(full, name)];
    const openings = cut.holes.length - drawn.holes.length;
    expect(openings).toBeGreaterThan(0);
    expect([drawn.outline, scores(drawn)]).toEqual([cut.outline, scores(cut) + openings]);
  }
  expect([1, 6].map((face) => scores(partOf(scored, `die-face-${face}`)))).toEqual([4, 24]);
});

describe('the board on battens', () => {
  test('as read back from its files, guides every peg in both layers, from one side of the slot to its middle', async () => {
    const piece = await cutPieces(home, 'svg');
    const battens = laid(home, 'underlay', piece);
    const slots = laid(home, 'plate', piece).flatMap(({ holes }) => holes.map(boundsOf));
    expect([slots.length, battens.length]).toEqual([100, 8]);
    const woodIn = (x, y, width, height) =>
      intersect(battens, [regionOf(rectangle(x, y, width, height))]).reduce((sum, region) => sum + areaOf(region), 0);
    for (const { minX, minY, maxY, width, height } of slots) {
      expect(woodIn(minX, minY, width, height)).toBe(0);
      for (const y of [minY - 0.3, maxY + 0.1]) expect(woodIn(minX, y, width, 0.2)).toBeGreaterThan(0.099 * width);
    }
  });

  test.each(['sliding', 'lift-off'])('comes apart into one %s box, on a 400 mm laser', (style) => {
    const { design, canExport } = evaluateWith({ ...HOME, 'machine.profile': 'grbl', 'box.style': style });
    expect([canExport, design.packing.boxes]).toEqual([true, 1]);
    expect(design.packing.kinds.map(({ label }) => label)).toContain('Plate × 4');
    expect(design.packing.wells.find(({ holds }) => holds === 'Ball')).toMatchObject({ count: 6, lying: 'loose' });
    const left = design.instances.filter(({ part, packed }) => !packed && !part.startsWith('jig'));
    expect(left.map(({ part }) => part)).toEqual([]);
  });

  test('has battens that stay under their own plate, whatever its squares and slots', () => {
    for (const [squares, slots] of [
      [2, 'cross'],
      [3, 'straight'],
      [4, 'straight'],
      [7, 'cross'],
    ]) {
      const evaluation = evaluateWith({ ...HOME, 'board.squaresPerPlate': squares, 'board.slots': slots });
      expect(errorsOf(evaluation)).toEqual([]);
      const battens = laid(evaluation, 'underlay', (name) => partOf(evaluation, name));
      const crossing = battens
        .map(({ outline }) => boundsOf(outline))
        .filter(({ minX, maxX, minY, maxY }) => (minX < 254 && maxX > 254) || (minY < 254 && maxY > 254));
      expect([battens.length, crossing]).toEqual([4 * Math.floor(squares / 2), []]);
    }
  });
});

describe('the board on panels', () => {
  const WHOLE = { ...HOME, 'board.underlay': 'whole' };

  test('as read back from its files, lets every peg through both layers, short of the table', async () => {
    const whole = evaluateWith({ ...WHOLE, 'materials.ply-eighth.thickness': 2.85 });
    const piece = await cutPieces(whole, 'svg');
    const [plates, panels] = [laid(whole, 'plate', piece), laid(whole, 'underlay', piece)];
    const [upper, lower] = [plates, panels].map((layer) => layer.flatMap(({ holes }) => holes.map(boundsOf)));
    expect([upper.length, lower.length]).toEqual([100, 100]);
    for (const slot of upper) {
      const [x, y] = centreOf(slot);
      const under = lower.find((other) => Math.hypot(centreOf(other)[0] - x, centreOf(other)[1] - y) < 0.02);
      expect(under.height - slot.height).toBeCloseTo(0.2, 1);
      expect(under.width).toBeGreaterThan(slot.width);
    }
    expect(boundsOf(piece('soldier-york').outline).minY).toBeCloseTo(0.5 - 2 * 2.85, 2);
    expect([plates[0].z, panels[0].z, home.design.data.cannon.field.surface]).toEqual([2.85, 0, 5.7]);
  });

  test.each([
    [2, 2, 5],
    [3, 1, 4],
    [3, 3, 2],
  ])('of %d x %d plates of %d squares holds together as one', (columns, rows, squares) => {
    const evaluation = evaluateWith({
      ...WHOLE,
      'board.columns': columns,
      'board.rows': rows,
      'board.squaresPerPlate': squares,
      'board.plateSize': 45 * squares,
    });
    expect(errorsOf(evaluation)).toEqual([]);
    const [plates, panels] = ['plate', 'underlay'].map((family) =>
      laid(evaluation, family, (name) => partOf(evaluation, name)).map(({ outline }) => regionOf(outline)),
    );
    const isGlued = (a, b) => intersect([a], [b]).reduce((sum, region) => sum + areaOf(region), 0) > 0.9 * 45 ** 2;
    const lifted = new Set([plates[0]]);
    for (const piece of lifted) {
      for (const other of plates.includes(piece) ? panels : plates) if (isGlued(piece, other)) lifted.add(other);
    }
    expect(lifted.size).toBe(plates.length + panels.length);
  });

  test('is offered for a thin sheet, and refused where it cannot bridge the seams', () => {
    const thin = evaluateWith({ 'board.material': 'ply-eighth' });
    expect(thin.findings.find(({ message }) => /pegs are only/.test(message)).fix.changes).toEqual({
      'board.layers': 2,
    });
    const single = evaluateWith({ 'board.layers': 2, 'board.squaresPerPlate': 1, 'board.plateSize': 50 });
    expect(errorsOf(single)).toMatchObject([{ parameter: 'board.layers' }]);
  });
});

describe('the armies', () => {
  test.each(['soldier', 'princess'])('differ in the shape of the %s, who is as large a target', (kind) => {
    const [ours, theirs] = [partOf(home, `${kind}-lancaster`), partOf(home, `${kind}-york`)];
    expect(overlap(ours, theirs)).toBeLessThan(0.75);
    expect(boundsOf(theirs.outline).width / boundsOf(ours.outline).width).toBeCloseTo(1, 1);
  });

  test.each([
    ['ply-eighth', 'ply-eighth', 1],
    ['ply-eighth', 'mdf-eighth', 1],
    ['acrylic-red', 'acrylic-red', 1],
    ['ply-eighth', 'acrylic-black', 0],
  ])('of %s and %s get %d warning of looking alike, which one click cures', (ours, theirs, count) => {
    const values = { 'houses.lancaster.material': ours, 'houses.york.material': theirs };
    const warnings = alike(evaluateWith(values));
    expect(warnings).toHaveLength(count);
    for (const { fix } of warnings) expect(alike(evaluateWith({ ...values, ...fix.changes }))).toEqual([]);
  });

  test('look alike again when one picture replaces both soldiers', () => {
    const outline = [
      [-0.3, 0],
      [0.3, 0],
      [0, 1],
    ];
    const artwork = { fileName: 'mine.svg', outline, holes: [] };
    expect(alike(evaluateWith({ ...HOME, 'pieces.soldier.artwork': artwork }))).toHaveLength(1);
  });

  test.each([
    ['lancaster', -1],
    ['york', 1],
  ])('of %s turn the commander’s crown, and every soldier’s marks, to their own player', (house, towards) => {
    expect(partOf(home, `commander-${house}`).marks.every(({ face }) => face === 'front')).toBe(true);
    const army = home.design.instances.filter(({ part }) => [`soldier-${house}`, `commander-${house}`].includes(part));
    expect(army.map(({ pose }) => Math.round(zAxisOf(pose)[1]))).toEqual(Array(9).fill(towards));
  });
});

test('new boards are lettered along both players’ edges', () => {
  const marked = (changes, name) => partOf(evaluateWith(changes), name).marks.flatMap(({ lines = [] }) => lines);
  for (const [name, from, to] of [
    ['plate-a1', 0, 50.8],
    ['plate-b2', 203.2, 254],
  ]) {
    const plain = new Set(marked({ 'board.columnLetters': false }, name).map(String));
    const added = marked({}, name).filter((line) => !plain.has(String(line)));
    const { minY, maxY, width } = boundsOf(added.flat());
    expect([minY >= from - 1e-6, maxY <= to + 1e-6, width > 4 * 50.8]).toEqual([true, true, true]);
  }
});
