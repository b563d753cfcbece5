import { dimension, materialKey, part, words } from '../../kit/index.ts';
import type { Dimension, Get, Mark, Part, Point, Shape, Size } from '../../kit/index.ts';
import type { BrickSet, BrickSize, Grade, Legend } from './brick.ts';
import { sizeParam } from './params.ts';

/** What tells one part of a set from the others. */
export interface Variant {
  /** In words: "top strip 2". */
  readonly piece?: string;
  readonly legend?: Legend | undefined;
  /** Left out of the name where a number already tells the part apart. */
  readonly grade?: Grade;
}

/** A face of a brick, centred on the origin, and the two of the brick's sizes that it shows. */
export interface Face extends Size {
  readonly axes: readonly [keyof BrickSize, keyof BrickSize];
}

export const planOf = ({ length, width }: BrickSize): Face => ({
  width: length,
  height: width,
  axes: ['length', 'width'],
});

/** In a part's name, and in its label. */
function spell(legend: Legend): [string, string] {
  if (legend.kind === 'number') return [String(legend.number), String(legend.number)];
  return legend.kind === 'logo' ? ['logo', 'with the logo'] : [`text-${legend.line}`, `“${legend.text}”`];
}

export function faceDimensions(get: Get, { width, height, axes }: Face): Dimension[] {
  const corners: Point[] = [
    [-width / 2, -height / 2],
    [width / 2, -height / 2],
    [width / 2, height / 2],
  ];
  const offset = -Math.max(width, height) / 10;
  return axes.map((axis, at) =>
    dimension(words.capitalised(axis), corners[at]!, corners[at + 1]!, offset, sizeParam(get, axis)),
  );
}

/** A set's parts. Like pieces share one, which is drawn only the first time that its name is asked for. */
export class Shelf {
  readonly #get: Get;
  readonly #set: BrickSet;
  readonly #byPiece = new Map<string, Map<string, Part>>();

  constructor(get: Get, set: BrickSet) {
    this.#get = get;
    this.#set = set;
  }

  take({ piece = '', legend, grade }: Variant, draw: (name: string, label: string) => Part): string {
    const letter = legend?.kind === 'number' ? '' : (grade?.letter ?? '');
    const [key, shown] = legend ? spell(legend) : [];
    const name = ['brick', this.#set.id, piece.replaceAll(' ', '-'), key, letter].filter(Boolean).join('-');
    const drawn = this.#byPiece.get(piece) ?? new Map<string, Part>();
    if (!drawn.has(name)) {
      const label = [this.#set.name, 'brick', piece, shown, letter.toUpperCase()].filter(Boolean).join(' ');
      this.#byPiece.set(piece, drawn.set(name, draw(name, words.capitalised(label))));
    }
    return name;
  }

  /** A part that is cut from the set's sheet. */
  cut(variant: Variant, face: Face, shape: Shape, marks: () => readonly Mark[]): string {
    const { sheet, sheetParameter, colour } = this.#set;
    return this.take(variant, (name, label) =>
      part(name, sheet, shape, {
        label,
        marks: marks(),
        dimensions: faceDimensions(this.#get, face),
        parameters: [sizeParam(this.#get, face.axes[1]), sheetParameter, materialKey(sheet, 'thickness')],
        ...(colour && { paint: colour }),
      }),
    );
  }

  get parts(): Part[] {
    return [...this.#byPiece.values()].flatMap((drawn) => [...drawn.values()]);
  }
}
