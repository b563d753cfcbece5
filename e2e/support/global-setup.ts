import { buildIfStale } from '../../scripts/targets.ts';
import { obtainBrowser } from './browser.ts';

export default async function globalSetup(): Promise<void> {
  const { kind, path } = obtainBrowser();
  if (process.env.SIEGEWORKS_NEED_ELECTRON && kind !== 'electron') {
    throw new Error('SIEGEWORKS_NEED_ELECTRON is set, but Electron has no binary or no display here.');
  }
  await buildIfStale(['renderer', 'electron', 'cli']);
  console.log(
    kind === 'electron'
      ? `End-to-end tests run in real Electron (${path}).`
      : `End-to-end tests run in Chromium (${path}), not in Electron.`,
  );
}
