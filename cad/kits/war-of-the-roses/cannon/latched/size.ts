import { toDegrees } from '../../../../base/geometry/transform.ts';
import type { Point } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import type { Material } from '../../../../model/materials/material.ts';
import { bandOf, type Band } from '../drive/band.ts';
import { driveOf, type Drive } from '../drive/drive.ts';
import { boundary } from '../../../../ballistics/solve.ts';
import { isBand } from '../drive/params.ts';
import { springOf, type Spring } from '../drive/spring.ts';
import { BOLT_DIAMETER, bossFor, type Mount } from '../carriage/size.ts';
import {
  GRIP,
  KEY_RANGE,
  KEY_WIDTH,
  NOTCHES,
  OVERDRAW,
  RAMMER_LAP,
  RAMMER_PROUD,
  SLIDING_PLAY,
  SWELL,
  TOGGLE_WIDTH,
  type Latch,
  type LatchedSize,
  type Span,
  type Works,
} from './dimensions.ts';
import { allowedIn, HAND_PULL, strengthOf, SUDDEN } from './strength.ts';
import { ballParams } from '../drive/ball.ts';
import { reader } from '../../../../kit/settings.ts';

/** The work of the lower notches, as shares of the last one's. */
const WORK_SHARES = [0.17, 0.45];
/** Under 5 mm with its play, so that its slot admits no finger. */
const FOLLOWER_TAB = 4.5;
/** If the grip slips, the hook is struck with about this many times the force of a stiff spring. */
const SLIP = 11;
const COMB_TOOTH = 1.3;
const WIDEST_RAIL_GAP = 4.8;
const HOOP_WEB = 2.2;

const tenths = (mm: number): number => Math.round(10 * mm) / 10;

function notchesOf(drive: Drive, last: number): number[] {
  const most = drive.workFrom(last);
  const lower = WORK_SHARES.map((share) => boundary((draw) => drive.workFrom(draw) <= share * most, 0, last, 12));
  return [...lower.map((draw) => Math.max(0.1, tenths(draw))), last];
}

function latchOf(sheet: Material, halfHeight: number, notches: readonly number[], force: number): Latch {
  const { thickness } = sheet;
  const roof = halfHeight + thickness;
  const depthFor = (lever: number, least: number): number =>
    Math.max(
      least,
      Math.min(20, Math.ceil(Math.sqrt((6 * SUDDEN * force * lever) / (thickness * allowedIn(sheet).bending)))),
    );
  const againstShear = Math.ceil((1.5 * SLIP * force) / (thickness * strengthOf(sheet).shear));
  const hookLength = depthFor(roof, Math.max(9, Math.min(16, againstShear)));
  const armDepth = depthFor(roof + 7, 10);
  const height = roof + 0.5 + bossFor(sheet);
  // A long arm lifts the hook nearly straight up.
  const arm = Math.max(50, Math.ceil(3 * height));
  const reach = Math.hypot(arm, height + thickness / 2);
  const camBack = Math.sqrt(reach ** 2 - (height - thickness / 2) ** 2) - arm;
  const swing = reach - arm + SLIDING_PLAY;
  const hookAt = thickness + 2 + swing;
  const liftAngle = toDegrees(Math.asin((height + thickness / 2) / reach) - Math.asin((height - roof - 0.3) / reach));
  const notchHoles = notches.map((draw, lane): Span => {
    // Each runs into the next, since a mere corner between two would break out.
    const next = (notches[lane + 1] ?? 0) - camBack + 1.5;
    return [hookAt + draw - camBack, hookAt + Math.max(draw + hookLength + OVERDRAW, next)];
  });
  const pivot: Point = [hookAt + arm, height];
  const pitch = thickness + 0.3 + COMB_TOOTH;
  return { pitch, hookAt, hookLength, armDepth, pivot, camBack, swing, liftAngle, padEnd: pivot[0] + 26, notchHoles };
}

type Motion = Pick<LatchedSize, 'sheet' | 'travel' | 'overshoot'>;

/** Two where there is room, to share the blow when the follower stops. */
function tabsWithin(halfWindow: number): Span[] {
  if (halfWindow < 5) return [[-FOLLOWER_TAB / 2, FOLLOWER_TAB / 2]];
  const outer = Math.min(halfWindow - 0.6, 1.1 + FOLLOWER_TAB);
  return [
    [-outer, -1.1],
    [1.1, outer],
  ];
}

function springWorks(spring: Spring, from: number, { sheet, travel, overshoot }: Motion, halfHeight: number): Works {
  const { thickness } = sheet;
  const keyAt = from + overshoot + 0.5;
  const seat = keyAt + KEY_WIDTH + thickness;
  // A spring that is too short for its draw is refused by a finding, and must still be drawn.
  const follower = seat + Math.max(spring.freeLength - spring.preload, travel + 2);
  const windowFrom = keyAt + KEY_WIDTH - KEY_RANGE - 0.2;
  const halfChannel = (thickness + 0.6) / 2;
  // The follower is also the draw stop, and must be wide enough not to bend under a hard pull.
  const stout =
    (1.5 * HAND_PULL * (2 * halfHeight + thickness)) / (thickness ** 2 * allowedIn(sheet).bending) + SLIDING_PLAY;
  const halfWindow = Math.max(
    halfChannel + 1.6,
    FOLLOWER_TAB / 2 + 1,
    Math.min(stout / 2 + 0.05, halfHeight + 2),
    spring.outsideDiameter / 2 + SLIDING_PLAY,
  );
  return {
    isBand: false,
    between: [seat, follower],
    halfWindow,
    tabs: tabsWithin(halfWindow),
    windows: [[windowFrom, follower + thickness]],
    channel: [from, windowFrom],
    halfChannel,
    tabSlots: [[follower - travel, follower + thickness]],
    keyAt,
  };
}

