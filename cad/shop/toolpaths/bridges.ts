// Holding tabs among pieces that share their cuts: each is bridged to the next on its right, and so on to the sheet.
import { least } from 'd3-array';
import { crossingsAt, distance } from '../../base/geometry/measure.ts';
import type { Point } from '../../base/geometry/types.ts';
import { isClearRightwards, meetRightwards, pointBefore, type Ending, type Outline } from './holding.ts';

/** How far from the corner a tab lies where the middle of the edge is hemmed in, in mm. */
const BY_THE_CORNER = 1.25;
const LONGEST_REACH = 20;

/** Where the beam is to skip, on every outline that passes there. `order` has the tabbed pieces in cutting order. */
export function placeBridges(order: readonly { piece: Outline; endings: readonly Ending[] }[]): Point[] {
  const pieces = order.map(({ piece }) => piece);
  const landedOn = new Set<Outline>();
  return order.flatMap(({ piece, endings }, turn): Point[] => {
    const { points } = piece;
    const { corner, way } = endings[0]!;
    const edge = distance(points[corner]!, points.at((corner - way) % points.length)!);
    const middle = pointBefore(points, endings[0]!, Math.min(LONGEST_REACH, Math.max(BY_THE_CORNER, edge / 2)));
    const isClear = isClearRightwards(middle, pieces.slice(0, turn + 1));
    const right = isClear ? middle : pointBefore(points, endings[0]!, BY_THE_CORNER);
    const y = right[1];
    // Waste between the two may be an island, so the next piece is bridged on the same line.
    const next = least(pieces.slice(turn + 1), (other) => meetRightwards(right, other));
    const landing = next && meetRightwards(right, next);
    if (next) landedOn.add(next);
    // A second tab keeps it from tipping.
    const left = landedOn.has(piece) ? undefined : crossingsAt([points], y)[0];
    return [right, ...[landing, left].flatMap((x): Point[] => (x === undefined ? [] : [[x, y]]))];
  });
}
