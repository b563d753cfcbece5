import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { SEALED_WORKER } from './platform/app-files.ts';
import { DIST, KIT_ALIAS, ROOT } from './scripts/folders.ts';
import { licencePlugins } from './scripts/licences.ts';

const licences = licencePlugins();

const rolldownOptions = {
  // manifold-3d imports it only when it finds itself in Node.
  external: ['node:module'],
  // The sealed worker can load nothing later, so it imports at once what other workers load on demand.
  checks: { ineffectiveDynamicImport: false },
};

/** The development server sends each module by itself, so there the sealed worker may also load scripts from it. */
const sealInDevelopment: Plugin = {
  name: 'seal-in-development',
  configureServer({ middlewares }) {
    middlewares.use(({ url = '' }, response, next) => {
      if (SEALED_WORKER.name.test(url)) response.setHeader('Content-Security-Policy', `${SEALED_WORKER.policy} 'self'`);
      next();
    });
  },
};

export default defineConfig({
  root: join(ROOT, 'renderer'),
  plugins: [react(), sealInDevelopment, licences.collect(), licences.emit],
  worker: { format: 'es', plugins: () => [licences.collect()], rolldownOptions },
  resolve: { alias: KIT_ALIAS },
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
