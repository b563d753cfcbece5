import { solidity } from '../../../base/geometry/hull.ts';
import { areaOf, boundsOf, distance, regionContains, ringContains } from '../../../base/geometry/measure.ts';
import { regionOf } from '../../../base/geometry/shapes.ts';
import type { Point, Region } from '../../../base/geometry/types.ts';
import { isRectangle, spanOf, thickened } from '../areas.ts';
import { SIZE } from '../drawing.ts';
import type { Stroke } from '../sketch.ts';
import { REACH } from './enclose.ts';
import { isMarking } from './pens.ts';

/** Long side over short: the A sizes, letter, legal and tabloid. */
const PAPER_SHAPES = [Math.SQRT2, 11 / 8.5, 14 / 8.5, 17 / 11];

/** A quick test that spares most drawings the slow one: lines run along most of the box round them. */
export function hasBorder(strokes: readonly Stroke[]): boolean {
  const { minX, minY, maxX, maxY, width, height } = boundsOf(strokes.flatMap(({ line }) => line));
  const sides = ([x, y]: Point): boolean[] => [x - minX, maxX - x, y - minY, maxY - y].map((gap) => gap < REACH);
  let along = 0;
  for (const { line } of strokes) {
    for (let at = 1; at < line.length; at++) {
      const [from, to] = [sides(line[at - 1]!), sides(line[at]!)];
      if (from.some((isOn, side) => isOn && to[side])) along += distance(line[at - 1]!, line[at]!);
    }
  }
  return along > 1.8 * (width + height);
}

/**
 * The strokes inside the outermost outline, less any title block that joins it, and whether that outline is a page's
 * frame and not a plate with holes. A picture that is only engraved keeps a frame that could be its own.
 */
export function insideOutermost(
  strokes: readonly Stroke[],
  { hasText, markedOnly }: { hasText: boolean; markedOnly: boolean },
): { inner: Stroke[]; isFrame: boolean } {
  const enclosed = ({ outline }: Region): number => areaOf(regionOf(outline));
  const lines = strokes.map(({ line }) => line);
  const groups = thickened(lines, REACH).toSorted((a, b) => enclosed(b) - enclosed(a));
  const [outermost] = groups;
  if (!outermost) return { inner: [], isFrame: false };
  const isBorder = (group: Region): boolean =>
    isRectangle(group.outline) && enclosed(group) > 0.7 * enclosed(outermost);
  const frames = isBorder(outermost) ? groups.filter(isBorder) : [outermost];
  const inner = strokes.filter(({ line }) => !frames.some((frame) => regionContains(frame, line[0]!)));
  const [subject, ...rest] = groups.filter((group) => !frames.includes(group));
  if (!isBorder(outermost) || !subject) return { inner, isFrame: false };

  const span = spanOf(subject.outline);
  const hasTitleBlock = hasText && frames.flatMap(({ holes }) => holes).length > 1;
  const [border, figure] = [outermost, subject].map((group) =>
    strokes.find(({ line }) => regionContains(group, line[0]!)),
  );
  const isCut = subject.holes.length > 0 && border && figure && !isMarking(figure.pen, border.pen);
  const { width, height } = boundsOf(outermost.outline);
  const shape = (Math.max(width, height) - 2 * REACH) / (Math.min(width, height) - 2 * REACH);
  const isPaper = PAPER_SHAPES.some((paper) => Math.abs(shape / paper - 1) < 0.003);
  // A plate's holes are several, or small, or plain.
  const isAlone = rest.every(({ outline }) => ringContains(subject.outline, outline[0]!) || spanOf(outline) < span / 3);
  const isFigure = solidity(subject.outline) < 0.92;
  const isPage = isPaper ? isAlone || isFigure : !markedOnly && isAlone && isFigure && span > SIZE / 10;
  return { inner, isFrame: (hasTitleBlock && span > SIZE / 10) || (isCut === true && isPage) };
}
