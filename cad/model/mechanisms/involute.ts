import { range } from 'd3-array';
import { polar, radians, toDegrees } from '../../base/geometry/transform.ts';
import type { Point } from '../../base/geometry/types.ts';

/** At 25°, twelve teeth need no undercut, and each is stout at its root. */
const PRESSURE_ANGLE = radians(25);
export const FEWEST_TEETH = 12;
/** In modules. Short teeth keep their tips wide enough not to burn, and deep gaps forgive axles that stand too close. */
export const ADDENDUM = 0.9;
const DEDENDUM = 1.4;
/** Enough to keep a flank within 0.01 modules of its curve. */
const FLANK_CHORDS = 5;

/** A spur gear at finished size, with a tooth on the x axis. Each tooth is `thinning` mm under half the pitch. */
export function gearOutline(teeth: number, module: number, thinning: number): Point[] {
  const pitch = (teeth * module) / 2;
  const [base, root, tip] = [pitch * Math.cos(PRESSURE_ANGLE), pitch - DEDENDUM * module, pitch + ADDENDUM * module];
  // A roll is the angle through which a string has been unwound from the base circle.
  const rollAt = (radius: number): number => Math.sqrt(Math.max(0, (radius / base) ** 2 - 1));
  const involute = (roll: number): number => roll - Math.atan(roll);
  const halfAtBase = ((Math.PI * module) / 2 - thinning) / (2 * pitch) + involute(rollAt(pitch));
  const curve = range(FLANK_CHORDS + 1).map((index): Point => {
    const roll = rollAt(root) + ((rollAt(tip) - rollAt(root)) * index) / FLANK_CHORDS;
    return [base * Math.hypot(1, roll), toDegrees(halfAtBase - involute(roll))];
  });
  const flank: Point[] = root < base ? [[root, curve[0]![1]], ...curve] : curve;
  return range(teeth).flatMap((tooth) => [
    ...flank.map(([radius, half]) => polar(radius, (360 * tooth) / teeth - half)),
    ...flank.toReversed().map(([radius, half]) => polar(radius, (360 * tooth) / teeth + half)),
  ]);
}
