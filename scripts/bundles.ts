import { join } from 'node:path';
import type { BuildOptions, Plugin } from 'rolldown';
import { DIST, KIT_ALIAS, ROOT } from './folders.ts';

/** These find files of their own at run time. The rest are bundled, which starts far sooner than many small files. */
const UNBUNDLED = /^(electron|manifold-3d|pdfkit|fontkit|@resvg\/resvg-wasm)(\/|$)/;

const shared: BuildOptions = {
  cwd: ROOT,
  platform: 'node',
  transform: { target: 'node20.19' },
  // Some packages' `main` is a UMD build, whose own `require` calls a bundler cannot follow.
  resolve: { mainFields: ['module', 'main'], alias: KIT_ALIAS },
};

/** Points `new URL('./NAME-worker.ts', import.meta.url)` at the entry of that name, built beside every chunk. */
const builtWorkers: Plugin = {
  name: 'built-workers',
  transform: {
    filter: { id: /[\\/]platform[\\/]/, code: '-worker.ts' },
    handler: (code) => code.replaceAll(/(new URL\('\.\/[\w-]+-worker)\.ts'/g, "$1.cjs'"),
  },
};

/** What runs beside a kit file. It is built as for a browser, since it is given none of Node. */
export const sandboxBundle = {
  ...shared,
  platform: 'browser',
  resolve: { alias: KIT_ALIAS },
  input: 'platform/sealed/sandbox.ts',
  checks: { ineffectiveDynamicImport: false },
  output: { file: join(DIST, 'cli/kit-sandbox.cjs'), format: 'iife', name: 'sandbox', codeSplitting: false },
} as const satisfies BuildOptions;

export const cliBundles: BuildOptions[] = [
  sandboxBundle,
  {
    ...shared,
    input: {
      siegeworks: 'cli/main.ts',
      'kit-worker': 'platform/sealed/kit-worker.ts',
      'optimise-worker': 'platform/optimise-worker.ts',
      'playtest-worker': 'platform/playtest-worker.ts',
    },
    external: UNBUNDLED,
    plugins: [builtWorkers],
    output: {
      dir: join(DIST, 'cli'),
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  },
];

/** One file each: a sandboxed preload can load nothing but `electron`. */
export const electronBundles: BuildOptions[] = ['main', 'preload'].map((name) => ({
  ...shared,
  input: `electron/${name}.ts`,
  external: UNBUNDLED,
  output: { file: join(DIST, `electron/${name}.cjs`), format: 'cjs', codeSplitting: false },
}));

export const libraryBundles: BuildOptions[] = [
  {
    ...shared,
    platform: 'neutral',
    input: { cad: 'cad/index.ts', kit: 'cad/kit.ts', exports: 'exports/index.ts' },
    external: /^(?![a-zA-Z]:|siegeworks\/)[@a-z]/,
    output: { dir: join(DIST, 'library'), format: 'esm' },
  },
];
