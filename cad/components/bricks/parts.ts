import type { Point, Size } from '../../base/geometry/types.ts';
import { capitalised } from '../../base/text/words.ts';
import type { Dimension, Part } from '../../model/design/part.ts';
import type { Param, Values } from '../../base/params/types.ts';
import { brickParams } from './params.ts';
import type { BrickSet, Grade, Legend } from './types.ts';

/** What tells one part of a set from the others. */
export interface Variant {
  readonly piece?: string;
  readonly legend?: Legend | undefined;
  /** Left out of the name where a number already tells the part apart. */
  readonly grade?: Grade;
}

export interface Naming {
  readonly name: string;
  readonly label: string;
}

/** In a part's name, and in its label. */
function wordsFor(legend: Legend): [string, string] {
  if (legend.kind === 'number') return [String(legend.number), String(legend.number)];
  return legend.kind === 'logo' ? ['logo', 'with the logo'] : [`text-${legend.line}`, `“${legend.text}”`];
}

function namingOf(set: BrickSet, { piece = '', legend, grade }: Variant): Naming {
  const letter = legend?.kind === 'number' ? '' : (grade?.letter ?? '');
  const [key, shown] = legend ? wordsFor(legend) : [];
  const label = [set.name, 'brick', piece, shown, letter.toUpperCase()].filter(Boolean).join(' ');
  return {
    name: ['brick', set.id, piece, key, letter].filter(Boolean).join('-'),
    label: capitalised(label),
  };
}

export interface PartShelf {
  /** The name of the part, which is drawn only the first time that it is asked for. */
  take(variant: Variant, draw: (naming: Naming) => Part): string;
  parts(): Part[];
}

/** Lets identical pieces share one part. */
export function partShelf(set: BrickSet): PartShelf {
  const byPiece = new Map<string | undefined, Map<string, Part>>();
  return {
    take(variant, draw) {
      const naming = namingOf(set, variant);
      const drawn = byPiece.get(variant.piece) ?? new Map<string, Part>();
      if (!drawn.has(naming.name)) byPiece.set(variant.piece, drawn.set(naming.name, draw(naming)));
      return naming.name;
    },
    parts: () => [...byPiece.values()].flatMap((drawn) => [...drawn.values()]),
  };
}

export function paintOf({ colour }: BrickSet): { paint?: string } {
  return colour === undefined ? {} : { paint: colour };
}

type Axis = 'length' | 'width' | 'height';

/** The key that changes one of a brick's sizes. */
export function sizeKey(values: Values, axis: Axis): string {
  const custom: Param = brickParams[axis];
  return custom.applies?.(values) ? custom.key : brickParams.size.key;
}

/** The two sizes of a face that is centred on the origin. */
export function faceDimensions(
  values: Values,
  { width, height }: Size,
  [across, up]: readonly [Axis, Axis],
): Dimension[] {
  const corner: Point = [width / 2, -height / 2];
  const offset = -Math.max(width, height) / 10;
  const dimension = (from: Point, to: Point, axis: Axis): Dimension => ({
    from,
    to,
    offset,
    label: capitalised(axis),
    parameter: sizeKey(values, axis),
  });
  return [dimension([-width / 2, -height / 2], corner, across), dimension(corner, [width / 2, height / 2], up)];
}
