import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions } from 'rolldown';
import { cliBundles, electronBundles, libraryBundles } from './bundles.ts';
import { BIN, DIST, ROOT } from './folders.ts';
import { iconPng } from './icon.ts';
import { runTool } from './run-tool.ts';

async function bundle(bundles: BuildOptions[]): Promise<void> {
  const { build } = await import('rolldown');
  await build(bundles);
}

/** Each is built into the folder of its name. */
const TARGETS = {
  renderer: {
    sources: ['cad', 'exports', 'renderer', 'vite.config.ts'],
    async build(): Promise<void> {
      const { build } = await import('vite');
      await build({ configFile: join(ROOT, 'vite.config.ts'), logLevel: 'warn' });
    },
  },
  electron: {
    sources: ['cad', 'exports', 'electron', 'platform', 'renderer/host', 'renderer/public'],
    async build(): Promise<void> {
      await bundle(electronBundles);
      writeFileSync(join(DIST, 'electron/icon.png'), await iconPng());
    },
  },
  cli: {
    sources: ['cad', 'exports', 'platform', 'cli'],
    async build(): Promise<void> {
      await bundle(cliBundles);
      // npm does this only when it first links the command, and a build replaces the file.
      chmodSync(BIN, 0o755);
    },
  },
  library: {
    sources: ['cad', 'exports', 'tsconfig.library.json'],
    async build(): Promise<void> {
      await bundle(libraryBundles);
      runTool('typescript', 'tsc', ['-p', 'tsconfig.library.json', '--outDir', join(DIST, 'library/types')]);
    },
  },
};

export type Target = keyof typeof TARGETS;
export const ALL_TARGETS = Object.keys(TARGETS) as Target[];

/** Of contents rather than dates, which a checkout or a copy changes at will. */
function fingerprint(sources: readonly string[]): string {
  const hash = createHash('sha256');
  for (const source of [...sources, 'scripts', 'package.json', 'package-lock.json']) {
    const path = join(ROOT, source);
    const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [''];
    for (const name of names.filter((name) => !/\.test\.tsx?$|(^|[\\/])testing[\\/]/.test(name)).sort()) {
      const file = join(path, name);
      if (statSync(file).isFile()) hash.update(name).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

const stampOf = (target: Target): string => join(DIST, `${target}.stamp`);

export async function build(targets: readonly Target[]): Promise<void> {
  for (const target of targets) {
    console.error(`Building ${target}...`);
    const stamp = fingerprint(TARGETS[target].sources);
    for (const path of [stampOf(target), join(DIST, target)]) rmSync(path, { recursive: true, force: true });
    await TARGETS[target].build();
    writeFileSync(stampOf(target), stamp);
  }
}

export async function buildIfStale(targets: readonly Target[]): Promise<void> {
  const isFresh = (target: Target): boolean =>
    existsSync(join(DIST, target)) &&
    existsSync(stampOf(target)) &&
    readFileSync(stampOf(target), 'utf8') === fingerprint(TARGETS[target].sources);
  await build(targets.filter((target) => !isFresh(target)));
}
