import type { LengthUnit } from '../../../base/units/units.ts';
import type { Span } from '../../../ballistics/solve.ts';
import { formatDegrees } from '../cannon/drive/describe.ts';
import { formatLength, formatNumber, formatQuantity } from '../../../base/units/format.ts';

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
