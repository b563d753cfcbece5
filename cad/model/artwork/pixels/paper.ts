import { greatest, least, quantile, range, sum } from 'd3-array';
import { convexHull, solidity } from '../../../base/geometry/hull.ts';
import { areaOf, boundsOf, distance, signedArea } from '../../../base/geometry/measure.ts';
import { regionOf } from '../../../base/geometry/shapes.ts';
import { rotate } from '../../../base/geometry/transform.ts';
import type { Bounds, Point, Ring } from '../../../base/geometry/types.ts';
import { largestFirst, solid, totalArea } from '../areas.ts';
import { backdropOf, edgeLevel, visibilityOf } from './backdrop.ts';
import { areasOver, blurred, fieldOf, type Raster } from './raster.ts';

/** A sheet of paper or a card that lies within a picture, and has the figure on it. */
export interface Paper {
  /** Degrees clockwise, about the picture's centre, that set it straight. */
  readonly turn: number;
  /** A part that is all paper once it is turned, in pixels from that centre, with y down. */
  readonly inside: Bounds;
}

/** The weakest channel of the dimmest paper, and how far it must stand above what it lies on. */
const [DIMMEST, LEAST_STEP] = [0x80, 20];
const [LEAST_SHARE_OF_PICTURE, MARGIN] = [0.1, 0.02];

/** Drops the corner that adds least until four are left. */
function fourCorners(outline: Ring): Point[] {
  const corners = convexHull(outline);
  while (corners.length > 4) {
    const added = (at: number): number =>
      signedArea([corners.at(at - 1)!, corners[at]!, corners[(at + 1) % corners.length]!]);
    corners.splice(least(corners.keys(), added)!, 1);
  }
  return corners;
}

/** The turn that leaves the smallest box round it. */
function straighteningTurn(hull: Ring): number {
  return least(range(-30, 30, 0.25), (degrees) => {
    const { width, height } = boundsOf(rotate(hull, degrees));
    return width * height;
  })!;
}

/** A pale patch that is only part of a figure, such as a face or a screen, has much of that figure round it. */
function isPartOfFigure(raster: Raster, area: number, isOnRim: (index: number) => boolean): boolean {
  const backdrop = backdropOf(raster);
  if (backdrop === 'busy') return false;
  const field = visibilityOf(raster, backdrop);
  const level = edgeLevel(field, raster, backdrop, 1);
  const seen = [...field.keys()].filter((at) => field[at]! > level);
  // A patterned cloth, or clutter on a table, runs out of the picture.
  return seen.length > 1.25 * area && seen.filter(isOnRim).length < 0.2 * (raster.width + raster.height);
}

export function findPaper(raster: Raster): Paper | undefined {
  const { width, height, pixels } = raster;
  // What is see-through counts as dark.
  const paleness = fieldOf(raster, (at) => Math.min(pixels[4 * at]!, pixels[4 * at + 1]!, pixels[4 * at + 2]!));
  const isRimPixel = (at: number): boolean => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y) === 1;
  };
  const rim = paleness.filter((_, at) => isRimPixel(at));
  const [paper, table] = [quantile(paleness, 0.92)!, quantile(rim, 0.3)!];
  if (paper < DIMMEST || paper - table < LEAST_STEP) return undefined;
  const [sheet] = largestFirst(areasOver(blurred(paleness, raster, 0.6), raster, (paper + table) / 2));
  if (!sheet) return undefined;
  const [area, corners] = [areaOf(regionOf(sheet.outline)), fourCorners(sheet.outline)];
  const isSheet = solidity(sheet.outline) > 0.95 && signedArea(corners) > 0.88 * area;
  if (!isSheet || area < LEAST_SHARE_OF_PICTURE * width * height) return undefined;
  const sides = corners.map((from, at) => [from, corners[(at + 1) % 4]!] as const);
  const isOnRim = ([x, y]: Point): boolean => Math.min(x, y, width - x, height - y) < 2;
  const free = sides.filter((side) => !side.every(isOnRim));
  if (free.length === 4 && isPartOfFigure(raster, area, isRimPixel)) return undefined;

  // The picture's edge says nothing of how the sheet lies.
  const turn = free.length === 4 ? straighteningTurn(convexHull(sheet.outline)) : 0;
  const straight = (points: readonly Point[]): Point[] =>
    rotate(
      points.map(([x, y]) => [x - width / 2, y - height / 2]),
      turn,
    );
  const [xs, ys] = ([0, 1] as const).map((axis) =>
    straight(corners)
      .map((at) => at[axis])
      .toSorted((a, b) => a - b),
  );
  const margin = 1.5 + (MARGIN * distance(corners[0]!, corners[2]!)) / 2;
  const clear: Point[] = [
    [xs![1]! + margin, ys![1]! + margin],
    [xs![2]! - margin, ys![2]! - margin],
  ];

  // The pips of a die are many alike, but a figure is mostly one shape.
  const marks = solid(sheet.holes.map((hole) => regionOf(hole)));
  const sizes = marks.map(({ outline }) => boundsOf(outline)).map((box) => box.width * box.height);
  const figure = greatest(marks, (mark) => sizes[marks.indexOf(mark)]!);
  const isFigure = figure && Math.max(...sizes) > 0.5 * sum(sizes);
  if (!isFigure || (Math.max(...sizes) < 0.01 * area && totalArea(marks) < 0.01 * area)) return undefined;
  return { turn, inside: boundsOf([...clear, ...straight(figure.outline)]) };
}
