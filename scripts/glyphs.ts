// Writes the outlines that lettering uses, so that no font parser loads when a kit is evaluated.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Clipper64, ClipType, FillRule, PolyTree64, simplifyPath } from 'clipper2-ts';
import type { Path64, PolyPath64 } from 'clipper2-ts';
import { create, type Font, type PathCommand } from 'fontkit';
import type { Point, Region, Ring } from '../cad/geometry/types.ts';
import { CAP_HEIGHT, packGlyph } from '../cad/lettering/packing.ts';

const FONT_FILES = ['latin', 'latin-ext'].map((subset) =>
  createRequire(import.meta.url).resolve(`@fontsource/inter/files/inter-${subset}-700-normal.woff`),
);
const OUTPUT = new URL('../cad/lettering/glyphs.generated.ts', import.meta.url);
const KERNED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.,’'.split('');
/** Smaller adjustments cannot be seen in an engraving. */
const LEAST_KERN = CAP_HEIGHT / 50;
const CURVE_STEPS = 16;

function bezierAt(controls: readonly Point[], t: number): Point {
  if (controls.length === 1) return controls[0]!;
  const between = controls.slice(1).map(([x, y], i): Point => {
    const [x0, y0] = controls[i]!;
    return [x0 + (x - x0) * t, y0 + (y - y0) * t];
  });
  return bezierAt(between, t);
}

function contoursOf(commands: readonly PathCommand[], scale: number): Path64[] {
  const contours: Point[][] = [];
  for (const { command, args } of commands) {
    if (command === 'closePath') continue;
    if (command === 'moveTo') contours.push([]);
    const contour = contours.at(-1)!;
    const points = Array.from({ length: args.length / 2 }, (_, i): Point => [args[2 * i]!, args[2 * i + 1]!]);
    if (points.length === 1) contour.push(...points);
    else {
      const controls = [contour.at(-1)!, ...points];
      for (let step = 1; step <= CURVE_STEPS; step++) contour.push(bezierAt(controls, step / CURVE_STEPS));
    }
  }
  return contours.map((contour) => contour.map(([x, y]) => ({ x: Math.round(x * scale), y: Math.round(y * scale) })));
}

/** The font draws many glyphs as overlapping strokes, which a laser would burn twice or not at all. */
function unite(contours: Path64[]): Region[] {
  const clipper = new Clipper64();
  const tree = new PolyTree64();
  clipper.addSubject(contours);
  clipper.execute(ClipType.Union, FillRule.NonZero, tree);
  const childrenOf = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, i) => node.child(i));
  const ringOf = (node: PolyPath64): Ring => simplifyPath(node.poly ?? [], 0.7).map(({ x, y }): Point => [x, y]);
  const regionsIn = (node: PolyPath64): Region[] =>
    childrenOf(node).flatMap((outer) => [
      { outline: ringOf(outer), holes: childrenOf(outer).map(ringOf) },
      ...childrenOf(outer).flatMap(regionsIn),
    ]);
  return regionsIn(tree)
    .filter(({ outline }) => outline.length > 2)
    .map(({ outline, holes }) => ({ outline, holes: holes.filter((hole) => hole.length > 2) }));
}

function glyphsOf(font: Font): [string, string][] {
  const scale = CAP_HEIGHT / font.capHeight;
  return font.characterSet
    .map((code) => [String.fromCodePoint(code), font.glyphForCodePoint(code)] as const)
    .filter(([character, { id }]) => id !== 0 && /[\p{L}\p{N}\p{P}\p{S} ]/u.test(character))
    .map(([character, { advanceWidth, path }]) => [
      character,
      packGlyph({ advance: Math.round(advanceWidth * scale), regions: unite(contoursOf(path.commands, scale)) }),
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

const sources = [...FONT_FILES, fileURLToPath(import.meta.url), new URL('packing.ts', OUTPUT)];
const stamp = sources.reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256')).digest('hex');
if (!existsSync(OUTPUT) || !readFileSync(OUTPUT, 'utf8').includes(stamp)) {
  const fonts = FONT_FILES.map(openFont);
  const table = (entries: [string, unknown][]): string => JSON.stringify(Object.fromEntries(entries));
  const draft = `${fileURLToPath(OUTPUT)}.${process.pid}`;
  writeFileSync(
    draft,
    [
      `// Written by scripts/glyphs.ts from sources ${stamp}.`,
      '/*! Outlines of Inter Bold, © The Inter Project Authors, under the SIL Open Font License 1.1. */',
      `export const GLYPHS: Readonly<Record<string, string>> = ${table(fonts.flatMap(glyphsOf))};`,
      `export const KERNING: Readonly<Record<string, number>> = ${table(kerningOf(fonts[0]!))};\n`,
    ].join('\n'),
  );
  renameSync(draft, OUTPUT);
}
