import type { Font, Glyph } from 'fontkit';
import { solidity } from '../../base/geometry/hull.ts';
import { distance, distanceToSegment, lengthOf, signedArea } from '../../base/geometry/measure.ts';
import { pathLines } from '../../base/geometry/path.ts';
import type { Point, Polyline } from '../../base/geometry/types.ts';

/**
 * A font file can hold only closed contours. One for pens and lasers either draws each stroke `open`, and counts on the
 * program not to close it, or has `retraced` it back to its start.
 */
export type Contours = 'outlines' | 'open' | 'retraced';

/** As outlines, these have a deep hollow. As an open stroke that is closed, they have none. */
const HOLLOW_LETTERS = 'CLUVcuv7ГСЛΓΛ';
const RING_LETTERS = /[OoDQ0ОоΟο]/;
/** Shares of an em. */
const [FINE, SHORTEST_STROKE, WIDEST_JOIN] = [0.002, 0.15, 0.02];

function contoursIn({ path }: Glyph, em: number): Point[][] {
  return pathLines(path.toSVG().replaceAll('Z', ''), undefined, (FINE / 4) * em);
}

export function classifyContours(font: Font): Contours {
  const em = font.unitsPerEm;
  const isStroke = (line: Polyline): boolean =>
    lengthOf(line) > SHORTEST_STROKE * em && Math.abs(signedArea(line)) < (FINE / 2) * em * lengthOf(line);
  const drawn = (codes: readonly number[]): Point[][][] =>
    codes
      .filter((code) => font.hasGlyphForCodePoint(code))
      .map((code) => contoursIn(font.glyphForCodePoint(code), em))
      .filter((lines) => lines.length > 0);
  const hollow = drawn(Array.from(HOLLOW_LETTERS, (letter) => letter.codePointAt(0)!));
  const sample = hollow.length > 0 ? hollow : drawn(font.characterSet.slice(0, 40));
  const retraced = sample.filter((lines) => lines.some(isStroke));
  const open = hollow.filter((lines) => lines.length === 1 && !isStroke(lines[0]!) && solidity(lines[0]!) > 0.98);
  if (2 * (retraced.length + open.length) <= sample.length) return 'outlines';
  return open.length > 0 ? 'open' : 'retraced';
}

/** A glyph's strokes, each stretch once, in the font's units. */
export function glyphStrokes(glyph: Glyph, contours: Contours, em: number): Polyline[] {
  const lines = contoursIn(glyph, em);
  // A font's editor drops a last point that repeats the first, so only the letter tells an O from a U.
  const isRing = RING_LETTERS.test(String.fromCodePoint(...glyph.codePoints).normalize('NFD'));
  const longest = Math.max(...lines.map(lengthOf));
  const strokes: Point[][] = [];
  const isDrawn = (point: Point): boolean =>
    strokes.some((line) => line.some((to, at) => at > 0 && distanceToSegment(point, line[at - 1]!, to) < FINE * em));
  for (const line of lines) {
    const closes =
      contours === 'retraced' ||
      (isRing && lengthOf(line) === longest) ||
      distance(line[0]!, line.at(-1)!) < WIDEST_JOIN * em;
    const points = closes ? [...line, line[0]!] : line;
    points.slice(1).forEach((to, at) => {
      const from = points[at]!;
      if (
        distance(from, to) === 0 ||
        [from, to, [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] as const].every(isDrawn)
      )
        return;
      if (strokes.at(-1)?.at(-1) === from) strokes.at(-1)!.push(to);
      else strokes.push([from, to]);
    });
  }
  return strokes;
}
