/** A spring between flat seats stays straight at any draw while its free length is under this many mean diameters. */
export const STABLE_SLENDERNESS = 2.63 / 0.5;

/** A compression spring as it is fitted, in mm and N/mm. */
export interface Coil {
  readonly rate: number;
  readonly preload: number;
  readonly wire: number;
  readonly meanDiameter: number;
}

/** G d⁴ / (8 D³): the rate of one coil, in any consistent units. */
export function coilRate(modulus: number, wire: number, outsideDiameter: number): number {
  return (modulus * wire ** 4) / (8 * Math.max(wire, outsideDiameter - wire) ** 3);
}

/** A spring held at some draw. */
export interface SpringLoad {
  /** N. */
  readonly force: number;
  /** J, the preload's included. */
  readonly energy: number;
  /** MPa, at the inside of the coils. */
  readonly stress: number;
}

export function loadAt(spring: Coil, draw: number): SpringLoad {
  const { rate, preload, wire, meanDiameter } = spring;
  const compression = preload + draw;
  const force = rate * compression;
  const index = meanDiameter / wire;
  // Wahl's factor has a pole at an index of 1, where the coil has no hole.
  const wahl = index > 1 ? (4 * index - 1) / (4 * index - 4) + 0.615 / index : 1;
  return {
    force,
    energy: (force * compression) / 2000,
    stress: (wahl * 8 * force * meanDiameter) / (Math.PI * wire ** 3),
  };
}
