import type { Point } from '../base/geometry/types.ts';
import { apexOf, dragFactorOf, fly, positionAt, type Flight } from './flight.ts';
import { MILLI, RADIANS_PER_DEGREE } from './si.ts';
import { muzzleSpeedOf } from './stroke.ts';
import type { Launcher, LaunchSetup } from './setup.ts';

/** How the cannon is set, in mm and degrees. */
export interface Setting {
  readonly draw: number;
  readonly elevation: number;
}

/** All that a shot depends on, in SI units. */
export interface ShotInputs extends Launcher {
  readonly draw: number;
  readonly elevationDeg: number;
  /** How far the ball's centre falls. */
  readonly releaseHeight: number;
}

/** In SI units. `range` is horizontal from the release point, and `apex` is over the level where the ball lands. */
export interface Shot {
  readonly inputs: ShotInputs;
  readonly muzzleSpeed: number;
  readonly range: number;
  readonly apex: number;
  readonly flightTime: number;
  readonly ballEnergy: number;
}

export function shoot(inputs: ShotInputs): Shot {
  const muzzleSpeed = muzzleSpeedOf(inputs, inputs.draw, inputs.elevationDeg);
  const flight = fly(muzzleSpeed, inputs.elevationDeg, inputs.releaseHeight, dragFactorOf(inputs));
  return {
    inputs,
    muzzleSpeed,
    range: flight.range,
    apex: apexOf(flight),
    flightTime: flight.duration,
    ballEnergy: (inputs.ballMass * muzzleSpeed ** 2) / 2,
  };
}

/** Where the ball leaves the cannon, in mm. */
export interface Release {
  /** Ahead of the pivot. */
  readonly forward: number;
  /** Its underside over the board's face. */
  readonly height: number;
}

export function ballRadiusOf({ launcher }: LaunchSetup): number {
  return (launcher.ballDiameter * MILLI) / 2;
}

export function releaseOf(setup: LaunchSetup, elevation: number): Release {
  const { release, pivotHeight } = setup.geometry;
  const cos = Math.cos(elevation * RADIANS_PER_DEGREE);
  const sin = Math.sin(elevation * RADIANS_PER_DEGREE);
  const height = pivotHeight + release[0] * sin + release[1] * cos - setup.field.surface - ballRadiusOf(setup);
  // A barrel that is lower than the landing level counts as level with it.
  return { forward: release[0] * cos - release[1] * sin, height: Math.max(0, height) };
}

/** A shot of the designed cannon, landing on the board's face. */
export function shotOf(setup: LaunchSetup, { draw, elevation }: Setting): Shot {
  return shoot({
    draw: draw / MILLI,
    elevationDeg: elevation,
    releaseHeight: releaseOf(setup, elevation).height / MILLI,
    // Last, because V8 is several times slower at adding fields to a copy than at copying into a literal.
    ...setup.launcher,
  });
}

/** A flight and where it starts. */
export interface Arc extends Release {
  readonly flight: Flight;
  /** m/s. */
  readonly muzzleSpeed: number;
}

export function arcOf(setup: LaunchSetup, { draw, elevation }: Setting): Arc {
  const { forward, height } = releaseOf(setup, elevation);
  const muzzleSpeed = muzzleSpeedOf(setup.launcher, draw / MILLI, elevation);
  const flight = fly(muzzleSpeed, elevation, height / MILLI, dragFactorOf(setup.launcher));
  return { forward, height, muzzleSpeed, flight };
}

/** In mm from the release point. */
export function rangeOf(setup: LaunchSetup, setting: Setting): number {
  return arcOf(setup, setting).flight.range * MILLI;
}

/** The ball's centre for drawing, in mm: along the table from the pivot, and up from the table. */
export function pathOf(setup: LaunchSetup, arc: Arc, until = arc.flight.duration, segments = 48): Point[] {
  const level = setup.field.surface + ballRadiusOf(setup);
  return Array.from({ length: segments + 1 }, (_, index): Point => {
    const [x, y] = positionAt(arc.flight, (until * index) / segments);
    return [arc.forward + x * MILLI, level + y * MILLI];
  });
}
