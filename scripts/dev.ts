// The page reloads as its code changes; Electron restarts when the main process or the preload does.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import { hasDisplay, obtainElectron, runElectron, type RunningElectron } from '../platform/electron-binary.ts';
import { electronBundles } from './bundles.ts';
import { ELECTRON_MAIN, ROOT } from './folders.ts';
import { buildIfStale } from './targets.ts';

const { values: flags } = parseArgs({ options: { browser: { type: 'boolean' }, 'no-open': { type: 'boolean' } } });
const server = await (await createServer({ configFile: join(ROOT, 'vite.config.ts') })).listen();
const url = server.resolvedUrls?.local[0] ?? '';

function runInBrowser(obstacle?: string): void {
  console.log(`${obstacle ? `${obstacle}, so ` : ''}Siegeworks runs in your browser: ${url} (Ctrl+C stops it)`);
  if (!flags['no-open'] && hasDisplay()) server.openBrowser();
}

async function runInElectron(binary: string): Promise<void> {
  await buildIfStale(['electron']);
  process.env.SIEGEWORKS_DEV_PORT = new URL(url).port;
  let running: RunningElectron | undefined;
  watch(electronBundles).on('event', async (event) => {
    if (event.code === 'ERROR') console.error(event.error.message);
    if (event.code !== 'END') return;
    const previous = running;
    running = undefined;
    // Only one may run at a time.
    previous?.stop();
    await previous?.ended;
    const started = (running = runElectron(binary, [ELECTRON_MAIN]));
    void started.ended.then((failure) => {
      if (running !== started) return;
      if (failure === undefined) process.exit();
      runInBrowser(`Electron stopped (${failure})`);
    });
  });
}

const electron = flags.browser || flags['no-open'] ? {} : await obtainElectron(console.log);
if (electron.binary) await runInElectron(electron.binary);
else runInBrowser(electron.obstacle);
