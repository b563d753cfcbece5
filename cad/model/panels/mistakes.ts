import { sum } from 'd3-array';
import { distance, distanceToRing, ringsOf } from '../../base/geometry/measure.ts';
import { toDegrees, translate, turnAndMove, type PointMap } from '../../base/geometry/transform.ts';
import type { Point } from '../../base/geometry/types.ts';
import { listHalves } from './join.ts';
import type { Joint, JointHalf, Panel } from './types.ts';

/** Joints that differ by less than this can be forced together. */
const ALIKE = 0.4;

/** So many changes of pattern for each joint are tried before a mark is used in their place. */
const KEYS_PER_JOINT = 4;

/** A way to put the panel `taken` where `meant` belongs, which may be the same panel turned round or over. */
export interface Mistake {
  readonly meant: number;
  readonly taken: number;
}

interface Movement {
  readonly map: PointMap;
  readonly turnsOver: boolean;
}

function meanOf(points: readonly Point[]): Point {
  const mean = (axis: 0 | 1): number => sum(points, (point) => point[axis]) / points.length;
  return [mean(0), mean(1)];
}

function coincide(points: readonly Point[], map: PointMap, others: readonly Point[]): boolean {
  const isMatched = (point: Point): boolean =>
    others.some((other) => Math.abs(point[0] - other[0]) < ALIKE && distance(point, other) < ALIKE);
  return points.length === others.length && points.every((point) => isMatched(map(point)));
}

/** Every way to turn, turn over and move one set of points onto another. */
function movementsOnto(points: readonly Point[], target: readonly Point[]): Movement[] {
  if (points.length === 0 || points.length !== target.length) return [];
  const [from, to] = [meanOf(points), meanOf(target)];
  const farthest = points.reduce((a, b) => (distance(b, from) > distance(a, from) ? b : a));
  const bearing = ([x, y]: Point, centre: Point): number => toDegrees(Math.atan2(y - centre[1], x - centre[0]));
  return target
    .filter((point) => Math.abs(distance(point, to) - distance(farthest, from)) < ALIKE)
    .flatMap((point) =>
      [1, -1].map((flip): Movement => {
        const turn = turnAndMove(bearing(point, to) - flip * bearing(farthest, from), ...to);
        return { map: ([x, y]) => turn([x - from[0], flip * (y - from[1])]), turnsOver: flip < 0 };
      }),
    )
    .filter(({ map }) => coincide(points, map, target));
}

function markPoints({ marks = [] }: Panel): Point[] {
  return marks.flatMap((mark) => (mark.operation === 'score' ? mark.lines : mark.regions.flatMap(ringsOf)).flat());
}

/** Whether the wrong panel would leave the finished thing just as the right one does. */
function isHarmless(taken: Panel, meant: Panel, { map, turnsOver }: Movement): boolean {
  const liesOn = (points: readonly Point[], rings: readonly (readonly Point[])[]): boolean =>
    points.every((point) => rings.some((ring) => distanceToRing(point, ring, 2 * ALIKE) < ALIKE));
  const moved = ringsOf(taken).map((ring) => ring.map(map));
  if (!liesOn(moved.flat(), ringsOf(meant)) || !liesOn(ringsOf(meant).flat(), moved)) return false;
  const [marks, wanted] = [markPoints(taken), markPoints(meant)];
  if (marks.length !== wanted.length || (turnsOver && marks.length > 0)) return false;
  const isInPlace = (point: Point, at: number): boolean => distance(map(point), wanted[at]!) < ALIKE;
  return marks.every(isInPlace) || coincide(marks, map, wanted);
}

const microns = (points: readonly Point[]): string =>
  points.map((at) => `${Math.floor(at[0] * 1000 + 0.4321)} ${Math.floor(at[1] * 1000 + 0.4321)}`).join();

/** The same for panels that are cut and marked alike, to the micron, when each is measured from its `origin`. */
export function signature(panel: Panel, [x, y]: Point = [0, 0]): string {
  const marks = (panel.marks ?? []).map((mark) => mark.operation + mark.face);
  const written = (points: readonly Point[]): string => microns(translate(points, -x, -y));
  return [panel.material.id, ...ringsOf(panel).map(written), ...marks, written(markPoints(panel))].join(';');
}

/** Finds the ways in which a panel fits where it should not. Panels that are alike are compared only once. */
function mistakeFinder(panels: readonly Panel[]): (joints: readonly Joint[]) => Mistake[] {
  const signatures = panels.map((panel) => signature(panel));
  const kinds = new Map<string, number>();
  const verdicts = new Map<string, boolean>();
  const last = panels.map(() => ({ halves: [] as JointHalf[], landmarks: [] as Point[], kind: -1 }));
  const describe = (halves: JointHalf[], index: number): (typeof last)[number] => {
    const was = last[index]!;
    if (was.kind >= 0 && halves.every((half, at) => half === was.halves[at])) return was;
    const landmarks = halves.flatMap((half) => half.landmarks);
    const key = signatures[index] + microns(landmarks);
    if (!kinds.has(key)) kinds.set(key, kinds.size);
    return (last[index] = { halves, landmarks, kind: kinds.get(key)! });
  };
  return (joints) => {
    // Loose pieces are meant to change places.
    const fixed = joints.filter(({ halves }) => halves.every(({ panel }) => !panels[panel]!.loose));
    const described = listHalves(panels.length, fixed).map(describe);
    const fitsWrongly = (taken: number, meant: number): boolean => {
      const [wrong, right, a, b] = [panels[taken]!, panels[meant]!, described[taken]!, described[meant]!];
      if (wrong.material.id !== right.material.id || a.landmarks.length !== b.landmarks.length) return false;
      const pair = `${a.kind} ${b.kind}`;
      if (!verdicts.has(pair)) {
        verdicts.set(pair, !movementsOnto(a.landmarks, b.landmarks).every((way) => isHarmless(wrong, right, way)));
      }
      return verdicts.get(pair)!;
    };
    return panels.flatMap((_, meant) =>
      panels.slice(0, meant + 1).flatMap((__, taken) => (fitsWrongly(taken, meant) ? [{ meant, taken }] : [])),
    );
  };
}

/**
 * Makes joints irregular, one at a time, for as long as that rules out mistakes.
 * `remake` gives the joint at an index with the pattern of a key.
 */
export function keyJoints(
  panels: readonly Panel[],
  regular: readonly Joint[],
  remake: (index: number, key: number) => Joint,
): { joints: readonly Joint[]; mistakes: Mistake[] } {
  const findMistakes = mistakeFinder(panels);
  let best = { joints: regular, mistakes: findMistakes(regular) };
  const keyed = new Set<number>();
  const improve = (meant: number): boolean => {
    for (let key = 1; key <= KEYS_PER_JOINT; key++) {
      for (const [index, { halves }] of regular.entries()) {
        const isOwn = halves.some(({ panel }) => panel === meant);
        if (!isOwn || keyed.has(index) || halves.some(({ panel }) => panels[panel]!.loose)) continue;
        const joints = best.joints.with(index, remake(index, key));
        const mistakes = findMistakes(joints);
        if (mistakes.length >= best.mistakes.length) continue;
        best = { joints, mistakes };
        keyed.add(index);
        return true;
      }
    }
    return false;
  };
  while ([...new Set(best.mistakes.map(({ meant }) => meant))].some(improve));
  return best;
}
