import { expect, vi } from 'vitest';
import { bundleSandbox } from '../../platform/testing/sandbox.ts';
import { runCommand } from '../run-command.ts';

export interface RunOptions {
  readonly cwd?: string;
}

export interface Run {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

export const STACK_TRACE = /^\s+at .*:\d+:\d+/m;

function capture(stream: NodeJS.WriteStream): () => string {
  let text = '';
  const write = vi.spyOn(stream, 'write').mockImplementation((chunk) => {
    text += String(chunk);
    return true;
  });
  return () => {
    write.mockRestore();
    return text;
  };
}

/** Returns what undoes a command's changes to the process, which would otherwise have ended with it. */
function borrowProcess(cwd: string): () => void {
  const folder = process.cwd();
  const handlers = ['SIGINT', 'SIGTERM'].map((signal) => [signal, process.listeners(signal)] as const);
  process.chdir(cwd);
  return () => {
    process.chdir(folder);
    process.exitCode = undefined;
    for (const [signal, before] of handlers) {
      for (const handler of process.listeners(signal)) if (!before.includes(handler)) process.off(signal, handler);
    }
  };
}

let running = false;

/** Runs the command in this process, where its code is already loaded. It must never show a stack trace. */
export async function siegeworks(args: readonly string[], { cwd = '.' }: RunOptions = {}): Promise<Run> {
  if (running) throw new Error('Commands share one process, so await each before the next.');
  if (args.some((arg) => /\.[jt]s$/.test(arg))) await bundleSandbox();
  const giveBack = borrowProcess(cwd);
  running = true;
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  await runCommand(args);
  const run = { status: Number(process.exitCode ?? 0), stdout: stdout(), stderr: stderr() };
  giveBack();
  running = false;
  expect(run.stderr).not.toMatch(STACK_TRACE);
  return run;
}

export async function siegeworksJson<T>(args: readonly string[], options?: RunOptions): Promise<T> {
  const { status, stdout, stderr } = await siegeworks([...args, '--json'], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout) as T;
}
