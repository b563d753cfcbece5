import { rotate, translate } from '../../../../base/geometry/transform.ts';
import type { Point, Polyline } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatLength, formatNumber } from '../../../../base/units/format.ts';
import { flatPart, score } from '../../../../model/design/build.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { strokeText } from '../../../../model/lettering/stroke-text.ts';
import { cannonBarrelMaterial, cannonDrawStop } from '../params.ts';
import type { BarrelSize } from './barrel-size.ts';
import { cannonDrawStep, cannonGauges } from './params.ts';

export const DRAWS_PER_GAUGE = 4;
const LEAST_DRAW = 0.5;
/** How far a gauge's hub overlaps each end of the slot, which is what holds it up. */
const GAUGE_LEDGE = 2.5;
const LEAST_HUB = 17;
const LEAD_IN = 0.3;

/** The draws that the gauges repeat, from the longest down. The stop itself needs no gauge. */
export function gaugeDrawsOf(values: Values): number[] {
  const [stop, step] = [values.get(cannonDrawStop), values.get(cannonDrawStep)];
  const draws: number[] = [];
  for (let steps = 1; steps <= DRAWS_PER_GAUGE * values.get(cannonGauges); steps++) {
    const draw = Math.round((stop - steps * step) * 100) / 100;
    if (draw >= LEAST_DRAW) draws.push(draw);
  }
  return draws;
}

/** Always with a point, since a gauge is read from every side and a 6 could pass for a 9. */
export function drawLabel(draw: number): string {
  return draw.toFixed(2).replace(/0$/, '');
}

/** The side of a gauge's square hub. */
function gaugeHubOf({ plunger, windowBack }: BarrelSize): number {
  return Math.max(LEAST_HUB, plunger.flangeFront - windowBack + 2 * GAUGE_LEDGE);
}

/** Where a gauge's centre lies when it stands in the slot: along the bore, and above it. */
export function gaugeSeatOf(barrel: BarrelSize): Point {
  const half = gaugeHubOf(barrel) / 2;
  return [barrel.windowBack - GAUGE_LEDGE + half, barrel.bandRadius + half];
}

/**
 * Up to four fingers round a square hub. A finger stands at the back of the slot on top of the barrel, and the flange
 * is drawn back against it, so its width is the travel that it takes away. The first finger points down.
 */
function gaugePart(barrel: BarrelSize, draws: readonly number[], number: number): FlatPart {
  const half = gaugeHubOf(barrel) / 2;
  const back = GAUGE_LEDGE - half;
  // It ends level with the chamber's wall, clear of the spring.
  const tip = -half - (barrel.bandRadius - barrel.chamberBore / 2);
  const frontFor = (draw: number): number => back + barrel.plunger.flangeBack - draw - barrel.windowBack;
  const outline: Point[] = [];
  const lines: Polyline[] = [];
  for (let side = 0; side < DRAWS_PER_GAUGE; side++) {
    outline.push(...rotate([[-half, -half]], 90 * side));
    const draw = draws[side];
    if (draw === undefined) continue;
    const front = frontFor(draw);
    const finger: Point[] = [
      [back, -half],
      [back, tip + LEAD_IN],
      [back + LEAD_IN, tip],
      [front, tip],
      [front, -half],
    ];
    outline.push(...rotate(finger, 90 * side));
    const numeral = strokeText(drawLabel(draw), { height: 3, maxWidth: half, align: 'left' });
    lines.push(...numeral.lines.map((line) => rotate(translate(line, back, 1.2 - half), 90 * side)));
  }
  return flatPart({
    name: `gauge-${number}`,
    noTabs: true,
    label: `Draw gauge, ${draws.length > 1 ? `${formatNumber(draws.at(-1)!, 2)} to ` : ''}${formatLength(draws[0]!)}`,
    material: barrel.sheet.id,
    outline,
    marks: [score(lines)],
    parameters: [cannonDrawStep.key, cannonGauges.key, cannonDrawStop.key, cannonBarrelMaterial.key],
    dimensions: [
      { from: [back, tip], to: [frontFor(draws[0]!), tip], offset: -4, label: 'Finger', parameter: cannonDrawStep.key },
    ],
  });
}

export function gaugeParts(barrel: BarrelSize, draws: readonly number[]): FlatPart[] {
  return Array.from({ length: Math.ceil(draws.length / DRAWS_PER_GAUGE) }, (_, index) =>
    gaugePart(barrel, draws.slice(index * DRAWS_PER_GAUGE, (index + 1) * DRAWS_PER_GAUGE), index + 1),
  );
}
