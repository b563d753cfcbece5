import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './file-error.ts';

/** Process ids are used again, so an old name is not believed. */
const LONGEST_WRITE_MS = 60_000;

/** A hidden place in `folder` where this process prepares `name` before giving it its real name. */
export function scratchPath(folder: string, name: string): string {
  return join(folder, prefixOf(name) + process.pid);
}

function prefixOf(name: string): string {
  return `.${name.slice(0, 50)}.siegeworks-partial-`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

export interface Leftover {
  readonly path: string;
  /** Its process is still at work on it. */
  readonly inUse: boolean;
}

/** The scratch paths for `name` that other writes have left. */
export function findLeftovers(folder: string, name: string): Leftover[] {
  const prefix = prefixOf(name);
  return readdirSync(folder).flatMap((entry) => {
    const pid = entry.startsWith(prefix) ? Number(entry.slice(prefix.length)) : 0;
    if (!Number.isInteger(pid) || pid <= 0) return [];
    const path = join(folder, entry);
    const age = Date.now() - (lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    return [{ path, inUse: pid !== process.pid && age < LONGEST_WRITE_MS && isRunning(pid) }];
  });
}

/** Never throws: tidying must not hide the outcome of the write itself. */
export function discard(path: string): void {
  try {
    // Usually nothing is there, and Node loads its code for removing trees only when asked.
    if (lstatSync(path, { throwIfNoEntry: false })) rmSync(path, { recursive: true, force: true });
  } catch {
    // The next write tries again.
  }
}

export function discardAbandoned(leftovers: readonly Leftover[]): void {
  for (const { path, inUse } of leftovers) if (!inUse) discard(path);
}
