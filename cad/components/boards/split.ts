// Divides a board that is too large for its sheet into sections that lock together with dovetails.
import { sum } from 'd3-array';
import { lengthOf } from '../../base/geometry/measure.ts';
import {
  area,
  bounds,
  clipLines,
  dovetailJoint,
  intersect,
  rectangle,
  subtract,
  transform,
  union,
  type Fits,
  type Material,
  type Point,
  type Polyline,
  type Region,
  type Ring,
  type Size,
} from '../../kit/index.ts';
import type { Spaces } from './spaces.ts';

export interface Splitting {
  readonly sheet: Material;
  readonly fits: Fits;
  /** The largest section, either way round. */
  readonly room: Size;
  /** Markings that seams and joints keep off where they can. */
  readonly keepClear: readonly Region[];
  readonly seams: Spaces['seams'];
}

type Axis = 0 | 1;

const JOINT = { width: 16, depth: 8, wall: 3.5, leastWidth: 6, spacing: 110 };
/** Narrower material cannot take a joint. */
const NARROWEST = JOINT.leastWidth + 2 * JOINT.wall - 1;
const [SHORTEST_SECTION, TRIES] = [25, 80];
/** What counts against a seam. `marking` is for each mm that it crosses. */
const PENALTY = { seam: 60, offLine: 10, sliver: 500, marking: 4, unevenness: 10 };
/** A picture that is crossed for this far is spoilt already, and not worth more seams to spare. */
const MOST_CROSSED = 25;

/** A point so far across a seam, and so far along it. */
const pointAt = (axis: Axis, across: number, along: number): Point => (axis === 0 ? [across, along] : [along, across]);

function extent(board: Region, axis: Axis): [number, number] {
  const { minX, minY, maxX, maxY } = bounds(board);
  return axis === 0 ? [minX, maxX] : [minY, maxY];
}

/** The places of the seams across one axis, with the board's two edges, that cost least: a shortest path. */
function chooseSeams(
  board: Region,
  axis: Axis,
  longest: number,
  { keepClear, seams }: Splitting,
): { places: number[]; cost: number } {
  const [[low, high], [from, to]] = [extent(board, axis), extent(board, axis === 0 ? 1 : 0)];
  if (high - low <= longest) return { places: [low, high], cost: 0 };
  const preferred = (axis === 0 ? seams.x : seams.y).filter((at) => at > low && at < high);
  const steps = TRIES * Math.ceil((high - low) / longest / 4);
  const even = Array.from({ length: steps - 1 }, (_, step) => low + ((high - low) * (step + 1)) / steps);
  const spans = keepClear.map((region) => ({ region, span: extent(region, axis) }));
  const costAt = (at: number): number => {
    const lines = [-1, 0, 1].map((aside): Polyline => [
      pointAt(axis, at + aside, from - 1),
      pointAt(axis, at + aside, to + 1),
    ]);
    const near = spans.filter(({ span }) => span[0] < at + 1 && span[1] > at - 1).map(({ region }) => region);
    const crossed = near.length > 0 ? sum(clipLines(lines, near), lengthOf) / 3 : 0;
    const slivers = clipLines(lines, board).filter((line) => lengthOf(line) < NARROWEST).length;
    return (
      PENALTY.seam +
      PENALTY.marking * (Math.min(crossed, MOST_CROSSED) + 0.03 * crossed) +
      PENALTY.sliver * slivers +
      (preferred.includes(at) ? 0 : PENALTY.offLine)
    );
  };
  const paths = [{ places: [low], cost: 0 }];
  for (const at of [...[...preferred, ...even].toSorted((a, b) => a - b), high]) {
    const own = at === high ? 0 : costAt(at);
    let best = { places: [low, at], cost: Infinity };
    for (const { places, cost } of paths) {
      const span = at - places.at(-1)!;
      const total = cost + own + PENALTY.unevenness * (span / longest) ** 2;
      // Each section but the last carries the dovetails of its far edge.
      if (span >= SHORTEST_SECTION && span + (at === high ? 0 : JOINT.depth) <= longest && total < best.cost)
        best = { places: [...places, at], cost: total };
    }
    paths.push(best);
  }
  return paths.at(-1)!;
}

interface Dovetail {
  readonly tab: Ring;
  readonly socket: Ring;
}

