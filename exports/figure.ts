/** In a millimetre. */
export const STEPS = 10_000;
// Halves of sheet thicknesses land exactly on a rounding tie, where a last-digit difference between two JavaScript
// engines would decide the digit. The bias moves the tie to where no real figure lies.
const BIAS = 0.000_137;

/** A length as a whole number of its last decimal place. */
export function stepsOf(mm: number): number {
  return Math.round(mm * STEPS + BIAS);
}

/** Rounded to a tenth of a micron, the same way in every engine. It never prints with an exponent or as -0. */
export function figure(mm: number): number {
  return stepsOf(mm) / STEPS + 0;
}
