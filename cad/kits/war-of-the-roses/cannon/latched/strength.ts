import type { Material } from '../../../../model/materials/material.ts';

/** In MPa. docs/manual/cannon.md gives their sources. */
export interface Strength {
  readonly crushing: number;
  readonly tension: number;
  readonly bending: number;
  readonly shear: number;
}

const MDF = { crushing: 10, tension: 18, bending: 28, shear: 5, modulus: 4000 };
const PLYWOOD = { crushing: 31, tension: 27.6, bending: 48.3, shear: 5.52, modulus: 10_300 };
const PUBLISHED: Partial<Record<Material['substance'], typeof MDF>> = { mdf: MDF, plywood: PLYWOOD, basswood: PLYWOOD };

/** No stress should pass this share of the strength. */
export const SAFE_SHARE = 1 / 3;
/** A load that comes on all at once gives twice the stress of one that is eased on. */
export const SUDDEN = 2;

/** In N: a firm pull on the grip once the plunger can go no further. */
export const HAND_PULL = 25;

export function hasKnownStrength({ substance }: Material): boolean {
  return substance in PUBLISHED;
}

/** A sheet with no published strength is drawn as if it were MDF, and is refused. */
export function strengthOf({ substance }: Material): Strength & { readonly modulus: number } {
  return PUBLISHED[substance] ?? MDF;
}

export function allowedIn(sheet: Material): Strength {
  const { crushing, tension, bending, shear } = strengthOf(sheet);
  return {
    crushing: SAFE_SHARE * crushing,
    tension: SAFE_SHARE * tension,
    bending: SAFE_SHARE * bending,
    shear: SAFE_SHARE * shear,
  };
}
