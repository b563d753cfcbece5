import { GRAVITY, RADIANS_PER_DEGREE } from './si.ts';
import { boundary } from './solve.ts';
import type { BandLaw, Launcher } from './setup.ts';
import { bandForce, bandWork } from './band.ts';

/** Friction, and the weight that the spring lifts along the barrel. In N. */
export function resistanceOf(launcher: Launcher, elevationDeg: number): number {
  const lifted = launcher.plungerMass + launcher.ballMass + launcher.springMass / 2;
  return launcher.friction + lifted * GRAVITY * Math.sin(elevationDeg * RADIANS_PER_DEGREE);
}

/** The part of the spring's or the band's force that drives the plunger, in N. */
export function pushOf({ band, efficiency, springRate, preload }: Launcher, draw: number): number {
  return efficiency * (band ? bandForce(band, preload + draw) : springRate * (preload + draw));
}

function workOfBand(launcher: Launcher, band: BandLaw, draw: number, resistance: number): number {
  const { efficiency, preload } = launcher;
  const isPushed = (at: number): boolean => pushOf(launcher, at) >= resistance;
  const end = isPushed(0) ? 0 : boundary(isPushed, draw, 0, 24);
  return efficiency * (bandWork(band, preload + draw) - bandWork(band, preload + end)) - resistance * (draw - end);
}

/**
 * The ball's speed as it leaves the plunger, in SI units, from the work of the net force. The ball leaves at the
 * plunger's stop, or earlier if that force runs out. It is 0 when the spring cannot start the plunger.
 */
export function muzzleSpeedOf(launcher: Launcher, draw: number, elevationDeg: number): number {
  const resistance = resistanceOf(launcher, elevationDeg);
  const startingForce = pushOf(launcher, draw) - resistance;
  if (startingForce <= 0 || draw <= 0) return 0;
  const rate = launcher.efficiency * launcher.springRate;
  const travel = Math.min(draw, startingForce / rate);
  const work = launcher.band
    ? Math.max(0, workOfBand(launcher, launcher.band, draw, resistance))
    : travel * (startingForce - (rate * travel) / 2);
  // A spring's coils move at speeds from nothing to the plunger's, which counts as a third of its mass.
  const moving = launcher.plungerMass + launcher.ballMass + launcher.springMass / 3;
  return Math.sqrt((2 * work) / moving);
}
