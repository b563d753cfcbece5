import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readFolder, removeTemporaryFolders, temporaryFolder } from '../platform/testing/folders.ts';
import { ROOT } from '../scripts/folders.ts';
import { siegeworksJson } from './testing/run.ts';

afterAll(removeTemporaryFolders);

const examples = readdirSync(join(ROOT, 'examples')).filter((name) => name.endsWith('.kit.ts'));

test.each(examples)(
  '%s, copied to an empty folder, exports in every format, and so does its fit test',
  async (name) => {
    const cwd = temporaryFolder();
    copyFileSync(join(ROOT, 'examples', name), join(cwd, name));
    await siegeworksJson(['export', '--kit', name, '--out', 'kit'], { cwd });
    const paths = [...readFolder(join(cwd, 'kit')).keys()].join('\n');
    for (const ending of ['svg', 'dxf', 'stl', 'lbrn2', 'guide.pdf', 'bom.csv']) {
      expect(paths).toMatch(new RegExp(`${ending}$`, 'm'));
    }
    const { questions } = await siegeworksJson(['fit-test', '--kit', name, '--out', 'test', '--format', 'svg'], {
      cwd,
    });
    expect(questions).toBeDefined();
  },
);

test('each step of the manual’s tray can be cut, and the third is the example', async () => {
  const page = readFileSync(join(ROOT, 'docs/manual/own-kit.md'), 'utf8');
  const steps = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(steps[2]).toBe(readFileSync(join(ROOT, 'examples/tray.kit.ts'), 'utf8'));
  const cwd = temporaryFolder();
  const pieces = [];
  for (const code of steps) {
    writeFileSync(join(cwd, 'tray.kit.ts'), code);
    const { parts, findings } = await siegeworksJson(['check', '--kit', './tray.kit.ts'], { cwd });
    expect(findings).toEqual([]);
    pieces.push(parts.reduce((sum, { count }) => sum + count, 0));
  }
  expect(pieces).toEqual([1, 5, 5, 11]);
});
