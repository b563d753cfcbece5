import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { loadResvg } from '../platform/resvg.ts';
import { ROOT } from './folders.ts';

/** Large enough for every system's icons to be made from it. */
export async function iconPng(): Promise<Uint8Array> {
  await initWasm(loadResvg());
  const svg = readFileSync(join(ROOT, 'renderer/public/icon.svg'), 'utf8');
  return new Resvg(svg, { fitTo: { mode: 'width', value: 1024 } }).render().asPng();
}
