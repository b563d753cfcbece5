// All that moves in the latched cannon, at rest.
import {
  centredRectangle,
  circle,
  closed,
  dimension,
  distance,
  lying,
  place,
  polar,
  rotate,
  roundCorners,
  roundedRectangle,
} from 'siegeworks/kit';
import { scoreLines, scoreText, solid, translate, words } from 'siegeworks/kit';
import type { FlatPart, Get, KitOutput, Part, Point, Pose } from 'siegeworks/kit';
import { bolt, level, LOCK_NUT, upright } from '../carriage/mount.ts';
import { BOLT_HOLE } from '../carriage/size.ts';
import { bandOf } from '../drive/band.ts';
import { bandParams } from '../drive/params.ts';
import { TAB_PLAY } from '../fit.ts';
import { annulus, extruded, RUBBER, springPart, STEEL, stopPart } from '../hardware.ts';
import { cannon, plungerWashers } from '../params.ts';
import { bandDepth, barrelPart } from './barrel.ts';
import { TRIGGER } from './latch.ts';
import { SOCKET, TONGUE, WASHER, type LatchedSize } from './size.ts';

/** A serpent, as on a matchlock. Its fang is the hook, and its tail is pressed to fire. The pivot is its origin. */
function triggerPart(size: LatchedSize): FlatPart {
  const { latch, roof, sheet } = size;
  const [back, half] = [-TRIGGER.arm, TRIGGER.depth / 2];
  const [tip, rest] = [-latch.pivot[1] - sheet.thickness / 2, roof + sheet.thickness - latch.pivot[1]];
  const [front, tail] = [back + TRIGGER.hook, TRIGGER.tail];
  const corners: [corner: Point, radius: number][] = [
    [[back, tip], 0],
    // Cut away, so that the back edge is the last to leave the plunger.
    [[front, tip + TRIGGER.bevel], 0],
    [[front, rest], 0],
    [[front + 8, rest], 0],
    [[0, -half], 12],
    // Pressed right down, the tail lies along the roof.
    [rotate<Point>([2, -half], latch.liftAngle), 12],
    [rotate<Point>([tail, -half], latch.liftAngle), 2],
    [rotate<Point>([tail + 1, 6 - half], latch.liftAngle), 2],
    [rotate<Point>([tail - 8, 7 - half], latch.liftAngle), 12],
    [[3, half], 12],
    [[back + 20, half - 0.5], 20],
    [[back + 9, half + 3], 7],
    [[back - 4, 1.5], 3],
    [[back - 4, rest + 2.5], 2],
    [[back, rest + 1.2], 0],
  ];
  const outline = roundCorners(
    corners.map(([corner]) => corner),
    corners.map(([, radius]) => radius),
  );
  const scales = [20, 25, 30, 35].map((x): Point[] => [
    [back + x, 3],
    [back + x + 1.6, 0],
    [back + x, -3],
  ]);
  const face = [
    closed(circle(1.2, [back + 6, 3.2], 0.03)),
    [
      [back - 3.6, -1.2],
      [back + 4, -1.6],
      [back + 8, -0.4],
    ] as Point[],
  ];
  return barrelPart(size, 'trigger', 'Trigger', outline, circle(BOLT_HOLE / 2), {
    grain: 'x',
    noTabs: true,
    marks: [scoreLines([...face, ...scales])],
  });
}

/** Over the nth notch, from 1, and lifted by this many degrees from where it lies on the roof. */
export function triggerPose({ latch, sheet }: LatchedSize, notch: number, lift: number): Pose {
  const [cos, sin] = polar(1, -lift);
  const origin = [(2 - notch) * latch.pitch + sheet.thickness / 2, latch.pivot[1], latch.pivot[0]] as const;
  return { origin, xAxis: [0, sin, cos], yAxis: [0, cos, -sin] };
}

function plungerPart(size: LatchedSize): FlatPart {
  const { latch, plunger, plungerShape } = size;
  const edge = latch.notches.at(-1)![0];
  const draw = dimension(
    'Last notch',
    [edge - size.drawStop, -plunger.halfEars],
    [edge, -plunger.halfEars],
    -6,
    cannon.drawStop,
  );
  const top = scoreText('TOP', { height: 2.2, at: [plunger.ears[0] + 6, -latch.pitch] });
  return barrelPart(size, 'plunger', 'Plunger', plungerShape, [], {
    grain: 'x',
    noTabs: true,
    marks: [translate(top, Math.min(0, edge - plunger.ears[0] - 10), 0)],
    dimensions: [draw],
  });
}

