import { crossingsAt, crossingsAtEach, regionContains, ringsOf } from '../../base/geometry/measure.ts';
import { cross, dot, unitVector, vectorLength, zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { mapRegion } from '../../base/geometry/transform.ts';
import type { Point, Region, Ring, Vector } from '../../base/geometry/types.ts';
import type { Slab } from './types.ts';

export type Span = readonly [low: number, high: number];
export type Pair<T> = readonly [T, T];

/** One of two panels, seen with `s` along the line where their planes meet and `u` across it. */
export interface Side {
  readonly across: Vector;
  readonly normal: Vector;
  /** Where its two faces lie along its normal. */
  readonly faces: Span;
  /** As [u, s]. */
  readonly shape: Region;
  toPanel(this: void, point: Point): Point;
}

/** Two panels that are not parallel. Cut at right angles to `along`, each is a few rectangles. */
export interface Crossing {
  readonly along: Vector;
  readonly sides: Pair<Side>;
}

/** Where two panels take the same room, at one `s`. */
export interface Overlap {
  /** For each panel, the stretch of `u` that a square cut must take out to clear the other. */
  readonly shadows: Pair<Span>;
  /** For each panel, the stretch of material that holds its shadow. */
  readonly reaches: Pair<Span>;
}

const PARALLEL = 1e-4;
const EVERYWHERE: Span = [-1e5, 1e5];

export const lengthOfSpan = (span: Span): number => span[1] - span[0];
export const middleOf = (span: Span): number => (span[0] + span[1]) / 2;

export function spanOf(values: readonly number[]): Span {
  let low = Infinity;
  let high = -Infinity;
  for (let index = 0; index < values.length; index++) {
    low = Math.min(low, values[index]!);
    high = Math.max(high, values[index]!);
  }
  return [low, high];
}

const views = new WeakMap<Slab, { readonly along: Vector; readonly side: Side }[]>();

/** A divider is seen the same way from each of the many that cross it. */
function seenAlong(panel: Slab, along: Vector): Side {
  const known = views.get(panel) ?? [];
  const view = known.find(({ along: own }) => own[0] === along[0] && own[1] === along[1] && own[2] === along[2]);
  if (view) return view.side;
  const side = sideOf(panel, along);
  views.set(panel, [...known, { along, side }]);
  return side;
}

function sideOf(panel: Slab, along: Vector): Side {
  const { origin, xAxis, yAxis } = panel.pose;
  const normal = zAxisOf(panel.pose);
  const across = cross(normal, along);
  const [u0, ux, uy] = [dot(origin, across), dot(xAxis, across), dot(yAxis, across)];
  const [s0, sx, sy] = [dot(origin, along), dot(xAxis, along), dot(yAxis, along)];
  const back = dot(origin, normal);
  return {
    across,
    normal,
    faces: [back, back + panel.material.thickness],
    shape: mapRegion(panel, (point) => [u0 + point[0] * ux + point[1] * uy, s0 + point[0] * sx + point[1] * sy]),
    toPanel: (at) => [(at[0] - u0) * ux + (at[1] - s0) * sx, (at[0] - u0) * uy + (at[1] - s0) * sy],
  };
}

/** Nothing for parallel panels. `along` points up where it can, so that "the high end" means the top. */
export function crossingOf(first: Slab, second: Slab): Crossing | undefined {
  const [a, b] = [zAxisOf(first.pose), zAxisOf(second.pose)];
  const line = cross(a, b);
  if (vectorLength(line) < PARALLEL) return undefined;
  const along = unitVector(dot(line, [1e-3, 1e-2, 1]) < 0 ? cross(b, a) : line);
  return { along, sides: [seenAlong(first, along), seenAlong(second, along)] };
}

/** The part of a convex polygon that lies `wear` or more above a level (`side` 1) or below it (-1), along `axis`. */
function keepBeyond(polygon: Ring, axis: Point, side: 1 | -1, level: number, wear: number): Ring {
  const kept: Point[] = [];
  for (let index = 0, before = polygon.length - 1; index < polygon.length; before = index++) {
    const from = polygon[before]!;
    const to = polygon[index]!;
    const a = clearanceOf(from, axis, side, level, wear);
    const b = clearanceOf(to, axis, side, level, wear);
    if (a < 0 !== b < 0) {
      const share = a / (a - b);
      kept.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
    }
    if (b >= 0) kept.push(to);
  }
  return kept;
}

function clearanceOf(point: Point, axis: Point, side: 1 | -1, level: number, wear: number): number {
  return side > 0
    ? point[0] * axis[0] + point[1] * axis[1] - level - wear
    : level - wear - point[0] * axis[0] - point[1] * axis[1];
}

function keepWithin(polygon: Ring, seen: Side, direction: Vector, span: Span, wear: number): Ring {
  const axis: Point = [dot(direction, seen.across), dot(direction, seen.normal)];
  return keepBeyond(keepBeyond(polygon, axis, 1, span[0], wear), axis, -1, span[1], wear);
}

/** The corners of what two stretches share in section, as [u, depth] of the first panel. Each is worn by `wear`. */
export function sharedSection({ sides }: Crossing, stretches: Pair<Span>, wear = 0): Ring {
  const a = sides[0];
  const b = sides[1];
  const width = lengthOfSpan(stretches[0]) - 2 * wear;
  const height = lengthOfSpan(a.faces) - 2 * wear;
  if (!(width > 0 && height > 0)) return [];
  const own = rectangle(stretches[0][0] + wear, a.faces[0] + wear, width, height);
  return keepWithin(keepWithin(own, a, b.normal, b.faces, wear), a, b.across, stretches[1], wear);
}

function shadowsOf({ sides }: Crossing, section: Ring): Pair<Span> {
  const fromU = dot(sides[1].across, sides[0].across);
  const fromDepth = dot(sides[1].across, sides[0].normal);
  return [spanOf(section.map((at) => at[0])), spanOf(section.map((at) => at[0] * fromU + at[1] * fromDepth))];
}

function bandsOf(crossing: Crossing, wear: number): Pair<Span> {
  return shadowsOf(crossing, sharedSection(crossing, [EVERYWHERE, EVERYWHERE], wear));
}

/** The stretches of material between the crossings of a level line, that enter the band. */
function stretchesOf(crossings: readonly number[], band: Span = EVERYWHERE): Span[] {
  const stretches: Span[] = [];
  for (let at = 0; at < crossings.length; at += 2) {
    if (crossings[at]! < band[1] && crossings[at + 1]! > band[0]) stretches.push([crossings[at]!, crossings[at + 1]!]);
  }
  return stretches;
}

const stretchesAt = ({ shape }: Side, s: number): Span[] => stretchesOf(crossingsAt(ringsOf(shape), s));

/** Overlaps no deeper than twice `wear` do not count. */
export function overlapsAt(crossing: Crossing, s: number, wear: number): Overlap[] {
  const overlaps: Overlap[] = [];
  const inSecond = stretchesAt(crossing.sides[1], s);
  for (const first of stretchesAt(crossing.sides[0], s)) {
    for (const second of inSecond) {
      const reaches = [first, second] as const;
      if (sharedSection(crossing, reaches, wear).length === 0) continue;
      overlaps.push({ reaches, shadows: shadowsOf(crossing, sharedSection(crossing, reaches)) });
    }
  }
  return overlaps;
}

const heightAt = (u: number, from: Point, to: Point): number =>
  to[1] + ((u - to[0]) / (from[0] - to[0])) * (from[1] - to[1]);

/** Each `s` at which a panel's edge turns within the band, enters it or leaves it. */
function turningPoints({ shape }: Side, band: Span): number[] {
  const low = band[0];
  const high = band[1];
  const found: number[] = [];
  for (const ring of ringsOf(shape)) {
    for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
      const from = ring[before]!;
      const to = ring[index]!;
      if (to[0] < low ? from[0] < low : to[0] > high && from[0] > high) continue;
      if (to[0] >= low && to[0] <= high) found.push(to[1]);
      if (to[0] < low !== from[0] < low) found.push(heightAt(low, from, to));
      if (to[0] < high !== from[0] < high) found.push(heightAt(high, from, to));
    }
  }
  return found;
}

