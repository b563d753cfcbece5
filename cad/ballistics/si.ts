import { tidy } from '../base/units/units.ts';

/** Millimetres in a metre, and grams in a kilogram. Settings and the board are in mm; stroke and flight are in SI. */
export const MILLI = 1000;
export const GRAVITY = 9.80665;
export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Metres from mm, or kg from g, without the noise that division leaves in the last digits. */
export function toSI(thousandths: number): number {
  return tidy(thousandths / MILLI);
}
