import { sum } from 'd3-array';
import { anticlockwise, distance } from '../../base/geometry/measure.ts';
import { toDegrees } from '../../base/geometry/transform.ts';
import type { Point, Ring } from '../../base/geometry/types.ts';

/** A turn sharper than this, in degrees, is a corner and no part of a curve. */
const CORNER = 25;
/** A straight face meets a curve where one edge is this many times as long as the next. */
const CHANGE_OF_LENGTH = 3;
/** A joint's inside corner turns this far within this length, whether it is sharp, rounded or relieved. */
const INSIDE_CORNER = { degrees: 60, within: 3 };
const SHORTEST_FLANK = 1;
const WIDEST_PEG = 40;
/** With more curve than this, what lies between two flanks is the part's own rim and no peg's tip. */
const MOST_ROUNDING = 12;
const WIDEST_END_FINGER = 20;

/** One edge of an outline that runs anticlockwise, so that the waste is on its right. */
export interface Edge {
  readonly from: Point;
  readonly length: number;
  /** Its unit direction. */
  readonly along: Point;
  /** Degrees from the edge before; negative at an inside corner. */
  readonly turn: number;
}

export const lengthOfAll = (edges: readonly Edge[]): number => sum(edges, ({ length }) => length);

export function edgesOf(outline: Ring): Edge[] {
  const ring = anticlockwise(outline);
  const steps = ring.map((from, at) => {
    const to = ring[(at + 1) % ring.length]!;
    const length = distance(from, to);
    return { from, length, along: [(to[0] - from[0]) / length, (to[1] - from[1]) / length] as const };
  });
  return steps.map((step, at) => {
    const [[ax, ay], [bx, by]] = [steps.at(at - 1)!.along, step.along];
    return { ...step, turn: toDegrees(Math.atan2(ax * by - ay * bx, ax * bx + ay * by)) };
  });
}

/** The outline as straight faces and smooth curves, each a run of edges. */
export function facesOf(edges: readonly Edge[]): Edge[][] {
  const opens = edges.map(({ turn, length }, at) => {
    const ratio = length / edges.at(at - 1)!.length;
    return Math.abs(turn) > CORNER || Math.max(ratio, 1 / ratio) > CHANGE_OF_LENGTH;
  });
  const first = Math.max(0, opens.indexOf(true));
  const faces: Edge[][] = [];
  for (let step = 0; step < edges.length; step++) {
    const at = (first + step) % edges.length;
    if (step === 0 || opens[at]) faces.push([]);
    faces.at(-1)!.push(edges[at]!);
  }
  return faces;
}

function leadsToInsideCorner(edges: readonly Edge[], start: number, way: 1 | -1): boolean {
  let [turned, walked] = [0, 0];
  for (let step = 1; step < edges.length && walked <= INSIDE_CORNER.within; step++) {
    const at = start + way * step;
    turned += edges.at((way === 1 ? at : at + 1) % edges.length)!.turn;
    if (turned <= -INSIDE_CORNER.degrees) return true;
    walked += edges.at(at % edges.length)!.length;
  }
  return false;
}

/**
 * The edges that have the shape of a joint: the flanks and shoulders of pegs, fingers and notches, and the tips between
 * two flanks. This finds those whose mate is not beside them in the assembly, such as the peg of a spare piece.
 */
export function jointEdges(edges: readonly Edge[]): Set<Edge> {
  const isCurve = (face: readonly Edge[]): boolean => face.slice(1).some(({ turn }) => Math.abs(turn) > 0.1);
  const curved = new Set(facesOf(edges).filter(isCurve).flat());
  const flanks = [...edges.keys()].filter(
    (at) =>
      !curved.has(edges[at]!) &&
      edges[at]!.length >= SHORTEST_FLANK &&
      (leadsToInsideCorner(edges, at, 1) || leadsToInsideCorner(edges, at, -1)),
  );
  const tips = flanks.flatMap((at, index) => {
    const next = flanks[(index + 1) % flanks.length]!;
    const between = next > at ? edges.slice(at + 1, next) : [...edges.slice(at + 1), ...edges.slice(0, next)];
    const [a, b] = [edges[at]!.along, edges[next]!.along];
    const opposed = a[0] * b[0] + a[1] * b[1] < -0.5;
    const isRound = lengthOfAll(between.filter((edge) => curved.has(edge))) > MOST_ROUNDING;
    return opposed && !isRound && lengthOfAll(between) <= WIDEST_PEG ? between : [];
  });
  // The finger at the end of a row has only one flank.
  const squareTo = (at: number, corner: number): Edge[] => {
    const [edge, { turn }] = [edges.at(at % edges.length)!, edges[corner % edges.length]!];
    return edge.length <= WIDEST_END_FINGER && Math.abs(turn - 90) < 1 ? [edge] : [];
  };
  return new Set([
    ...flanks.flatMap((at) => [edges[at]!, ...squareTo(at - 1, at), ...squareTo(at + 1, at + 1)]),
    ...tips,
  ]);
}
