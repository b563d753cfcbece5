import { reusing } from '../../base/reuse.ts';
import { boundsOf } from '../../base/geometry/measure.ts';
import type { FontFile } from '../../base/params/types.ts';
import type { Bounds, Point, Polyline, Region, Ring } from '../../base/geometry/types.ts';
import { engrave, score } from '../design/build.ts';
import type { Mark } from '../design/part.ts';
import { fitLine } from './fit.ts';
import { charactersOf, glyphOf, kerningOf } from './font.ts';
import { shapedLine } from './own-font.ts';
import { CAP_HEIGHT, type Glyph } from './packing.ts';
import { thinRing } from '../../base/geometry/thin.ts';
import type { SetText, ShapedLine, TextStyle } from './types.ts';

export interface Lettering extends SetText {
  /** To engrave. No two overlap or touch. */
  readonly regions: readonly Region[];
  /** To score. A single-line font gives these, and no regions. */
  readonly lines?: readonly Polyline[];
}

export function letteringMark({ regions, lines = [] }: Pick<Lettering, 'regions' | 'lines'>): Mark {
  return lines.length > 0 ? score(lines) : engrave(regions);
}

/** How far a curve may stray, in mm: a tenth of a laser's spot. */
const TOLERANCE = 0.015;
/** Beyond this share of the height, thinning could make a glyph's contours cross. */
const COARSEST = CAP_HEIGHT / 100;
const LEAST_GAP = CAP_HEIGHT / 25;
const BAND_HEIGHT = CAP_HEIGHT / 10;

/** The left and right ends of the ink in each horizontal band. */
type Profile = ReadonlyMap<number, readonly [left: number, right: number]>;

const profiles = new WeakMap<Glyph, Profile>();

function profileOf(glyph: Glyph): Profile {
  const known = profiles.get(glyph);
  if (known) return known;
  const profile = new Map<number, readonly [number, number]>();
  for (const { outline } of glyph.regions) {
    outline.forEach((to, i) => {
      const from = outline.at(i - 1)!;
      const low = Math.min(from[1], to[1]);
      const high = Math.max(from[1], to[1]);
      const xAt = (y: number): number =>
        from[0] + ((to[0] - from[0]) * (Math.max(low, Math.min(high, y)) - from[1])) / (to[1] - from[1]);
      for (let band = Math.floor(low / BAND_HEIGHT); band * BAND_HEIGHT <= high; band++) {
        const one = low === high ? from[0] : xAt(band * BAND_HEIGHT);
        const other = low === high ? to[0] : xAt((band + 1) * BAND_HEIGHT);
        const ends = profile.get(band) ?? [one, one];
        profile.set(band, [Math.min(one, other, ends[0]), Math.max(one, other, ends[1])]);
      }
    });
  }
  profiles.set(glyph, profile);
  return profile;
}

/** Spaces glyphs as the font asks, but moves on any that would run into the ink before it. */
function setGlyphs(characters: readonly string[]): { placed: [Glyph, number][]; from: number; to: number } {
  const placed: [Glyph, number][] = [];
  const inkEnds = new Map<number, number>();
  let [pen, from, to, previous] = [0, Infinity, -Infinity, ''];
  for (const character of characters) {
    const glyph = glyphOf(character);
    if (!glyph) continue;
    const profile = profileOf(glyph);
    pen += kerningOf(previous, character);
    for (const [band, [left]] of profile) pen = Math.max(pen, (inkEnds.get(band) ?? -Infinity) + LEAST_GAP - left);
    for (const [band, [left, right]] of profile) {
      inkEnds.set(band, pen + right);
      from = Math.min(from, pen + left);
      to = Math.max(to, pen + right);
    }
    placed.push([glyph, pen]);
    pen += glyph.advance;
    previous = character;
  }
  return from < to ? { placed, from, to } : { placed: [], from: 0, to: 0 };
}

function inkOf({ regions, lines }: ShapedLine): Bounds {
  const points = [...regions.map(({ outline }) => outline), ...lines].flat();
  const ink = boundsOf(points.length > 0 ? points : [[0, 0]]);
  // One upright stroke has no width, but it is not blank.
  return lines.length > 0 ? { ...ink, width: Math.max(ink.width, 1e-3) } : ink;
}

function letterInFont(text: string, font: FontFile, style: TextStyle): Lettering {
  const shaped = shapedLine(font, text);
  const { regions, missing, borrowed } = shaped;
  const ink = inkOf(shaped);
  const { height, width, left } = fitLine(ink.width, style);
  // Script faces have hairlines, which coarser thinning would cross.
  const tolerance = Math.min(TOLERANCE / height, COARSEST / CAP_HEIGHT / 4);
  const toSize = ([x, y]: Point): Point => [left + (x - ink.minX) * height, y * height];
  const place = (ring: Ring): Ring => thinRing(ring, tolerance).map(toSize);
  const lines = height > 0 ? shaped.lines.map((line) => line.map(toSize)) : [];
  const placed = regions.map(({ outline, holes }) => ({ outline: place(outline), holes: holes.map(place) }));
  return { regions: height > 0 ? placed : [], lines, width, height, missing: [...missing], borrowed };
}

/** How far a line's ink reaches, in capital heights. It is at least one capital tall. */
export function measureLine(text: string, font?: FontFile): { width: number; ascent: number; descent: number } {
  if (font) {
    const { width, maxY, minY } = inkOf(shapedLine(font, text));
    return { width, ascent: Math.max(1, maxY), descent: Math.max(0, -minY) };
  }
  const { placed, from, to } = setGlyphs(charactersOf(text));
  let [top, bottom] = [CAP_HEIGHT, 0];
  for (const [glyph] of placed) {
    for (const { outline } of glyph.regions) {
      const { minY, maxY } = boundsOf(outline);
      [top, bottom] = [Math.max(top, maxY), Math.min(bottom, minY)];
    }
  }
  return { width: (to - from) / CAP_HEIGHT, ascent: top / CAP_HEIGHT, descent: -bottom / CAP_HEIGHT };
}

function letterAfresh(text: string, style: TextStyle): Lettering {
  if (style.font) return letterInFont(text, style.font, style);
  const characters = charactersOf(text);
  const missing = [...new Set(characters.filter((character) => !glyphOf(character)))];
  const { placed, from, to } = setGlyphs(characters);
  const { height, width, left } = fitLine((to - from) / CAP_HEIGHT, style);
  if (height === 0) return { regions: [], width, height, missing };
  const scale = height / CAP_HEIGHT;
  const tolerance = Math.min(TOLERANCE / scale, COARSEST);
  const regions = placed.flatMap(([glyph, pen]) => {
    const place = (ring: Ring): Ring =>
      thinRing(ring, tolerance).map((point): Point => [left + (pen + point[0] - from) * scale, point[1] * scale]);
    return glyph.regions.map(({ outline, holes }) => ({ outline: place(outline), holes: holes.map(place) }));
  });
  return { regions, width, height, missing };
}

/** One line of text as filled outlines. Its width and alignment are those of the ink. */
export const letter = reusing(letterAfresh, (text) => text);
