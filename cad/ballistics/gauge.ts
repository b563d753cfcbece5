import { dragFactorOf } from './flight.ts';
import { elevationsOf } from './repeatable.ts';
import { ballRadiusOf, releaseOf, type Release, type Setting } from './shot.ts';
import { GRAVITY, MILLI, RADIANS_PER_DEGREE } from './si.ts';
import { muzzleSpeedOf } from './stroke.ts';
import type { LaunchSetup, PieceSize } from './setup.ts';
import type { Scatter } from './scatter.ts';

/** Keeps a margin finite for a cannon with no scatter, which then prefers the middle of the target. In mm. */
const LEAST_SPREAD = 0.5;

/** One mark of the elevation scale. Lengths are in mm. */
interface Mark extends Release {
  readonly elevation: number;
  readonly tangent: number;
  /** The share of the horizontal speed that the air takes in each mm. */
  readonly decay: number;
  /** For each draw of the gauge, how sharply gravity bends the path at the start; Infinity if nothing moves. */
  readonly bends: readonly number[];
}

/** Every setting that the draw gauge and the elevation scale can repeat, ready to be tried on any target. */
export interface Gauge<Setup extends LaunchSetup = LaunchSetup> {
  readonly setup: Setup;
  readonly marks: readonly Mark[];
  /** For each draw, the share by which one standard deviation of it raises the speed squared. */
  readonly drawEffects: readonly number[];
  /** One standard deviation of elevation, in radians. */
  readonly elevationEffect: number;
}

export interface Candidate extends Setting {
  readonly mark: Mark;
  readonly bend: number;
  /** Standard deviations of scatter between the shot and a miss, long or short. */
  readonly margin: number;
}

export function gaugeOf<Setup extends LaunchSetup>(setup: Setup, scatter: Scatter): Gauge<Setup> {
  const { launcher, geometry } = setup;
  const speedSquared = (draw: number, elevation: number): number =>
    muzzleSpeedOf(launcher, draw / MILLI, elevation) ** 2;
  const marks = elevationsOf(geometry).map((elevation): Mark => {
    const tangent = Math.tan(elevation * RADIANS_PER_DEGREE);
    const { forward, height } = releaseOf(setup, elevation);
    // Drag acts along the path, which is longer than its run; the steep start counts for most of the drop.
    const decay = (dragFactorOf(launcher) * Math.sqrt(1 + 0.5 * tangent * tangent)) / MILLI;
    const pull = (GRAVITY * (1 + tangent * tangent)) / MILLI;
    const bends = geometry.draws.map((draw) => pull / speedSquared(draw, elevation));
    return { forward, height, elevation, tangent, decay, bends };
  });
  const drawEffects = geometry.draws.map(
    (draw) => speedSquared(draw + scatter.draw, geometry.minElevation) / speedSquared(draw, geometry.minElevation) - 1,
  );
  return { setup, marks, drawEffects, elevationEffect: scatter.elevation * RADIANS_PER_DEGREE };
}

/** For a bend of 1, how far the ball has fallen below the barrel's line after this run: run² / 2 in a vacuum. */
function fallAfter(run: number, decay: number): number {
  const lost = 2 * decay * run;
  return lost < 1e-4 ? (run * run) / 2 : (run * run * (Math.expm1(lost) - lost)) / (lost * lost);
}

/** The ball's underside over the board's face, this far from the pivot. */
export function heightAt({ mark, bend }: Candidate, distance: number): number {
  const run = distance - mark.forward;
  return mark.height + run * mark.tangent - bend * fallAfter(run, mark.decay);
}

/**
 * The settings that should pass through a piece this far from the pivot. This only makes a short list, so it takes drag
 * in closed form and scatter to first order: integrating them all would cost more than the rest of an evaluation.
 */
export function candidatesFor(gauge: Gauge, distance: number, size: PieceSize): Candidate[] {
  const { draws } = gauge.setup.geometry;
  const radius = ballRadiusOf(gauge.setup);
  const candidates: Candidate[] = [];
  for (const mark of gauge.marks) {
    const { tangent, bends, elevation } = mark;
    const run = Math.max(0, distance - size.thickness / 2 - mark.forward);
    const fall = fallAfter(run, mark.decay);
    const line = mark.height + run * tangent;
    for (let index = bends.length - 1; index >= 0; index--) {
      const bend = bends[index]!;
      const height = line - bend * fall;
      const slope = tangent - bend * (run + 2 * mark.decay * fall);
      const descent = slope < 0 ? -slope : 0;
      // A ball that comes down steeply can touch the face just before it lands, and the top edge from further above.
      const lowest = -radius * descent;
      if (!(height > lowest)) break;
      const highest = size.height + radius * (Math.sqrt(1 + slope * slope) - 1) + size.thickness * descent;
      if (height >= highest) continue;
      const byDraw = bend * fall * gauge.drawEffects[index]!;
      const lever = run * (1 + tangent * tangent) - 2 * bend * fall * tangent + mark.forward * (1 + slope * tangent);
      const byElevation = lever * gauge.elevationEffect;
      const spread = Math.sqrt(byDraw * byDraw + byElevation * byElevation + LEAST_SPREAD * LEAST_SPREAD);
      const margin = Math.min(highest - height, height - lowest) / spread;
      candidates.push({ draw: draws[index]!, elevation, mark, bend, margin });
    }
  }
  return candidates;
}
