const STEPS_PER_MM = 10_000;
// Halves of sheet thicknesses land exactly on a rounding tie, where a last-digit difference between two JavaScript
// engines would decide the digit. The bias moves the tie to where no real length lies.
const BIAS = 0.000_137;

const stepsIn = (mm: number): number => Math.round(mm * STEPS_PER_MM + BIAS);

/** To a tenth of a micron, the same way in every engine. It never prints with an exponent or as -0. */
export function rounded(mm: number): number {
  return stepsIn(mm) / STEPS_PER_MM + 0;
}

/** The digits after the point of each number of steps, without the zeros at their end. */
const fractions: string[] = [];

/** The same as writing `rounded(mm)`, in about half the time. An export is mostly such numbers. */
export function decimal(mm: number): string {
  const steps = stepsIn(mm);
  const size = Math.abs(steps);
  const rest = size % STEPS_PER_MM;
  const fraction = (fractions[rest] ??= String(rest / STEPS_PER_MM).slice(1));
  return `${steps < 0 ? '-' : ''}${(size - rest) / STEPS_PER_MM}${fraction}`;
}
