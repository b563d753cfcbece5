import { placeRegions, translate } from '../../base/geometry/transform.ts';
import type { Size } from '../../base/geometry/types.ts';
import type { FontFile } from '../../base/params/types.ts';
import { letter, measureLine, type Lettering } from './letter.ts';

const MOST_LINES = 4;
/** Between baselines, and the least between two lines' ink, in capital heights. */
const LEADING = 1.45;
const LEAST_GAP = 0.1;

/** Breaks words into at most `count` lines of about equal length. */
function wrap(words: readonly string[], count: number): string[] {
  const share = words.join(' ').length / count;
  const lines: string[][] = Array.from({ length: count }, () => []);
  let start = 0;
  for (const word of words) {
    lines[Math.min(count - 1, Math.floor((start + word.length / 2) / share))]?.push(word);
    start += word.length + 1;
  }
  return lines.filter((line) => line.length > 0).map((line) => line.join(' '));
}

/** In capital heights, with each baseline measured down from the top of the ink. */
function stack(lines: readonly string[], font?: FontFile): Size & { lines: { text: string; drop: number }[] } {
  let [width, bottom, drop] = [0, 0, 0];
  const placed = lines.map((text, index) => {
    const ink = measureLine(text, font);
    drop = index === 0 ? ink.ascent : Math.max(drop + LEADING, bottom + LEAST_GAP + ink.ascent);
    bottom = drop + ink.descent;
    width = Math.max(width, ink.width);
    return { text, drop };
  });
  return { lines: placed, width, height: bottom };
}

/** Text centred on the origin, on as many lines as make it largest within `box`, and no taller than `tallest`. */
export function letterBlock(text: string, box: Size, tallest: number, font?: FontFile): Lettering {
  const words = text.split(/\s+/).filter((word) => word !== '');
  const heightOf = ({ width, height }: Size): number => Math.min(tallest, box.width / width, box.height / height);
  let best = stack([text], font);
  for (let count = 2; count <= Math.min(MOST_LINES, words.length) && heightOf(best) < tallest; count++) {
    const wrapped = stack(wrap(words, count), font);
    if (heightOf(wrapped) > heightOf(best)) best = wrapped;
  }
  const height = heightOf(best);
  const lines = best.lines.map((line) => ({
    ...letter(line.text, { height, font }),
    y: (best.height / 2 - line.drop) * height,
  }));
  return {
    regions: lines.flatMap(({ regions, y }) => placeRegions(regions, 0, y)),
    lines: lines.flatMap(({ lines: strokes = [], y }) => strokes.map((stroke) => translate(stroke, 0, y))),
    width: best.width * height,
    height,
    missing: [...new Set(lines.flatMap((line) => line.missing))],
    ...(font && { borrowed: [...new Set(lines.flatMap((line) => line.borrowed ?? []))] }),
  };
}
