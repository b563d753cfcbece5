import { strikes, type Block } from './contact.ts';
import type { LaunchSetup } from './setup.ts';
import { rangeOf, type Setting } from './shot.ts';
import { boundary, peak, type Span } from './solve.ts';

/** How far each setting may stray, the other held, and still hit. */
export interface Leeway {
  readonly draw: Span;
  readonly elevation: Span;
}

/** Walks outwards before it bisects: a shot can miss over a piece and hit again on the way down. */
function edgeOf(hits: (value: number) => boolean, from: number, limit: number, step: number): number {
  let inside = from;
  while ((limit - inside) * step > 0) {
    const next = Math.abs(limit - inside) < Math.abs(step) ? limit : inside + step;
    if (!hits(next)) return boundary(hits, inside, next);
    inside = next;
  }
  return inside;
}

export function leewayOf(setup: LaunchSetup, { draw, elevation }: Setting, target: Block): Leeway {
  const { drawStop, minElevation, maxElevation } = setup.geometry;
  const byDraw = (value: number): boolean => strikes(setup, { draw: value, elevation }, target);
  const byElevation = (value: number): boolean => strikes(setup, { draw, elevation: value }, target);
  return {
    draw: [edgeOf(byDraw, draw, 0, -0.25), edgeOf(byDraw, draw, drawStop, 0.25)],
    elevation: [edgeOf(byElevation, elevation, minElevation, -0.5), edgeOf(byElevation, elevation, maxElevation, 0.5)],
  };
}

/** The setting on the elevation scale at which this draw throws farthest. */
export function farthestSetting(setup: LaunchSetup, draw = setup.geometry.drawStop): Setting {
  const { minElevation, maxElevation } = setup.geometry;
  return { draw, elevation: peak((elevation) => rangeOf(setup, { draw, elevation }), minElevation, maxElevation) };
}
