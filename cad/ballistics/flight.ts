import type { Point } from '../base/geometry/types.ts';
import { GRAVITY, RADIANS_PER_DEGREE } from './si.ts';
import type { Launcher } from './setup.ts';

const AIR_DENSITY = 1.204;
/** A step changes the velocity by at most these shares of it, through gravity and through drag. */
const GRAVITY_STEP = 0.4;
const DRAG_STEP = 0.07;

const [TIME, X, Y, VX, VY, STRIDE] = [0, 1, 2, 3, 4, 5];

/** A point mass's path in its own plane, in SI units: x from the release point, y over the level where it lands. */
export interface Flight {
  readonly range: number;
  readonly duration: number;
  /** No point of the path is faster. */
  readonly topSpeed: number;
  /** Time, x, y, vx and vy at each step, in one flat list because a heat map makes 100,000 of them. */
  readonly steps: readonly number[];
}

/** Drag's deceleration over the speed squared, in 1/m. */
export function dragFactorOf({ dragCoefficient, ballDiameter, ballMass }: Launcher): number {
  return (AIR_DENSITY * dragCoefficient * Math.PI * ballDiameter * ballDiameter) / (8 * ballMass);
}

/** Integrates gravity and quadratic drag by the classical Runge-Kutta method, to about one part in 10,000 at worst. */
export function fly(speed: number, elevationDeg: number, height: number, drag: number): Flight {
  const angle = elevationDeg * RADIANS_PER_DEGREE;
  let time = 0;
  let x = 0;
  let y = height;
  let vx = speed * Math.cos(angle);
  let vy = speed * Math.sin(angle);
  const steps = [time, x, y, vx, vy];
  if (!(speed > 0) || (height <= 0 && vy <= 0)) return { range: 0, duration: 0, topSpeed: 0, steps };

  const topSpeed = Math.sqrt(speed * speed + 2 * GRAVITY * height);
  const terminalRate = Math.sqrt(drag * GRAVITY);
  do {
    const now = Math.sqrt(vx * vx + vy * vy);
    const k1 = drag * now;
    // A steep shot nearly stops at its apex, and must still get past it.
    const dt = Math.min((GRAVITY_STEP * Math.max(now, topSpeed / 4)) / GRAVITY, DRAG_STEP / (k1 + terminalRate));
    const vx2 = vx - (dt / 2) * k1 * vx;
    const vy2 = vy - (dt / 2) * (k1 * vy + GRAVITY);
    const k2 = drag * Math.sqrt(vx2 * vx2 + vy2 * vy2);
    const vx3 = vx - (dt / 2) * k2 * vx2;
    const vy3 = vy - (dt / 2) * (k2 * vy2 + GRAVITY);
    const k3 = drag * Math.sqrt(vx3 * vx3 + vy3 * vy3);
    const vx4 = vx - dt * k3 * vx3;
    const vy4 = vy - dt * (k3 * vy3 + GRAVITY);
    const k4 = drag * Math.sqrt(vx4 * vx4 + vy4 * vy4);
    x += (dt / 6) * (vx + 2 * vx2 + 2 * vx3 + vx4);
    y += (dt / 6) * (vy + 2 * vy2 + 2 * vy3 + vy4);
    vx -= (dt / 6) * (k1 * vx + 2 * k2 * vx2 + 2 * k3 * vx3 + k4 * vx4);
    vy -= (dt / 6) * (k1 * vy + 2 * k2 * vy2 + 2 * k3 * vy3 + k4 * vy4) + dt * GRAVITY;
    time += dt;
    steps.push(time, x, y, vx, vy);
  } while (y > 0);

  const last = steps.length - 2 * STRIDE;
  // The path is concave, so Newton's method closes on the landing from beyond it and cannot find the launch instead.
  const duration = timeWhere(steps, last, Y, 0, time);
  return { range: valueAt(steps, last, X, duration), duration, topSpeed, steps };
}

/** The cubic through the two ends of the step that starts at `at`, with their velocities. */
function valueAt(steps: readonly number[], at: number, axis: number, time: number): number {
  const dt = steps[at + STRIDE + TIME]! - steps[at + TIME]!;
  const u = (time - steps[at + TIME]!) / dt;
  const rise = steps[at + STRIDE + axis]! - steps[at + axis]!;
  const from = steps[at + axis + 2]! * dt;
  const to = steps[at + STRIDE + axis + 2]! * dt;
  return steps[at + axis]! + u * (from + u * (3 * rise - 2 * from - to + u * (from + to - 2 * rise)));
}

/** The derivative of `valueAt`. */
function speedAt(steps: readonly number[], at: number, axis: number, time: number): number {
  const dt = steps[at + STRIDE + TIME]! - steps[at + TIME]!;
  const u = (time - steps[at + TIME]!) / dt;
  const mean = (steps[at + STRIDE + axis]! - steps[at + axis]!) / dt;
  const from = steps[at + axis + 2]!;
  const to = steps[at + STRIDE + axis + 2]!;
  return from + u * (2 * (3 * mean - 2 * from - to) + 3 * u * (from + to - 2 * mean));
}

function timeWhere(steps: readonly number[], at: number, axis: number, value: number, guess: number): number {
  let time = guess;
  for (let round = 0; round < 60; round++) {
    const change = (valueAt(steps, at, axis, time) - value) / speedAt(steps, at, axis, time);
    if (!Number.isFinite(change)) break;
    time -= change;
    if (Math.abs(change) < 1e-7 * time) break;
  }
  return time;
}

/** The step in which a field that only grows reaches `value`. */
function stepWhere(steps: readonly number[], field: number, value: number): number {
  let at = 0;
  while (at + 2 * STRIDE < steps.length && steps[at + STRIDE + field]! < value) at += STRIDE;
  return at;
}

export function positionAt({ steps, duration }: Flight, time: number): Point {
  if (duration === 0) return [0, steps[Y]!];
  const at = stepWhere(steps, TIME, time);
  return [valueAt(steps, at, X, time), valueAt(steps, at, Y, time)];
}

/** When the ball has gone this far; its landing if it never does. */
export function timeAtDistance({ steps, range, duration }: Flight, distance: number): number {
  if (distance <= 0) return 0;
  if (distance >= range) return duration;
  const at = stepWhere(steps, X, distance);
  return timeWhere(steps, at, X, distance, steps[at + TIME]! + (distance - steps[at + X]!) / steps[at + VX]!);
}

/** The greatest height over the landing level. */
export function apexOf({ steps, duration }: Flight): number {
  if (duration === 0 || steps[VY]! <= 0) return steps[Y]!;
  let at = 0;
  while (steps[at + STRIDE + VY]! > 0) at += STRIDE;
  const deceleration = (steps[at + VY]! - steps[at + STRIDE + VY]!) / (steps[at + STRIDE + TIME]! - steps[at + TIME]!);
  const guess = steps[at + TIME]! + steps[at + VY]! / deceleration;
  return valueAt(steps, at, Y, guess + speedAt(steps, at, Y, guess) / GRAVITY);
}
