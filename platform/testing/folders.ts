import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Every file below a folder, by its path with forward slashes. `wanted` is asked about each file's or folder's name. */
export function readFolder(folder: string, wanted: (name: string) => boolean = () => true): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  for (const entry of readdirSync(folder, { withFileTypes: true }).filter(({ name }) => wanted(name))) {
    const path = join(folder, entry.name);
    if (entry.isFile()) files.set(entry.name, readFileSync(path));
    if (entry.isDirectory())
      for (const [name, bytes] of readFolder(path, wanted)) files.set(`${entry.name}/${name}`, bytes);
  }
  return files;
}

/** Text compares far more quickly than arrays of bytes. */
export function readFolderAsText(folder: string): Record<string, string> {
  return Object.fromEntries(
    [...readFolder(folder)].map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')]),
  );
}

const made: string[] = [];

export function temporaryFolder(): string {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), 'siegeworks-test-'))));
  return made.at(-1)!;
}

/** For `afterAll`. */
export function removeTemporaryFolders(): void {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}
