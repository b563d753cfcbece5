import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['**/*.test.{ts,tsx}'],
    exclude: ['**/node_modules/**', 'dist/**', 'release/**'],
    // A guard against hangs only: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
