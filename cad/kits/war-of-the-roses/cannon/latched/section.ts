import { closed } from '../../../../base/geometry/measure.ts';
import { circle, rectangle, regionOf } from '../../../../base/geometry/shapes.ts';
import { translate } from '../../../../base/geometry/transform.ts';
import type { Point, Ring } from '../../../../base/geometry/types.ts';
import type { Drawing } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { BOLT_DIAMETER } from '../carriage/size.ts';
import { MIDDLE_KEY } from './assembly.ts';
import { KEY_WIDTH, type LatchedSize } from './dimensions.ts';
import { keyName } from './works.ts';

/** The barrel cut down the middle and latched at the last notch, to show what the outside hides. */
export function latchedSection(size: LatchedSize, works: readonly FlatPart[]): Drawing {
  const {
    sheet: { thickness },
    halfHeight,
    latch,
    tubeEnd,
    ball,
    ballRadius,
  } = size;
  const { between, isBand: hasBand, keyAt, windows } = size.works;
  const held = size.notches.at(-1)! - latch.camBack;
  const roof = halfHeight + thickness;
  const bar = (from: number, to: number, bottom: number, top: number): Ring =>
    rectangle(from, bottom, to - from, top - bottom);
  const outlineOf = (name: string): Ring => works.find((part) => part.name === name)!.outline;
  const [rear, front] = hasBand ? [between[0] - held, between[1]] : [between[0], between[1] - held];
  const [notchFrom, notchTo] = latch.notchHoles.at(-1)!;
  const plunger = (
    [
      [size.tail, notchFrom],
      [notchTo, keyAt - size.overshoot],
      [windows.at(-1)![1], size.nose],
    ] as const
  ).map(([from, to]) => bar(from - held, Math.max(from + 3, to) - held, -thickness / 2, thickness / 2));
  const rearHalf = hasBand ? roof : halfHeight;
  const bodies = [
    bar(0, tubeEnd, -roof, -halfHeight),
    bar(0, tubeEnd, halfHeight, roof),
    ...plunger,
    translate(outlineOf('cannon-rammer'), -held, 0),
    bar(rear - thickness, rear, -rearHalf, rearHalf),
    bar(front, front + thickness, -roof, roof),
    ...(hasBand ? [] : [translate(outlineOf(keyName(MIDDLE_KEY)), keyAt, 0)]),
    outlineOf('cannon-trigger'),
    circle(ballRadius, [ball[0] - held, ball[1]], 0.03),
  ];
  const zigzag = Array.from({ length: 15 }, (_, turn): Point => [
    rear + (turn * (front - rear)) / 14,
    (turn % 2 ? 1 : -1) * (halfHeight - 1),
  ]);
  const drive = hasBand ? closed(bar(rear - 2 * thickness, front + 2 * thickness, -1, 1)) : zigzag;
  const below = -roof - 4;
  const labels: [Point, string][] = [
    [[size.tail - held + 10, 5], 'Grip'],
    [[latch.hookAt + latch.hookLength / 2, below], 'Hook'],
    ...(hasBand ? [] : [[[keyAt + KEY_WIDTH / 2, below], 'Key'] satisfies [Point, string]]),
    [[(rear + front) / 2, below], hasBand ? 'Band' : 'Spring'],
    [[ball[0] - held, below], 'Ball'],
    [[latch.padEnd + 10, roof + 15], 'Press here'],
  ];
  return {
    title: 'Inside the barrel, ready to fire',
    bodies: bodies.map((outline) => regionOf(outline)),
    lines: [
      { points: drive, style: 'solid' },
      { points: closed(circle(BOLT_DIAMETER / 2, latch.pivot, 0.03)), style: 'solid' },
    ],
    dimensions: [],
    labels: labels.map(([at, text]) => ({ at, text })),
    notes: [],
  };
}
