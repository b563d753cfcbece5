import type { Get } from '../../../kit/settings.ts';
import type { LengthUnit } from '../../../base/units/units.ts';
import type { Span } from '../../../ballistics/solve.ts';
import { formatDegrees } from '../cannon/drive/describe.ts';
import { formatLength, formatNumber, formatQuantity } from '../../../base/units/format.ts';
import { springOf } from '../cannon/drive/spring.ts';
import { springParams, springType } from '../cannon/drive/params.ts';

/** One step of a calculation: a number, and what it is. */
export interface Term {
  readonly value: string;
  readonly meaning: string;
}

export function formatRate(rate: number): string {
  return `${formatQuantity(rate, 'stiffness', 'lb/in', 2)} (${formatQuantity(rate, 'stiffness', 'N/mm', 3)})`;
}

/** The rate for one coil and the coils that divide it. Undefined for a spring whose rate was typed in. */
export function rateWorking(get: Get): { readonly perCoil: Term; readonly coils: Term } | undefined {
  const source = get(springParams.definedBy);
  if (source === 'rate') return undefined;
  const { rate, coils } = springOf(get);
  const isListed =
    get.isSet(springParams.constant) ||
    (get(springType) === 'documented' &&
      !get.isSet(springParams.wireDiameter) &&
      !get.isSet(springParams.outsideDiameter));
  return {
    perCoil: {
      value: formatQuantity(rate * coils, 'stiffness', 'lb/in', 2),
      meaning: source === 'constant' && isListed ? 'listed for one coil' : 'for one coil of this wire',
    },
    coils: { value: formatNumber(coils), meaning: 'coils' },
  };
}

/** To the mm or the tenth of an inch, which is all that a range is good for. */
export function formatRange(mm: number, units: LengthUnit): string {
  return formatQuantity(mm, 'length', units, units === 'in' ? 1 : 0);
}

export function formatEnergy(joules: number): string {
  return `${Number(joules.toPrecision(2))} J`;
}

/** Never rounds a risk to nothing, nor a chance to a certainty. */
export function formatChance(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1 %';
  return chance > 0.99 ? '>99 %' : `${Math.round(chance * 100)} %`;
}

/** Draws are always in mm, as on the gauges. */
export function formatDrawSpan([from, to]: Span): string {
  return `${formatNumber(from, 2)} to ${formatLength(to)}`;
}

export function formatElevationSpan([from, to]: Span): string {
  return `${formatDegrees(from)} to ${formatDegrees(to)}`;
}
