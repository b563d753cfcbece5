import { dot, scaleVector, zAxisOf } from '../../base/geometry/pose.ts';
import type { Vector } from '../../base/geometry/types.ts';
import { blocks } from './collide.ts';
import type { Joint, Panel } from './types.ts';

/** One movement of an assembly: a panel, or several that are already together, go onto others in a straight line. */
export interface Move {
  readonly moved: readonly number[];
  readonly onto: readonly number[];
  /** The way that they come off again. */
  readonly direction: Vector;
}

/** Either the moves, in order, or the panels that hold one another fast. */
export type Order = { readonly moves: readonly Move[] } | { readonly locked: readonly number[] };

/** The panels that share a joint with any of these. */
export function matesOf(joints: readonly Joint[], group: readonly number[]): number[] {
  const members = new Set(group);
  const mates = new Set<number>();
  for (const { halves } of joints) {
    if (halves.some(({ panel }) => members.has(panel))) for (const { panel } of halves) mates.add(panel);
  }
  return [...mates].filter((panel) => !members.has(panel));
}

/** For each panel, those that share a joint with it. */
export function listMates(count: number, joints: readonly Joint[]): number[][] {
  const mates = Array.from({ length: count }, () => new Set<number>());
  for (const {
    halves: [first, second],
  } of joints) {
    mates[first.panel]!.add(second.panel);
    mates[second.panel]!.add(first.panel);
  }
  return mates.map((set) => [...set]);
}

/** All that can be reached from a start, or as much as is enough. A set's loop also visits what is added on the way. */
function spread(
  start: number,
  next: (from: number) => readonly number[],
  isEnough?: (reached: ReadonlySet<number>) => boolean,
): number[] {
  const reached = new Set([start]);
  for (const from of reached) {
    if (isEnough?.(reached)) break;
    for (const to of next(from)) reached.add(to);
  }
  return [...reached];
}

/**
 * Finds an order by taking the finished panels apart, the last listed first, and sweeping each along its way out
 * against all that remain. `rub` is the overlap that a press fit is allowed.
 */
export function orderOf(panels: readonly Panel[], joints: readonly Joint[], rub: number): Order {
  const mates = listMates(panels.length, joints);
  const jointsOn = panels.map((): Joint[] => []);
  for (const joint of joints) for (const { panel } of joint.halves) jointsOn[panel]!.push(joint);
  const directions: Vector[] = [];
  const known = new Map<number, boolean>();
  const isBlocked = (mover: number, other: number, direction: Vector): boolean => {
    const way = directions.findIndex((tried) => dot(tried, direction) > 1 - 1e-12);
    const key = ((way < 0 ? directions.push(direction) - 1 : way) * panels.length + mover) * panels.length + other;
    if (!known.has(key)) known.set(key, blocks(panels[other]!, panels[mover]!, direction, rub));
    return known.get(key)!;
  };

  const waysOut = (index: number, among: readonly number[]): Vector[] => {
    const { pose } = panels[index]!;
    const partings = jointsOn[index]!.flatMap(({ halves: [first, second], partings: ways }) => {
      if (second.panel === index && among.includes(first.panel)) return ways;
      return first.panel === index && among.includes(second.panel) ? ways.map((way) => scaleVector(way, -1)) : [];
    });
    const own = [zAxisOf(pose), pose.xAxis, pose.yAxis].flatMap((axis) => [axis, scaleVector(axis, -1)]);
    const all: Vector[] = [[0, 0, 1], ...partings, ...own];
    return all.filter((way, at) => all.findIndex((other) => dot(way, other) > 1 - 1e-9) === at);
  };

  /** Whether this panel is all that holds some of the group to the rest. */
  const isLinchpin = (index: number, group: readonly number[]): boolean => {
    const rest = new Set(group.filter((other) => other !== index));
    const within = (from: number): number[] => mates[from]!.filter((mate) => rest.has(mate));
    const own = within(index);
    const hasAllOwn = (reached: ReadonlySet<number>): boolean => own.every((mate) => reached.has(mate));
    return own.length > 1 && !hasAllOwn(new Set(spread(own[0]!, within, hasAllOwn)));
  };

  const lastMove = (group: readonly number[]): Move | undefined => {
    const without = (moved: readonly number[]): number[] => group.filter((index) => !moved.includes(index));
    const tries = group.toReversed();
    // Best is a panel without which the rest still hold together, so that nobody needs three hands.
    for (const mayHold of [false, true]) {
      for (const index of tries) {
        if (isLinchpin(index, group) !== mayHold) continue;
        const onto = without([index]);
        const direction = waysOut(index, onto).find((way) => !onto.some((other) => isBlocked(index, other, way)));
        if (direction) return { moved: [index], onto, direction };
      }
    }
    for (const index of tries) {
      for (const direction of waysOut(index, group)) {
        const dragged = spread(index, (from) => without([from]).filter((other) => isBlocked(from, other, direction)));
        const onto = without(dragged);
        if (onto.length > 0) return { moved: without(onto), onto, direction };
      }
    }
    return undefined;
  };

  const plan = (group: readonly number[]): Order => {
    if (group.length < 2) return { moves: [] };
    const last = lastMove(group);
    if (!last) return { locked: group };
    const [base, added] = [plan(last.onto), plan(last.moved)];
    if ('locked' in base) return base;
    return 'locked' in added ? added : { moves: [...base.moves, ...added.moves, last] };
  };

  const isLoose = (index: number): number => Number(panels[index]!.loose ?? false);
  return plan(panels.map((_, index) => index).toSorted((a, b) => isLoose(a) - isLoose(b)));
}
