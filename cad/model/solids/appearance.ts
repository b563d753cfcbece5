import type { Material } from '../materials/material.ts';
import type { Part } from '../design/part.ts';
import { brightnessOf, mixColours } from '../../base/colour.ts';

/** How a finished part looks, as `#rrggbb` colours. */
export interface Appearance {
  readonly face: string;
  /** Of the cut edges. */
  readonly edge: string;
  readonly score: string;
  readonly engrave: string;
  readonly glossy: boolean;
}

const CHAR = '#2e1a0c';
const FROST = '#f7f1e8';
/** Marks on a face darker than this are shown light. */
const DARK = 0.42;

function marksOn(face: string, frosts: boolean): Pick<Appearance, 'score' | 'engrave'> {
  const ink = frosts || brightnessOf(face) < DARK ? FROST : CHAR;
  return { score: mixColours(face, ink, 0.82), engrave: mixColours(face, ink, 0.74) };
}

/** The laser chars the edges and marks of wood. It polishes the edges of acrylic, and frosts its marks. */
export function appearanceOf(part: Part, materials: ReadonlyMap<string, Material>): Appearance {
  if (part.kind === 'solid') {
    const edge = part.process === 'laminated' ? mixColours(part.colour, CHAR, 0.4) : part.colour;
    return { face: part.colour, edge, glossy: part.process === 'turned', ...marksOn(part.colour, false) };
  }
  const material = materials.get(part.material);
  const face = part.paint ?? material?.colour ?? '#b0b0b0';
  const glossy = material?.substance === 'acrylic' && part.paint === undefined;
  const edge = glossy || part.paint ? mixColours(face, '#000000', 0.25) : mixColours(face, CHAR, 0.58);
  return { face, edge, glossy, ...marksOn(face, glossy && brightnessOf(face) < 0.7) };
}
