import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { IS_FULL } from '../cad/testing/effort.ts';
import { CHECKSUMS_FILE } from '../exports/checksums.ts';
import type { ExportFile } from '../exports/types.ts';
import { writeExportFolder } from './export-folder.ts';
import { EARLIER, filesOf, LATER } from './testing/exports.ts';
import { interrupter, whileReadOnly, type Interrupt } from './testing/faults.ts';
import { readFolder, removeTemporaryFolders, temporaryFolder } from './testing/folders.ts';

const onPosix = test.skipIf(process.platform === 'win32');
let folder: string;
let interrupt: Interrupt;
beforeAll(async () => void (interrupt = await interrupter()));
beforeEach(() => void (folder = join(temporaryFolder(), 'kit')));
afterAll(removeTemporaryFolders);

function texts(from = folder, wanted?: (name: string) => boolean): Record<string, string> {
  return Object.fromEntries(
    [...readFolder(from, wanted)].map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]),
  );
}

function cleanExport(files: readonly ExportFile[]): Record<string, string> {
  const clean = temporaryFolder();
  writeExportFolder(clean, files);
  return texts(clean);
}

function put(path: string, text: string): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function expectRefusal(message: string | RegExp, projectFile?: string): void {
  const before = texts();
  expect(() => writeExportFolder(folder, LATER, projectFile)).toThrow(message);
  expect(texts()).toEqual(before);
}

test('writes the files and their checksums, making any folders above', () => {
  writeExportFolder(join(folder, 'a/b'), filesOf({ 'sheets/1.svg': 'abc' }));
  expect(texts()).toEqual({
    'a/b/sheets/1.svg': 'abc',
    [`a/b/${CHECKSUMS_FILE}`]: 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  sheets/1.svg\n',
  });
});

test('leaves nothing of an earlier export', () => {
  writeExportFolder(folder, EARLIER);
  expect(writeExportFolder(folder, LATER)).toEqual([]);
  expect(texts()).toEqual(cleanExport(LATER));
  expect(existsSync(join(folder, 'stl'))).toBe(false);
});

describe("the user's files", () => {
  test('stay, even among the sheets', () => {
    put('notes.txt', 'mine');
    writeExportFolder(folder, EARLIER);
    put('stl/mine.stl', 'mine');
    writeExportFolder(folder, LATER);
    expect(texts()).toEqual({ ...cleanExport(LATER), 'notes.txt': 'mine', 'stl/mine.stl': 'mine' });
  });

  test.each(['manifest.json', 'project.siege.json', 'sheets/1.svg'])('are not overwritten: %s', (path) => {
    put(path, 'mine');
    expectRefusal(`${path} was not written by an export. Move or delete it`);
  });

  test.each(['sheets/1.svg', 'sheets/2.svg'])('include an exported one that they edited: %s', (path) => {
    writeExportFolder(folder, EARLIER);
    put(path, 'edited');
    expectRefusal(`${path} was changed after it was exported`);
  });

  test('include an exported project once they work from it', () => {
    writeExportFolder(folder, EARLIER);
    const project = join(folder, 'project.siege.json');
    expect(writeExportFolder(folder, EARLIER, project)).toEqual([]);
    expectRefusal('is the project file that you opened', project);
  });

  test('do not become ours by being the same as ours', () => {
    put('project.siege.json', 'earlier project');
    writeExportFolder(folder, EARLIER);
    expectRefusal('project.siege.json was not written by an export');
  });

  onPosix('are not reached through a link or a damaged list of checksums', () => {
    writeExportFolder(folder, filesOf({ 'sheets/1.svg': 'abc' }));
    const outside = join(dirname(folder), 'outside');
    mkdirSync(outside);
    writeFileSync(join(outside, '1.svg'), 'abc');
    put(CHECKSUMS_FILE, texts()[CHECKSUMS_FILE]!.replace('sheets', '../outside'));
    rmSync(join(folder, 'sheets'), { recursive: true });
    writeExportFolder(folder, filesOf({ 'bom.csv': '' }));
    symlinkSync(outside, join(folder, 'sheets'));
    expectRefusal('sheets/1.svg is blocked by a link');
    expect(texts(outside)).toEqual({ '1.svg': 'abc' });
  });
});

