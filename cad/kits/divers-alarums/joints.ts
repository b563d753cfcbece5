import { pegJoint, type Fits, type Material, type PegJoint } from 'siegeworks/kit';

/** The user's fits, and the room that is left for a sheet that is thicker than was typed. */
export interface Joinery {
  readonly fits: Fits;
  readonly allowance: number;
}

export const atThickest = (sheet: Material, { allowance }: Joinery): Material => ({
  ...sheet,
  thickness: sheet.thickness + allowance,
});

/** A tab that its cut edges locate, with its thickness left loose. It is glued, unless its fit is a slip. */
export function tab(
  pegSheet: Material,
  slotSheet: Material,
  joinery: Joinery,
  size: { width: number; recess?: number; fit?: 'slip' },
): PegJoint {
  return pegJoint({ pegSheet: atThickest(pegSheet, joinery), slotSheet, fits: joinery.fits, fit: 'press', ...size });
}