/** A disc that is threaded on the shank. */
function disc(size: LatchedSize, name: string, label: string, radius: number): FlatPart {
  const { shankWidth, isDowel } = size.plunger;
  const hole = isDowel
    ? circle((shankWidth + TAB_PLAY) / 2)
    : centredRectangle(shankWidth + TAB_PLAY, size.sheet.thickness + TAB_PLAY);
  return barrelPart(size, name, label, circle(radius), hole);
}

function hookedBand(get: Get, size: LatchedSize, from: number): KitOutput {
  const { width, thickness: rubber, mass } = bandOf(get);
  const start: Point = [from - rubber, -size.sheet.thickness / 2 - width];
  const end: Point = [size.guideAt + size.sheet.thickness + rubber, -bandDepth(size) - width - 0.8];
  const [long, half] = [distance(start, end), TONGUE.half + 0.5];
  const loop = {
    outline: roundedRectangle(0, -half - rubber, long, 2 * (half + rubber), rubber),
    holes: [centredRectangle(long - 2 * rubber, 2 * half, [long / 2, 0])],
  };
  const parameters = [bandParams.length, bandParams.width];
  const band = solid('cannon-band', extruded(loop, width), {
    ...RUBBER,
    label: 'Rubber band',
    mass,
    silhouette: loop,
    parameters,
  });
  const slope = [0, (end[1] - start[1]) / long, (end[0] - start[0]) / long] as const;
  return place(
    band,
    { origin: [0, start[1], start[0]], xAxis: slope, yAxis: [1, 0, 0] },
    { explode: [0, -25, 0], step: 'cannon-trigger' },
  );
}

export function worksPieces(get: Get, size: LatchedSize): KitOutput {
  const { sheet, plunger, latch, mount, tail, collarRadius, washers, stopLength } = size;
  const { thickness } = sheet;
  const threaded = (made: Part, z: number, travel: number, step = 'cannon-plunger'): KitOutput =>
    place(made, lying([0, 0, z]), { explode: [0, 0, travel], step });
  const [offNose, offShank] = [plunger.tip - plunger.shoulder, tail - plunger.seat];
  const face = annulus(WASHER.bore, WASHER.outside);
  const weight = { ...STEEL, label: 'M6 washer', mass: WASHER.mass, silhouette: face, parameters: [plungerWashers] };
  const washer = solid('cannon-weight', extruded(face, WASHER.thickness), weight);
  const dowel = (long: number): Part =>
    solid('cannon-shank', extruded({ outline: circle(plunger.shankWidth / 2, [0, 0], 0.02), holes: [] }, long), {
      process: 'bought',
      substance: 'bamboo',
      colour: '#d9c08a',
      mass: 5e-4 * plunger.shankWidth ** 2 * long,
      label: `Dowel, ${words.length(plunger.shankWidth)}`,
      parameters: ['spring.outsideDiameter'],
    });
  const outer = mount.halfWidth + thickness;
  const onTrigger = (made: Part, pose: Pose, x: number, y = 0): KitOutput =>
    place(made, pose, { explode: [x, y, 0], step: 'cannon-trigger' });
  return [
    place(plungerPart(size), level(-thickness / 2), { explode: [0, 0, 0], step: 'cannon-plunger' }),
    plunger.isDowel && threaded(dowel(plunger.seat + SOCKET - tail), tail, -SOCKET - 1),
    Array.from({ length: washers }, (_, at) =>
      threaded(washer, plunger.shoulder + at * WASHER.thickness, offNose + 3 + at),
    ),
    threaded(stopPart(stopLength), size.guideAt - stopLength, offNose + washers + 5),
    collarRadius !== undefined &&
      threaded(disc(size, 'collar', 'Spring collar', collarRadius), plunger.seat - thickness, offShank - 3),
    plunger.tongue
      ? hookedBand(get, size, plunger.tongue.at)
      : threaded(springPart(get, plunger.seat - (collarRadius ? thickness : 0)), 0, offShank - 9),
    threaded(disc(size, 'knob', 'Knob', mount.tailRadius), tail, offShank - 4, 'cannon-close'),
    onTrigger(triggerPart(size), triggerPose(size, 2, latch.releaseAngle), 0, 40),
    onTrigger(bolt('cannon-trigger-bolt', 2 * outer), upright(outer, latch.pivot[1], latch.pivot[0]), 2 * outer + 30),
    onTrigger(LOCK_NUT, upright(-outer, latch.pivot[1], latch.pivot[0]), -30),
  ];
}