function bandWorks(band: Band, from: number, { sheet: { thickness }, travel, overshoot }: Motion): Works {
  const stack = 2 * thickness + band.count * band.thickness + 0.5;
  const rear = from + overshoot + stack;
  // The loop goes round a toggle behind each follower.
  const front = rear + Math.max(band.fittedLength - TOGGLE_WIDTH - 4 * thickness, 4);
  const halfChannel = TOGGLE_WIDTH / 2 + band.count * band.thickness + 0.3;
  return {
    isBand: true,
    between: [rear, front],
    halfWindow: halfChannel + 5,
    tabs: tabsWithin(halfChannel + 5),
    windows: [
      [from, rear],
      [front, front + stack + travel],
    ],
    channel: [rear, front],
    halfChannel,
    tabSlots: [
      [rear - thickness - travel, rear + 0.3],
      [front, front + thickness + overshoot],
    ],
    keyAt: from,
  };
}

function mountOf(size: Omit<LatchedSize, 'mount'>): Mount {
  const { sheet, hoopRadius, sideHalfHeight, tail, travel, tubeEnd } = size;
  const boss = bossFor(sheet);
  // The lock bolt passes just ahead of the breech, which keeps the cradle from closing when it is tightened.
  const lockAt = sheet.thickness + boss;
  const lockRadius = 35;
  const pivotDrop = sideHalfHeight + BOLT_DIAMETER / 2 + 1;
  return {
    plate: sheet,
    halfWidth: hoopRadius + SWELL.breech,
    pivotAt: lockAt + lockRadius,
    pivotDrop,
    lockRadius,
    boss,
    underside: Math.max(boss + 1.5, hoopRadius + SWELL.muzzle - pivotDrop),
    tail: tail - travel,
    tailRadius: sheet.thickness / 2,
    breech: -sheet.thickness,
    muzzle: tubeEnd + sheet.thickness,
  };
}

/** The barrel round the project's spring and ball, for a last notch at this draw. */
export function sizeFor(values: Values, sheet: Material, lastNotch: number): LatchedSize {
  const { thickness } = sheet;
  const drive = driveOf(reader(values));
  const band = isBand(reader(values)) ? bandOf(reader(values)) : undefined;
  const spring = springOf(reader(values));
  const notches = notchesOf(drive, lastNotch);
  const travel = lastNotch + OVERDRAW;
  // The spring can give back no more than it was given, once the plunger has taken up its slack.
  const motion = { sheet, travel, overshoot: travel + (band ? 0.5 : 2 * KEY_RANGE + 0.4) };

  const ballRadius = values.get(ballParams.diameter) / 2;
  const halfRailGap = Math.min(WIDEST_RAIL_GAP / 2, 0.65 * ballRadius);
  const ride = Math.sqrt(ballRadius ** 2 - halfRailGap ** 2);
  const halfHeight = Math.max(
    thickness / 2 + SLIDING_PLAY + 1.4,
    band ? band.width / 2 + 4 : spring.outsideDiameter / 2 + SLIDING_PLAY,
    (ride + ballRadius + 0.8) / 2,
  );
  // Where notches for the roof and the floor would leave too little of a side, it is made taller and has holes instead.
  const sideHalfHeight = halfHeight + thickness + (halfHeight - thickness / 2 < 3.5 ? HOOP_WEB : 0);

  const latch = latchOf(sheet, halfHeight, notches, drive.forceAt(travel + (band ? 0 : KEY_RANGE)));
  const afterLatch = latch.notchHoles.at(-1)![1] + 3;
  const works = band ? bandWorks(band, afterLatch, motion) : springWorks(spring, afterLatch, motion, halfHeight);
  const halfWidth = Math.max(
    (NOTCHES * latch.pitch) / 2,
    works.halfWindow,
    works.tabs.at(-1)![1] + 1.4,
    ballRadius + 0.5,
  );

  const windowEnd = works.windows.at(-1)![1];
  const railsFrom = works.tabSlots.at(-1)![1] + 3;
  const nose = Math.max(windowEnd + RAMMER_LAP + 1, railsFrom + halfRailGap + 1 + travel - ballRadius);
  const ball: Point = [nose + RAMMER_PROUD + ballRadius, ride - halfHeight];
  const shoulder = windowEnd + 4;
  const sideSlotEnd = shoulder + motion.overshoot + 0.5;
  const size = {
    ...motion,
    notches,
    halfWidth,
    halfHeight,
    sideHalfHeight,
    latch,
    works,
    tail: -thickness - motion.overshoot - 1 - GRIP.waist - GRIP.knob,
    shoulder,
    nose,
    ballRadius,
    ball,
    railsFrom,
    halfRailGap,
    sideSlotEnd,
    tubeEnd: Math.max(
      ball[0] + 2 + 2 * thickness,
      sideSlotEnd + 5,
      nose + RAMMER_PROUD + motion.overshoot,
      latch.padEnd + 3 * thickness + 6,
    ),
    hoopRadius: Math.hypot(halfWidth + thickness, sideHalfHeight) + HOOP_WEB,
  };
  return { ...size, mount: mountOf(size) };
}
