import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const TYPESCRIPT = new URL('scripts/testing/register-typescript.js', import.meta.url).href;

export default defineConfig({
  test: {
    include: ['{cad,exports,renderer,platform,electron,cli,bench,scripts,examples}/**/*.test.{ts,tsx}'],
    // No test replaces a module, so each worker loads the code once and keeps what it has compiled.
    isolate: false,
    maxWorkers: availableParallelism(),
    // Node loads the code itself. Vite's runner makes a call of every use of an import, which halves a search's speed.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Geometry makes many short-lived objects, which a larger nursery lets die without being copied.
    execArgv: ['--import', TYPESCRIPT, '--max-semi-space-size=64'],
    // A guard against hangs only: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
