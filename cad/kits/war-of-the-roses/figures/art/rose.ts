import { circle, closed, path, rotate, scale, type Polyline } from 'siegeworks/kit';
import type { House } from '../../houses.ts';

// One fifth of a rose of radius 100, with y up and the petal at the top. Its seam and barb lie 36° clockwise.
const PETAL = 'M-42.32 58.25 C-50 78 -34 98 -14 97 Q-4 96.4 0 89 Q4 96.4 14 97 C34 98 50 78 42.32 58.25';
const BARB = 'M42.6 74.6 Q50 80 58.7 80.8 Q60.6 72.3 57.8 63.6';
const LIP = 'M-42.8 72 C-32 84 -14 82 0 73 C14 82 32 84 42.8 72';
const SEAM_TO_HEART = 'M42.32 58.25 L15.28 21.03';
const SEAM_TO_INNER_PETALS = 'M42.32 58.25 L30.56 42.07';
// An inner petal lies between two outer ones, so it is drawn upside down.
const INNER_PETAL =
  'M-12.93 -17.8 L-24.7 -34 C-30 -47 -20 -59 -8 -57.6 Q-2.4 -56.8 0 -52 Q2.4 -56.8 8 -57.6 C20 -59 30 -47 24.7 -34';
const VEIN = 'M0 36 V60';
const INNER_VEIN = 'M0 -29 V-42';

/** In mm. Below each radius, more lines would burn into one another. */
const LIPS_FROM = 5;
const DOUBLE_FROM = 7;
const SEEDS_FROM = 10;

/** A heraldic rose, barbed and seeded, about the origin. Lancaster's has a petal at the top and York's one at the foot. */
export function rose(radius: number, house: House): Polyline[] {
  const unit = radius / 100;
  const tolerance = Math.max(0.02, radius / 400);
  const double = radius >= DOUBLE_FROM;
  const seeded = radius >= SEEDS_FROM;
  const strokes = [
    PETAL,
    BARB,
    ...(radius >= LIPS_FROM ? [LIP] : []),
    ...(double ? [SEAM_TO_INNER_PETALS, INNER_PETAL] : [SEAM_TO_HEART, VEIN]),
    ...(seeded ? [INNER_VEIN] : []),
  ];
  const ring = (size: number, y = 0): Polyline => closed(circle(size * unit, [0, y * unit], tolerance));
  const fifth = [
    ...path(strokes.join(' '), ([x, y]) => [x * unit, y * unit], tolerance),
    ...(seeded ? [ring(4.4, 12.5)] : []),
  ];
  const lines = [0, 72, 144, 216, 288].flatMap((angle) => fifth.map((line) => rotate(line, angle)));
  return [...lines, ring(double ? 22 : 26)].map((line) => scale(line, house === 'york' ? -1 : 1));
}
