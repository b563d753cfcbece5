// Writes exports/pdf/fonts.generated.ts, so that Node and the browser embed the same fonts without reading a file.
// Run with: npx tsx scripts/pdf-fonts.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const interFile = (path: string): string => createRequire(import.meta.url).resolve(`@expo-google-fonts/inter/${path}`);

/** A table is hidden by renaming it in the directory that opens the file: pdfkit's own switches bypass its cache. */
function packed(weight: string, unwanted: readonly string[]): string {
  const font = readFileSync(interFile(`${weight}/Inter_${weight}.ttf`));
  for (const tag of unwanted) font.write(tag.toLowerCase(), font.indexOf(tag), 'latin1');
  return font.toString('base64');
}

// GSUB would make an arrow of `->`. Kerning is slow to apply, and shows only in the bold of the headings.
const fonts = {
  regular: packed('400Regular', ['GSUB', 'GPOS', 'GDEF']),
  bold: packed('600SemiBold', ['GSUB']),
};
writeFileSync(
  new URL('../exports/pdf/fonts.generated.ts', import.meta.url),
  `// Written by scripts/pdf-fonts.ts: Inter, in base 64.\n` +
    `/*!\n${readFileSync(interFile('LICENSE_FONT'), 'utf8').trim()}\n*/\n` +
    `export const PACKED_FONTS: Record<'regular' | 'bold', string> = ${JSON.stringify(fonts)};\n`,
);
