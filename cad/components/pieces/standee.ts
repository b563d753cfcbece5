import {
  combine,
  lying,
  part,
  pegJoint,
  place,
  standing,
  type Design,
  type Fits,
  type Material,
  type PartOptions,
  type Polyline,
  type Ring,
} from '../../kit/index.ts';
import { tile, type TileOptions } from './tile.ts';

export interface StandeeOptions extends Omit<TileOptions, 'holes'> {
  readonly fits: Fits;
  /** A press fit, unless you say. */
  readonly fit?: 'press' | 'slip';
  readonly holes?: readonly Ring[];
  readonly pegWidth: number;
  /** How far the peg stops short of the table, so that the base sits flat. */
  readonly recess?: number;
  readonly base: PartOptions & { readonly name: string; readonly outline: Ring };
}

/**
 * A figure pressed into a base, standing on the origin. Draw the figure on y = 0, from its right foot, over its
 * head, to its left foot.
 */
export function standee(name: string, sheet: Material, figure: Polyline, options: StandeeOptions): Design {
  const { fits, fit = 'press', holes = [], pegWidth: width, recess = 0.2, base, ...drawing } = options;
  const { name: baseName, outline, ...baseDrawing } = base;
  const sample = { fit, pegSheet: sheet, slotSheet: sheet, width } as const;
  const joint = pegJoint({ ...sample, fits, recess });
  const upright = tile(name, sheet, { outline: [...figure, ...joint.peg], holes }, drawing);
  const foot = part(baseName, sheet, { outline, holes: [joint.slot] }, baseDrawing);
  const height = Math.max(...figure.map(([, y]) => y));
  return {
    ...combine(
      place(foot, lying([0, 0, 0]), { explode: [0, 0, 0] }),
      place(upright, standing([0, 0, sheet.thickness], sheet.thickness), { explode: [0, 0, 0.3 * height] }),
    ),
    parts: [upright, foot],
    joints: [{ ...sample, joint: 'peg', label: 'Figure in its stand' }],
  };
}
