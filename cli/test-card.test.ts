import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks } from './testing/run.ts';

afterAll(removeTemporaryFolders);

test('the card is exported, and its best square ends the warning and goes into the G-code', async () => {
  const cwd = temporaryFolder();
  const run = (line: string) => siegeworks(line.split(' '), { cwd });
  await run('new a.siege.json --preset home --set machine.profile=grbl');
  expect((await run('test-card a.siege.json --out card')).stdout).toMatch(/100 % +2 +V7 +V6 +V5/);
  expect(readdirSync(join(cwd, 'card'))).toContain('test-card-ply-eighth.gcode');
  expect((await run('test-card a.siege.json --best P6 --save')).status).toBe(0);

  const { status, stderr } = await run('export a.siege.json --only soldier:1 --format gcode --out kit');
  expect([status, stderr.includes('untested')]).toEqual([0, false]);
  const { sheets } = JSON.parse(readFileSync(join(cwd, 'kit/manifest.json'), 'utf8'));
  expect(readFileSync(join(cwd, 'kit', sheets[0].files.gcode), 'utf8')).toContain('S800 F360\n');
});

test('a project of several materials is asked which to test', async () => {
  const { status, stderr } = await siegeworks(['test-card', '--best', 'V5']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/--material: .*mdf-quarter/)]);
});
