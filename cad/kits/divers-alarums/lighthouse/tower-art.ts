import { arc, translate, type Point, type Polyline, type Ring } from 'siegeworks/kit';
import { bothSides } from '../art/pen.ts';
import type { Tower } from './plan.ts';

/** The right side of the crag that the tower stands on: shares of its width beyond the shaft, and of its height. */
const CRAG: Polyline = [
  [1, 0],
  [0.97, 0.1],
  [0.87, 0.19],
  [0.76, 0.21],
  [0.7, 0.38],
  [0.6, 0.47],
  [0.47, 0.5],
  [0.42, 0.66],
  [0.3, 0.79],
  [0.2, 0.81],
  [0.13, 0.96],
  [0, 1],
];
const CRACKS: readonly Polyline[] = [
  [
    [0.76, 0.21],
    [0.68, 0.15],
    [0.66, 0.04],
  ],
  [
    [0.47, 0.5],
    [0.38, 0.36],
    [0.42, 0.2],
    [0.35, 0.05],
  ],
  [
    [0.6, 0.47],
    [0.55, 0.3],
    [0.42, 0.2],
  ],
  [
    [0.2, 0.81],
    [0.1, 0.66],
    [0.14, 0.45],
    [0.02, 0.3],
    [0.06, 0.08],
  ],
  [
    [0.38, 0.36],
    [0.14, 0.45],
  ],
  [
    [0, 1],
    [-0.14, 0.9],
    [-0.3, 0.93],
  ],
  [
    [-0.14, 0.9],
    [-0.2, 0.62],
    [-0.1, 0.42],
    [0.02, 0.3],
  ],
];
const CORBEL_HEIGHT = 14;
const BANDS = 7;
const COURSES = 5;

function cragHeight({ reach, height }: Tower): number {
  return Math.min(0.68 * reach, 0.3 * height);
}

function onCrag(tower: Tower, line: Polyline): Point[] {
  return line.map(([x, y]) => [tower.foot + x * (tower.reach - tower.foot), y * cragHeight(tower)]);
}

/** The shaft's half-width a share of the way up it. It is waisted like an oak's trunk. */
function shaftAt(tower: Tower, share: number): Point {
  const from = cragHeight(tower);
  const x = tower.top + (tower.foot - tower.top) * (1 - share) ** 1.7;
  return [x, from + share * (tower.height - CORBEL_HEIGHT - from)];
}

/** The right side of the whole tower, rising from the tip of its buttress to the gallery. */
export function towerSide(tower: Tower): Point[] {
  const { top, height, corbel } = tower;
  const flare = corbel - top;
  return [
    ...onCrag(tower, CRAG),
    ...Array.from({ length: 14 }, (_, index) => shaftAt(tower, (index + 1) / 14)),
    ...[0.25, 0.5, 0.75, 1].map((share): Point => [top + flare * share ** 2, height - CORBEL_HEIGHT + 11 * share]),
    [top + flare, height],
  ];
}

/** Cracks in the crag, and bands of masonry that alternate with plain ones. They overrun the tower's sides. */
export function towerLines(tower: Tower): Polyline[] {
  const level = (y: number): Polyline => [
    [-tower.foot, y],
    [tower.foot, y],
  ];
  const lines: Polyline[] = bothSides(CRACKS.map((crack) => onCrag(tower, crack)));
  for (let band = 0; band < BANDS; band += 2) {
    for (let course = 0; course <= COURSES; course++) {
      const [half, y] = shaftAt(tower, (band + course / COURSES) / BANDS);
      if (band + course > 0) lines.push(level(y));
      if (course === COURSES) break;
      const next = shaftAt(tower, (band + (course + 1) / COURSES) / BANDS)[1];
      const joints = course % 2 ? [0.3, 0.75] : [0.53];
      lines.push(
        ...bothSides(
          joints.map((share): Polyline => [
            [share * half, y],
            [share * half, next],
          ]),
        ),
      );
    }
  }
  return lines;
}

/** Arched windows through each wing, in the plain bands, wherever they leave `web` all round. */
export function towerWindows(tower: Tower, thickness: number, web: number): Ring[] {
  const windows: Ring[] = [];
  for (let band = 1; band < BANDS; band += 2) {
    const [half, y] = shaftAt(tower, (band + 0.5) / BANDS);
    const radius = Math.min(3.2, (half - thickness / 2) / 2 - web - 0.5);
    if (radius < 1.2) continue;
    const arch: Ring = [[radius, -2 * radius], ...arc([0, radius], radius, 0, 180, 0.03), [-radius, -2 * radius]];
    windows.push(...[-1, 1].map((side) => translate(arch, (side * (half + thickness / 2)) / 2, y)));
  }
  return windows;
}
