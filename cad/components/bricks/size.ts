import { formatLength, formatNumber, bareLength } from '../../base/units/format.ts';

/** A brick lies with its length along x and its height along z. */
export interface BrickSize {
  readonly length: number;
  readonly width: number;
  readonly height: number;
}

export const STANDARD_SIZES = {
  classic: { length: 75, width: 25, height: 15 },
  mini: { length: 54, width: 18, height: 11 },
  giant: { length: 150, width: 50, height: 30 },
} as const satisfies Record<string, BrickSize>;

export const BRICKS_PER_LAYER = 3;

/** In kg/m³. */
const BEECH_DENSITY = 700;

export function volumeOf({ length, width, height }: BrickSize): number {
  return length * width * height;
}

/** Of `volume` mm³ at `density` kg/m³. */
export function gramsOf(volume: number, density: number): number {
  return (volume * density) / 1e6;
}

/** Of a beech brick, in grams. */
export function woodenMass(size: BrickSize): number {
  return gramsOf(volumeOf(size), BEECH_DENSITY);
}

export function formatBrickSize({ length, width, height }: BrickSize): string {
  return `${bareLength(length)} × ${bareLength(width)} × ${formatLength(height)}`;
}

export function formatGrams(grams: number): string {
  return `${formatNumber(grams, 1)} g`;
}
