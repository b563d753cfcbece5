import { expect, test } from 'vitest';
import { boundsOf } from '../../base/geometry/measure.ts';
import { circle } from '../../base/geometry/shapes.ts';
import { defineKit, material, piece } from '../../kit.ts';
import { evaluate } from '../../project/evaluate.ts';
import { refuseTakenId } from '../../kits/taken-ids.ts';
import { projectValues } from '../../project/params.ts';
import { withChanges } from '../../project/project.ts';
import { errorsOf, evaluateWith, projectWith } from '../../testing/evaluate-with.ts';
import { reader } from '../../kit/settings.ts';
import { findThings } from './things.ts';

const SMALL_BED = { 'machine.bedWidth': 250, 'machine.bedHeight': 250 };
const boxParts = ({ design }) => design.parts.filter(({ name }) => name.startsWith('box'));

function countThings(kit) {
  const project = projectWith({}, kit);
  const counts = {};
  for (const { family } of findThings(evaluate(project).design, reader(projectValues(project)))) {
    counts[family] = (counts[family] ?? 0) + 1;
  }
  return counts;
}

test('what stays assembled is one thing, and what only stands together is not', () => {
  expect(countThings('war-of-the-roses')).toMatchObject({ plate: 4, soldier: 16, wall: 12, die: 2, cannon: 2 });
  // The tower, the head and the spare pinion.
  expect(countThings('divers-alarums')).toMatchObject({ lighthouse: 3, boat: 4, pawn: 12, tile: 36, counter: 12 });
  expect(countThings('shot-in-the-dark')).toMatchObject({ brick: 54, screen: 3, general: 2, worker: 6 });
});

test('there is no box until one is chosen, and then it is cut and costed with the kit', () => {
  const [plain, boxed] = [{}, { 'box.style': 'lift-off' }].map((values) => evaluateWith(values, 'bricks'));
  expect(boxParts(plain)).toEqual([]);
  expect(plain.fields.filter(({ key, applies }) => key.startsWith('box.') && applies)).toHaveLength(1);
  expect(boxed.layout.sheets.flatMap(({ placements }) => placements).map(({ part }) => part)).toContain('box-floor');
  expect(boxed.cost.used).toBeGreaterThan(plain.cost.used);
  expect(boxed.design.parts.slice(0, plain.design.parts.length)).toEqual(plain.design.parts);
});

test('it is cut from the kit’s own thin sheet, and grows with the kit', () => {
  const floorOf = (count) =>
    boxParts(evaluateWith({ 'box.style': 'sliding', 'brick.material': 'ply-3mm', 'brick.count': count }, 'bricks'))[0];
  const [small, large] = [floorOf(12), floorOf(90)];
  expect(small.material).toBe('ply-3mm');
  expect(boundsOf(large.outline).width).toBeGreaterThan(1.3 * boundsOf(small.outline).width);
});

test('too much for one box on this bed is shared among like boxes', () => {
  const values = { 'box.style': 'sliding', 'brick.size': 'giant', 'brick.construction': 'hollow', ...SMALL_BED };
  const evaluation = evaluateWith(values, 'bricks');
  const { boxes } = evaluation.design.packing;
  expect(errorsOf(evaluation)).toEqual([]);
  expect(boxes).toBeGreaterThan(1);
  expect(evaluation.quantities.get('box-floor')).toBe(boxes);
  expect(evaluation.findings.map(({ message }) => message)).toContainEqual(
    expect.stringContaining(`among ${boxes} boxes`),
  );
});

test('a thing that no box on this bed can hold is named, and one click keeps it out', () => {
  const project = projectWith(
    { 'box.style': 'lift-off', 'machine.bedWidth': 400, 'machine.bedHeight': 400 },
    'divers-alarums',
  );
  const refusal = errorsOf(evaluate(project)).find(({ message }) => message.includes('No box'));
  expect(refusal.message).toContain('“Lighthouse tower”');
  const { design } = evaluate(withChanges(project, refusal.fix.changes));
  expect(design.packing.compartments.join()).toMatch(/Boat × 4/);
  expect(design.packing.compartments.join()).not.toMatch(/Lighthouse/);
});

test('where the sheets are too small but the bed is not, either of two clicks cures it', () => {
  const project = projectWith({ 'box.style': 'lift-off', 'materials.ply-eighth.stock': '300x300' }, 'divers-alarums');
  const { findings, canExport } = evaluate(project);
  expect(canExport).toBe(false);
  expect(findings.map(({ message }) => message).join()).not.toContain('bed');
  expect(findings[0].remedy).toContain('by changing “Keep out of the box”');
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  expect(fixes.map(({ label }) => label)).toEqual([
    expect.stringMatching(/^Add .* sheets/),
    expect.stringMatching(/^Keep/),
  ]);
  for (const { changes } of fixes) expect(errorsOf(evaluate(withChanges(project, changes)))).toEqual([]);
});

test('things are kept out by any name on the screen, and a name that there is not is an error', () => {
  const { design } = evaluateWith({ 'box.style': 'sliding' });
  const labels = design.parts.filter(({ name }) => name.startsWith('plate')).map(({ label }) => label);
  const packedWithout = (names) => evaluateWith({ 'box.style': 'sliding', 'box.leaveOut': names }).design.packing;
  const expected = packedWithout('plate die');
  expect(expected.kinds).toHaveLength(design.packing.kinds.length - 2);
  for (const names of ['Plates and dice', `${labels.join(', ')}; Die × 2`])
    expect(packedWithout(names)).toEqual(expected);
  expect(errorsOf(evaluateWith({ 'box.style': 'sliding', 'box.leaveOut': 'Platte' }))).toMatchObject([
    { parameter: 'box.leaveOut', message: expect.stringContaining('Did you mean plate?') },
  ]);
});

test('the picture goes above the title, and both stay on the lid', () => {
  const picture = { fileName: 'sun.svg', outline: circle(0.5, [0, 0.5]), holes: [] };
  const project = withChanges(projectWith({ 'box.title': 'A very long name for a game' }, 'game-box'), {
    'box.picture': picture,
  });
  const lid = evaluate(project).design.parts.find(({ name }) => name === 'box-lid');
  const [sun, title] = lid.marks.map(({ regions }) => boundsOf(regions.flatMap(({ outline }) => outline)));
  expect(sun.minY).toBeGreaterThan(title.maxY);
  const edge = boundsOf(lid.outline);
  expect([sun.maxY < edge.maxY - 5, title.minY > edge.minY + 5, title.maxX < edge.maxX - 12]).toEqual([
    true,
    true,
    true,
  ]);
  expect(
    evaluateWith({ 'box.title': '' }, 'game-box').design.parts.find(({ name }) => name === 'box-lid').marks,
  ).toEqual([]);
});

test('a user’s kit cannot take the box’s name', () => {
  expect(() => refuseTakenId('box', 'a.ts')).toThrow('already uses');
});

test('a user’s pieces are packed one by one, even if they are shown in one place', () => {
  const tokens = defineKit({
    id: 'tokens',
    name: 'Tokens',
    params: { sheet: material('mdf-eighth') },
    build: ({ sheet }) => ['token-red', 'token-blue'].map((name) => piece(name, sheet, circle(10), { count: 6 })),
  });
  expect(evaluateWith({ 'box.style': 'sliding' }, tokens).design.packing.compartments).toEqual([
    'Token red × 6, Token blue × 6',
  ]);
});
