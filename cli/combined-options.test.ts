import { afterAll, expect, test } from 'vitest';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

const set = (...settings) => settings.flatMap((setting) => ['--set', setting]);

test('--all-from suits the design to the bed of --machine', async () => {
  const check = (...machine) => siegeworksJson(['check', '--all-from', 'ply-3mm', ...machine]);
  expect(await check('--machine', 'k40')).toEqual(await check(...set('machine.profile=k40')));
});

test('an option that is given twice, or overridden, is not dropped in silence', async () => {
  const bricks = ['check', '--kit', 'bricks', '--preset', 'travel', '--kerf', '0.1'];
  const { status, stderr } = await siegeworks([
    ...bricks,
    '--preset',
    'original',
    ...set('materials.mdf-eighth.kerfY=0.3'),
  ]);
  expect(status).toBe(0);
  expect(stderr).toContain('--preset takes one value, so “original” is used and “travel” is not');
  expect(stderr).toMatch(/materials.mdf-eighth.kerfY.*--kerf overrides it/);
  expect((await siegeworks([...bricks, ...set('brick.count=6', 'brick.count=9')])).stderr).not.toMatch(
    /one value|overrides/,
  );
});

test('offcuts of a material that only this run defined are kept with that material', async () => {
  const cwd = temporaryFolder();
  await siegeworks(['new', 'mine.siege.json', '--kit', 'bricks', ...set('brick.count=3')], { cwd });
  const oak = set('materials.my-oak.name=Oak', 'materials.my-oak.thickness=3.4', 'brick.material=my-oak');
  await siegeworksJson(['export', 'mine.siege.json', '--out', 'out', '--format', 'svg', '--keep-offcuts', ...oak], {
    cwd,
  });
  const fields = await siegeworksJson(['params', 'mine.siege.json', '--all'], { cwd });
  expect(Object.fromEntries(fields.map(({ key, value }) => [key, value]))).toMatchObject({
    'materials.my-oak.thickness': 3.4,
    'materials.my-oak.offcuts': [{ count: 1 }],
    'brick.material': 'mdf-eighth',
  });
});