/** The joints along one stretch of a seam. Each tab points up the axis. */
function dovetails(
  board: Region,
  axis: Axis,
  seam: number,
  [from, to]: readonly [number, number],
  splitting: Splitting,
): Dovetail[] {
  const { sheet, keepClear } = splitting;
  // They come apart to go in the box.
  const fits = { ...splitting.fits, press: -splitting.fits.slip, pressBrittle: -splitting.fits.slip };
  const strip = (near: number, far: number, start: number, end: number): Ring => [
    pointAt(axis, near, start),
    pointAt(axis, far, start),
    pointAt(axis, far, end),
    pointAt(axis, near, end),
  ];
  const nearby = intersect(keepClear, strip(seam - 1, seam + JOINT.depth + 1, from, to));

  function jointWithin(start: number, end: number, width: number): Dovetail[] {
    const [depth, half] = [Math.max(4, width / 2), width / 2 + JOINT.wall];
    const middle = (start + end) / 2;
    const places = Array.from(
      { length: 41 },
      (_, step) => middle + ((step % 2 === 0 ? 1 : -1) * Math.ceil(step / 2) * ((end - start) / 2 - half)) / 20,
    );
    let best: { at: number; covered: number } | undefined;
    for (const at of end - start < 2 * half ? [] : places) {
      const covered =
        nearby.length > 0
          ? area(intersect(nearby, strip(seam, seam + depth + 1, at - width / 2 - 1, at + width / 2 + 1)))
          : 0;
      if (best && covered >= best.covered) continue;
      if (
        area(subtract(strip(seam - JOINT.wall, seam + depth + JOINT.wall, at - half + 0.5, at + half - 0.5), board)) <
        0.01
      )
        best = { at, covered };
      if (best?.covered === 0) break;
    }
    const smaller =
      width > JOINT.leastWidth && best?.covered !== 0
        ? jointWithin(start, end, Math.max(JOINT.leastWidth, 0.65 * width))
        : [];
    if (!best || (smaller.length > 0 && width > 12)) return smaller;
    const { at } = best;
    const { tab, socket } = dovetailJoint({ sheet, width, depth, fits });
    const ring = (profile: Polyline): Ring =>
      transform(
        [[profile[0]![0], -1], ...profile.map(([x, y]): Point => [x, Math.abs(y)]), [profile.at(-1)![0], -1]] as Ring,
        ([along, across]) => pointAt(axis, seam + across, at + along),
      );
    return [{ tab: ring(tab), socket: ring(socket) }];
  }

  return clipLines([[pointAt(axis, seam, from), pointAt(axis, seam, to)]], board).flatMap((line) => {
    const [start, end] = [line[0]!, line.at(-1)!]
      .map((point) => point[axis === 0 ? 1 : 0])
      .toSorted((a, b) => a - b) as [number, number];
    const count = Math.ceil((end - start) / JOINT.spacing);
    // Clear of the joints of a seam that crosses this one.
    const [first, last] = [start === from ? start + JOINT.depth + 1 : start, end];
    const share = (last - first) / count;
    return Array.from({ length: count }, (_, at) =>
      jointWithin(first + at * share, first + (at + 1) * share, JOINT.width),
    ).flat();
  });
}

/**
 * Masks that divide the board, in rows from the top left: each section is the board within one mask. None if it fits
 * whole, and `undefined` if the room is too small for any section.
 */
export function splitBoard(board: Region, splitting: Splitting): Region[][] | undefined {
  const { width, height } = splitting.room;
  const [plan] = [
    [width, height],
    [height, width],
  ]
    .map(([across, up]) => ({ x: chooseSeams(board, 0, across!, splitting), y: chooseSeams(board, 1, up!, splitting) }))
    .map(({ x, y }) => ({
      x: x.places,
      y: y.places,
      cost: x.cost + y.cost + PENALTY.seam * (x.places.length - 1) * (y.places.length - 1),
    }))
    .filter(({ cost }) => cost < Infinity)
    .toSorted((a, b) => a.cost - b.cost);
  if (!plan) return undefined;
  if (plan.x.length + plan.y.length === 4) return [];
  const [xs, ys] = [plan.x, plan.y].map((places) => places.with(0, places[0]! - 1).with(-1, places.at(-1)! + 1)) as [
    number[],
    number[],
  ];
  const joints = (axis: Axis, across: readonly number[], along: readonly number[]): Dovetail[][][] =>
    across.map((seam, at) =>
      along
        .slice(1)
        .map((end, stretch) =>
          at === 0 || at === across.length - 1 ? [] : dovetails(board, axis, seam, [along[stretch]!, end], splitting),
        ),
    );
  const [upright, level] = [joints(0, xs, ys), joints(1, ys, xs)];
  return ys
    .slice(1)
    .map((top, row) =>
      xs.slice(1).map((right, column) => {
        const cell = rectangle(xs[column]!, ys[row]!, right - xs[column]!, top - ys[row]!);
        const tabs = [...upright[column + 1]![row]!, ...level[row + 1]![column]!].map(({ tab }) => tab);
        const sockets = [...upright[column]![row]!, ...level[row]![column]!].map(({ socket }) => socket);
        return subtract(union(cell, ...tabs), ...sockets);
      }),
    )
    .toReversed()
    .flat();
}
