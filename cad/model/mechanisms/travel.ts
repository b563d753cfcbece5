// Finds where moving pieces meet others.
import { cross as everyPair, groups, max, range, sum } from 'd3-array';
import { addVectors, cross, dot, pointInPose, scaleVector, vectorLength, zAxisOf } from '../../base/geometry/pose.ts';
import { radians } from '../../base/geometry/transform.ts';
import type { Pose } from '../../base/geometry/types.ts';
import { sameData } from '../../base/plain-data.ts';
import { frameAlong, type Control, type Linkage, type Motion, type Positions } from '../design/motion.ts';
import type { Instance } from '../design/part.ts';
import { collide, cornersOf, mayOverlap } from '../panels/collide.ts';
import { spanOf } from '../panels/section.ts';
import type { Slab } from '../panels/types.ts';
import { isSquareTo } from './slabs.ts';
import { envelop, Orbit, orbitsCross } from './swept.ts';

/** Pieces may touch, and rest on each other. An overlap deeper than this, in mm, is a meeting. */
const TOUCH = 0.05;
/** No point moves further than this, in mm, from one position that is tried to the next. */
const STRIDE = 0.5;
/** For one pair of pieces. Several controls share them. */
const MOST_POSITIONS = 4000;
const MOST_MEETINGS = 6;

/** One slab of a piece, where it is drawn. */
export interface Body {
  readonly piece: Instance;
  readonly slab: Slab;
}

export interface Meeting {
  readonly mover: Instance;
  readonly other: Instance;
  /** The nearest to where they are drawn. */
  readonly positions: Positions;
}

/** The motions of two pieces, less those that carry both. */
type Chains = readonly [mover: readonly Motion[], other: readonly Motion[]];

function relativeMotions(a: readonly Motion[], b: readonly Motion[]): Chains {
  return a.length > 0 && sameData(a.at(-1), b.at(-1)) ? relativeMotions(a.slice(0, -1), b.slice(0, -1)) : [a, b];
}

/** The pairs that the quick proofs leave in doubt. */
function findNear(linkage: Linkage, movers: readonly Body[], others: readonly Body[], chains: Chains): [Body, Body][] {
  const swept = (slab: Slab, motions: readonly Motion[]): Slab =>
    motions.reduce((inner, motion) => {
      const { control, ratio } = linkage.trace(motion)!;
      return envelop(inner, motion, spanOf([ratio * control.from, ratio * control.to]));
    }, slab);
  const inDoubt = <Seen>(see: (slab: Slab) => Seen, own: readonly Motion[], mayMeet: (a: Seen, b: Seen) => boolean) => {
    const seen = others.map(({ slab }) => see(swept(slab, chains[1])));
    return movers.flatMap((mover) => {
      const moving = see(swept(mover.slab, own));
      return others.filter((_, at) => mayMeet(moving, seen[at]!)).map((other): [Body, Body] => [mover, other]);
    });
  };
  const last = chains[0].at(-1)!;
  if (last.kind === 'slide')
    return inDoubt(
      (slab) => slab,
      chains[0],
      (a, b) => mayOverlap(a, b, TOUCH),
    );
  const frame = frameAlong(last.at, last.axis);
  return inDoubt(
    (slab) => new Orbit(slab, frame),
    chains[0].slice(0, -1),
    (a, b) => orbitsCross(a, b, TOUCH),
  );
}

