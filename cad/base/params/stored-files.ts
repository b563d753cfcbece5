import * as z from 'zod/mini';
import type { Polyline, Region } from '../geometry/types.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import type { Artwork, Control, FontFile } from './types.ts';

/** Whether the value is read from a file, and kept in the project. */
export function holdsFile({ kind }: Control): boolean {
  return kind === 'artwork' || kind === 'font';
}

const coordinate = z.number().check(z.gt(-1e4), z.lt(1e4));
const points = (fewest: number) => z.array(z.tuple([coordinate, coordinate])).check(z.minLength(fewest));
const region = z.object({ outline: points(3), holes: z.array(points(3)) });

const storedArtwork = z.object({
  fileName: z.string(),
  ...region.shape,
  engraved: z.optional(z.array(region)),
  scored: z.optional(z.array(points(2))),
  ink: z.optional(z.array(region)),
  notes: z.optional(
    z.array(z.object({ severity: z.enum(['note', 'warning']), message: z.string(), remedy: z.string() })),
  ),
});

const storedFont = z.object({ fileName: z.string(), packed: z.string() });

export function pointsIn(regions: readonly Region[], lines: readonly Polyline[] = []): number {
  const all = [...regions.flatMap(({ outline, holes }) => [outline, ...holes]), ...lines];
  return all.reduce((count, line) => count + line.length, 0);
}

function refuseIfOver(points: number, limit: number): void {
  if (points > limit)
    throw new InputError(`The artwork has ${points} points, over the limit of ${limit}. Simplify it.`);
}

/** A table's pictures are checked again at every edit of a cell. */
const checked = new WeakSet<object>();

export function checkArtwork(value: unknown): Artwork {
  if (checked.has(value as object)) return value as Artwork;
  const { data: artwork } = storedArtwork.safeParse(value);
  if (!artwork) throw new InputError('The stored artwork is damaged. Set it to null, and import the drawing again.');
  const { engraved = [], ink = [], scored } = artwork;
  refuseIfOver(pointsIn([artwork]), LIMITS.outlinePoints);
  refuseIfOver(pointsIn([...engraved, ...ink], scored), LIMITS.detailPoints);
  checked.add(artwork);
  return artwork;
}

export function checkFontFile(value: unknown): FontFile {
  const { data: font } = storedFont.safeParse(value);
  if (!font) throw new InputError('The stored font is damaged. Set it to null, and choose the font file again.');
  return font;
}
