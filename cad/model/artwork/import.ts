import { InputError, isInputError } from '../../base/input-error.ts';
import { LIMITS, refuseIfLarger } from '../../base/limits.ts';
import { checkArtwork } from '../../base/params/stored-files.ts';
import type { Artwork } from '../../base/params/types.ts';
import { decodeText } from '../../base/text/decode.ts';
import { NO_CHOICES, warning, type ArtworkChoices, type Drawing, type DrawingView } from './drawing.ts';
import { readDxf } from './dxf/read.ts';
import { lineDrawing, type Reading } from './lines/drawing.ts';
import { pictureOf, pieceOf } from './piece/piece.ts';
import type { LoadResvg } from './pixels/resvg.ts';
import { bordered } from './piece/border.ts';

export type { LoadResvg };

export interface ImportOptions extends Partial<ArtworkChoices> {
  /** For a logo or a lid: a picture to engrave, rather than a piece to cut out. */
  readonly markedOnly?: boolean;
}

export interface ArtworkPreview {
  readonly artwork: Artwork;
  readonly view: DrawingView;
  /** How many separate shapes there are to choose from. */
  readonly shapes: number;
  readonly isScattered?: boolean | undefined;
}

const BITMAP = /^(\x89PNG|\xff\xd8\xff)/;

/** What people offer by mistake, by how the file begins. */
const OTHER_FORMATS: readonly (readonly [start: RegExp, message: string])[] = [
  [/^(GIF8|BM|RIFF|II\*|MM.\*|....ftyp)/s, 'it is a kind of bitmap that is not read. Save it as PNG or JPEG.'],
  [/^(%PDF|%!PS|\xc5\xd0\xd3\xc6)/, 'it is a PDF, EPS or Illustrator file. Open it, and save or export it as SVG.'],
  [/^AC10\d\d/, 'it is a DWG file. Open it in a CAD program and save it as DXF.'],
  [/^AutoCAD Binary DXF/, 'it is a binary DXF. Save it again as an ASCII DXF.'],
  [/^(PK|.\x8b)/s, 'it is compressed. Unpack it, or save it as a plain SVG.'],
];

/** By its contents, since names mislead. */
async function drawingOf(bytes: Uint8Array, reading: Reading, loadResvg: LoadResvg): Promise<Drawing> {
  const start = String.fromCharCode(...bytes.subarray(0, 24));
  if (BITMAP.test(start)) return (await import('./pixels/bitmap.ts')).readBitmap(bytes, reading.invert, loadResvg);
  const other = OTHER_FORMATS.find(([pattern]) => pattern.test(start));
  if (other) throw new InputError(other[1]);
  const text = decodeText(bytes).replaceAll(/\r\n?/g, '\n');
  const first = text.trimStart();
  if (first === '') throw new InputError('it is empty. Save it again.');
  if (first.startsWith('<')) return (await import('./svg/read.ts')).readSvg(text, reading, loadResvg);
  if (/^(0+|999)[ \t]*\n/.test(first)) return lineDrawing(readDxf(text), reading);
  throw new InputError('it is not an SVG, DXF, PNG or JPEG file. Save the picture in one of those formats.');
}

/** As `importArtwork`, with what a preview shows beside the result. */
export async function previewArtwork(
  bytes: Uint8Array,
  fileName: string,
  loadResvg: LoadResvg,
  { markedOnly = false, ...chosen }: ImportOptions = {},
): Promise<ArtworkPreview> {
  refuseIfLarger(`The artwork ${fileName}`, bytes.length, LIMITS.artworkBytes);
  const choices = { ...NO_CHOICES, ...chosen };
  try {
    const drawing = await drawingOf(
      bytes,
      { invert: choices.invert, markedOnly, cutsAll: choices.detail === 'holes' },
      loadResvg,
    );
    const { artwork, ...found } = (markedOnly ? pictureOf : pieceOf)(drawing, choices);
    return { artwork: { fileName, ...artwork }, view: drawing.view, ...found };
  } catch (error) {
    throw isInputError(error) ? new InputError(`${fileName} cannot be used: ${error.message}`) : error;
  }
}

/** For a table, whose rows may engrave a picture or cut it out. Its notes are those of the cutting out. */
export async function importTablePicture(bytes: Uint8Array, fileName: string, loadResvg: LoadResvg): Promise<Artwork> {
  const marked = await importArtwork(bytes, fileName, loadResvg, { markedOnly: true });
  try {
    const { artwork, isScattered } = await previewArtwork(bytes, fileName, loadResvg);
    return checkArtwork({ ...marked, ...(isScattered ? bordered(marked.ink!) : artwork) });
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { ...marked, notes: [warning('It has no outline to cut along, so its rectangle is used.', error.message)] };
  }
}

/**
 * Makes a piece from an SVG, DXF, PNG or JPEG file. Nothing in the file is run, and nothing that it names is fetched.
 * Throws an `InputError` that says what is wrong and where.
 */
export async function importArtwork(
  bytes: Uint8Array,
  fileName: string,
  loadResvg: LoadResvg,
  options?: ImportOptions,
): Promise<Artwork> {
  return (await previewArtwork(bytes, fileName, loadResvg, options)).artwork;
}
