import { distance } from './measure.ts';
import type { Point, Polyline } from './types.ts';

/** How far a line's corners may lie from an arc that replaces them, and how far the arc may swell from a chord. */
const CORNER_TOLERANCE = 0.003;
const SWELL_TOLERANCE = 0.012;
const FEWEST_CHORDS = 2;
/** A controller takes an arc whose ends all but meet for a whole circle, and loses precision on a very flat one. */
const SHORTEST_SPAN = 0.05;
const LARGEST_RADIUS = 1000;

export interface Circle {
  readonly centre: Point;
  readonly radius: number;
}

/** `sweep` is in radians, positive anticlockwise. */
export interface Arc extends Circle {
  readonly sweep: number;
}

/** One step along a line, from where the last ended. Without `arc` it is straight. */
export interface Segment {
  readonly to: Point;
  readonly arc?: Arc;
}

function circleThrough(a: Point, b: Point, c: Point): Circle {
  const bx = b[0] - a[0];
  const by = b[1] - a[1];
  const cx = c[0] - a[0];
  const cy = c[1] - a[1];
  const bb = bx * bx + by * by;
  const cc = cx * cx + cy * cy;
  const twice = 2 * (bx * cy - by * cx);
  const centre: Point = [a[0] + (cy * bb - by * cc) / twice, a[1] + (bx * cc - cx * bb) / twice];
  return { centre, radius: distance(centre, a) };
}

/** The arc that the points from `first` to `last` follow round this circle, if they do. */
function arcAlong(line: Polyline, first: number, last: number, { centre, radius }: Circle): Arc | undefined {
  if (!(radius <= LARGEST_RADIUS)) return undefined;
  let sweep = 0;
  for (let at = first + 1; at <= last; at++) {
    const ax = line[at - 1]![0] - centre[0];
    const ay = line[at - 1]![1] - centre[1];
    const bx = line[at]![0] - centre[0];
    const by = line[at]![1] - centre[1];
    const step = Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
    const strays = Math.abs(Math.sqrt(bx * bx + by * by) - radius) > CORNER_TOLERANCE;
    if (strays || step * sweep < 0 || radius * (1 - Math.cos(step / 2)) > SWELL_TOLERANCE) return undefined;
    sweep += step;
  }
  return { centre, radius, sweep };
}

/** Up to a little over half a turn, so that a semicircle is one arc however it was rounded. */
function arcBetween(line: Polyline, first: number, last: number): Arc | undefined {
  const arc = arcAlong(line, first, last, circleThrough(line[first]!, line[(first + last) >> 1]!, line[last]!));
  return arc && Math.abs(arc.sweep) < Math.PI + 0.01 ? arc : undefined;
}

/** The circle that a line makes, if it goes once round one and ends where it began. */
export function circleOf(loop: Polyline): Arc | undefined {
  const last = loop.length - 1;
  if (last < 8 || distance(loop[0]!, loop[last]!) > 0) return undefined;
  const thirds = [Math.round(last / 3), Math.round((2 * last) / 3)] as const;
  const arc = arcAlong(loop, 0, last, circleThrough(loop[0]!, loop[thirds[0]]!, loop[thirds[1]]!));
  return arc && arc.radius > SHORTEST_SPAN && Math.abs(Math.abs(arc.sweep) - 2 * Math.PI) < 0.01 ? arc : undefined;
}

/**
 * Finds the arcs in a line of short chords. Shapes are polygons everywhere else, so this serves the curves of kits,
 * lettering and imported artwork alike. The result stays within 0.015 mm of the line. A circle is two halves.
 */
export function segmentsOf(line: Polyline): Segment[] {
  const whole = circleOf(line);
  if (whole) {
    const [start, arc] = [line[0]!, { ...whole, sweep: Math.sign(whole.sweep) * Math.PI }];
    return [
      { to: [2 * arc.centre[0] - start[0], 2 * arc.centre[1] - start[1]], arc },
      { to: start, arc },
    ];
  }
  const segments: Segment[] = [];
  for (let first = 0; first < line.length - 1;) {
    let best: { last: number; arc?: Arc } = { last: first + 1 };
    for (let last = first + FEWEST_CHORDS; last < line.length; last++) {
      const arc = arcBetween(line, first, last);
      if (!arc) break;
      if (distance(line[first]!, line[last]!) >= SHORTEST_SPAN) best = { last, arc };
    }
    segments.push({ to: line[best.last]!, ...(best.arc && { arc: best.arc }) });
    first = best.last;
  }
  return segments;
}
