import { subtract } from '../../../../base/geometry/clip.ts';
import { areaOf } from '../../../../base/geometry/measure.ts';
import { circle, rectangle, regionOf, roundCorners } from '../../../../base/geometry/shapes.ts';
import { scale } from '../../../../base/geometry/transform.ts';
import type { Point, Region } from '../../../../base/geometry/types.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { bossFor } from '../carriage/size.ts';
import { KEY_RANGE, KEY_WIDTH, LUG_REACH, RAIL_FALL, SLIDING_PLAY, type LatchedSize, type Span } from './dimensions.ts';
import { barrelPart, type LatchedModel } from './model.ts';
import { laneAt } from './moving-shapes.ts';

const TAB = 8;
/** The part of a key that passes through the floor. */
export const KEY_FOOT = 3;

function box([from, to]: Span, bottom: number, top: number): Region {
  return regionOf(rectangle(from, bottom, to - from, top - bottom));
}

const slot = (span: Span, width: number, at = 0): Region => box(span, at - width / 2, at + width / 2);

/** The largest piece, since sizes that a finding refuses can cut a plate in two. */
export function cutFrom(blank: readonly Region[], cuts: readonly Region[]): Region {
  return subtract(blank, cuts).reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
}

function combOf({ latch }: LatchedSize): Span {
  return [latch.hookAt - latch.swing, latch.hookAt + latch.hookLength + SLIDING_PLAY];
}

/** Where the roof and the floor enter the sides. The first tab backs the comb, and none lies under a lug. */
function tabsOf(size: LatchedSize): Span[] {
  const [combFrom, combTo] = combOf(size);
  const [pivot] = size.latch.pivot;
  const [first, last] = [pivot + LUG_REACH + 6, size.tubeEnd - 4 - TAB];
  const gaps = Math.max(1, Math.round((last - first) / 35));
  const starts = [
    pivot - LUG_REACH - 5 - TAB,
    ...Array.from({ length: gaps + 1 }, (_, at) => first + ((last - first) * at) / gaps),
  ];
  return [[combFrom - 1.5, combTo + 1.5], ...starts.map((from): Span => [from, from + TAB])];
}

function deckBlank(size: LatchedSize): Region[] {
  const { halfWidth, sheet, tubeEnd } = size;
  return [
    slot([0, tubeEnd], 2 * halfWidth),
    ...tabsOf(size).map((tab) => slot(tab, 2 * (halfWidth + sheet.thickness))),
  ];
}

function worksSlots({ works, sheet }: LatchedSize, keyLength: number): Region[] {
  const tabs = works.tabSlots.flatMap((span) =>
    works.tabs.map(([from, to]) => slot(span, to - from + SLIDING_PLAY, (from + to) / 2)),
  );
  return works.isBand ? tabs : [...tabs, slot([works.keyAt, works.keyAt + keyLength], sheet.thickness + 0.2)];
}

export function roofPart(model: LatchedModel): FlatPart {
  const { size } = model;
  const comb = size.notches.map((_, lane) => slot(combOf(size), size.sheet.thickness + 0.3, laneAt(size, lane + 1)));
  const shape = cutFrom(deckBlank(size), [...comb, ...worksSlots(size, KEY_WIDTH + KEY_RANGE + 0.2)]);
  return barrelPart(model, 'cannon-roof', 'Barrel roof', shape);
}

/** The ball runs on the two edges of this slot. Past the release point they part, so that it flies clear. */
function railGap({ railsFrom, halfRailGap, ballRadius, ball, halfHeight, tubeEnd }: LatchedSize): Region {
  const [from, ride] = [ball[0] + 1, ball[1] + halfHeight];
  const flare = Array.from({ length: 9 }, (_, step): Point => {
    const run = ((tubeEnd + 0.1 - from) * step) / 8;
    return [from + run, -Math.sqrt(ballRadius ** 2 - Math.max(0.4 * ballRadius, ride - RAIL_FALL * run) ** 2)];
  });
  const side: Point[] = [[railsFrom, -halfRailGap], ...flare];
  return regionOf([...side, ...scale(side, 1, -1).toReversed()]);
}

export function floorPart(model: LatchedModel): FlatPart {
  const { size } = model;
  const shape = cutFrom(deckBlank(size), [railGap(size), ...worksSlots(size, KEY_FOOT + 0.2)]);
  // The stub of a holding tab on a rail would stop the ball.
  return { ...barrelPart(model, 'cannon-floor', 'Barrel floor, with the rails', shape), noTabs: true };
}

/** The plunger's edge slides in its long slot, flush with the outside. x runs up the bore. */
export function sidePart(model: LatchedModel): FlatPart {
  const { size, press, boltHole } = model;
  const {
    sheet: { thickness },
    halfHeight,
    sideHalfHeight,
    tubeEnd,
    sideSlotEnd,
    latch,
  } = size;
  const [x, y] = latch.pivot;
  const top = y + bossFor(size.sheet);
  const lug = roundCorners(
    [
      [x - LUG_REACH - 4, sideHalfHeight - 1],
      [x + LUG_REACH, sideHalfHeight - 1],
      [x + LUG_REACH, top],
      [x - LUG_REACH + 1.5, top],
    ],
    [0, 0, 5, 6],
  );
  const isOpen = sideHalfHeight < halfHeight + thickness + 1;
  const outer = halfHeight + thickness + (isOpen ? 0.1 : press);
  const sockets = tabsOf(size).flatMap(([from, to]) => {
    const span: Span = [from - press / 2, to + press / 2];
    return [box(span, halfHeight, outer), box(span, -outer, -halfHeight)];
  });
  const shape = cutFrom(
    [slot([0, tubeEnd], 2 * sideHalfHeight), regionOf(lug)],
    [
      box([-1, sideSlotEnd], -thickness / 2, thickness / 2 + SLIDING_PLAY),
      ...sockets,
      regionOf(circle(boltHole / 2, latch.pivot)),
    ],
  );
  return barrelPart(model, 'cannon-side', 'Barrel side', shape);
}
