import { subtract } from '../../base/geometry/clip.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import type { Point, Size, Vector } from '../../base/geometry/types.ts';
import type { Design } from '../../model/design/design.ts';
import type { Mark } from '../../model/design/part.ts';
import type { Fits } from '../../model/joints/fit.ts';
import type { Material } from '../../model/materials/material.ts';
import { slab, upright } from '../../model/panels/places.ts';
import type { Panel, PanelDetails, Place } from '../../model/panels/types.ts';
import type { Compartment, Plan } from './plan.ts';

export interface Materials {
  readonly sheet: Material;
  readonly fits: Fits;
  /** The keys of the parameters that shape the box. */
  readonly parameters: readonly string[];
}

export interface Measures {
  /** Of the box without its lid. It stands at the origin. */
  readonly outside: Vector;
  /** The near left corner of the room inside. */
  readonly corner: Vector;
  /** The largest panels, for telling whether they can be cut. */
  readonly largest: readonly Size[];
  /** With the lid on. */
  readonly overall: Vector;
}

export interface Shell {
  readonly body: Design;
  /** Shut. */
  readonly lid: Design;
}

/** One way to make a box round a given inside. */
export interface Style {
  measures(inside: Vector, materials: Materials): Measures;
  /** `marksFor` gives the title and picture, centred on the origin, for the room that the lid has. */
  build(plan: Plan, compartments: Compartment[][], materials: Materials, marksFor: (room: Size) => Mark[]): Shell;
  /** How to shut it, as a sentence. */
  readonly closing: string;
}

/** Parts that are glued between two others are this much short, so that they drop in. */
export const GLUE_GAP = 0.1;

export function boxPanel(
  name: string,
  place: Place,
  { sheet, parameters }: Materials,
  details: PanelDetails = {},
): Panel {
  return slab(name, sheet, place, { parameters, ...details });
}

/**
 * Long dividers are pegged into the floor and both ends. Short ones are pegged into the floor only, since two that
 * met a long one from either side could want the same slot. `clear` is room to keep free, as seen along the box.
 */
export function dividersOf(
  { depth }: Plan,
  rows: readonly (readonly Compartment[])[],
  { outside, corner }: Measures,
  materials: Materials,
  clear: readonly (readonly Point[])[] = [],
): Panel[] {
  const { thickness } = materials.sheet;
  const top = corner[2] + depth;
  const long = rows.slice(1).map(([first]) => {
    const y = corner[1] + first!.y - thickness / 2;
    return boxPanel('long-divider', upright([0, y], [outside[0], y], top), materials);
  });
  const short = rows.flatMap((row, at) =>
    row.slice(1).map(({ x, y, width }) => {
      const from = (at === 0 ? thickness : corner[1] + y) + GLUE_GAP;
      const to = (at === rows.length - 1 ? outside[1] - thickness : corner[1] + y + width) - GLUE_GAP;
      const [shape] = subtract(
        [regionOf(rectangle(from, 0, to - from, top))],
        clear.map((ring) => regionOf(ring)),
      );
      const line = corner[0] + x - thickness / 2;
      const outline = shape!.outline.map(([along, z]): Point => [along - from, z]);
      return boxPanel('short-divider', upright([line, from], [line, to], outline), materials);
    }),
  );
  return [...long, ...short];
}
