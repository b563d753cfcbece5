// Every joint of the cannons goes together with each sheet 0.1 mm, and the kerf 0.05 mm, off either way. So none is a
// press fit: what must hold is glued or bolted, and what must line up bears on a cut edge.
import { rectangle, type Point } from 'siegeworks/kit';

/** How far a sheet may be from its measured thickness. In mm, like all sizes here. */
export const SHEET_ERROR = 0.1;
/** How much larger an opening is than the tab that is glued or clamped in it. */
export const TAB_PLAY = 0.2;
/** How much larger an opening is than what slides in it. */
export const SLIDING_PLAY = 0.4;

/** A rectangle between two corners, for parts that are drawn from stations along the bore. */
export function block(left: number, bottom: number, right: number, top: number): Point[] {
  return rectangle(left, bottom, right - left, top - bottom);
}

/** A whole outline from its half on one side of the x axis. */
export function mirrored(half: readonly Point[]): Point[] {
  return [...half, ...half.map(([x, y]): Point => [x, -y]).toReversed()];
}
