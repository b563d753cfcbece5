import { basename } from 'node:path';
import { defineConfig } from '@playwright/test';
import { DIST } from './scripts/folders.ts';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testMatch: '*.spec.ts' },
    // Apart, because they need the registry and take minutes.
    { name: 'install', testMatch: '*.install.ts', timeout: 900_000 },
  ],
  outputDir: `test-results/${basename(DIST)}`,
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Guards against hangs only: speed is measured in bench/.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 60_000 },
});
