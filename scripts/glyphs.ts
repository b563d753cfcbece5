// Writes the outlines that lettering uses, so that no font parser loads when a kit is evaluated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { create, type Font } from 'fontkit';
import { fill, offset } from '../cad/base/geometry/clip.ts';
import { pathRings } from '../cad/base/geometry/path.ts';
import { withoutRepeats } from '../cad/base/geometry/shapes.ts';
import type { Point, Region, Ring } from '../cad/base/geometry/types.ts';
import { CAP_HEIGHT, packGlyph } from '../cad/model/lettering/packing.ts';
import { thinRing } from '../cad/base/geometry/thin.ts';

// Where subsets share a character, the last one's is used. Saved projects were engraved from the two Latin ones.
const SUBSETS = ['vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext', 'latin', 'latin-ext'];
const FONT_FILES = SUBSETS.map((subset) =>
  createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff`),
);
const PRINTING_FONT = createRequire(import.meta.url).resolve(
  '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf',
);
const OUTPUT = new URL('../cad/model/lettering/glyphs.generated.ts', import.meta.url);
const KERNED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.,’'.split('');
/** Smaller adjustments cannot be seen in an engraving. */
const LEAST_KERN = CAP_HEIGHT / 50;
/** In a glyph's units: how far a curve may stray, and half the width of the thinnest crack or spike that is kept. */
const TOLERANCE = 0.5;
const SLIVER = 3;

/** The font draws many glyphs as overlapping strokes, which a laser would burn twice or not at all. */
function outlinesOf(pathData: string, scale: number): Region[] {
  const united = fill(pathRings(pathData, ([x, y]) => [x * scale, y * scale], TOLERANCE));
  const mended = offset(offset(offset(united, SLIVER), -2 * SLIVER), SLIVER);
  const whole = (ring: Ring): Ring =>
    withoutRepeats(thinRing(ring, TOLERANCE).map(([x, y]): Point => [Math.round(x), Math.round(y)]));
  return mended.map(({ outline, holes }) => ({ outline: whole(outline), holes: holes.map(whole) }));
}

function glyphsOf(font: Font): [string, string][] {
  const scale = CAP_HEIGHT / font.capHeight;
  return font.characterSet
    .map((code) => [String.fromCodePoint(code), font.glyphForCodePoint(code)] as const)
    .filter(([character, { id }]) => id !== 0 && /[\p{L}\p{N}\p{P}\p{S} ]/u.test(character))
    .map(([character, { advanceWidth, path }]) => [
      character,
      packGlyph({ advance: Math.round(advanceWidth * scale), regions: outlinesOf(path.toSVG(), scale) }),
    ]);
}

function kerningOf(font: Font): [string, number][] {
  return KERNED.flatMap((first) => KERNED.map((second) => first + second))
    .map((pair): [string, number] => {
      const { glyphs, positions } = font.layout(pair, { calt: false, liga: false });
      return [pair, Math.round(((positions[0]!.xAdvance - glyphs[0]!.advanceWidth) * CAP_HEIGHT) / font.capHeight)];
    })
    .filter(([, kern]) => Math.abs(kern) >= LEAST_KERN);
}

function openFont(file: string): Font {
  const font = create(readFileSync(file));
  if ('fonts' in font) throw new Error(`${file} holds several fonts.`);
  return font;
}

const sources = [...FONT_FILES, PRINTING_FONT, fileURLToPath(import.meta.url), new URL('packing.ts', OUTPUT)];
const stamp = sources.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');
if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, 'utf8').includes(stamp)) {
  const fonts = FONT_FILES.map(openFont);
  const glyphs = fonts.flatMap(glyphsOf);
  const printing = openFont(PRINTING_FONT);
  const printed = printing.characterSet
    .filter((code) => printing.glyphForCodePoint(code).id !== 0)
    .map((code) => String.fromCodePoint(code));
  const table = (entries: [string, unknown][]): string =>
    `Readonly<Record<string, ${typeof entries[0]?.[1]}>> => (${JSON.stringify(Object.fromEntries(entries))})`;
  const draft = `${fileURLToPath(OUTPUT)}.${process.pid}`;
  writeFileSync(
    draft,
    [
      `// Written by scripts/glyphs.ts from sources ${stamp}.`,
      '/*! Outlines of Inter Bold, copyright The Inter Project Authors, under the SIL Open Font License 1.1. */',
      `export const plainGlyphs = (): ${table(glyphs.filter(([character]) => character <= '~'))};`,
      `export const otherGlyphs = (): ${table(glyphs.filter(([character]) => character > '~'))};`,
      `/** Those that the font of the PDFs has. */\nexport const printedLetters = (): string => ${JSON.stringify(printed.join(''))};`,
      `export const kerning = (): ${table(kerningOf(fonts[SUBSETS.indexOf('latin')]!))};\n`,
    ].join('\n'),
  );
  renameSync(draft, OUTPUT);
}
