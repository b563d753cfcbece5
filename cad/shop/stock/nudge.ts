// Makes room for pieces that have grown a little, by sliding their neighbours aside.
import { distance, nearestOnSegment, ringContains } from '../../base/geometry/measure.ts';
import type { Bounds, Point, Ring } from '../../base/geometry/types.ts';
import { SHARED_GAP } from '../nesting/tiling.ts';
import type { Placed } from './placed.ts';
import type { NestJob, Placement, Sheet } from './types.ts';

/** Pieces this much further apart than the gap, in mm, are watched in case they are pushed together. */
const WATCHED = 1;
/** No piece is nudged as far as this. */
const FAR = 10;
/** Each push goes this much too far, so that the pushing comes to an end. */
const OVERSHOOT = 0.001;
const SHORTFALL = 2e-6;
/** How many times in all the contacts are looked at before a row is taken to be too long. */
const PATIENCE = 300_000;
/** Of the contacts between two pieces that push in nearly the same direction, only the closest counts. */
const DIRECTIONS = 36;

/** The second piece must move `need` further along `normal` than the first. With no first, it is the sheet's edge. */
interface Contact {
  readonly first: number | undefined;
  readonly second: number;
  readonly normal: Point;
  readonly need: number;
}

type Push = Pick<Contact, 'normal' | 'need'>;

function apart(a: Bounds, b: Bounds): Push[] {
  return [
    { normal: [1, 0], need: a.maxX - b.minX },
    { normal: [-1, 0], need: b.maxX - a.minX },
    { normal: [0, 1], need: a.maxY - b.minY },
    { normal: [0, -1], need: b.maxY - a.minY },
  ];
}

/** From the nearest point of `ring` to each of `points` that is within reach of it. */
function approaches(ring: Ring, points: Ring, reach: number): { from: Point; to: Point; length: number }[] {
  return points.flatMap((to) => {
    let nearest: { from: Point; to: Point; length: number } | undefined;
    for (let at = 0, before = ring.length - 1; at < ring.length; before = at++) {
      const a = ring[before]!;
      const b = ring[at]!;
      if (Math.min(a[0], b[0]) > to[0] + reach || Math.max(a[0], b[0]) < to[0] - reach) continue;
      if (Math.min(a[1], b[1]) > to[1] + reach || Math.max(a[1], b[1]) < to[1] - reach) continue;
      const from = nearestOnSegment(to, a, b);
      const length = distance(from, to);
      if (length < (nearest?.length ?? reach)) nearest = { from, to, length };
    }
    return nearest ?? [];
  });
}

function pointsNear(ring: Ring, { minX, minY, maxX, maxY }: Bounds, reach: number): Ring {
  return ring.filter(([x, y]) => x > minX - reach && x < maxX + reach && y > minY - reach && y < maxY + reach);
}

interface Body {
  readonly ring: Ring;
  readonly bounds: Bounds;
}

function pushesBetween(a: Body, b: Body, gap: number): Push[] {
  const reach = gap + WATCHED;
  const near = [
    ...approaches(a.ring, pointsNear(b.ring, a.bounds, reach), reach),
    ...approaches(b.ring, pointsNear(a.ring, b.bounds, reach), reach).map(({ from, to, length }) => {
      return { from: to, to: from, length };
    }),
  ];
  const byDirection = new Map<number, Push>();
  for (const { from, to, length } of near.toSorted((x, y) => y.length - x.length)) {
    const normal: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const direction = Math.round((Math.atan2(normal[1], normal[0]) * DIRECTIONS) / (2 * Math.PI));
    byDirection.set(direction, { normal, need: gap - length });
  }
  return [...byDirection.values()];
}

function overlap(a: Body, b: Body): boolean {
  const pokes = (inner: Body, outer: Body): boolean =>
    pointsNear(inner.ring, outer.bounds, 0).some((point) => ringContains(outer.ring, point));
  return pokes(a, b) || pokes(b, a);
}

