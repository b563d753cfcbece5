import { lstatSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './file-error.ts';

/** Process ids are used again, so an old name is not believed. */
const LONGEST_WRITE_MS = 60_000;
const WAIT = { times: 100, ms: 20 };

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

interface Leftover {
  readonly path: string;
  readonly pid: number;
  /** Its process is still at work on it. */
  readonly inUse: boolean;
}

/** The scratch folders for `name` that other processes have made. */
function findLeftovers(folder: string, name: string): Leftover[] {
  const prefix = prefixOf(name);
  return readdirSync(folder).flatMap((entry) => {
    const pid = entry.startsWith(prefix) ? Number(entry.slice(prefix.length)) : 0;
    if (!Number.isInteger(pid) || pid <= 0 || pid === process.pid) return [];
    const path = join(folder, entry);
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found ? [{ path, pid, inUse: Date.now() - found.mtimeMs < LONGEST_WRITE_MS && isRunning(pid) }] : [];
  });
}

export interface Claim {
  /** A hidden, empty folder in which to prepare the write. The claim lasts until it is gone. */
  readonly scratch: string;
  /** What interrupted writes have left. */
  readonly abandoned: readonly string[];
}

/**
 * Claims the right to write `name` in `folder`, or gives nothing if another process has it. Each process shows its
 * claim before it looks for others, so two can never both find none. If they meet, the higher id gives way.
 * A lock that goes stale by time alone, as proper-lockfile's does, would refuse the export that follows a killed one.
 */
export function claim(folder: string, name: string): Claim | undefined {
  const scratch = join(folder, prefixOf(name) + process.pid);
  discard(scratch);
  mkdirSync(scratch, { recursive: true });
  for (let waited = 0; waited < WAIT.times; waited++) {
    const others = findLeftovers(folder, name);
    const rivals = others.filter(({ inUse }) => inUse);
    if (rivals.length === 0) return { scratch, abandoned: others.map(({ path }) => path) };
    if (rivals.some(({ pid }) => pid < process.pid)) break;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, WAIT.ms);
  }
  discard(scratch);
  return undefined;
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
