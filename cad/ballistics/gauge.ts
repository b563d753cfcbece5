import type { CannonGeometry, CannonSetup, PieceSize } from '../cannon/setup.ts';
import { tidy } from '../units/units.ts';
import { positionAt, slopeAt, timeAtDistance } from './flight.ts';
import type { Scatter } from './losses.ts';
import { arcOf, ballRadiusOf, type Arc, type Setting } from './shot.ts';
import { MILLI, RADIANS_PER_DEGREE } from './si.ts';
import { muzzleSpeedOf } from './stroke.ts';

/** Keeps a margin finite for a cannon with no scatter, which then prefers the middle of the target. In mm. */
const LEAST_SPREAD = 0.5;

/** A setting that the draw gauge and the elevation scale can repeat. */
export interface GaugeShot {
  readonly setting: Setting;
  readonly arc: Arc;
  readonly tangent: number;
  /** The share by which one standard deviation of draw raises the speed squared. */
  readonly drawEffect: number;
  /** One standard deviation of elevation, in radians. */
  readonly elevationEffect: number;
}

export interface RankedShot {
  readonly shot: GaugeShot;
  /** Standard deviations of scatter between the shot and a miss, long or short. */
  readonly margin: number;
}

function elevationsOf({ minElevation, maxElevation, elevationStep }: CannonGeometry): number[] {
  const first = Math.ceil(minElevation / elevationStep);
  const count = Math.floor(maxElevation / elevationStep) - first + 1;
  return Array.from({ length: count }, (_, index) => tidy((first + index) * elevationStep));
}

/** Flies every repeatable setting once, for any number of targets to choose from. */
export function gaugeShots(setup: CannonSetup, scatter: Scatter): GaugeShot[] {
  const shots: GaugeShot[] = [];
  const elevationEffect = scatter.elevation * RADIANS_PER_DEGREE;
  for (const elevation of elevationsOf(setup.geometry)) {
    const tangent = Math.tan(elevation * RADIANS_PER_DEGREE);
    for (const draw of setup.geometry.draws) {
      const setting = { draw, elevation };
      const arc = arcOf(setup, setting);
      if (arc.flight.range === 0) continue;
      const gain = muzzleSpeedOf(setup.launcher, (draw + scatter.draw) / MILLI, elevation) / arc.muzzleSpeed;
      shots.push({ setting, arc, tangent, drawEffect: gain * gain - 1, elevationEffect });
    }
  }
  return shots;
}

/** The ball's underside over the board's face, this far from the pivot. In mm. */
export function heightAt({ flight, forward }: Arc, distance: number): number {
  return positionAt(flight, timeAtDistance(flight, (distance - forward) / MILLI))[1] * MILLI;
}

/**
 * The shots that pass through a piece this far from the pivot, the most forgiving first. Scatter is carried to the
 * target to first order, which is enough to rank them; chances come from sampling.
 */
export function rankShots(
  setup: CannonSetup,
  shots: readonly GaugeShot[],
  distance: number,
  size: PieceSize,
): RankedShot[] {
  const radius = ballRadiusOf(setup);
  const face = distance - size.thickness / 2;
  const ranked: RankedShot[] = [];
  for (const shot of shots) {
    const { arc, tangent } = shot;
    const run = face - arc.forward;
    const shortfall = run - arc.flight.range * MILLI;
    if (run <= radius || shortfall > radius) continue;
    const time = timeAtDistance(arc.flight, run / MILLI);
    const slope = slopeAt(arc.flight, time);
    const descent = Math.max(0, -slope);
    const height = positionAt(arc.flight, time)[1] * MILLI - Math.max(0, shortfall) * descent;
    // A ball that comes down steeply can touch the face just before it lands, and the top edge from further above.
    const lowest = -radius * descent;
    const highest = size.height + radius * (Math.sqrt(1 + slope * slope) - 1) + size.thickness * descent;
    if (height >= highest || height <= lowest) continue;
    const drop = arc.height + run * tangent - height;
    const byDraw = drop * shot.drawEffect;
    const lever = run * (1 + tangent * tangent) - 2 * drop * tangent + arc.forward * (1 + slope * tangent);
    const byElevation = lever * shot.elevationEffect;
    const spread = Math.sqrt(byDraw * byDraw + byElevation * byElevation + LEAST_SPREAD * LEAST_SPREAD);
    ranked.push({ shot, margin: Math.min(highest - height, height - lowest) / spread });
  }
  return ranked.toSorted((a, b) => b.margin - a.margin);
}
