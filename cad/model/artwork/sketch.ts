import type { Point, Polyline, Ring } from '../../base/geometry/types.ts';
import { InputError } from '../../base/input-error.ts';
import { LIMITS } from '../../base/limits.ts';
import type { ArtworkNote } from '../../base/params/types.ts';
import { quoted } from '../../base/text/suggest.ts';
import { note } from './drawing.ts';
import type { Pen } from './lines/pens.ts';

/** Curves are flattened to within this share of their own size. */
export const CURVE_TOLERANCE = 1e-4;

/** Rings and the rule that says which parts of them are inside. */
export interface Area {
  readonly rings: readonly Ring[];
  readonly rule: 'nonzero' | 'evenodd';
}

/** A line along which a laser would cut. It may be only a piece of an outline. */
export interface Stroke {
  readonly line: Polyline;
  /** How a message names it: `the path "arm" on line 12`. */
  readonly source: string;
  readonly pen: Pen;
}

/** Something visible in a file that has no outline. */
export interface Omission {
  readonly kind: 'text' | 'picture' | 'guide';
  /** `the text “Hello” (the text on line 3 of the file)`. */
  readonly what: string;
}

/** A drawing of thin lines, in the file's own units with y up. */
export interface Sketch {
  readonly strokes: readonly Stroke[];
  /** Lines that the file itself says are not to be cut. */
  readonly marked: readonly Polyline[];
  /** Areas to engrave. */
  readonly fills: readonly Area[];
  readonly omissions: readonly Omission[];
  /** A place and a length as the program that saved the file would show them. */
  readonly placeOf: (point: Point) => string;
  readonly lengthOf: (length: number) => string;
}

/** Besides those in `LIMITS`. Copies and the contents of blocks count each time that they are used. */
export const SKETCH_LIMITS = {
  elements: 20_000,
  loops: 2000,
  points: 10 * LIMITS.outlinePoints,
  fitPoints: 2000,
  pathCharacters: 1_000_000,
  /** The length of all its lines, in heights or widths of the drawing. */
  lineLength: 300,
} as const;

export function refuseIfMore(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  throw new InputError(
    `it has more than ${limit} ${things}, which is the limit. Keep only the figure, simplify it, and save it again.`,
  );
}

export function refuseIfDeeper(depth: number, things: string): void {
  if (depth <= LIMITS.artworkDepth) return;
  throw new InputError(
    `its ${things} are nested more than ${LIMITS.artworkDepth} deep, which is the limit. Ungroup them and save it again.`,
  );
}

export function liveText(text: string, source: string): Omission {
  return { kind: 'text', what: `the text ${quoted(text)} (${source})` };
}

export function linkedPicture(source: string): Omission {
  return { kind: 'picture', what: `a picture that is kept in another file (${source})` };
}

export function guideLine(source: string): Omission {
  return { kind: 'guide', what: `a dashed or construction line (${source})` };
}

const REMEDIES: Readonly<Record<Omission['kind'], string>> = {
  text: 'To use text, turn it into outlines: Object to Path in Inkscape, Create Outlines in Illustrator, or Explode Text in CAD.',
  picture: 'To use that picture, import its own file.',
  guide: 'To use such a line, make it solid, on an ordinary layer.',
};

export function omissionNotes(omissions: readonly Omission[]): ArtworkNote[] {
  return (['text', 'picture', 'guide'] as const).flatMap((kind) => {
    const [first, ...others] = omissions.filter((one) => one.kind === kind);
    const more = others.length > 0 ? `, and ${others.length} more` : '';
    return first ? [note(`Left out: ${first.what}${more}.`, REMEDIES[kind])] : [];
  });
}

export function nothingShown([omission]: readonly Omission[]): InputError {
  return new InputError(
    omission
      ? `it shows only ${omission.what}, which has no outline. ${REMEDIES[omission.kind]}`
      : 'it shows no shapes. Check that the figure is on a visible layer, with a fill or a stroke.',
  );
}
