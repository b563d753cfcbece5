import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** SIEGEWORKS_DIST names another build folder inside the project, such as `dist-trial`, so that builds can run side by side. */
export const DIST = resolve(ROOT, process.env.SIEGEWORKS_DIST ?? 'dist');

export const BIN = resolve(DIST, 'cli/siegeworks.cjs');
export const ELECTRON_MAIN = resolve(DIST, 'electron/main.cjs');

/** The built-in kits import the public API by its public name. */
export const KIT_ALIAS = { 'siegeworks/kit': resolve(ROOT, 'cad/kit.ts') };
