import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { BIN } from '../../scripts/folders.ts';

export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs the built command, which must never show a stack trace. */
export function siegeworks(args: readonly string[], { cwd, env }: RunOptions = {}): Run {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    timeout: 170_000,
    maxBuffer: 64 * 1024 * 1024,
  });
  expect(stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
  return { status, stdout, stderr };
}

export function siegeworksJson<T>(args: readonly string[], options?: RunOptions): T {
  const { status, stdout, stderr } = siegeworks([...args, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout) as T;
}
