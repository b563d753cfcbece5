import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { 'siegeworks/kit': fileURLToPath(new URL('cad/kit.ts', import.meta.url)) } },
  test: {
    include: ['{cad,exports,renderer,platform,electron,cli,bench,scripts,examples}/**/*.test.{ts,tsx}'],
    // No test replaces a module, so each worker loads the code once and keeps what it has compiled.
    isolate: false,
    maxWorkers: availableParallelism(),
    experimental: { fsModuleCache: true },
    // Geometry makes many short-lived objects, which a larger nursery lets die without being copied.
    execArgv: ['--max-semi-space-size=64'],
    // A guard against hangs only: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
