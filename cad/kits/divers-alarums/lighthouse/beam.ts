import { arc, polar, radians, toDegrees, type Point, type Ring } from 'siegeworks/kit';

/** The lamp lights a sixth of the board. */
export const BEAM_ANGLE = 60;

/** The LED as a point over the board, whose centre is the origin. It shines towards +x. */
export interface Lamp {
  readonly offset: number;
  /** Above the tiles' faces. */
  readonly height: number;
}

export interface Beam {
  /** Of the torch's axis from straight down. */
  readonly tiltDeg: number;
  /** The lit part of the board. */
  readonly pool: Ring;
  /** The opening that casts it, about the torch's axis, with +x away from the tower. */
  readonly aperture: Ring;
  /** The full angle of the narrowest cone of light that fills the aperture. */
  readonly spreadDeg: number;
  /** From the LED to the far edge of the pool. */
  readonly longestRay: number;
}

const degreesOf = (across: number, along: number): number => toDegrees(Math.atan2(across, along));

/** Aims a lamp at the sector from x = `near` out to the radius `reach`, through a mask `maskDistance` from it. */
export function aimBeam(lamp: Lamp, near: number, reach: number, maskDistance: number): Beam {
  const half = BEAM_ANGLE / 2;
  const side = near * Math.tan(radians(half));
  const pool: Ring = [[near, -side], ...arc([0, 0], reach, -half, half, 0.1), [near, side]];
  const tiltDeg = (degreesOf(near - lamp.offset, lamp.height) + degreesOf(reach - lamp.offset, lamp.height)) / 2;
  const [cos, sin] = polar(1, tiltDeg);
  const aperture = pool.map(([x, y]): Point => {
    const out = x - lamp.offset;
    const shrink = maskDistance / (out * sin + lamp.height * cos);
    return [(out * cos - lamp.height * sin) * shrink, y * shrink];
  });
  return {
    tiltDeg,
    pool,
    aperture,
    spreadDeg: 2 * degreesOf(Math.max(...aperture.map(([x, y]) => Math.hypot(x, y))), maskDistance),
    longestRay: Math.max(...pool.map(([x, y]) => Math.hypot(x - lamp.offset, y, lamp.height))),
  };
}
