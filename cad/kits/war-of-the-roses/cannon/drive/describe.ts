import type { CannonGeometry } from '../../../../ballistics/setup.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatLength, formatNumber, formatQuantity } from '../../../../base/units/format.ts';
import type { LengthUnit } from '../../../../base/units/units.ts';
import type { Span } from '../../../../ballistics/solve.ts';
import { springConstant, springDiameter, springSource, springWire } from './spring-params.ts';
import { springType } from './spring-types.ts';
import { springOf } from './spring.ts';

/** One step of a calculation: a number, and what it is. */
export interface Term {
  readonly value: string;
  readonly meaning: string;
}

export function formatRate(rate: number): string {
  return `${formatQuantity(rate, 'stiffness', 'lb/in', 2)} (${formatQuantity(rate, 'stiffness', 'N/mm', 3)})`;
}

/** The rate for one coil and the coils that divide it. Undefined for a spring whose rate was typed in. */
export function rateWorking(values: Values): { readonly perCoil: Term; readonly coils: Term } | undefined {
  const source = values.get(springSource);
  if (source === 'rate') return undefined;
  const { rate, coils } = springOf(values);
  const isListed =
    values.isSet(springConstant) ||
    (values.get(springType) === 'documented' && !values.isSet(springWire) && !values.isSet(springDiameter));
  return {
    perCoil: {
      value: formatQuantity(rate * coils, 'stiffness', 'lb/in', 2),
      meaning: source === 'constant' && isListed ? 'listed for one coil' : 'for one coil of this wire',
    },
    coils: { value: formatNumber(coils), meaning: 'coils' },
  };
}

export function formatDegrees(degrees: number): string {
  return `${formatNumber(degrees, 1)}°`;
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

/** Counted from the shortest draw. Undefined on a cannon with gauges, or between two notches. */
export function notchOf({ drawnBy, draws }: CannonGeometry, draw: number): number | undefined {
  const index = draws.findIndex((held) => Math.abs(held - draw) < 0.005);
  return drawnBy === 'notch' && index >= 0 ? index + 1 : undefined;
}

/** As it is marked on the cannon: "Notch 2", or "5.5 mm". */
export function formatDraw(geometry: CannonGeometry, draw: number): string {
  const notch = notchOf(geometry, draw);
  return notch === undefined ? formatLength(draw) : `Notch ${notch}`;
}

/** Draws are always in mm, as on the gauges. */
export function formatDrawSpan([from, to]: Span): string {
  return `${formatNumber(from, 2)} to ${formatLength(to)}`;
}

export function formatElevationSpan([from, to]: Span): string {
  return `${formatDegrees(from)} to ${formatDegrees(to)}`;
}
