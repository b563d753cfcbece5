import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../cad/base/input-error.ts';
import { CHECKSUMS_FILE, readChecksums, type Checksums } from '../exports/checksums.ts';
import type { ExportFile } from '../exports/types.ts';

/** What turns a folder into the new export. Files that are already right are in neither list. */
export interface ExportPlan {
  /** The earlier export's untouched files. */
  readonly remove: readonly string[];
  readonly add: readonly ExportFile[];
  readonly checksums: Checksums;
}

const NAMED_IN_MESSAGE = 5;

/** Below the folder on every system: no drive, no backslash, and no step that is empty or starts with a dot. */
export function isExportPath(path: string): boolean {
  return path.split('/').every((step) => /^[^.\\:\p{Cc}][^\\:\p{Cc}]*$/u.test(step));
}

export function foldersAbove(path: string): string[] {
  const steps = path.split('/').slice(0, -1);
  return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
}

function checksumOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A link, a folder in place of a file, or a file in place of a folder is `other`. */
function inspect(folder: string, path: string): 'absent' | 'other' | { readonly checksum: string } {
  for (const step of [...foldersAbove(path), path]) {
    const found = lstatSync(join(folder, step), { throwIfNoEntry: false });
    if (!found) return 'absent';
    if (step === path ? !found.isFile() : !found.isDirectory()) return 'other';
  }
  return { checksum: checksumOf(readFileSync(join(folder, path))) };
}

function earlierChecksums(folder: string): Checksums {
  const path = join(folder, CHECKSUMS_FILE);
  return readChecksums(existsSync(path) ? readFileSync(path, 'utf8') : '');
}

const jobIn = (manifest: string): string | undefined => /"job": "([a-z-]+)"/.exec(manifest)?.[1];

/** Where these files go. A re-cut, a single sheet or a test must not replace a kit, so it gets a folder within it. */
export function folderFor(chosen: string, files: readonly ExportFile[]): string {
  const earlier = join(chosen, 'manifest.json');
  const holdsKit = existsSync(earlier) && lstatSync(earlier).isFile() && jobIn(readFileSync(earlier, 'utf8')) === 'kit';
  const manifest = files.find(({ path }) => path === 'manifest.json');
  const job = manifest ? jobIn(new TextDecoder().decode(manifest.bytes)) : 'test-card';
  if (!holdsKit || job === undefined || job === 'kit') return chosen;
  const paths = files.map(({ path }) => path).join('\n');
  const sheet = [/^sheets\/(\d+)/m, /^sheets\/.*-(again|extra-pass)\./m].flatMap((part) => part.exec(paths)?.[1] ?? []);
  return join(chosen, [job, ...(job === 'sheet' ? sheet : [])].join('-'));
}

/** Refuses, before anything is touched, when the export would cost the user a file. */
export function planExport(folder: string, files: readonly ExportFile[], projectFile?: string): ExportPlan {
  const earlier = earlierChecksums(folder);
  const checksums = new Map(files.map(({ path, bytes }) => [path, checksumOf(bytes)]));
  const project = projectFile !== undefined && existsSync(projectFile) ? realpathSync(projectFile) : undefined;
  const remove: string[] = [];
  const alreadyRight = new Set<string>();
  const obstacles: string[] = [];

  for (const path of new Set([...checksums.keys(), ...[...earlier.keys()].filter(isExportPath)])) {
    const found = inspect(folder, path);
    if (found === 'absent') continue;
    if (found === 'other') {
      if (checksums.has(path)) obstacles.push(`${path} is blocked by a link, file or folder that no export made`);
    } else if (found.checksum === checksums.get(path)) {
      alreadyRight.add(path);
      // The user's file stays theirs, even while it is the same as ours.
      if (found.checksum !== earlier.get(path)) checksums.delete(path);
    } else if (realpathSync(join(folder, path)) === project) {
      obstacles.push(`${path} is the project file that you opened, and this export differs from it`);
    } else if (found.checksum === earlier.get(path)) {
      remove.push(path);
    } else {
      obstacles.push(
        `${path} ${earlier.has(path) ? 'was changed after it was exported' : 'was not written by an export'}`,
      );
    }
  }

  if (obstacles.length > 0) throw refusal(folder, obstacles);
  return { remove, add: files.filter(({ path }) => !alreadyRight.has(path)), checksums };
}

function refusal(folder: string, obstacles: readonly string[]): InputError {
  const others = obstacles.length - NAMED_IN_MESSAGE;
  const list = obstacles.slice(0, NAMED_IN_MESSAGE).join('; ') + (others > 0 ? `; and ${others} more` : '');
  return new InputError(
    `Nothing was exported to ${folder}, so as not to lose your work: ${list}. ` +
      `Move or delete ${obstacles.length === 1 ? 'it' : 'them'}, or choose another folder.`,
  );
}
