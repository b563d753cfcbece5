import { circle, rectangle, regionOf } from '../../../../base/geometry/shapes.ts';
import { translate } from '../../../../base/geometry/transform.ts';
import type { Point, Ring } from '../../../../base/geometry/types.ts';
import type { Values } from '../../../../base/params/types.ts';
import { formatLength } from '../../../../base/units/format.ts';
import type { Drawing } from '../../../../model/design/design.ts';
import type { FlatPart } from '../../../../model/design/part.ts';
import { springOf } from '../drive/spring.ts';
import { sideView } from '../bought.ts';
import type { RingRun } from './barrel-size.ts';
import { gaugeSeatOf } from './gauges.ts';
import type { CannonModel } from './model.ts';
import { plungerProfile } from './plunger.ts';
import { ballParams } from '../drive/ball.ts';
import { reader } from '../../../../kit/settings.ts';

/** Where the upright plane through the bore cuts a run: below the bore, and above it unless the gauge's slot is there. */
function cutsThrough({ role, count, from, to, bore, radius }: RingRun, printed: boolean): Ring[] {
  const pieces = printed ? 1 : count;
  const [length, wall] = [(to - from) / pieces, radius - bore / 2];
  const floors = role === 'stop' || role === 'window' ? [-radius] : [-radius, bore / 2];
  return floors.flatMap((y) =>
    Array.from({ length: pieces }, (_, index) => rectangle(from + index * length, y, length, wall)),
  );
}

/** The barrel cut in half, at rest and with a gauge in its slot, to show the order of the rings and how it works. */
export function sectionDrawing(values: Values, { barrel, printed }: CannonModel, gauge?: FlatPart): Drawing {
  const { runs, plunger, drawStop, halfWidth } = barrel;
  const { coils, meanDiameter } = springOf(reader(values));
  const turns = Math.round(2 * coils);
  const spring = Array.from({ length: turns + 1 }, (_, turn): Point => [
    barrel.shimRoom + (turn * (plunger.springSeat - barrel.shimRoom)) / turns,
    (turn % 2 === 0 ? -0.5 : 0.5) * meanDiameter,
  ]);
  const seat = gaugeSeatOf(barrel);
  const ball: Point = [barrel.ballAt, -barrel.ballSag];
  const below = -halfWidth - (barrel.muzzle - plunger.tail) / 35;
  const numbers = runs.map(({ from, to }, index) => ({
    at: [(from + to) / 2, below] as const,
    text: String(index + 1),
  }));
  return {
    title: 'Inside the barrel',
    bodies: [
      ...runs.flatMap((run) => cutsThrough(run, printed)),
      sideView(plungerProfile(plunger)),
      circle(values.get(ballParams.diameter) / 2, ball, 0.03),
      ...(gauge ? [translate(gauge.outline, ...seat)] : []),
    ].map((outline) => regionOf(outline)),
    lines: [{ points: spring, style: 'solid' }],
    dimensions: [],
    labels: [
      { at: ball, text: 'Ball' },
      ...(gauge ? [{ at: seat, text: 'Gauge' }] : []),
      // The muzzle's rings are too close to number them all.
      ...(printed ? [] : numbers.filter((_, index) => runs[index - 1]?.role !== 'muzzle' || index === runs.length - 1)),
    ],
    notes: [
      `The plunger's flange travels ${formatLength(drawStop)} between two rings, and can pass neither.`,
      "A gauge's finger stands at the back of the slot and shortens that travel to the number beside it, in mm.",
    ],
  };
}
