// What the cannons' parts can bear, and the rubber stop that keeps the plunger's blow within it. In mm, N, mJ and MPa.
import { ballistics, error, warning, words, type KitOutput, type Material, type ParamRef } from 'siegeworks/kit';

/** docs/manual/cannon.md gives the source of each. `peeling` is shear between the layers of the sheet. */
const MDF = { crushing: 10, tension: 18, bending: 28, shear: 5, peeling: 2 };
const PLYWOOD = { crushing: 31, tension: 27.6, bending: 48.3, shear: 5.52, peeling: 2 };
const PUBLISHED: Partial<Record<Material['substance'], typeof MDF>> = { mdf: MDF, plywood: PLYWOOD, basswood: PLYWOOD };

/** No stress should pass this share of the strength. */
export const SAFE_SHARE = 1 / 3;

export const hasKnownStrength = ({ substance }: Material): boolean => substance in PUBLISHED;

/** One place where a cannon is loaded. `place` reads after "the". */
export type Stress = readonly [place: string, part: string, kind: keyof typeof MDF, stress: number];

/** A sheet with no published strength is taken for MDF, and gets a finding of its own. */
export function shareOfStrength([, , kind, stress]: Stress, { substance }: Material): number {
  return stress / (PUBLISHED[substance] ?? MDF)[kind];
}

/** The stop is a short length of silicone tube on the plunger's nose. An O-ring or a flat washer is far too stiff. */
export const TUBE = { bore: 6, outside: 10, shortest: 4, longest: 30, mostSqueeze: 0.35 };
export const TUBE_AREA = (Math.PI / 4) * (TUBE.outside ** 2 - TUBE.bore ** 2);
/** Of rubber of about 55 Shore A. */
const SHEAR_MODULUS = 0.9;

export const tubeMass = (length: number): number => 1.15e-3 * TUBE_AREA * length;

/** The tube as it takes up this energy, by the neo-Hookean law. `squeeze` is a share of its length. */
export function blowOnStop(energy: number, length: number): { force: number; squeeze: number } {
  const stored = (ratio: number): number => (SHEAR_MODULUS / 2) * (ratio ** 2 + 2 / ratio - 3) * TUBE_AREA * length;
  const ratio = ballistics.boundary((tried) => stored(tried) <= energy, 1, 0.05, 16);
  return { force: SHEAR_MODULUS * TUBE_AREA * (1 / ratio ** 2 - ratio), squeeze: 1 - ratio };
}

/** Across a tab, the greatest shear is half as much again as the mean. */
export const peakShear = (force: number, area: number): number => (1.5 * force) / area;

/** The shortest tube that keeps the blow within what tabs of this section, in all, may bear. */
export function shortestStop(energy: number, tabArea: number): number {
  for (let length = TUBE.shortest; length < TUBE.longest; length++) {
    const { force, squeeze } = blowOnStop(energy, length);
    if (squeeze <= TUBE.mostSqueeze && peakShear(force, tabArea) <= SAFE_SHARE * MDF.peeling) return length;
  }
  return TUBE.longest;
}

/** A table of the stresses, and a finding if the worst passes a third. Past the strength itself, a latch is refused. */
export function reviewStresses(
  stresses: readonly Stress[],
  sheet: Material,
  { isLatched, parameter }: { readonly isLatched: boolean; readonly parameter: ParamRef },
): KitOutput {
  const worst = stresses.reduce((a, b) => (shareOfStrength(b, sheet) > shareOfStrength(a, sheet) ? b : a));
  const share = shareOfStrength(worst, sheet);
  const table = {
    title: 'Stress in the cannon',
    columns: ['Place', 'Stress (MPa)', 'Share of the strength'],
    rows: stresses.map((one) => [
      words.capitalised(one[0]),
      words.number(one[3], 1),
      `${Math.round(100 * shareOfStrength(one, sheet))} %`,
    ]),
    note: `In ${sheet.name}, at full draw with no ball and no losses. Each should be within a third.`,
  };
  return [
    { tables: [table] },
    share > SAFE_SHARE &&
      (isLatched && share >= 1 ? error : warning)(
        `At full draw the stress in the ${worst[0]} is ${Math.ceil(100 * share)} % of what ${sheet.name} can bear. Over a third, it may wear or break.`,
        `Shorten the draw stop, or use a softer spring${sheet.substance === 'mdf' && worst[2] !== 'peeling' ? ' or plywood' : ''}.`,
        { part: worst[1], parameter },
      ),
  ];
}
