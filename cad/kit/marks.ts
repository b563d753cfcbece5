import type { Point, Polyline, Ring, Size } from '../base/geometry/types.ts';
import { InputError } from '../base/input-error.ts';
import type { Artwork, FontFile } from '../base/params/types.ts';
import { quoted } from '../base/text/suggest.ts';
import { detailMarks, pictureRegions } from '../model/artwork/marks.ts';
import { engrave, score } from '../model/design/build.ts';
import type { Mark } from '../model/design/part.ts';
import { letterBlock } from '../model/lettering/block.ts';
import { letter, letteringMark, type Lettering } from '../model/lettering/letter.ts';
import { strokeText } from '../model/lettering/stroke-text.ts';
import type { TextStyle } from '../model/lettering/types.ts';
import { regionsOfShape, type Shape } from '../model/panels/shape.ts';
import { transform, translate } from './geometry.ts';
import { refuseUnknown } from './names.ts';

export interface TextOptions extends Omit<TextStyle, 'font'> {
  /** The middle of the text, or of the end that it is aligned by: [0, 0] unless you say. */
  readonly at?: Point;
}

let font: FontFile | undefined;

export const currentFont = (): FontFile | undefined => font;

/** Lettering follows the user's own font, without every kit having to pass it on. */
export function withFont<T>(chosen: FontFile | undefined, build: () => T): T {
  const before = font;
  font = chosen;
  try {
    return build();
  } finally {
    font = before;
  }
}

/**
 * Text as areas to engrave, with its size and any letters that the font lacks, for `checkLettering`. It stands on
 * y = 0. With a `box` it is centred on the origin instead, on as many lines as make it largest, up to `height`.
 * `builtIn` keeps it out of the user's own font, as numbers that must be read at a glance should be.
 */
export function lettering(
  words: string,
  { box, builtIn, ...style }: Omit<TextStyle, 'font'> & { readonly box?: Size; readonly builtIn?: boolean },
): Lettering {
  const chosen = builtIn ? undefined : font;
  return box ? letterBlock(words, box, style.height, chosen) : letter(words, { ...style, font: chosen });
}

function styleIn(options: TextOptions): [style: TextStyle, at: Point] {
  refuseUnknown(options, ['height', 'at', 'maxWidth', 'align'], 'The text’s options');
  const { at = [0, 0], ...style } = options;
  if (!(style.height > 0)) throw new InputError("Text needs its height in mm, like engraveText('Hi', { height: 8 }).");
  return [style, at];
}

function refuseMissing(words: string, missing: readonly string[], otherwise: string): void {
  if (missing.length === 0) return;
  throw new InputError(
    `The font has no ${missing.map(quoted).join(' or ')}. Spell ${quoted(words)} another way, or ${otherwise}.`,
  );
}

/** One line of lettering, filled in by the laser, or scored if the font is of single lines. */
export function engraveText(words: string, options: TextOptions): Mark {
  const [style, [x, y]] = styleIn(options);
  const set = lettering(String(words), style);
  refuseMissing(words, set.missing, 'choose a font under Lettering');
  return translate(letteringMark(set), x, y - set.height / 2);
}

/** One line of plain capitals in single strokes, far quicker than engraving: for numbers and labels. */
export function scoreText(words: string, options: TextOptions): Mark {
  const [style, [x, y]] = styleIn(options);
  const { lines, height, missing } = strokeText(String(words), style);
  refuseMissing(words, missing, 'use engraveText');
  return score(translate(lines, x, y - height / 2));
}

/** An area that the laser fills in. */
export function engraveShape(shape: Shape, holes: readonly Ring[] = []): Mark {
  const regions = regionsOfShape(shape);
  return engrave(holes.length === 0 ? regions : regions.map((one) => ({ ...one, holes: [...one.holes, ...holes] })));
}

/** Thin lines, far quicker than engraving. To close one, end it on its first point. */
export function scoreLines(lines: readonly Polyline[]): Mark {
  return score(lines);
}

/** The user's picture, as large as fits in `box`, and centred on `at`. */
export function engravePicture(picture: Artwork, box: Size, [x, y]: Point = [0, 0]): Mark {
  return engrave(translate(pictureRegions(picture, box), x, y));
}

/** The detail inside the user's artwork, at the size of its outline: move it as you move that. */
export function artworkDetail(artwork: Artwork): Mark[] {
  return detailMarks(artwork, (point) => point);
}

/** Puts a mark on the part's back. It reads as you drew it once the part is turned over about the line at this `x`. */
export function onBack(mark: Mark, x = 0): Mark {
  return { ...transform(mark, (point) => [2 * x - point[0], point[1]]), face: 'back' };
}
