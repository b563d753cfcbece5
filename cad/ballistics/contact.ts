import { positionAt, timeAtDistance } from './flight.ts';
import { arcOf, ballRadiusOf, type Arc, type Setting } from './shot.ts';
import { MILLI, RADIANS_PER_DEGREE } from './si.ts';
import type { LaunchSetup, PieceSize } from './setup.ts';

/** A gap under this, in mm, is a touch. */
const TOUCH = 0.02;

/** A piece as an upright box that faces the cannon's edge of the board. Its centre is in mm from the pivot. */
export interface Block {
  readonly across: number;
  readonly ahead: number;
  readonly size: PieceSize;
}

/** The cosine and sine of the angle by which the cannon is turned to the right. */
export interface Heading {
  readonly cos: number;
  readonly sin: number;
}

const STRAIGHT_AHEAD: Heading = { cos: 1, sin: 0 };

/** When a ball of this radius first touches the block before it lands; Infinity if it does not. */
export function contactTime(arc: Arc, { cos, sin }: Heading, radius: number, block: Block): number {
  const { flight, forward } = arc;
  const { across, ahead, size } = block;
  const near = (ahead - size.thickness / 2 - radius) / cos;
  const far = (ahead + size.thickness / 2 + radius) / cos;
  if (cos <= 0 || flight.duration === 0 || near > forward + flight.range * MILLI || far < forward) return Infinity;
  const clearance = size.width / 2 + radius + ((far - near) / 2) * Math.abs(sin);
  if (Math.abs(((near + far) / 2) * sin - across) > clearance) return Infinity;

  // The ball cannot cross a gap faster than at its top speed, so stepping by the gap never skips a touch.
  let time = timeAtDistance(flight, (near - forward) / MILLI);
  while (time <= flight.duration) {
    const position = positionAt(flight, time);
    const along = forward + position[0] * MILLI;
    if (along > far) break;
    const sideways = Math.max(0, Math.abs(along * sin - across) - size.width / 2);
    const lengthways = Math.max(0, Math.abs(along * cos - ahead) - size.thickness / 2);
    const over = Math.max(0, position[1] * MILLI + radius - size.height);
    const gap = Math.sqrt(sideways * sideways + lengthways * lengthways + over * over) - radius;
    if (gap < TOUCH) return time;
    time += gap / (flight.topSpeed * MILLI);
  }
  return Infinity;
}

/** Whether a shot straight ahead, with no scatter, touches the block. */
export function strikes(setup: LaunchSetup, setting: Setting, block: Block): boolean {
  return contactTime(arcOf(setup, setting), STRAIGHT_AHEAD, ballRadiusOf(setup), block) < Infinity;
}

export function headingOf(degrees: number): Heading {
  return { cos: Math.cos(degrees * RADIANS_PER_DEGREE), sin: Math.sin(degrees * RADIANS_PER_DEGREE) };
}
