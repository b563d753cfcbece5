import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';
import { fill, union } from '../../base/geometry/clip.ts';
import { closed, ringsOf } from '../../base/geometry/measure.ts';
import { pathRings } from '../../base/geometry/path.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Point, Polyline, Region } from '../../base/geometry/types.ts';
import type { FontFile } from '../../base/params/types.ts';
import { openFont } from './font-file.ts';
import { glyphOf } from './font.ts';
import { CAP_HEIGHT } from './packing.ts';
import { classifyContours, glyphStrokes, type Contours } from './single-line.ts';
import type { ShapedLine } from './types.ts';

/** Outlines are united with a capital this tall, which suits Clipper's precision. */
const WORK_HEIGHT = 100;
const TOLERANCE = 0.05;
/** Of an em, for a font that does not say. */
const USUAL_CAP_HEIGHT = 0.7;
const MOST_REMEMBERED = 5000;
/** Joiners steer how letters connect, and need no glyph. */
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

/** A stretch that one font sets in one script and one direction. */
interface Run {
  text: string;
  readonly start: number;
  readonly level: number;
  readonly source: 'own' | 'built-in' | 'none';
  isLatin: boolean | undefined;
}

const bidi = bidiFactory();

function runsOf(text: string, font: Font): Run[] {
  const embedding = bidi.getEmbeddingLevels(text);
  const runs: Run[] = [];
  for (const { 0: typed, index: start } of text.matchAll(/\P{M}[\p{M}\u200c\u200d]*|\p{M}+/gu)) {
    const level = embedding.levels[start]!;
    const cluster = (level % 2 === 1 && bidi.getMirroredCharacter(typed)) || typed;
    const visible = cluster.replaceAll(INVISIBLE, '');
    if (visible === '') continue;
    const isOwn = Array.from(visible).every((one) => font.hasGlyphForCodePoint(one.codePointAt(0)!));
    const source = isOwn ? 'own' : glyphOf(visible) ? 'built-in' : 'none';
    const isLatin = /\p{L}/u.test(cluster) ? /\p{Script=Latin}/u.test(cluster) : undefined;
    const last = runs.at(-1);
    // The shaper takes a run's script from its first letter, so each word is a run.
    const continues = isOwn && last?.source === source && last.level === level && !last.text.endsWith(' ');
    if (continues && (isLatin === undefined || (last.isLatin ?? isLatin) === isLatin)) {
      last.text += cluster;
      last.isLatin ??= isLatin;
    } else runs.push({ text: isOwn ? cluster : visible, start, level, source, isLatin });
  }
  const order = bidi.getReorderedIndices(text, embedding);
  return runs.sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start));
}

/** From the pen at x = 0. Nothing if the font's tables defeat the shaper. */
function setRun(
  { text, level, source }: Run,
  font: Font,
  contours: Contours,
): { regions: Region[]; lines: Polyline[]; advance: number } | undefined {
  if (source === 'none') return undefined;
  if (source === 'built-in') {
    const [{ regions, advance }, scale] = [glyphOf(text)!, WORK_HEIGHT / CAP_HEIGHT];
    const scaled = regions.map((one) => mapRegion(one, ([x, y]) => [x * scale, y * scale]));
    // Among scored letters, a borrowed one is scored round its edge.
    return contours === 'outlines'
      ? { regions: scaled, lines: [], advance: advance * scale }
      : { regions: [], lines: scaled.flatMap(ringsOf).map(closed), advance: advance * scale };
  }
  const scale =
    WORK_HEIGHT /
    (font.capHeight > 0 && font.capHeight < font.ascent ? font.capHeight : USUAL_CAP_HEIGHT * font.unitsPerEm);
  try {
    const { glyphs, positions } = font.layout(
      text,
      { rtlm: false },
      undefined,
      undefined,
      level % 2 === 1 ? 'rtl' : 'ltr',
    );
    let pen = 0;
    const [regions, lines]: [Region[], Polyline[]] = [[], []];
    glyphs.forEach((glyph, index) => {
      const { xAdvance, xOffset, yOffset } = positions[index]!;
      const left = pen + xOffset;
      pen += xAdvance;
      const place = ([x, y]: Point): Point => [(left + x) * scale, (yOffset + y) * scale];
      if (contours === 'outlines') regions.push(...fill(pathRings(glyph.path.toSVG(), place, TOLERANCE)));
      else lines.push(...glyphStrokes(glyph, contours, font.unitsPerEm).map((line) => line.map(place)));
    });
    return { regions, lines, advance: pen * scale };
  } catch {
    return undefined;
  }
}

function shape(font: Font, contours: Contours, typed: string): ShapedLine {
  const text = typed
    .replaceAll(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
  const [regions, missing, borrowed] = [[] as Region[], new Set<string>(), new Set<string>()];
  const lines: Polyline[] = [];
  let pen = 0;
  for (const run of runsOf(text, font)) {
    const set = setRun(run, font, contours);
    if (!set) {
      missing.add(run.text.trim());
      continue;
    }
    if (run.source === 'built-in' && run.text !== ' ') borrowed.add(run.text);
    const left = pen;
    regions.push(...set.regions.map((region) => mapRegion(region, ([x, y]) => [left + x, y])));
    lines.push(...set.lines.map((line) => line.map(([x, y]): Point => [(left + x) / WORK_HEIGHT, y / WORK_HEIGHT])));
    pen += set.advance;
  }
  // Joined letters overlap, and a laser would burn the overlap twice or not at all.
  const united = union(regions).map((region) => mapRegion(region, ([x, y]) => [x / WORK_HEIGHT, y / WORK_HEIGHT]));
  return { regions: united, lines, advance: pen / WORK_HEIGHT, missing: [...missing], borrowed: [...borrowed] };
}

/** A project has one font, which is opened once. */
let current: { packed: string; font: Font; contours: Contours; lines: Map<string, ShapedLine> } | undefined;

/** Sets a line as its script needs: with joining forms, ligatures, placed accents and the right direction. */
export function shapeLine(file: FontFile, text: string): ShapedLine {
  if (current?.packed !== file.packed) {
    const font = openFont(file);
    current = { packed: file.packed, font, contours: classifyContours(font), lines: new Map() };
  }
  const { font, contours, lines } = current;
  if (lines.size > MOST_REMEMBERED) lines.clear();
  const line = lines.get(text) ?? shape(font, contours, text);
  lines.set(text, line);
  return line;
}