/** For each panel, each `s` at which its edge turns where the other's sheet would pass through it. */
export function turnsInTheWay(crossing: Crossing, wear: number): Pair<number[]> {
  const bands = bandsOf(crossing, wear);
  return [turningPoints(crossing.sides[0], bands[0]), turningPoints(crossing.sides[1], bands[1])];
}

/** The stretches of `s` over which the panels may overlap, in order, each of one simple form throughout. */
export function slicesOf(crossing: Crossing, wear: number): Span[] {
  const [inFirst, inSecond] = turnsInTheWay(crossing, wear);
  if (inFirst.length === 0 || inSecond.length === 0) return [];
  const [spanA, spanB] = [spanOf(inFirst), spanOf(inSecond)];
  const [from, to] = [Math.max(spanA[0], spanB[0]), Math.min(spanA[1], spanB[1])];
  const turns = new Float64Array(inFirst.concat(inSecond).filter((s) => s >= from && s <= to)).sort();
  const slices: Span[] = [];
  for (let at = 1; at < turns.length; at++) {
    if (turns[at]! - turns[at - 1]! >= 1e-6) slices.push([turns[at - 1]!, turns[at]!]);
  }
  return slices;
}

/** Those of the slices in which the panels do overlap. */
export function overlappingSlices(crossing: Crossing, wear: number, slices = slicesOf(crossing, wear)): Span[] {
  if (slices.length === 0) return [];
  const bands = bandsOf(crossing, wear);
  const middles = slices.map(middleOf);
  const [overFirst, overSecond] = crossing.sides.map(({ shape }) => crossingsAtEach(ringsOf(shape), middles));
  return slices.filter((_, at) => {
    const others = stretchesOf(overSecond![at]!, bands[1]);
    const meets = (a: Span): boolean => others.some((b) => sharedSection(crossing, [a, b], wear).length > 0);
    return others.length > 0 && stretchesOf(overFirst![at]!, bands[0]).some(meets);
  });
}

/** Joins the spans that touch or overlap. */
export function mergeSpans(spans: readonly Span[]): Span[] {
  const merged: [number, number][] = [];
  for (const [low, high] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1e-4) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

export function hasMaterialAt({ shape }: Side, u: number, s: number): boolean {
  return regionContains(shape, [u, s]);
}
