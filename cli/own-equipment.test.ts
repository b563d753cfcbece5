import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

test('--workshop makes a preset at home, and a fit test goes into that workshop once', async () => {
  const cwd = temporaryFolder();
  const home = {
    format: 'siegeworks-workshop',
    version: 1,
    laser: 'k40:Garage',
    tools: [],
    sheets: ['basswood-3mm'],
    values: { 'materials.basswood-3mm.thickness': '3.1 mm' },
    lasers: { 'k40:Garage': { 'machine.bedHeight': 300 }, glowforge: { 'materials.basswood-3mm.kerf': 0.3 } },
  };
  writeFileSync(join(cwd, 'home.json'), JSON.stringify(home));
  const run = (...args) => siegeworks([...args, '--workshop', 'home.json'], { cwd });
  await run('new', 'a.siege.json', '--preset', 'balanced', ...set('dice.material=ply-3mm'));
  expect(JSON.parse(readFileSync(join(cwd, 'a.siege.json'), 'utf8')).values).toMatchObject({
    'machine.name': 'Garage',
    'materials.basswood-3mm.thickness': 3.1,
    'board.material': 'basswood-3mm',
    'board.squaresPerPlate': 6,
    'cannon.action': 'latched',
    'dice.material': 'ply-3mm',
  });

  const measure = () => run('fit-test', 'a.siege.json', '--gauge', 'basswood-3mm=49.9x11.9', '--save');
  await measure();
  expect((await measure()).stderr).toContain('already in');
  expect(JSON.parse(readFileSync(join(cwd, 'a.siege.json'), 'utf8')).values['dice.material']).toBe('ply-3mm');
  await run('fit-test', '--machine', 'glowforge', '--gauge', 'basswood-3mm=50.1x12.1', '--save');
  const { lasers } = JSON.parse(readFileSync(join(cwd, 'home.json'), 'utf8'));
  expect(Object.values(lasers).map((laser) => laser['materials.basswood-3mm.kerf'])).toEqual([0.26, 0.2]);
});

test('a preset is suited to a listed machine, but not by changing what is set', async () => {
  const check = (...args) => siegeworks(['check', '--kit', 'shot-in-the-dark', '--machine', 'grbl', ...args]);
  expect(await check()).toMatchObject({ status: 0, stderr: expect.stringContaining('team is green') });
  expect((await check(...set('workers.blue.material=acrylic-blue'))).status).toBe(1);
});
