import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { coastersKit } from '../cad/kit/testing/coasters.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks, siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

/** A folder with a kit file in it, and nothing else. */
function folderWith(source) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'mine.kit.ts'), source);
  return { cwd };
}

const KIT = ['--kit', 'mine.kit.ts'];

test('a kit file works with each command, with nothing installed beside it', async () => {
  const there = folderWith(coastersKit());
  expect(await siegeworksJson(['kits', ...KIT], there)).toMatchObject([{ id: 'coasters', presets: [{ id: 'large' }] }]);
  await siegeworksJson(['new', 'a.siege.json', ...KIT, '--preset', 'large', '--set', 'coasters.pieces=3'], there);
  const project = ['a.siege.json', ...KIT];
  expect(await siegeworksJson(['params', ...project], there)).toContainEqual(
    expect.objectContaining({ key: 'coasters.across', value: 120 }),
  );
  for (const command of ['check', 'cost']) expect((await siegeworks([command, ...project], there)).status).toBe(0);
  await siegeworksJson(['export', ...project, '--out', 'out'], there);
  const manifest = JSON.parse(readFileSync(join(there.cwd, 'out/manifest.json'), 'utf8'));
  expect(manifest.kit).toBe('coasters');
  expect(manifest.sheets.flatMap(({ parts }) => parts)).toHaveLength(3);
  expect(existsSync(join(there.cwd, 'out/guide.pdf'))).toBe(true);
  expect((await siegeworks(['cannon', 'tune', ...KIT], there)).stderr).toContain('no cannon');
});

test('a project does not run the kit file beside it', async () => {
  const there = folderWith(coastersKit("console.error('It ran');"));
  await siegeworksJson(['new', 'a.siege.json', ...KIT], there);
  const { status, stderr } = await siegeworks(['check', 'a.siege.json'], there);
  expect(status).toBe(2);
  expect(stderr).toContain('--kit FILE');
  expect(stderr).not.toContain('It ran');
});

test('a mistake is a bad file, shown with its line, and nothing is written', async () => {
  const there = folderWith(coastersKit('acros + 1;'));
  const { status, stderr } = await siegeworks(['export', ...KIT, '--out', 'out'], there);
  expect({ status, stderr }).toEqual({
    status: 2,
    stderr: 'error: mine.kit.ts, line 13: acros is not defined.\n13 | acros + 1;\n',
  });
  expect(existsSync(join(there.cwd, 'out'))).toBe(false);
});
