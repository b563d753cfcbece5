import {
  onBack,
  part,
  type FlatPart,
  type Mark,
  type Material,
  type PartOptions,
  type Shape,
} from '../../kit/index.ts';

export interface TileOptions extends PartOptions {
  /** As a player sees them who has turned the piece over from left to right. They are burnt in a second, pinned pass. */
  readonly back?: readonly Mark[];
}

/** A tile, token or counter, for `place`. Draw it centred on x = 0. */
export function tile(
  name: string,
  sheet: Material,
  shape: Shape,
  { marks = [], back = [], ...options }: TileOptions = {},
): FlatPart {
  return part(name, sheet, shape, { ...options, marks: [...marks, ...back.map((mark) => onBack(mark))] });
}
