import { expect, test } from 'vitest';
import { boundsOf } from '../../../base/geometry/measure.ts';
import { rectangle } from '../../../base/geometry/shapes.ts';
import { fitParams } from '../../../model/joints/fit.ts';
import { findIntersections } from '../../../model/solids/testing/intersections.ts';
import { evaluate } from '../../../project/evaluate.ts';
import { readProject } from '../../read-project.ts';
import { writeProject } from '../../../project/write.ts';
import { cannonOf } from '../aiming/cannon-of.ts';
import { errorsOf, evaluateWith, projectWith } from '../../../testing/evaluate-with.ts';
import { standingOf } from '../aiming/board.ts';
import { readPosition, writePosition } from '../aiming/position.ts';

const slab = (width) => ({ fileName: 'slab.svg', outline: rectangle(-width / 2, 0, width, 1), holes: [] });
const OWN = {
  'board.slots': 'cross',
  'ownPieces.1.name': 'Knight',
  'ownPieces.1.artwork': slab(0.6),
  'ownPieces.2.name': 'Gatehouse',
  'ownPieces.2.artwork': slab(3),
  'ownPieces.2.role': 'wall',
  'ownPieces.2.squares': 3,
  'ownPieces.2.count': 1,
};
const own = evaluateWith(OWN);
const { field } = own.design.data.cannon;
const partOf = ({ design }, name) => design.parts.find((part) => part.name === name);

test('own pieces are cut for both sides, laid out, costed and saved', () => {
  expect(own.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  const placed = own.layout.sheets.flatMap(({ placements, material }) =>
    placements.map(({ part }) => `${part} ${material}`),
  );
  expect(placed.filter((entry) => entry.includes('-own-')).toSorted()).toEqual([
    ...Array(2).fill('soldier-own-1-lancaster acrylic-red'),
    ...Array(2).fill('soldier-own-1-york acrylic-black'),
    ...Array(2).fill('wall-own-2 mdf-eighth'),
  ]);
  expect(own.cost.used).toBeGreaterThan(evaluateWith().cost.used);
  expect(evaluate(readProject(writeProject(projectWith(OWN)))).design.parts).toEqual(own.design.parts);
});

test.each([1, 2])(
  'wide and sideways pieces stand in the slots of a board of %i layers, touching nothing',
  async (layers) => {
    const { design, materials } = evaluateWith({
      ...OWN,
      'board.layers': layers,
      'materials.mdf-eighth.thickness': 3.3,
    });
    expect(design.instances.filter(({ part, pose }) => part === 'wall' && pose.xAxis[1] !== 0)).toHaveLength(4);
    const onBoard = design.instances.filter(({ part }) => /^(plate|underlay|wall|soldier-own)/.test(part));
    expect(onBoard.filter(({ part, step }) => part.includes('own') && step === 'pieces')).toHaveLength(6);
    expect(await findIntersections({ ...design, instances: onBoard }, materials, fitParams.press.default)).toEqual([]);
  },
);

test('a wide piece’s pegs are whole squares apart, and the second has play', () => {
  const tips = partOf(own, 'wall-own-2').outline.filter(([, y]) => y < -1);
  const [left, right] = [-1, 1].map((side) => boundsOf(tips.filter(([x]) => side * x > 0)));
  expect((right.minX + right.maxX - left.minX - left.maxX) / 2).toBeCloseTo(2 * field.pitch, 3);
  expect(left.width - right.width).toBeCloseTo(1, 3);
});

test('Aim sees a wide piece over all its squares, from either side and either way round', () => {
  const text = 'own2 B7, own2 H6 sideways, own1 A1';
  const { pieces, unread } = readPosition(`${text}, soldier C7, own2 I9, own3 A2`, field, 'lancaster');
  expect(unread).toEqual(['soldier C7', 'own2 I9', 'own3 A2']);
  const [across, along] = pieces.map((piece) => standingOf({ setup: own.design.data.cannon, cannonAt: 0 }, piece));
  expect([across.across, along.across]).toEqual([2.5, 7.5].map((squares) => expect.closeTo(squares * field.pitch)));
  expect(across.size.width).toBeGreaterThan(2.5 * field.pitch);
  expect(along.size).toMatchObject({ thickness: across.size.width, width: across.size.thickness });
  const asYork = readPosition(text, field, 'york').pieces;
  expect(asYork.slice(0, 2)).toMatchObject([
    { column: 7, row: 4 },
    { column: 3, row: 3 },
  ]);
  expect(writePosition(asYork, field, 'york')).toBe(text);
});

test('a house’s own soldier is also its commander, and is what the other house aims at', () => {
  const evaluation = evaluateWith({ 'houses.york.soldier': slab(0.9) });
  const outlineOf = (name) => partOf(evaluation, name).outline;
  expect(outlineOf('commander-york')).toEqual(outlineOf('soldier-york'));
  expect(outlineOf('soldier-lancaster')).toEqual(partOf(own, 'soldier-lancaster').outline);
  const targets = ['lancaster', 'york'].map((house) => cannonOf(evaluation, house).setup.field.pieces.soldier.width);
  expect(targets).toEqual(['soldier-york', 'soldier-lancaster'].map((name) => boundsOf(outlineOf(name)).width));
  expect(errorsOf(evaluateWith({ 'houses.york.soldier': slab(2) }))).toMatchObject([{ part: 'soldier-york' }]);
});

test.each([
  [{ 'ownPieces.1.name': 'Knight' }, /“Knight” has no picture/],
  [{ 'ownPieces.3.count': 4 }, /Own piece 3 has no name/],
  [{ ...OWN, 'ownPieces.2.height': 70 }, /“Gatehouse” is .* wide/],
])('what keeps a piece from being made is said, and any fix cures it: %#', (values, message) => {
  const [found] = evaluateWith(values).findings;
  expect(found.message).toMatch(message);
  const fixed = evaluateWith({ ...values, ...(found.fix?.changes ?? { 'ownPieces.1.artwork': slab(1) }) });
  expect(fixed.findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
});

test('the rules name the own pieces, and can be replaced', () => {
  expect(own.kit.rules.at(-1).points[1]).toBe(
    'Gatehouse: each side has 1. It plays as a wall. It blocks 3 squares, and one hit takes it all off.',
  );
  const { rules, credit } = evaluateWith({ 'rules.text': 'Be kind.\r\n\r\n#Knights\n- They jump walls.' }).kit;
  expect(rules).toEqual([
    { heading: 'The rules', points: ['Be kind.'] },
    { heading: 'Knights', points: ['They jump walls.'] },
  ]);
  expect(credit).toContain('not the designers’ own');
});
