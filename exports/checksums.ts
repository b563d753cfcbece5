/**
 * Each host adds this file to an export, so that the next can tell its own untouched files from the user's.
 * It is in the form that `sha256sum --check` reads.
 */
export const CHECKSUMS_FILE = '.siegeworks-checksums';

/** SHA-256 in hexadecimal, by path within the export folder. */
export type Checksums = ReadonlyMap<string, string>;

export function writeChecksums(checksums: Checksums): Uint8Array {
  return new TextEncoder().encode([...checksums].map(([path, sum]) => `${sum}  ${path}\n`).join(''));
}

/** Lines that cannot be read are dropped, which leaves their files to the user. */
export function readChecksums(text: string): Checksums {
  return new Map([...text.matchAll(/^([\da-f]{64}) {2}(.+)$/gm)].map(([, sum = '', path = '']) => [path, sum]));
}
