import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { DIST, ROOT } from './scripts/folders.ts';

export default defineConfig({
  root: join(ROOT, 'renderer'),
  plugins: [react()],
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  // These look for their .wasm beside their own module, which pre-bundling would move.
  optimizeDeps: { exclude: ['manifold-3d', '@resvg/resvg-wasm'] },
  build: {
    outDir: join(DIST, 'renderer'),
    emptyOutDir: true,
    // The content policy allows fonts and scripts only as files.
    assetsInlineLimit: 0,
    // Everything is read from the local disk.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    license: { fileName: 'third-party-licences.md' },
  },
});
