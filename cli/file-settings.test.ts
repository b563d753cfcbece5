import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readPdf } from '../exports/testing/pdf.ts';
import { removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks } from './testing/run.ts';

afterAll(removeTemporaryFolders);

const SOLDIER = 'pieces.soldier.artwork';
const kind = (name) => resolve('cad/model/artwork/fixtures/kinds', name);
const set = (...settings) => settings.flatMap((setting) => ['--set', setting]);
const said = ({ stdout, stderr }) => (stdout + stderr).replaceAll(/\s+/g, ' ');

test('a picture’s choices are settings, in any order, and its notes are findings', async () => {
  const file = `${SOLDIER}=${kind('detached-head.svg')}`;
  expect(said(await siegeworks(['check', ...set(file)]))).toContain('detached-head.svg: Gaps were bridged');
  expect(said(await siegeworks(['check', ...set(`${SOLDIER}.bridge=none`, file)]))).toContain('has 2 separate shapes');
});

test.each([
  [[`${SOLDIER}.mirror=yes`], `Name its file too, with --set ${SOLDIER}=FILE`],
  [[`${SOLDIER}=${kind('control.svg')}`, `${SOLDIER}.miror=yes`], 'no choice “miror”. Did you mean mirror?'],
  [[`${SOLDIER}=${kind('control.svg')}`, `${SOLDIER}.detail=some`], 'Use one of: auto, marks, holes'],
])('a choice that cannot be followed is refused: %j', async (settings, message) => {
  const answer = await siegeworks(['check', ...set(...settings)]);
  expect([answer.status, said(answer)]).toEqual([2, expect.stringContaining(message)]);
});

test('a picture that is too wide is told the height that fits', async () => {
  const file = `${SOLDIER}=${kind('wide-figure.svg')}`;
  const [, height] = /Make it (\d+) mm tall/.exec(said(await siegeworks(['check', ...set(file)])));
  const statusAt = async (tall) => (await siegeworks(['check', ...set(file, `pieces.soldier.height=${tall}`)])).status;
  expect([await statusAt(height), await statusAt(Number(height) + 1)]).toEqual([0, 1]);
});

test('other scripts reach the guide, and a project needs its font file only once', async () => {
  const cwd = temporaryFolder();
  const font = createRequire(import.meta.url).resolve(
    '@fontsource/noto-sans-arabic/files/noto-sans-arabic-arabic-400-normal.woff',
  );
  const bricks = [
    '--kit',
    'bricks',
    ...set('brick.count=4', 'brick.marking=text', 'brick.texts=Nguyễn\nЖеня\nΖωή\nمحمد'),
  ];
  expect((await siegeworks(['check', ...bricks])).status).toBe(1);
  const exported = await siegeworks(
    ['export', '--out', 'a', '--format', 'pdf', ...bricks, ...set(`lettering.font=${font}`)],
    { cwd },
  );
  expect(exported.status, exported.stderr).toBe(0);
  const text = readPdf(readFileSync(join(cwd, 'a/guide.pdf')))
    .map((page) => page.text)
    .join(' ');
  for (const name of ['Nguyễn', 'Женя', 'Ζωή']) expect(text).toContain(name);
  expect(text).not.toContain('??');
  expect((await siegeworks(['check', 'a/project.siege.json'], { cwd })).status).toBe(0);
});
