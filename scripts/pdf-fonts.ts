// Writes exports/pdf/fonts.generated.ts, so that Node and the browser embed the same fonts without reading a file.
// Run with: npx tsx scripts/pdf-fonts.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync, unzlibSync } from 'fflate';

const require = createRequire(import.meta.url);
const WEIGHTS = { regular: 400, bold: 600 };
const SUBSETS = ['latin', 'latin-ext'];

/** Unpacks WOFF, whose tables fontkit would inflate again for each glyph. */
function toTrueType(woff: Buffer, unwanted: readonly string[]): Buffer {
  const tables = Array.from({ length: woff.readUInt16BE(12) }, (_, index) => {
    const entry = woff.subarray(44 + 20 * index);
    const packed = woff.subarray(entry.readUInt32BE(4)).subarray(0, entry.readUInt32BE(8));
    const data = packed.length < entry.readUInt32BE(12) ? unzlibSync(packed) : packed;
    return { tag: entry.toString('latin1', 0, 4), checksum: entry.readUInt32BE(16), data };
  }).filter(({ tag }) => !unwanted.includes(tag));
  const directory = Buffer.alloc(12 + 16 * tables.length);
  directory.writeUInt32BE(woff.readUInt32BE(4), 0);
  directory.writeUInt16BE(tables.length, 4);
  let offset = directory.length;
  const bodies = tables.map(({ tag, checksum, data }, index) => {
    const entry = directory.subarray(12 + 16 * index);
    entry.write(tag, 'latin1');
    [checksum, offset, data.length].forEach((value, field) => entry.writeUInt32BE(value, 4 + 4 * field));
    const padded = Buffer.concat([data], 4 * Math.ceil(data.length / 4));
    offset += padded.length;
    return padded;
  });
  return Buffer.concat([directory, ...bodies]);
}

function packed(subset: string, weight: number): string {
  const woff = readFileSync(require.resolve(`@fontsource/inter/files/inter-${subset}-${weight}-normal.woff`));
  // GSUB would make an arrow of `->`. Kerning is slow to apply, and shows only in the bold of the headings.
  const unwanted = weight === WEIGHTS.bold ? ['GSUB'] : ['GSUB', 'GPOS', 'GDEF'];
  return Buffer.from(deflateSync(toTrueType(woff, unwanted), { level: 9 })).toString('base64');
}

const licence = readFileSync(require.resolve('@fontsource/inter/LICENSE'), 'utf8');
const entries = Object.entries(WEIGHTS).map(
  ([name, weight]) => `  ${name}: [\n${SUBSETS.map((subset) => `    '${packed(subset, weight)}',\n`).join('')}  ],\n`,
);
writeFileSync(
  new URL('../exports/pdf/fonts.generated.ts', import.meta.url),
  `// Written by scripts/pdf-fonts.ts: Inter's ${SUBSETS.join(' and ')} subsets, deflated, in base 64.\n` +
    `/*!\n${licence.trim()}\n*/\n` +
    `export const PACKED_FONTS: Record<'regular' | 'bold', readonly string[]> = {\n${entries.join('')}};\n`,
);
