import { colourDistance } from '../../base/colour.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Material } from './material.ts';

/** Closer colours than this are mistaken for each other across a table. */
const LEAST_CONTRAST = 60;

const areClose = (one: string, other: string): boolean => colourDistance(one, other) < LEAST_CONTRAST;

/** Acrylic, or a sheet of the user's that is unlike any pale wood or board. */
export function isColoured({ substance, colour }: Material): boolean {
  return (
    substance === 'acrylic' || !CATALOGUE.some((bare) => bare.substance !== 'acrylic' && areClose(bare.colour, colour))
  );
}

/** Whether players would confuse pieces cut from these. */
export function looksAlike(one: Material, other: Material): boolean {
  return (!isColoured(one) && !isColoured(other)) || areClose(one.colour, other.colour);
}
