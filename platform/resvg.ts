import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** The WebAssembly of the library that reads SVG. */
export function loadResvg(): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm'));
}