/** Every setting of the controls that matter to a pair, in strides, beginning from where they are drawn. */
function listPositions(linkage: Linkage, bodies: readonly [Body, Body], chains: Chains): Positions[] {
  const links = chains.flatMap((motions, side) =>
    motions.map((motion) => {
      const { control, ratio } = linkage.trace(motion)!;
      const arm = max(cornersOf(bodies[side]!.slab), (corner) =>
        vectorLength(cross(motion.axis, addVectors(corner, scaleVector(motion.at, -1)))),
      )!;
      return { control, speed: Math.abs(ratio) * (motion.kind === 'turn' ? radians(arm) : 1) };
    }),
  );
  const controls = groups(links, ({ control }) => control);
  const stops = ([{ name, from, to }, own]: [Control, typeof links]): Positions[] => {
    const strides = ((to - from) * sum(own, ({ speed }) => speed)) / STRIDE;
    const count = Math.ceil(Math.min(strides, MOST_POSITIONS ** (1 / controls.length))) || 1;
    const all = [0, ...range(count + 1).map((index) => from + ((to - from) * index) / count)];
    return all.toSorted((a, b) => Math.abs(a) - Math.abs(b)).map((position) => ({ [name]: position }));
  };
  return controls.map(stops).reduce((sofar, next) => everyPair(sofar, next, (a, b) => ({ ...a, ...b })));
}

/** How many teeth a gear has turned from the line to its mate's axis, anticlockwise about `normal`. */
function teethTurned(gear: Pose, mate: Pose, teeth: number, normal: Pose['xAxis']): number {
  const [x, y] = pointInPose(gear, mate.origin);
  return (-Math.sign(dot(zAxisOf(gear), normal)) * teeth * Math.atan2(y, x)) / (2 * Math.PI);
}

/** Two gears of a pair clear each other for as long as they keep their distance, and a tooth of one faces a gap. */
function staysInMesh(linkage: Linkage, a: Instance, b: Instance, chains: Chains): boolean {
  const [first, second] = [a.gear, b.gear];
  if (!first || first.pair !== second?.pair) return false;
  const controls = chains.flat().map((motion) => linkage.trace(motion)!.control);
  // Shares of the travel that no ratio of teeth brings back into step.
  return [0, 0.0137, 0.382, 1].every((share) => {
    const at = Object.fromEntries(controls.map(({ name, from, to }) => [name, from + share * (to - from)]));
    const [one, two] = [linkage.move(a.pose, chains[0], at), linkage.move(b.pose, chains[1], at)];
    const [x, y] = pointInPose(one, two.origin);
    const normal = zAxisOf(one);
    const phase = teethTurned(one, two, first.teeth, normal) + teethTurned(two, one, second.teeth, normal);
    return (
      isSquareTo(two, normal) &&
      Math.abs(Math.hypot(x, y) - first.radius - second.radius) < 0.01 &&
      Math.abs(Math.abs(phase % 1) - 0.5) < 0.01
    );
  });
}

function walk(linkage: Linkage, bodies: readonly [Body, Body], chains: Chains): Positions | undefined {
  if (staysInMesh(linkage, bodies[0].piece, bodies[1].piece, chains)) return undefined;
  return listPositions(linkage, bodies, chains).find((positions) => {
    const [a, b] = bodies.map(({ slab }, side) =>
      chains[side]!.length === 0 ? slab : { ...slab, pose: linkage.move(slab.pose, chains[side]!, positions) },
    ) as [Slab, Slab];
    return mayOverlap(a, b, TOUCH) && collide(a, b, TOUCH);
  });
}

/** One for each pair of parts that meet, up to a few. */
export function findMeetings(linkage: Linkage, bodies: readonly Body[]): Meeting[] {
  const rigid = groups(bodies, ({ piece }) => JSON.stringify(piece.motions ?? []))
    .map(([, members]) => ({ members, motions: members[0]!.piece.motions ?? [] }))
    .toSorted((a, b) => b.motions.length - a.motions.length);
  const meetings = new Map<string, Meeting>();
  rigid.forEach((moving, index) => {
    for (const still of rigid.slice(index + 1)) {
      const chains = relativeMotions(moving.motions, still.motions);
      if (chains[0].length === 0) continue;
      for (const pair of findNear(linkage, moving.members, still.members, chains)) {
        const [mover, other] = [pair[0].piece, pair[1].piece];
        const key = `${mover.part} ${other.part}`;
        const positions = meetings.size < MOST_MEETINGS && !meetings.has(key) && walk(linkage, pair, chains);
        if (positions) meetings.set(key, { mover, other, positions });
      }
    }
  });
  return [...meetings.values()];
}
