import {
  circle,
  clipLines,
  closed,
  offset,
  path,
  polar,
  range,
  rectangle,
  roundCorners,
  subtract,
  translate,
  union,
} from 'siegeworks/kit';
import type { Point, Polyline, Region, Ring } from 'siegeworks/kit';
import { bothSides, mirrored } from '../art/pen.ts';
import type { House } from './motor/house.ts';
import type { Plan } from './plan.ts';

/** From the torch's frame, with the LED at the origin and the tail towards +y, to the side view of the head. */
export function fromTorch({ head, beam }: Plan): (point: Point) => Point {
  return (point) => translate(point, ...head.led, beam.tiltDeg);
}

/** The lantern's dome, with its eave at (100, 0) and its finial at (0, 130). */
const DOME = 'M100 0 H114 V13 H98 C94 52 58 80 14 86 Q8 88 9 96 C24 104 18 130 1 130';
/** Cut off flat, so that the button stands above it. */
const FLAT_DOME = 'M100 0 H114 V13 H98 C96 45 82 68 58 80';
const DOME_RIBS = 'M0 13 H92 M0 2 H96 M34 13 C33 45 22 68 5 80 M68 13 C65 45 42 70 11 81';

/** A gallery's railing, between the floor and `height` above it. */
function railing(halfWidth: number, floor: number, height: number): Polyline[] {
  const rail = (y: number): Polyline => [
    [-halfWidth, y],
    [halfWidth, y],
  ];
  const posts = [-1, -2 / 3, -1 / 3, 0, 1 / 3, 2 / 3, 1].map((share): Polyline => [
    [share * halfWidth, floor],
    [share * halfWidth, floor + height],
  ]);
  return [rail(floor), rail(floor + height), rail(floor + 0.8 * height), ...posts];
}

function sunburst(centre: Point, radius: number): Polyline[] {
  const rays = Array.from({ length: 16 }, (_, index): Polyline => [
    polar(0.48 * radius, 22.5 * index, centre),
    polar((index % 2 ? 0.75 : 1) * radius, 22.5 * index, centre),
  ]);
  return [closed(circle(0.34 * radius, centre, 0.03)), ...rays];
}

/** The engine house's side, of weatherboards under a sloping roof, with a second tab for the turntable. */
function drawLeanTo({ head, sheet, web }: Plan, house: House, tab: Polyline): { outline: Ring; lines: Polyline[] } {
  const [floor, back, wall, { height }] = [sheet.thickness, house.backAt - web, -head.lanternHalfWidth, house];
  const roof: Polyline = [
    [wall + 1, height + 10],
    [back - 3, height + 2],
    [back - 3, height - 1],
    [back, height - 1],
  ];
  return {
    outline: [[back, floor], ...translate(tab, house.shaftAt, floor), [wall + 1, floor], ...roof],
    lines: [
      [
        [wall, floor],
        [wall, height + 10],
      ],
      [
        [wall, height + 6],
        [back, height - 1],
      ],
      ...range(floor + 8, height - 3, 8).map((y): Polyline => [
        [back, y],
        [wall, y],
      ]),
    ],
  };
}

/** One side of the head: a lantern over the spindle, with the torch's housing on its shoulder. */
export function drawCheek(plan: Plan, tab: Polyline, slots: readonly Ring[]): Region & { readonly lines: Polyline[] } {
  const { head, sheet, web, house } = plan;
  const { lanternHalfWidth: width, stations } = head;
  const { thickness } = sheet;
  const floor = thickness;
  const eave = head.eave;
  const onDome = (data: string): Point[][] =>
    path(data, ([x, y]) => [(x * width) / 100, eave + (y * width) / 100], 0.04);
  const lantern: Ring = [
    ...translate(tab, 0, floor),
    ...mirrored([[width, floor], ...onDome(house ? FLAT_DOME : DOME).flat()]),
  ];

  const place = fromTorch(plan);
  const half = head.half + thickness + web;
  const [nose, tail] = [-stations.mask - web, thickness + web - stations.collars[1]];
  const side: Polyline = [
    [half, nose],
    [half, thickness - stations.seat + web],
    [head.half, thickness - stations.collars[0] + 2 * web],
    [head.half, tail],
  ];
  const housing = roundCorners(mirrored(side), [web, web, web, 1.5 * web, 1.5 * web, web, web, web]).map(place);
  const bracket: Ring = [
    [width - 1, floor],
    [head.led[0], floor],
    place([0, tail - web]),
    [width - 1, Math.min(eave, place([0, tail - web])[1] - 1)],
  ];
  const leanTo = house && drawLeanTo(plan, house, tab);
  const { outline } = union(lantern, housing, bracket, leanTo?.outline ?? [])[0]!;

  // Diamond panes, between the upper bearing and the eave.
  const sill = head.bearingHeight + thickness + 4;
  const glass = rectangle(3 - width, sill, 2 * width - 6, eave - 2 - sill);
  const pane = width / 2;
  const bars = Array.from({ length: Math.ceil((eave - sill) / pane) + 4 }, (_, index): Polyline => [
    [-width, sill + (index - 4) * pane],
    [width, sill + index * pane],
  ]);
  const lanternLines = [
    ...clipLines(bothSides(bars), glass),
    closed(glass),
    ...bothSides(onDome(DOME_RIBS)),
    ...(leanTo?.lines ?? []),
    ...railing(width - 3, floor + 3, 15),
  ];
  const [lower, upper] = stations.collars;
  const sun = sunburst(
    place([0, (thickness - lower - upper) / 2]),
    Math.min(head.half, (lower - upper - thickness) / 2) - 2.5,
  );
  const clear = offset({ outline, holes: slots }, -0.8);
  return {
    outline,
    holes: slots,
    lines: [
      ...clipLines(lanternLines, subtract(clear, housing)),
      ...clipLines([closed(housing), ...(lower - upper - thickness > 12 ? sun : [])], clear),
    ],
  };
}
