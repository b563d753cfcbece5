import { crossingsAt, crossingsAtEach, regionContains, ringsOf } from '../../base/geometry/measure.ts';
import { cross, dot, unitVector, vectorLength, zAxisOf } from '../../base/geometry/pose.ts';
import { rectangle } from '../../base/geometry/shapes.ts';
import { mapRegion, type PointMap } from '../../base/geometry/transform.ts';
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

export const lengthOfSpan = ([low, high]: Span): number => high - low;
export const middleOf = ([low, high]: Span): number => (low + high) / 2;

export function spanOf(values: readonly number[]): Span {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}

const views = new WeakMap<Slab, Map<string, Region>>();

/** A divider is seen the same way from each of the many that cross it. */
function seenAlong(panel: Slab, along: Vector, map: PointMap): Region {
  const known = views.get(panel) ?? new Map<string, Region>();
  const key = along.join();
  if (!known.has(key)) views.set(panel, known.set(key, mapRegion(panel, map)));
  return known.get(key)!;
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
    shape: seenAlong(panel, along, (point) => [u0 + point[0] * ux + point[1] * uy, s0 + point[0] * sx + point[1] * sy]),
    toPanel: ([u, s]) => [(u - u0) * ux + (s - s0) * sx, (u - u0) * uy + (s - s0) * sy],
  };
}

/** Nothing for parallel panels. `along` points up where it can, so that "the high end" means the top. */
export function crossingOf(first: Slab, second: Slab): Crossing | undefined {
  const [a, b] = [zAxisOf(first.pose), zAxisOf(second.pose)];
  const line = cross(a, b);
  if (vectorLength(line) < PARALLEL) return undefined;
  const along = unitVector(dot(line, [1e-3, 1e-2, 1]) < 0 ? cross(b, a) : line);
  return { along, sides: [sideOf(first, along), sideOf(second, along)] };
}

/** The part of a convex polygon where `measure` is at least 0. */
function keepWhere(polygon: Ring, measure: (point: Point) => number): Point[] {
  const kept: Point[] = [];
  polygon.forEach((to, index) => {
    const from = polygon.at(index - 1)!;
    const [a, b] = [measure(from), measure(to)];
    const share = a / (a - b);
    if (a < 0 !== b < 0) kept.push([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])]);
    if (b >= 0) kept.push(to);
  });
  return kept;
}

/** The corners of what two stretches share in section, as [u, depth] of the first panel. Each is worn by `wear`. */
export function sharedSection({ sides: [a, b] }: Crossing, [inA, inB]: Pair<Span>, wear = 0): Point[] {
  const [width, height] = [lengthOfSpan(inA) - 2 * wear, lengthOfSpan(a.faces) - 2 * wear];
  let polygon = width > 0 && height > 0 ? rectangle(inA[0] + wear, a.faces[0] + wear, width, height) : [];
  for (const [axis, [low, high]] of [
    [b.normal, b.faces],
    [b.across, inB],
  ] as const) {
    const [fromU, fromDepth] = [dot(axis, a.across), dot(axis, a.normal)];
    polygon = keepWhere(polygon, ([u, depth]) => u * fromU + depth * fromDepth - low - wear);
    polygon = keepWhere(polygon, ([u, depth]) => high - wear - u * fromU - depth * fromDepth);
  }
  return polygon;
}

function shadowsOf({ sides: [a, b] }: Crossing, section: Ring): Pair<Span> {
  const [fromU, fromDepth] = [dot(b.across, a.across), dot(b.across, a.normal)];
  return [spanOf(section.map(([u]) => u)), spanOf(section.map(([u, depth]) => u * fromU + depth * fromDepth))];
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
function turningPoints({ shape }: Side, [low, high]: Span): number[] {
  const found: number[] = [];
  for (const ring of ringsOf(shape)) {
    for (let index = 0, before = ring.length - 1; index < ring.length; before = index++) {
      const from = ring[before]!;
      const to = ring[index]!;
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

/** The stretches of `s` over which the panels overlap, in order, each of one simple form throughout. */
export function overlappingSlices(crossing: Crossing, wear: number): Span[] {
  const bands = bandsOf(crossing, wear);
  const [first, second] = crossing.sides;
  const [inFirst, inSecond] = turnsInTheWay(crossing, wear);
  if (inFirst.length === 0 || inSecond.length === 0) return [];
  const [spanA, spanB] = [spanOf(inFirst), spanOf(inSecond)];
  const [from, to] = [Math.max(spanA[0], spanB[0]), Math.min(spanA[1], spanB[1])];
  const turns = new Float64Array(inFirst.concat(inSecond).filter((s) => s >= from && s <= to)).sort();
  const slices: Span[] = [];
  for (let at = 1; at < turns.length; at++) {
    if (turns[at]! - turns[at - 1]! >= 1e-6) slices.push([turns[at - 1]!, turns[at]!]);
  }
  const middles = slices.map(middleOf);
  const [overFirst, overSecond] = [first, second].map(({ shape }) => crossingsAtEach(ringsOf(shape), middles));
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
