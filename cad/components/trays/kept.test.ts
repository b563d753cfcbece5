import { expect, test } from 'vitest';
import { newProject } from '../../kits/index.ts';
import { readProject } from '../../kits/read-project.ts';
import { evaluate } from '../../project/evaluate.ts';
import { withChanges } from '../../project/project.ts';
import { exported } from '../../project/testing/build.ts';
import { cutChangedAgain, markCut } from '../../project/tick-off.ts';
import { writeProject } from '../../project/write.ts';

const places = (project) => evaluate(project).design.packing.trays.map(({ name, at, size }) => [name, at, size]);
const warnings = (project) => evaluate(project).findings.filter(({ message }) => message.includes('arranged afresh'));
const THICKNESS = 'materials.mdf-eighth.thickness';

test('a game’s trays stay as they were exported when its pieces come out thicker', () => {
  const game = withChanges(newProject('shot-in-the-dark'), { 'box.style': 'sliding', [THICKNESS]: 3 });
  const [reopened, measured] = [readProject(writeProject(exported(game))), { [THICKNESS]: 3.1 }];
  expect(places(withChanges(game, measured))).not.toEqual(places(game));
  expect(places(withChanges(reopened, measured))).toEqual(places(game));
  expect(warnings(withChanges(reopened, measured))).toEqual([]);
});

const insert = withChanges(newProject('game-box'), {
  'box.style': 'insert',
  'insert.inside': '250 x 200 x 50',
  [THICKNESS]: 2.8,
});

test('an insert stays as it was exported on a sheet that would have been planned for otherwise', () => {
  const thinner = { [THICKNESS]: 2.7, 'machine.profile': 'grbl' };
  expect(places(withChanges(insert, thinner))).not.toEqual(places(insert));
  expect(places(withChanges(exported(insert), thinner))).toEqual(places(insert));
});

test('trays that must move say so, until the change is taken back or they are cut again', () => {
  const cut = markCut(exported(insert), [1]);
  const moved = withChanges(cut, { 'insert.inside': '240 x 190 x 50' });
  expect(warnings(exported(moved))).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('sheet 1') },
  ]);
  expect([warnings(cut), warnings(exported(cutChangedAgain(moved)))]).toEqual([[], []]);
  expect(places(withChanges(exported(moved), insert.values))).toEqual(places(insert));
});