function contactsOn(job: NestJob, sheet: Sheet, hosts: readonly Placement[], placed: Placed): Contact[] {
  const { margin } = job;
  const sharers = new Set(job.items.flatMap(({ part, sharesCuts }) => (sharesCuts ? [part] : [])));
  const bodies = hosts.map((host) => ({ ring: placed.outline(host), bounds: placed.bounds(host) }));
  const edge = sheet.outline && {
    ring: sheet.outline,
    bounds: { ...sheet, minX: 0, minY: 0, maxX: sheet.width, maxY: sheet.height },
  };
  // Turned inside out, so that being apart from it on every side is being within the margin.
  const room = { ...sheet, maxX: margin, maxY: margin, minX: sheet.width - margin, minY: sheet.height - margin };
  return bodies.flatMap((body, second) => {
    const walls = [...apart(room, body.bounds), ...(edge ? pushesBetween(edge, body, margin) : [])];
    const pairs = bodies.slice(0, second).flatMap((other, first) => {
      const share = sharers.has(hosts[first]!.part) && sharers.has(hosts[second]!.part);
      const gap = Math.max(SHARED_GAP, share ? 0 : job.gap);
      const boxes = apart(other.bounds, body.bounds).reduce((a, b) => (b.need < a.need ? b : a));
      if (-boxes.need > gap + WATCHED) return [];
      // Outlines that touch or overlap show no direction to part them in.
      const byBoxes = (job.gap < SHARED_GAP && boxes.need < WATCHED) || overlap(other, body);
      const pushes = byBoxes ? [{ ...boxes, need: boxes.need + gap }] : pushesBetween(other, body, gap);
      return pushes.map(({ normal, need }) => ({ first, second, normal, need }));
    });
    return [
      ...walls
        .filter(({ need }) => need > -FAR)
        .map(({ normal, need }) => ({ first: undefined, second, normal, need })),
      ...pairs,
    ];
  });
}

/** Meets each contact in turn until all hold. Gives the pieces that are still jammed, if they never do. */
function relax(contacts: readonly Contact[], shifts: [number, number][]): number[] {
  const jammed: number[] = [];
  for (let sweep = 0; sweep * contacts.length < PATIENCE; sweep++) {
    jammed.length = 0;
    for (const { first, second, normal, need } of contacts) {
      const a = first === undefined ? undefined : shifts[first];
      const b = shifts[second]!;
      const lack = need - normal[0] * (b[0] - (a?.[0] ?? 0)) - normal[1] * (b[1] - (a?.[1] ?? 0));
      if (!(lack > SHORTFALL)) continue;
      const step = (lack + OVERSHOOT) / (a ? 2 : 1);
      b[0] += step * normal[0];
      b[1] += step * normal[1];
      if (a) a[0] -= step * normal[0];
      if (a) a[1] -= step * normal[1];
      jammed.push(second, first ?? second);
    }
    if (jammed.length === 0) break;
  }
  return jammed;
}

/** The sheet's pieces, moved clear of each other, without the smallest of any row that is too long, up to `spare`. It may fail. */
export function nudged(job: NestJob, sheet: Sheet, placed: Placed, spare: number): Placement[] {
  const hosts = sheet.placements.filter(({ inHole }) => !inHole);
  const areas = hosts.map(placed.bounds).map(({ width, height }) => width * height);
  const removed = new Set<number>();
  let contacts = contactsOn(job, sheet, hosts, placed);
  let shifts: [number, number][];
  for (;;) {
    shifts = hosts.map(() => [0, 0]);
    const jammed = relax(contacts, shifts);
    if (jammed.length === 0 || removed.size === spare) break;
    const smallest = jammed.reduce((a, b) => (areas[b]! < areas[a]! ? b : a));
    removed.add(smallest);
    contacts = contacts.filter(({ first, second }) => first !== smallest && second !== smallest);
  }
  const hostOf = (piece: Placement): number => {
    if (!piece.inHole) return hosts.indexOf(piece);
    const [point] = placed.outline(piece);
    return hosts.findIndex((host) => ringContains(placed.outline(host), point!));
  };
  return sheet.placements.flatMap((piece) => {
    const host = hostOf(piece);
    const shift = removed.has(host) ? undefined : shifts[host];
    return shift ? [{ ...piece, x: piece.x + shift[0], y: piece.y + shift[1] }] : [];
  });
}
