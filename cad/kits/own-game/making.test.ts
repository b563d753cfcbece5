import { expect, test } from 'vitest';
import { importTable } from '../../base/tables/import-table.ts';
import { findIntersections } from '../../model/solids/testing/intersections.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { followChoice, remakeFor, withPreset } from '../../studies/workshop/remake.ts';
import { NEW_WORKSHOP } from '../../studies/workshop/workshop.ts';
import { errorsOf } from '../../testing/evaluate-with.ts';
import { newProject } from '../index.ts';
import { game } from './params.ts';
import { jointFaults } from '../../../exports/testing/joint-faults.ts';
import { withWorkshop } from '../../studies/workshop/copy.ts';

const gameOf = (lines, values = {}) =>
  withChanges(newProject('own-game'), {
    'game.table': importTable(lines.join('\n'), 'test.csv', game.table.control),
    'box.style': 'none',
    ...values,
  });
const having = (...sheets) => ({ ...NEW_WORKSHOP, sheets });

test('players take the workshop’s colours while they last, and then emblems', () => {
  const workshop = having('ply-3mm', 'acrylic-red', 'mdf-3mm', 'acrylic-blue');
  const { project } = remakeFor(
    gameOf(['Name,Shape,Size,Each player', 'Man,meeple,20,yes', 'Coin,circle,20']),
    workshop,
  );
  const looks = (one) => evaluate(one).design.parts.map(({ material, marks }) => `${material} ${marks.length}`);
  expect(looks(project)).toEqual(['acrylic-red 0', 'acrylic-blue 0', 'ply-3mm 1', 'ply-3mm 1', 'ply-3mm 0']);
  const chosen = followChoice(
    withChanges(project, { 'game.material': 'mdf-3mm' }),
    { 'game.material': 'ply-3mm' },
    workshop,
  );
  expect(looks(chosen)).toEqual(['acrylic-red 0', 'acrylic-blue 0', 'mdf-3mm 1', 'mdf-3mm 1', 'mdf-3mm 0']);
});

test('a size that is too small is mended in one click, and a preset mends its own', () => {
  let project = gameOf([
    'Name,Shape,Size (cm),Layout',
    'Die,die,0.8',
    'King,standee,1',
    'Mat,board,2,holds Die',
    'Event,card,1 x 5',
  ]);
  for (let left = 4; left > 0; left--) {
    const errors = evaluate(project).findings.filter(({ severity }) => severity === 'error');
    expect(errors).toHaveLength(left);
    project = withChanges(project, errors[0].fix.changes);
  }
  expect(evaluate(project).canExport).toBe(true);
  const thick = evaluate(withPreset(gameOf(['Name,Shape,Size']), 'windfall', having('ply-6mm')).project);
  expect([errorsOf(thick), thick.kit.name]).toEqual([[], 'Windfall']);
});

test('pieces are shown in their frame and in their own player’s recesses, which they fit', async () => {
  const rows = [
    'Name,Shape,Size,Count,Each player,Layout',
    'Field,rectangle,30 x 20,6',
    'Fence,board,auto,1,,frame for Field',
    'Man,meeple,20,2,yes',
    'Coin,circle,16,5',
    'Mat,board,auto,1,yes,"holds Man, 2 Coin"',
  ];
  const { design, materials } = evaluate(gameOf(rows, { 'players.count': 2 }));
  const places = (start) =>
    design.instances.filter(({ part }) => part.startsWith(start)).map(({ pose }) => pose.origin);
  const near =
    ([x, y], reach) =>
    ([x2, y2]) =>
      Math.hypot(x2 - x, y2 - y) < reach;
  expect(places('field').filter(near(places('fence')[0], 33))).toHaveLength(6);
  const [top] = places('mat-player-2-top');
  const onMat = (start) =>
    places(start)
      .filter(near(top, 25))
      .map(([, , z]) => z);
  expect(['man-player-1', 'man-player-2', 'coin'].map(onMat)).toEqual([[], [top[2], top[2]], [top[2], top[2]]]);
  expect(await findIntersections(design, materials, 0.01)).toEqual([]);
});

test('the box has a tray for each player, and takes rows of any name', () => {
  const rows = ['Name,Shape,Size,Count,Each player', 'Man,meeple,20,3,yes', 'Box floor,square,20,2', 'Jig,circle,20,2'];
  const evaluation = evaluate(gameOf(rows, { 'players.count': 2, 'box.style': 'sliding' }));
  expect(errorsOf(evaluation)).toEqual([]);
  const { kinds, trays } = evaluation.design.packing;
  expect(kinds.map(({ label }) => label).toSorted()).toEqual(['Box floor × 2', 'Jig × 2', 'Man × 6']);
  expect(trays.map(({ name }) => name)).toEqual(expect.arrayContaining(['Player 1', 'Player 2']));
});

test('no joint binds or comes loose with ordinary errors, as exported', async () => {
  const rows = [
    'Name,Shape,Size,Count,Each player,Layout',
    'Tile,hex,50,7',
    'Rim,board,auto,1,,frame for Tile',
    'King,standee,30,1,yes',
    'Die,die,16,1,yes',
    'Mat,board,auto,1,yes,"holds King, Die"',
  ];
  const evaluation = evaluate(
    gameOf(rows, {
      'players.count': 2,
      'players.2.material': 'acrylic-red',
      'materials.ply-eighth.stock': [{ width: 200, height: 150 }],
    }),
  );
  expect(evaluation.design.parts.filter(({ name }) => name.startsWith('rim')).length).toBeGreaterThan(1);
  expect(await jointFaults(evaluation)).toEqual([]);
});

test('on a small bed, the box leaves the margin that two-sided pieces need for their pins', () => {
  const workshop = { ...NEW_WORKSHOP, laser: 'omtech-k40-plus' };
  const { project } = withPreset(withWorkshop(newProject('own-game'), workshop), 'draughts', workshop);
  expect(errorsOf(evaluate(project))).toEqual([]);
});
