import { lying } from '../../../../base/geometry/pose.ts';
import { direction, toDegrees } from '../../../../base/geometry/transform.ts';
import type { Pose } from '../../../../base/geometry/types.ts';
import type { Instance } from '../../../../model/design/part.ts';
import type { House } from '../drive/records.ts';
import { alongBarrel, facingOut, onCarriage, piece, SIDES } from '../carriage/assembly.ts';
import type { LatchedSize } from './dimensions.ts';
import { hoopsOf } from './hoops.ts';
import type { LatchedModel } from './model.ts';
import { laneAt } from './moving-shapes.ts';
import { keyName } from './works.ts';

/** How the mechanism stands. A negative draw is the plunger running on past its rest. */
export interface LatchedState {
  readonly draw: number;
  readonly elevation: number;
  /** The lane that the trigger is in, from 1. */
  readonly notch: number;
  /** How far the trigger is pressed, in degrees from where its hook is right down. */
  readonly pressed: number;
}

export const MIDDLE_KEY = 2;

/** The angle at which the hook's tip is level with the plunger's top face, and lets go. */
export function releaseAngleOf({ latch: { pivot, hookAt, camBack }, sheet: { thickness } }: LatchedSize): number {
  const arm = pivot[0] - hookAt;
  return toDegrees(Math.atan2(pivot[1] + thickness / 2, arm) - Math.atan2(pivot[1] - thickness / 2, arm + camBack));
}

/** Level in the barrel with its front up and its underside at `y`. The part's x runs up the bore. */
const level = (y: number, z = 0): Pose => ({ origin: [0, y, z], xAxis: [0, 0, 1], yAxis: [1, 0, 0] });

/** Across the barrel with its front to the gunner and its rear face at `z`. */
const across = (z: number, thickness: number): Pose => ({
  origin: [0, 0, z + thickness],
  xAxis: [-1, 0, 0],
  yAxis: [0, 1, 0],
});

const upright = (z: number, thickness: number): Pose => ({
  ...alongBarrel(0, thickness),
  origin: [thickness / 2, 0, z],
});

function springPieces({ works, sheet: { thickness } }: LatchedSize, draw: number): Instance[] {
  const [seat, follower] = works.between;
  // The plunger has this much slack before it meets the seat.
  const carried = Math.max(0, -draw - (seat - thickness - works.windows[0]![0]));
  return [
    piece('cannon-seat', across(seat - thickness + carried, thickness), [0, 24, -5], 'cannon-plunger'),
    piece('cannon-spring', lying([0, 0, seat]), [0, 24, 0], 'cannon-plunger'),
    piece('cannon-follower', across(follower - Math.max(0, draw), thickness), [0, 24, 5], 'cannon-plunger'),
    piece(keyName(MIDDLE_KEY), upright(works.keyAt, thickness), [0, 45, 0], 'cannon-take-up'),
  ];
}

function bandPieces({ works, sheet: { thickness } }: LatchedSize, draw: number, width: number): Instance[] {
  const [rear, front] = [works.between[0] - Math.max(0, draw), works.between[1] + Math.max(0, -draw)];
  return [
    piece('cannon-toggle', across(rear - 2 * thickness, thickness), [0, 38, 0], 'cannon-plunger'),
    piece('cannon-follower', across(rear - thickness, thickness), [0, 20, 0], 'cannon-plunger'),
    piece('cannon-band', level(-width / 2), [0, 20, 0], 'cannon-plunger'),
    piece('cannon-follower', across(front, thickness), [0, 20, 0], 'cannon-plunger'),
    piece('cannon-toggle', across(front + thickness, thickness), [0, 38, 0], 'cannon-plunger'),
  ];
}

function triggerPieces(size: LatchedSize, { notch, pressed }: LatchedState): Instance[] {
  const {
    latch,
    sheet: { thickness },
    halfWidth,
  } = size;
  const [z, y] = latch.pivot;
  const [cos, sin] = direction(-pressed);
  const pose: Pose = {
    origin: [laneAt(size, notch) + thickness / 2, y - z * sin - y * cos, z - z * cos + y * sin],
    xAxis: [0, sin, cos],
    yAxis: [0, cos, -sin],
  };
  const outside = halfWidth + thickness;
  return [
    piece('cannon-trigger', pose, [0, 55, 0], 'cannon-trigger'),
    piece('cannon-trigger-bolt', facingOut(-1, -outside, y, z), [60, 0, 0], 'cannon-trigger'),
    piece('cannon-lock-nut', facingOut(-1, outside + 0.2, y, z), [-40, 0, 0], 'cannon-trigger'),
  ];
}

function hoopPieces(size: LatchedSize): Instance[] {
  const {
    sheet: { thickness },
    tail,
    tubeEnd,
    latch,
  } = size;
  const hoops = hoopsOf(size);
  const firstAhead = hoops.findIndex(({ at }) => at > latch.pivot[0]);
  return hoops.map(({ name, at }, index) => {
    // They come off over the grip or over the muzzle, since none passes the lugs.
    const apart = index < firstAhead ? tail - 20 * (firstAhead - index) : tubeEnd + 20 * (index - firstAhead + 1);
    const pose = name === 'cannon-muzzle' ? lying([0, 0, at]) : across(at, thickness);
    return piece(name, pose, [0, 0, apart - at], 'cannon-hoops');
  });
}

/** All that is in the barrel, in its own axes: z up the bore, y above it, and x to the gunner's left. */
export function barrelPieces({ size, rubberWidth }: LatchedModel, state: LatchedState): Instance[] {
  const {
    sheet: { thickness },
    halfHeight,
    halfWidth,
    works,
    ball,
    tubeEnd,
  } = size;
  const { draw } = state;
  return [
    piece('cannon-plunger', level(-thickness / 2, -draw), [0, 0, 0], 'cannon-plunger'),
    piece('cannon-rammer', upright(-draw, thickness), [0, 0, 16], 'cannon-plunger'),
    ...(works.isBand ? bandPieces(size, draw, rubberWidth) : springPieces(size, draw)),
    piece('cannon-floor', level(-halfHeight - thickness), [0, -22, 0], 'cannon-barrel'),
    piece('cannon-roof', level(halfHeight), [0, 36, 0], 'cannon-barrel'),
    ...SIDES.map((side) =>
      piece(
        'cannon-side',
        alongBarrel(side * (halfWidth + thickness / 2), thickness),
        [side * 26, 0, 0],
        'cannon-barrel',
      ),
    ),
    ...hoopPieces(size),
    ...triggerPieces(size, state),
    piece('cannon-ball', lying([0, ball[1], ball[0] - draw]), [0, 0, tubeEnd + 120 - ball[0]], 'cannon-fire'),
  ];
}

/** One cannon, firing towards +y, with the origin on the table under its pivot. */
export function assembleLatched(model: LatchedModel, state: LatchedState, house: House = 'lancaster'): Instance[] {
  return onCarriage(model, barrelPieces(model, state), state.elevation, house);
}