test.each(['../a', '/a', 'C:/a', 'a\\b', 'a//b', '.hidden', 'a\nb', ''])('refuses the path %j', (path) => {
  expect(() => writeExportFolder(folder, filesOf({ [path]: '' }))).toThrow('not a path within');
});

test('refuses a file as the folder', () => {
  writeFileSync(folder, 'mine');
  expect(() => writeExportFolder(folder, LATER)).toThrow('is a file');
});

test('keeps out of the way of an export that is running', () => {
  mkdirSync(join(folder, `.export.siegeworks-partial-${process.ppid}`), { recursive: true });
  expectRefusal('Another export is writing');
});

onPosix('says that a folder is read-only', () => {
  writeExportFolder(folder, EARLIER);
  chmodSync(dirname(folder), 0o755);
  whileReadOnly(folder, () => expectRefusal(/do not have permission.*Nothing there was changed/));
});

describe.each(['a new folder', 'an earlier export'])('over %s', (start) => {
  /** Calls `check` after a fault at each step in turn, until there are no more steps. */
  function atEveryStep(fault: 'kill' | 'ENOSPC', check: (said: string, before: Record<string, string>) => void): void {
    let step = 1;
    for (; step < 100; step++) {
      folder = join(temporaryFolder(), 'kit');
      if (start === 'an earlier export') writeExportFolder(folder, EARLIER);
      const before = texts(dirname(folder));
      const said = interrupt('export', folder, step, fault);
      if (said === 'finished') break;
      check(said, before);
    }
    expect(step).toBeGreaterThan(LATER.length * 2);
    expect(texts()).toEqual(cleanExport(LATER));
  }

  test('renames that a virus scanner holds are tried again', () => {
    if (start === 'an earlier export') writeExportFolder(folder, EARLIER);
    expect(interrupt('export', folder, 0, 'held')).toBe('finished');
    expect(texts()).toEqual(cleanExport(LATER));
  });

  test.each([1, 2, 9])('a second export that starts at step %d mixes nothing in, and blames no user', (step) => {
    if (start === 'an earlier export') writeExportFolder(folder, filesOf({ 'manifest.json': 'oldest' }));
    expect(interrupt('export', folder, step, 'rival')).toMatch(
      /^rival: (finished|Another export is writing.*)\nfinished$/,
    );
    expect(texts()).toEqual(cleanExport(LATER));
  });

  test.runIf(IS_FULL || start === 'a new folder')('a full disk at any step changes nothing', () => {
    atEveryStep('ENOSPC', (said, before) => {
      expect(said).toMatch(/the disk is full.*Nothing there was changed/);
      expect(texts(dirname(folder))).toEqual(before);
    });
  });

  test.runIf(IS_FULL || start === 'an earlier export')(
    'a kill at any step loses no file and mixes no exports, and the next export tidies up',
    () => {
      atEveryStep('kill', (_, before) => {
        const visible = Object.values(texts(dirname(folder), (name) => !name.startsWith('.')));
        expect(new Set(visible.filter((text) => text !== 'same').map((text) => text.split(' ')[0])).size).toBeLessThan(
          2,
        );
        if (visible.some((text) => text.endsWith('manifest'))) expect(visible).toHaveLength(EARLIER.length);
        expect(Object.values(texts(dirname(folder)))).toEqual(expect.arrayContaining(Object.values(before)));

        const interrupted = Object.keys(texts(dirname(folder))).some((path) => path.includes('partial'));
        const notes = writeExportFolder(folder, LATER);
        if (interrupted) expect(notes.join()).toContain('interrupted');
        expect(texts()).toEqual(cleanExport(LATER));
        expect(readdirSync(dirname(folder))).toEqual(['kit']);
      });
    },
  );
});
