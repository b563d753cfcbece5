import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { DIST, ROOT } from './scripts/folders.ts';
import { licencePlugins } from './scripts/licences.ts';

const licences = licencePlugins();

// manifold-3d imports it only when it finds itself in Node.
const rolldownOptions = { external: ['node:module'] };

export default defineConfig({
  root: join(ROOT, 'renderer'),
  plugins: [react(), licences.collect(), licences.emit],
  worker: { format: 'es', plugins: () => [licences.collect()], rolldownOptions },
  server: { host: '127.0.0.1' },
  optimizeDeps: {
    // A library that is first met in a worker would otherwise reload the page in the middle of an export.
    entries: ['index.html', '**/*worker.ts'],
    // These look for their .wasm beside their own module, which pre-bundling would move.
    exclude: ['manifold-3d', '@resvg/resvg-wasm'],
  },
  build: {
    outDir: join(DIST, 'renderer'),
    emptyOutDir: true,
    // The content policy allows fonts and scripts only as files.
    assetsInlineLimit: 0,
    // Everything is read from the local disk.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions,
  },
});
