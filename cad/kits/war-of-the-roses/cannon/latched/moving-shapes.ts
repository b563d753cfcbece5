import { centredRectangle, circle, regionOf, roundCorners } from '../../../../base/geometry/shapes.ts';
import { scale } from '../../../../base/geometry/transform.ts';
import type { Point, Region, Ring } from '../../../../base/geometry/types.ts';
import { massOf } from '../../../../model/materials/material.ts';
import {
  GRIP,
  NOTCHES,
  RAMMER_LAP,
  RAMMER_PROUD,
  SLIDING_PLAY,
  TOGGLE_WIDTH,
  type LatchedSize,
  type Span,
} from './dimensions.ts';

/** Each stretch of a hole that is symmetrical about the bore, from the back, with its half width. */
function steppedHole(stretches: readonly (readonly [Span, number])[]): Ring {
  const side = stretches
    .toSorted(([a], [b]) => a[0] - b[0])
    .flatMap(([[from, to], half]): Point[] => [
      [from, -half],
      [to, -half],
    ]);
  return [...side, ...scale(side, 1, -1).toReversed()];
}

/** Lane 1 is on the gunner's left. */
export function laneAt({ latch }: LatchedSize, notch: number): number {
  return ((NOTCHES + 1) / 2 - notch) * latch.pitch;
}

/** The three notches, side by side like stairs. Each is backed by the whole grip, so none has a tooth to break. */
function stairs(size: LatchedSize): Ring {
  const { notchHoles, pitch } = size.latch;
  const edge = (end: 0 | 1): Point[] =>
    notchHoles.flatMap((hole, lane): Point[] =>
      [0.5, -0.5].map((side) => [hole[end], laneAt(size, lane + 1) + side * pitch]),
    );
  return [...edge(0), ...edge(1).toReversed()];
}

/** Seen from above, with x up the bore and y to the gunner's left. `lap` is the width of the rammer's slot. */
export function plungerShape(size: LatchedSize, lap = size.sheet.thickness): Region {
  const { sheet, halfWidth, tail, shoulder, nose, works } = size;
  const half = halfWidth + sheet.thickness - SLIDING_PLAY / 2;
  const neck = Math.max(4, half - 6);
  const knob = tail + GRIP.knob;
  const narrow = halfWidth - SLIDING_PLAY;
  const corners: [Point, number][] = [
    [[tail, -half + 2.5], 6],
    [[knob - 1.5, -half], 1.5],
    [[knob, -half], 0.7],
    [[knob + 1, -neck], 4],
    [[knob + GRIP.waist - 5, -neck], 6],
    [[knob + GRIP.waist, -half], 0],
    [[shoulder, -half], 0.5],
    [[shoulder, -narrow], 0],
    [[nose, -narrow], 2],
    [[nose, -lap / 2], 0],
    [[nose - RAMMER_LAP / 2, -lap / 2], 0],
  ];
  const all = [...corners, ...corners.map(([[x, y], radius]): [Point, number] => [[x, -y], radius]).toReversed()];
  const opening = steppedHole([
    ...works.windows.map((window) => [window, works.halfWindow] as const),
    [works.channel, works.halfChannel],
  ]);
  return {
    outline: roundCorners(
      all.map(([corner]) => corner),
      all.map(([, radius]) => radius),
    ),
    holes: [stairs(size), opening, circle(1.8, [tail + GRIP.knob / 2, 0], 0.02)],
  };
}

/** It stands across the plunger's nose, and meets a ball of any size. x runs up the bore. */
export function rammerShape({ sheet, halfHeight, nose }: LatchedSize, lap = sheet.thickness): Region {
  const [back, half] = [nose - RAMMER_LAP, halfHeight - SLIDING_PLAY];
  const side: Point[] = [
    [back + RAMMER_LAP / 2, -lap / 2],
    [back, -lap / 2],
    [back, -half],
    [nose + RAMMER_PROUD, -half],
  ];
  return regionOf([...side, ...scale(side, 1, -1).toReversed()]);
}

/** Seen along the bore. */
export function seatShape({ works, halfHeight }: LatchedSize): Region {
  return regionOf(centredRectangle(2 * works.halfWindow - SLIDING_PLAY, 2 * halfHeight - SLIDING_PLAY));
}

/** The seat with tabs above and below. A band passes through it. */
export function followerShape({ works, halfHeight, sheet }: LatchedSize): Region {
  const [x, y] = [works.halfWindow - SLIDING_PLAY / 2, halfHeight - SLIDING_PLAY / 2];
  const tip = halfHeight + sheet.thickness - 0.1;
  const tabs = works.tabs.flatMap(([from, to]): Point[] => [
    [from, -y],
    [from, -tip],
    [to, -tip],
    [to, -y],
  ]);
  const bottom: Point[] = [[-x, -y], ...tabs, [x, -y]];
  const holes = works.isBand ? [centredRectangle(2 * works.halfChannel, 2 * (halfHeight - 3.7))] : [];
  return { outline: [...bottom, ...scale(bottom, 1, -1).toReversed()], holes };
}

export function toggleShape({ halfHeight }: LatchedSize): Region {
  return regionOf(roundCorners(centredRectangle(TOGGLE_WIDTH, 2 * halfHeight - 1.2), 1));
}

/** What the spring throws besides the ball, in grams. */
export function movingMassOf(size: LatchedSize): number {
  const shapes = [
    plungerShape(size),
    rammerShape(size),
    followerShape(size),
    ...(size.works.isBand ? [toggleShape(size)] : []),
  ];
  return Math.round(100 * shapes.reduce((sum, shape) => sum + massOf(shape, size.sheet), 0)) / 100;
}
