import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

function packageFolder(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'));
}

/** Looks where the `electron` package does, since loading that would start a download. */
export function findElectron(): string | undefined {
  const folder = packageFolder();
  const record = join(folder, 'path.txt');
  const name = existsSync(record) ? readFileSync(record, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(folder, 'dist'), name);
  return existsSync(binary) ? binary : undefined;
}

/**
 * Runs the `electron` package's own installer, keeping its stack trace from the user. A refusal comes at once,
 * so `onSlow` is called only for a download that seems to be under way.
 */
async function downloadElectron(onSlow: () => void): Promise<string | undefined> {
  const slow = setTimeout(onSlow, 4000);
  await once(
    spawn(process.execPath, [join(packageFolder(), 'install.js')], { stdio: 'ignore', timeout: 15 * 60_000 }),
    'exit',
  );
  clearTimeout(slow);
  return findElectron();
}

/** Gives either the binary or, as the start of a sentence, why it cannot be used. */
export async function obtainElectron(say: (line: string) => void): Promise<{ binary?: string; obstacle?: string }> {
  const binary =
    findElectron() ?? (await downloadElectron(() => say('Downloading Electron, which is done only once...')));
  if (!binary) return { obstacle: 'Electron could not be downloaded' };
  return hasDisplay() ? { binary } : { obstacle: 'Electron has no display here' };
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Chromium refuses to start as root with its sandbox on. */
export function electronFlags(): string[] {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** Editors built on Electron hand their terminals a variable that would make it run as plain Node. */
export function electronEnvironment(): Record<string, string> {
  const entries = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE');
  return Object.fromEntries(entries.map(([name, value = '']) => [name, value]));
}

export interface RunningElectron {
  /** Resolves to the last thing that it said, if it failed. */
  readonly ended: Promise<string | undefined>;
  /** Without the question about unsaved changes, which are then recovered. */
  stop(): void;
}

export function runElectron(binary: string, args: readonly string[]): RunningElectron {
  const child = spawn(binary, [...args, ...electronFlags()], {
    env: electronEnvironment(),
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (chunk) => (said = (said + String(chunk)).slice(-2000)));
  const ended = new Promise<string | undefined>((resolve) => {
    child.on('error', (error) => resolve(error.message));
    child.on('close', (code, signal) => {
      const wasStopped = signal === 'SIGINT' || signal === 'SIGTERM';
      resolve(
        code === 0 || wasStopped ? undefined : said.trim().split('\n').at(-1) || `it ended with ${code ?? signal}`,
      );
    });
  });
  return { ended, stop: () => void child.kill('SIGKILL') };
}
