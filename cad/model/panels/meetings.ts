import { regionContains } from '../../base/geometry/measure.ts';
import { addVectors, dot, pointInPose, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { collide, cornersOf, mayOverlap } from './collide.ts';
import {
  crossingOf,
  hasMaterialAt,
  lengthOfSpan,
  mergeSpans,
  middleOf,
  overlappingSlices,
  overlapsAt,
  sharedSection,
  spanOf,
  type Crossing,
  type Overlap,
  type Pair,
  type Side,
  type Span,
} from './section.ts';
import type { JointKind, Panel } from './types.ts';

/** Less material than this beside a joint would break off, so a panel that has no more counts as ending there. */
export const LEAST_WALL = 1.2;

/** Panels that overlap by less only touch. */
const TOUCH = 0.02;

/** One panel's part in a meeting. */
export interface Party {
  readonly side: Side;
  readonly panel: number;
  readonly shadow: Span;
  /** Whether it has material on both sides of the other panel. */
  readonly passes: boolean;
  /** 1 where most of it lies at greater `u` than the joint, otherwise -1. */
  readonly body: 1 | -1;
  /** The `u` at which it enters the other panel, and the one at which it ends. */
  readonly root: number;
  readonly tip: number;
  /** Whether it goes on past the joint's low end, and past its high end. */
  readonly continues: Pair<boolean>;
}

/** One unbroken stretch over which two panels overlap. */
export interface Meeting {
  /** Panels that meet only at a tip get no joint: the second is just trimmed clear of the first. */
  readonly kind: Exclude<JointKind, 'dovetail'> | 'tip';
  readonly along: Vector;
  readonly run: Span;
  /** First the panel with the end fingers, the slots, or the notch that opens towards the high end. */
  readonly parties: Pair<Party>;
  /** The stretches of the run that a third panel also takes. */
  readonly junctions: readonly Span[];
}

const spanOfAll = (spans: readonly Span[]): Span => [
  spans.reduce((low, span) => Math.min(low, span[0]), Infinity),
  spans.reduce((high, span) => Math.max(high, span[1]), -Infinity),
];

function partiesOf(crossing: Crossing, indices: Pair<number>, run: Span, slices: readonly Span[]): Pair<Party> {
  const samples: { overlap: Overlap; weight: number }[] = [];
  for (const slice of slices) {
    const weight = lengthOfSpan(slice);
    for (const share of [1e-6, 0.5, 1 - 1e-6]) {
      for (const overlap of overlapsAt(crossing, slice[0] + share * weight, TOUCH / 2))
        samples.push({ overlap, weight });
    }
  }
  const party = (at: 0 | 1): Party => {
    const side = crossing.sides[at];
    const shadow = spanOfAll(samples.map(({ overlap }) => overlap.shadows[at]));
    const reach = spanOfAll(samples.map(({ overlap }) => overlap.reaches[at]));
    const votes = samples.reduce((sum, { overlap: { reaches }, weight }) => {
      const spare = Math.min(shadow[0] - reaches[at][0], reaches[at][1] - shadow[1]);
      return sum + (spare >= LEAST_WALL ? weight : -weight);
    }, 0);
    const isAbove = reach[1] - shadow[1] >= shadow[0] - reach[0];
    const goesOnTo = (s: number): boolean => hasMaterialAt(side, middleOf(shadow), s);
    return {
      side,
      panel: indices[at],
      shadow,
      passes: votes > 0,
      body: isAbove ? 1 : -1,
      root: shadow[isAbove ? 1 : 0],
      tip: isAbove ? Math.max(reach[0], shadow[0] - LEAST_WALL) : Math.min(reach[1], shadow[1] + LEAST_WALL),
      continues: [goesOnTo(run[0] - LEAST_WALL), goesOnTo(run[1] + LEAST_WALL)],
    };
  };
  return [party(0), party(1)];
}

function classify([a, b]: Pair<Party>): Pick<Meeting, 'kind' | 'parties'> {
  if (!a.passes && !b.passes) return { kind: 'fingers', parties: [a, b] };
  if (!a.passes || !b.passes) return { kind: 'pegs', parties: a.passes ? [a, b] : [b, a] };
  if (!a.continues[1] && !b.continues[0]) return { kind: 'cross-lap', parties: [a, b] };
  if (!b.continues[1] && !a.continues[0]) return { kind: 'cross-lap', parties: [b, a] };
  return { kind: 'slot', parties: a.continues.every(Boolean) ? [a, b] : [b, a] };
}

/** Whether an edge of the panel runs along the meeting, as it does where a joint is meant. */
function hasEdgeAlong({ side, shadow }: Party): boolean {
  const { outline } = side.shape;
  return outline.some(([u, s], at) => {
    const [fromU, fromS] = outline.at(at - 1)!;
    return (
      Math.abs(u - fromU) < 0.02 * Math.abs(s - fromS) &&
      Math.abs(u - middleOf(shadow)) < lengthOfSpan(shadow) + LEAST_WALL
    );
  });
}

/** The stretches of a meeting that third panels take too, as at the corner of a box. */
function junctionsWith(thirds: readonly Panel[], { along, parties }: Pick<Meeting, 'along' | 'parties'>): Span[] {
  const [first, second] = parties;
  const crossing = { along, sides: [first.side, second.side] } as const;
  const [worn, whole] = [0.1, 0].map((wear) =>
    sharedSection(crossing, [first.shadow, second.shadow], wear).map((corner) =>
      addVectors(scaleVector(first.side.across, corner[0]), scaleVector(first.side.normal, corner[1])),
    ),
  ) as [Vector[], Vector[]];
  const junctions: Span[] = [];
  for (const third of thirds) {
    const normal = zAxisOf(third.pose);
    const slope = dot(normal, along);
    if (Math.abs(slope) < 0.05) continue;
    const back = dot(normal, third.pose.origin);
    const { thickness } = third.material;
    /** Where the line through a corner of the meeting's section reaches a depth in the third panel. */
    const piercing = (corner: Vector, depth: number): Vector =>
      addVectors(corner, scaleVector(along, (back + depth - dot(normal, corner)) / slope));
    const isThere = worn.some((corner) => {
      const point = pointInPose(third.pose, piercing(corner, thickness / 2));
      return regionContains(third, [point[0], point[1]]);
    });
    if (!isThere) continue;
    const reachesAt = (depth: number): number[] => whole.map((corner) => dot(piercing(corner, depth), along));
    const plane = spanOf(reachesAt(0).concat(reachesAt(thickness)));
    // At a shallow angle, its plane takes far more of the meeting than the panel itself reaches.
    const slab = spanOf(cornersOf(third).map((corner) => dot(corner, along)));
    junctions.push([Math.max(plane[0], slab[0]), Math.min(plane[1], slab[1])]);
  }
  return junctions;
}

/**
 * Who keeps the ends of a finger joint, and so the corner that three panels share: the one listed first, except that
 * a panel with slots comes before the one whose pegs fill them. Any other order could leave a corner to nobody.
 */
function ranksOf(count: number, meetings: readonly Pick<Meeting, 'kind' | 'parties'>[]): number[] {
  const pegged = meetings.filter(({ kind }) => kind === 'pegs').map(({ parties }) => parties);
  const waiting = new Set(Array.from({ length: count }, (_, index) => index));
  const ranks: number[] = [];
  while (waiting.size > 0) {
    const held = new Set(pegged.filter(([slots]) => waiting.has(slots.panel)).map(([, pegs]) => pegs.panel));
    const next = [...waiting].find((index) => !held.has(index)) ?? [...waiting][0]!;
    ranks[next] = count - waiting.size;
    waiting.delete(next);
  }
  return ranks;
}

/** Every place where two panels overlap. `clashes` are the pairs that overlap face to face, which no joint cures. */
export function findMeetings(panels: readonly Panel[]): { meetings: Meeting[]; clashes: Pair<number>[] } {
  const found: Omit<Meeting, 'junctions'>[] = [];
  const clashes: Pair<number>[] = [];
  const neighbours = panels.map(() => new Set<number>());
  panels.forEach((b, second) => {
    panels.slice(0, second).forEach((a, first) => {
      if (!mayOverlap(a, b, TOUCH)) return;
      const crossing = crossingOf(a, b);
      if (!crossing) {
        if (collide(a, b, TOUCH)) clashes.push([first, second]);
        return;
      }
      const slices = overlappingSlices(crossing, TOUCH / 2);
      for (const run of mergeSpans(slices).filter((span) => lengthOfSpan(span) > TOUCH)) {
        const within = slices.filter(([low, high]) => low >= run[0] && high <= run[1]);
        found.push({ along: crossing.along, run, ...classify(partiesOf(crossing, [first, second], run, within)) });
        neighbours[first]!.add(second);
        neighbours[second]!.add(first);
      }
    });
  });
  const ranks = ranksOf(panels.length, found);
  const meetings = found.map((meeting): Meeting => {
    const [a, b] = meeting.parties;
    // Only fingers and pegs are laid out round a third panel.
    if (meeting.kind !== 'fingers' && meeting.kind !== 'pegs') return { junctions: [], ...meeting };
    const thirds = [...neighbours[a.panel]!].filter((index) => neighbours[b.panel]!.has(index));
    const junctions = junctionsWith(
      thirds.map((index) => panels[index]!),
      meeting,
    ).filter(([low, high]) => low < meeting.run[1] && high > meeting.run[0]);
    const swaps = meeting.kind === 'fingers' && ranks[b.panel]! < ranks[a.panel]!;
    const isTip = meeting.kind === 'fingers' && thirds.length > 0 && !meeting.parties.some(hasEdgeAlong);
    return {
      junctions: mergeSpans(junctions),
      ...meeting,
      ...(isTip && { kind: 'tip' }),
      parties: swaps ? [b, a] : [a, b],
    };
  });
  return { meetings, clashes };
}
