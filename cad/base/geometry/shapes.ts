import { distance } from './measure.ts';
import { polar, radians, toDegrees } from './transform.ts';
import type { Point, Region, Ring } from './types.ts';

/** How far a chord may stray from its curve, in mm. */
export const CHORD_TOLERANCE = 0.008;

export function regionOf(outline: Ring, holes: readonly Ring[] = []): Region {
  return { outline, holes };
}

/** Anticlockwise from its bottom left corner. */
export function rectangle(x: number, y: number, width: number, height: number): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

export function centredRectangle(width: number, height: number, centre: Point = [0, 0]): Point[] {
  return rectangle(centre[0] - width / 2, centre[1] - height / 2, width, height);
}

function chordsFor(radius: number, degrees: number, tolerance: number): number {
  const step = 2 * Math.acos(Math.max(0.5, 1 - tolerance / Math.abs(radius)));
  return Math.max(1, Math.ceil(radians(Math.abs(degrees)) / step));
}

/** Both ends included. It runs clockwise when `toDeg` is the smaller. */
export function arc(
  centre: Point,
  radius: number,
  fromDeg: number,
  toDeg: number,
  tolerance = CHORD_TOLERANCE,
): Point[] {
  const chords = chordsFor(radius, toDeg - fromDeg, tolerance);
  const points: Point[] = [];
  for (let index = 0; index <= chords; index++)
    points.push(polar(radius, fromDeg + ((toDeg - fromDeg) * index) / chords, centre));
  return points;
}

/** Anticlockwise, with its first corner at `firstDeg`. */
export function regularPolygon(sides: number, radius: number, centre: Point = [0, 0], firstDeg = 0): Point[] {
  return Array.from({ length: sides }, (_, index) => polar(radius, firstDeg + (360 * index) / sides, centre));
}

/** It has a corner on each axis, so that it measures its true diameter. */
export function circle(radius: number, centre: Point = [0, 0], tolerance = CHORD_TOLERANCE): Point[] {
  return regularPolygon(4 * Math.max(2, chordsFor(radius, 90, tolerance)), radius, centre);
}

/** The arc that rounds a corner. It shrinks where it would take more than half of either edge. */
export function roundCorner(before: Point, corner: Point, after: Point, radius: number): Point[] {
  const heading = (from: Point, to: Point): number => toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
  const arriving = heading(before, corner);
  const turn = ((heading(corner, after) - arriving + 540) % 360) - 180;
  const room = Math.min(distance(before, corner), distance(corner, after)) / 2;
  if (radius <= 0 || room < 1e-9 || Math.abs(turn) < 0.01) return [corner];
  const tangent = Math.tan((Math.abs(turn) * Math.PI) / 360);
  const reach = Math.min(radius * tangent, room);
  const inward = arriving + Math.sign(turn) * 90;
  const centre = polar(reach / tangent, inward, polar(-reach, arriving, corner));
  return arc(centre, reach / tangent, inward + 180, inward + 180 + turn);
}

/** Rounds every corner by one radius, or each by its own; 0 leaves a corner sharp. */
export function roundCorners(ring: Ring, radius: number | readonly number[]): Point[] {
  return withoutRepeats(
    ring.flatMap((corner, index) =>
      roundCorner(
        ring.at(index - 1)!,
        corner,
        ring[(index + 1) % ring.length]!,
        typeof radius === 'number' ? radius : (radius[index] ?? 0),
      ),
    ),
  );
}

export function roundedRectangle(x: number, y: number, width: number, height: number, radius: number): Point[] {
  return roundCorners(rectangle(x, y, width, height), radius);
}

/** Drops each point of a ring that repeats the next, the last included. */
export function withoutRepeats(ring: Ring): Point[] {
  return ring.filter((point, index) => distance(point, ring[(index + 1) % ring.length]!) > 1e-6);
}

/** Lays a profile that was drawn along the x axis onto an edge, with its origin `at` mm from the edge's start. */
export function alongEdge(profile: readonly Point[], from: Point, to: Point, at: number): Point[] {
  const length = distance(from, to);
  const cos = (to[0] - from[0]) / length;
  const sin = (to[1] - from[1]) / length;
  return profile.map(([x, y]) => [from[0] + (at + x) * cos - y * sin, from[1] + (at + x) * sin + y * cos]);
}
