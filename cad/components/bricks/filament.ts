import { grams, volume, type BrickSize } from './brick.ts';

/** PLA, in kg/m³. */
const DENSITY = 1240;

/** The solid skin that the estimate assumes, in mm: three lines from a 0.4 mm nozzle. */
export const SKIN = 1.2;

const LEAST_INFILL = 0.15;

/** In grams, with `infill` from 0 to 1. */
export function printedMass(size: BrickSize, infill: number): number {
  const inside = (outside: number): number => Math.max(0, outside - 2 * SKIN);
  const core = inside(size.length) * inside(size.width) * inside(size.height);
  return grams(volume(size) - core * (1 - infill), DENSITY);
}

/** The infill, in whole per cent, that comes nearest to a mass. */
export function infillFor(size: BrickSize, mass: number): number {
  const [empty, full] = [printedMass(size, 0), printedMass(size, 1)];
  return Math.min(1, Math.max(LEAST_INFILL, Math.round((100 * (mass - empty)) / (full - empty)) / 100));
}
