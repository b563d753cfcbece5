import { path, scale, type Point, type Polyline } from 'siegeworks/kit';

/** In mm: a fifth of a laser's spot. No drawn curve is part of a fit. */
const TOLERANCE = 0.04;

/** Draws SVG path data, whose y runs down, so that 100 of its units come to `size` mm and its origin lies at `at`. */
export interface Pen {
  map(point: Point): Point;
  lines(...data: string[]): Polyline[];
}

export function penOf(size: number, at: Point = [0, 0]): Pen {
  const map = ([x, y]: Point): Point => [at[0] + (x * size) / 100, at[1] - (y * size) / 100];
  const tolerance = Math.min(TOLERANCE, size / 400);
  return { map, lines: (...data) => path(data.join(' '), map, tolerance) };
}

/** The path data of a circle. */
export function round(x: number, y: number, radius: number): string {
  return `M${x + radius} ${y} A${radius} ${radius} 0 0 1 ${x - radius} ${y} A${radius} ${radius} 0 0 1 ${x + radius} ${y} Z`;
}

/** The lines, and their reflection in x = 0. */
export function bothSides(lines: readonly Polyline[]): Polyline[] {
  return [...lines, ...lines.map((line) => scale(line, -1, 1))];
}

/** The whole of an outline from one half of it. The half's ends are joined to their reflections. */
export function mirrored(half: Polyline): Point[] {
  return [...half, ...scale(half, -1, 1).toReversed()];
}
