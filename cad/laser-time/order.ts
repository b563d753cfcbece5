import type { Point, Polyline, Region, Ring } from '../geometry/types.ts';
import type { Toolpaths } from '../layout/types.ts';

function squaredDistance(a: Point, b: Point): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

/** Removes and gives the cheapest. Near ties go to the earliest, so that the last digit of a sine decides nothing. */
function takeNearest<T>(items: T[], cost: (item: T) => number): T {
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < items.length; index++) {
    const here = cost(items[index]!);
    if (here < least - 1e-6) {
      least = here;
      best = index;
    }
  }
  return items.splice(best, 1)[0]!;
}

/** How the head comes to one kind of path: what it costs, which way round it then runs, and where it ends. */
interface Approach<T> {
  cost(path: T, head: Point): number;
  orient(path: T, head: Point): T;
  end(path: T): Point;
}

const LINE: Approach<Polyline> = {
  cost: (line, head) => Math.min(squaredDistance(head, line[0]!), squaredDistance(head, line.at(-1)!)),
  orient: (line, head) =>
    squaredDistance(head, line.at(-1)!) < squaredDistance(head, line[0]!) - 1e-6 ? line.toReversed() : line,
  end: (line) => line.at(-1)!,
};

const RING: Approach<Ring> = {
  cost: (ring, head) => squaredDistance(head, ring[0]!),
  orient: (ring, head) => {
    const start = takeNearest([...ring.keys()], (index) => squaredDistance(head, ring[index]!));
    return [...ring.slice(start), ...ring.slice(0, start)];
  },
  end: (ring) => ring[0]!,
};

/**
 * Joins the paths of several pieces into one run: marks, then holes, then outlines, so that nothing is loose until
 * it is finished. Within each, the head goes to the nearest piece and then to that piece's nearest path.
 */
export function orderToolpaths(pieces: readonly Toolpaths[], home: Point): Toolpaths {
  let head = home;
  const tour = <T>(groups: readonly (readonly T[])[], approach: Approach<T>): T[] => {
    const ordered: T[] = [];
    const waiting = groups.filter((group) => group.length > 0);
    while (waiting.length > 0) {
      const paths = [...takeNearest(waiting, (group) => approach.cost(group[0]!, head))];
      while (paths.length > 0) {
        const nearest = takeNearest(paths, (candidate) => approach.cost(candidate, head));
        const path = approach.orient(nearest, head);
        ordered.push(path);
        head = approach.end(path);
      }
    }
    return ordered;
  };
  const engrave: Region[] = pieces.flatMap((piece) => piece.engrave);
  const score = tour(
    pieces.map((piece) => piece.score),
    LINE,
  );
  const cutInner = tour(
    pieces.map((piece) => piece.cutInner),
    RING,
  );
  const cutOuter = tour(
    pieces.map((piece) => piece.cutOuter),
    RING,
  );
  return { engrave, score, cutInner, cutOuter };
}
