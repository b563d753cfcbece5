import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import type { Manifest } from '../exports/manifest.ts';
import { readFolderAsText, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { siegeworks } from './testing/run.ts';

let cwd: string;
beforeEach(() => void (cwd = temporaryFolder()));
afterAll(removeTemporaryFolders);

async function exported(out: string, args: readonly string[]): Promise<Manifest> {
  const { status, stderr } = await siegeworks(['export', '--out', out, ...args], { cwd });
  expect(status, stderr).toBe(0);
  return JSON.parse(readFileSync(join(cwd, out, 'manifest.json'), 'utf8')) as Manifest;
}

const contents = (out: string) => readFolderAsText(join(cwd, out));

const SVG = ['--format', 'svg'];

test('a smaller export over a larger leaves only itself and the files of the user', async () => {
  await exported('kit', ['--format', 'svg,DXF', '--set', 'board.rows=4']);
  writeFileSync(join(cwd, 'kit/sheets/notes.txt'), '');
  await exported('kit', [...SVG, '--kit', 'bricks']);
  await exported('clean', [...SVG, '--kit', 'bricks']);
  expect(contents('kit')).toEqual({ ...contents('clean'), 'sheets/notes.txt': '' });
});

test('--kerf and --machine are kept in the exported project, which gives the same folder again', async () => {
  const manifest = await exported('a', [...SVG, '--kerf', '0', '--machine', 'epilog']);
  expect(manifest.machine).toBe('epilog');
  expect(new Set(manifest.sheets.map((sheet) => sheet.kerfMm))).toEqual(new Set([0]));
  await exported('b', ['a/project.siege.json', ...SVG]);
  expect(contents('b')).toEqual(contents('a'));
});

test('the project that is being read is never replaced', async () => {
  await exported('kit', SVG);
  const before = contents('kit');
  await exported('kit', ['kit/project.siege.json', ...SVG]);
  const { status, stderr } = await siegeworks(
    ['export', 'kit/project.siege.json', '--out', 'kit', ...SVG, '--kerf', '0'],
    {
      cwd,
    },
  );
  expect(stderr).toContain('is the project file that you opened');
  expect(status).toBe(2);
  expect(contents('kit')).toEqual(before);
});

test('--only cuts the chosen parts from the offcut', async () => {
  const { sheets, cost } = await exported('kit', [...SVG, '--only', 'wall:3', '--offcut', '8x5in']);
  expect(sheets).toMatchObject([{ widthMm: 203.2, heightMm: 127 }]);
  expect(sheets[0]!.parts.map(({ part }) => part.split('-')[0])).toEqual(['wall', 'wall', 'wall']);
  expect(cost.sheets).toBe(0);
  expect(
    (await siegeworks(['export', '--out', 'small', '--only', 'plate:1', '--offcut', '50x50'], { cwd })).status,
  ).toBe(1);
});

test.each(['inkscape.svg', 'loose-lines.dxf'])(
  'artwork from %s changes the soldiers, and is kept in the project',
  async (name) => {
    copyFileSync(join('cad/model/artwork/fixtures', name), join(cwd, name));
    const { sheets } = await exported('a', [...SVG, '--set', `pieces.soldier.artwork=${name}`]);
    rmSync(join(cwd, name));
    await exported('b', ['a/project.siege.json', ...SVG]);
    expect(contents('b')).toEqual(contents('a'));
    await exported('plain', ['a/project.siege.json', ...SVG, '--set', 'pieces.soldier.artwork=none']);
    const figures = sheets.find(({ material }) => material === 'acrylic-red')!.files.svg!;
    expect(contents('plain')[figures]).not.toBe(contents('a')[figures]);
  },
);
