import type { Changes, Param, Values } from '../../base/params/types.ts';
import { choosesMaterial, materialOf, type Material } from '../../model/materials/material.ts';
import { acrylicsNamed } from '../../model/materials/names.ts';

/** How badly each difference counts against a stand-in. Twice or half the thickness counts about 2. */
const MISMATCH = { thickness: 3, substance: 0.5, colour: 0.3, teamColour: 3, sharedColour: 0.7, brittle: 2, card: 3 };

/** Such as `green`, by its name. */
export function acrylicColour({ substance, name }: Material): string | undefined {
  return substance === 'acrylic' ? acrylicsNamed(name)[0]?.replace('acrylic-', '') : undefined;
}

/**
 * For every parameter that chooses a material, the nearest of those at hand. A piece in one of the `teamColours` is
 * better painted than cut from acrylic of another colour.
 */
export function substitute(
  params: readonly Param[],
  values: Values,
  atHand: readonly Material[],
  teamColours: readonly unknown[],
): Changes {
  const choosers = params.filter((param): param is Param<string> => choosesMaterial(param.control));
  const wanted = [...new Set(choosers.map((param) => values.get(param)))].map((id) => materialOf(values, id));
  const standIns = new Map(
    atHand.flatMap((sheet) => (wanted.some(({ id }) => id === sheet.id) ? [[sheet.id, sheet]] : [])),
  );
  for (const sheet of wanted.filter(({ id }) => !standIns.has(id))) {
    const colour = acrylicColour(sheet);
    const sharesColour = (other: Material): boolean =>
      sheet.substance === 'acrylic' &&
      wanted.some(({ id, substance }) => substance === 'acrylic' && standIns.get(id) === other);
    const isOffColour = (other: Material): boolean =>
      colour !== undefined && other.substance === 'acrylic' && acrylicColour(other) !== colour;
    const mismatch = (other: Material): number =>
      MISMATCH.thickness * Math.abs(Math.log(other.thickness / sheet.thickness)) +
      (other.substance === sheet.substance ? 0 : MISMATCH.substance) +
      (isOffColour(other) ? MISMATCH[teamColours.includes(colour) ? 'teamColour' : 'colour'] : 0) +
      (sharesColour(other) ? MISMATCH.sharedColour : 0) +
      (other.brittle && !sheet.brittle ? MISMATCH.brittle : 0) +
      (other.substance === 'card' ? MISMATCH.card : 0);
    const best = atHand.reduce((a, b) => (mismatch(b) < mismatch(a) ? b : a));
    standIns.set(sheet.id, best);
  }
  const choices = choosers.map((param) => [param.key, standIns.get(values.get(param))!.id] as const);
  return Object.fromEntries(choices);
}
