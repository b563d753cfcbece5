import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

let bundled;

/** Bundles what runs beside a kit file, once for each process that runs tests. */
export async function bundleSandbox() {
  if (bundled) return;
  const [{ build }, { sandboxBundle }] = await Promise.all([import('rolldown'), import('../../scripts/bundles.ts')]);
  const folder = mkdtempSync(join(tmpdir(), 'siegeworks-sandbox-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  bundled = process.env.SIEGEWORKS_SANDBOX = join(folder, 'kit-sandbox.cjs');
  await build({ ...sandboxBundle, output: { ...sandboxBundle.output, file: bundled } });
}
