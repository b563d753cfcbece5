import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { subtract } from '../../../base/geometry/clip.ts';
import { areaOf, boundsOf, centreOf } from '../../../base/geometry/measure.ts';
import { mapRegion } from '../../../base/geometry/transform.ts';
import type { Region } from '../../../base/geometry/types.ts';
import { isInputError } from '../../../base/input-error.ts';
import type { Artwork } from '../../../base/params/types.ts';
import { importArtwork, type ImportOptions } from '../import.ts';

export const loadResvg = (): Promise<Uint8Array<ArrayBuffer>> =>
  readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm'));

export function read(file: string | Uint8Array, name = 'figure', options?: ImportOptions): Promise<Artwork> {
  return importArtwork(typeof file === 'string' ? new TextEncoder().encode(file) : file, name, loadResvg, options);
}

/** The message with which a file is refused. */
export async function refusalOf(file: string | Uint8Array): Promise<string> {
  try {
    await read(file);
  } catch (error) {
    if (isInputError(error)) return error.message;
    throw error;
  }
  return 'it was accepted';
}

/** What the import says that it changed or left out. */
export function notesOf({ notes = [] }: Artwork): string {
  return notes.map(({ severity, message }) => `${severity}: ${message}`).join('\n');
}

export function fixture(name: string): Promise<string> {
  return readFile(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** The area in which the artwork differs from a shape of any size, as a share of that shape's. */
export function mismatch(artwork: Region, expected: Region): number {
  const box = boundsOf(expected.outline);
  const [middle] = centreOf(box);
  const size = 100 / box.height;
  const wanted = mapRegion(expected, ([x, y]) => [(x - middle) * size, (y - box.minY) * size]);
  const got = mapRegion(artwork, ([x, y]) => [x * 100, y * 100]);
  const differences = [...subtract([wanted], [got]), ...subtract([got], [wanted])];
  return differences.reduce((sum, region) => sum + areaOf(region), 0) / areaOf(wanted);
}
