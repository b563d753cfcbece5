import {
  engraveShape,
  lettering,
  letteringMark,
  offset,
  subtract,
  translate,
  type Card,
  type Mark,
  type Region,
  type Size,
} from '../../kit/index.ts';
import { currentFont } from '../../kit/marks.ts';
import { pictureRegions } from '../../model/artwork/marks.ts';
import { thickened } from '../../model/artwork/areas.ts';
import { measureLine, type Lettering } from '../../model/lettering/letter.ts';
import { layOutFaces, type PieceFace } from './faces.ts';
import { plaque } from './outlines.ts';

export interface LaidCards {
  /** For each face, to print. */
  readonly printed: Omit<Card, 'count'>[];
  /** The same, centred on the origin, to show. */
  readonly marks: Mark[][];
  readonly texts: Lettering[];
}

const INK = '#1d1a17';
/** Of Inter, as a share of its size; and from line to line, in capital heights. */
const [CAP_HEIGHT, LEADING] = [0.727, 1.7];
const [SMALLEST_TEXT, SHRINK] = [1, 0.92];

/** `width` is in capital heights. Nothing if a word is too long. */
function wrap(text: string, width: number, measure: (word: string) => number): string[] | undefined {
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    let used = Infinity;
    for (const word of paragraph.split(/\s+/).filter(Boolean)) {
      if (measure(word) > width) return undefined;
      const fits = used + measure(word) <= width;
      lines.push(fits ? `${lines.pop()} ${word}` : word);
      used = (fits ? used : 0) + measure(word) + 0.45;
    }
  }
  return lines;
}

/** The tallest lettering at which every text fits the box, and each text's lines. */
function fitTexts(texts: readonly string[], box: Size, tallest: number): { height: number; lines: string[][] } {
  const widths = new Map<string, number>();
  const measure = (word: string): number =>
    widths.get(word) ?? widths.set(word, measureLine(word, currentFont()).width).get(word)!;
  for (let height = tallest; ; height *= SHRINK) {
    const lines = texts.map((text) => wrap(text, box.width / height, measure));
    const fits = lines.every((some) => some && some.length * LEADING * height <= box.height);
    if (fits || height < SMALLEST_TEXT) return { height, lines: lines.map((some, at) => some ?? [texts[at]!]) };
  }
}

/** Cards within a border, each with its picture over its text, and any emblem in a corner. All get the same sizes. */
export function layOutCards(size: Size, faces: readonly PieceFace[]): LaidCards {
  const side = Math.min(size.width, size.height);
  const border = offset(plaque(size), -0.06 * side);
  const inner = {
    width: size.width - 0.24 * side,
    height: size.height - (faces.some((face) => face.emblem !== undefined) ? 0.48 : 0.24) * side,
  };
  const hasPictures = faces.some(({ picture }) => picture);
  const longest = faces.reduce((most, { text = '' }) => Math.max(most, text.length), 0);
  const share = longest === 0 ? 0 : hasPictures ? (longest > 40 ? 0.5 : 0.3) : 1;
  const tallest = (longest <= 3 ? 0.25 : longest <= 20 ? 0.09 : 0.055) * side;
  const { height, lines } = fitTexts(
    faces.map(({ text = '' }) => text),
    { ...inner, height: share * inner.height },
    tallest,
  );
  const corner = translate(
    plaque({ width: 0.14 * side, height: 0.14 * side }),
    0.16 * side - size.width / 2,
    size.height / 2 - 0.16 * side,
  );
  const emblems = layOutFaces(
    corner,
    faces.map(({ emblem }) => ({ emblem })),
    { margin: 0.1 },
  ).marks;
  const inked = (mark: Mark): readonly Region[] =>
    mark.operation === 'engrave' ? mark.regions : thickened(mark.lines, 0.06 * height);
  const frame = subtract(border, offset(border, -0.4));

  const laid = faces.map(({ picture }, index) => {
    const room = { width: inner.width, height: (0.97 - share) * inner.height };
    const drawn = picture ? translate(pictureRegions(picture, room), 0, (share * inner.height) / 2) : [];
    const middle = picture ? ((share - 1) * inner.height) / 2 : 0;
    const rows = lines[index]!.map((text, at, all) => {
      const y = middle + ((all.length - 1) / 2 - at) * LEADING * height;
      const set = lettering(text, { height });
      return { text, y, set, mark: translate(letteringMark(set), 0, y - height / 2) };
    });
    const art = [...frame, ...drawn, ...emblems[index]!.flatMap(inked)];
    // Inter is printed as text, which can be searched and is smaller. The user's own font is drawn.
    const [asText, asArt] = currentFont() ? [[], rows] : [rows, []];
    return {
      sets: rows.map(({ set }) => set),
      marks: [engraveShape(art), ...rows.map(({ mark }) => mark)],
      printed: {
        art: [
          {
            colour: INK,
            regions: translate([...art, ...asArt.flatMap(({ mark }) => inked(mark))], size.width / 2, size.height / 2),
          },
        ],
        texts: asText.map(({ text, y }) => ({
          text,
          at: [size.width / 2, size.height / 2 + y] as const,
          size: height / CAP_HEIGHT,
        })),
      },
    };
  });
  return {
    printed: laid.map(({ printed }) => printed),
    marks: laid.map(({ marks }) => marks),
    texts: laid.flatMap(({ sets }) => sets),
  };
}
