import type { PointMap } from '../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../base/geometry/types.ts';
import type { PartPaths, Rim } from './types.ts';

/** The operations in which the head follows lines, in running order. Engraving sweeps the whole sheet before them. */
export const TRACED = ['score', 'cutInner', 'cutOuter'] as const;
export type Traced = (typeof TRACED)[number];

/** A part's paths in its own coordinates, shared by all its pieces, and where this piece lies. */
export interface PlacedPaths {
  readonly paths: PartPaths;
  readonly place: PointMap;
  readonly rim?: Rim;
  /** Outlines are cut from the lowest turn up, and by nearness within one. 0 if absent. */
  readonly turn?: number;
  readonly piece?: string | undefined;
}

/** Whether a line ends where it began. */
export function isLoop(line: Polyline): boolean {
  return line.length > 3 && squaredDistance(line[0]!, line.at(-1)!) === 0;
}

/** The head comes to a piece at `entry`, runs its paths of one operation, and leaves from `exit`. */
export interface Visit extends PlacedPaths {
  readonly operation: Traced;
  readonly entry: Point;
  readonly exit: Point;
}

function squaredDistance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return dx * dx + dy * dy;
}

/** Goes always to the nearest. Near ties go to the earliest, so that the last digit of a sine decides nothing. */
export function tour<T>(
  items: readonly T[],
  start: Point,
  cost: (item: T, head: Point) => number,
  go: (item: T, head: Point) => Point,
): Point {
  const waiting = [...items];
  let head = start;
  while (waiting.length > 0) {
    let best = 0;
    let least = Infinity;
    for (let index = 0; index < waiting.length; index++) {
      const here = cost(waiting[index]!, head);
      if (here < least - 1e-6) {
        least = here;
        best = index;
      }
    }
    head = go(waiting.splice(best, 1)[0]!, head);
  }
  return head;
}

function orderLines(lines: readonly Polyline[]): Polyline[] {
  const ordered: Polyline[] = [];
  const nearerEnd = (line: Polyline, head: Point): number =>
    Math.min(squaredDistance(head, line[0]!), squaredDistance(head, line[line.length - 1]!));
  tour(lines, lines[0]?.[0] ?? [0, 0], nearerEnd, (line, head) => {
    const turned = nearerEnd(line, head) < squaredDistance(head, line[0]!) - 1e-6 ? line.toReversed() : line;
    ordered.push(turned);
    return turned.at(-1)!;
  });
  return ordered;
}

/** Orders one part's paths for short travel. It is done once, in the part's coordinates, for all its pieces. */
export function orderWithinPart(paths: PartPaths): PartPaths {
  return { ...paths, score: orderLines(paths.score), cutInner: orderLines(paths.cutInner) };
}

/** Scores, then holes, then outlines, so that nothing is loose until it is finished; within each, nearest piece first. */
export function orderVisits(pieces: readonly PlacedPaths[], home: Point): Visit[] {
  const ordered: Visit[] = [];
  let head = home;
  for (const operation of TRACED) {
    const visits = pieces
      .filter(({ paths }) => paths[operation].length > 0)
      .map(({ paths, place, turn, piece }): Visit => {
        const run = paths[operation];
        return { paths, place, turn, piece, operation, entry: place(run[0]![0]!), exit: place(run.at(-1)!.at(-1)!) };
      });
    const toEntry = (visit: Visit, from: Point): number => squaredDistance(from, visit.entry);
    const turnOf = ({ turn = 0 }: Visit): number => (operation === 'cutOuter' ? turn : 0);
    for (const turn of [...new Set(visits.map(turnOf))].sort((a, b) => a - b)) {
      head = tour(
        visits.filter((visit) => turnOf(visit) === turn),
        head,
        toEntry,
        (visit) => {
          ordered.push(visit);
          return visit.exit;
        },
      );
    }
  }
  return ordered;
}
