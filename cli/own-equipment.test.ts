import { afterAll, expect, test } from 'vitest';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

const set = (...settings) => settings.flatMap((setting) => ['--set', setting]);

test('a material and a machine of the user’s are saved in a project, and all but what is set is cut from it', async () => {
  const cwd = temporaryFolder();
  const made = await siegeworks(
    [
      'new',
      'mine.siege.json',
      '--all-from',
      'Cherry ply',
      ...set('materials.my-cherry.name=Cherry ply', 'materials.my-cherry.thickness=3.2', 'dice.material=card-2mm'),
      ...set('machine.profile=grbl', 'machine.name=Garage', 'machine.bedWidth=410'),
    ],
    { cwd },
  );
  expect(made.stderr).toContain('two layers');
  const fields = await siegeworksJson(['params', 'mine.siege.json'], { cwd });
  expect(Object.fromEntries(fields.map(({ key, value }) => [key, value]))).toMatchObject({
    'board.material': 'my-cherry',
    'dice.material': 'card-2mm',
    'materials.my-cherry.thickness': 3.2,
    'machine.name': 'Garage',
  });
});

test('a preset leaves the words that a project has', async () => {
  const cwd = temporaryFolder();
  await siegeworks(['new', 'mine.siege.json', '--kit', 'bricks', ...set('brick.texts=Mine')], { cwd });
  const fields = await siegeworksJson(['params', 'mine.siege.json', '--preset', 'forfeits'], { cwd });
  expect(fields.find(({ key }) => key === 'brick.texts').value).toBe('Mine');
});

test('--all-from names the materials when it is given none of them', async () => {
  const { status, stderr } = await siegeworks(['check', '--all-from', 'baswood-3mm']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/--all-from: .*basswood-3mm/);
});
