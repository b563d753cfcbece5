import { arc, circle, regularPolygon } from '../../../base/geometry/shapes.ts';
import type { Point, Ring } from '../../../base/geometry/types.ts';
import type { Values } from '../../../base/params/types.ts';
import { formatLength } from '../../../base/units/format.ts';
import type { Solid, SolidPart } from '../../../model/design/part.ts';
import { ballOf, ballParams } from './drive/ball.ts';
import { springOf, type Spring } from './drive/spring.ts';
import { reader } from '../../../kit/settings.ts';
import { springParams } from './drive/params.ts';

export const STEEL = { substance: 'steel', colour: '#aab0b8' };

export type BoughtSpec = Pick<SolidPart, 'name' | 'label' | 'substance' | 'colour' | 'mass' | 'solid' | 'parameters'>;

export function boughtPart(spec: BoughtSpec, outline: Ring, holes: readonly Ring[] = []): SolidPart {
  return { ...spec, kind: 'solid', process: 'bought', silhouette: { outline, holes }, dimensions: [] };
}

/** From z = 0 to `length`. */
function helix({ coils, meanDiameter, wire }: Spring, length: number): Solid {
  const profile = regularPolygon(6, wire / 2, [Math.max(meanDiameter, wire) / 2, wire / 2]);
  return { shape: 'coil', profile, turns: coils, rise: Math.max(0, length - wire) };
}

/** Shown `length` long, as it lies in the barrel. */
export function springPart(values: Values, length: number): SolidPart {
  const spring = springOf(reader(values));
  const turns = Math.round(2 * spring.coils);
  const zigzag = Array.from({ length: turns + 1 }, (_, index): Point => [
    (index * length) / turns,
    (index % 2 === 0 ? -0.5 : 0.5) * spring.outsideDiameter,
  ]);
  return boughtPart(
    {
      ...STEEL,
      name: 'cannon-spring',
      label: 'Spring',
      mass: spring.mass,
      solid: helix(spring, length),
      parameters: [springParams.coils.key, springParams.outsideDiameter.key],
    },
    [...zigzag.map(([x, y]): Point => [x + spring.wire, y]), ...zigzag.toReversed()],
  );
}

export function ballPart(values: Values): SolidPart {
  const { substance, colour, diameter, mass } = ballOf(reader(values));
  const profile = arc([0, 0], diameter / 2, -90, 90, 0.03);
  return boughtPart(
    {
      name: 'cannon-ball',
      label: `Ball, ${formatLength(diameter)}`,
      substance,
      colour,
      mass,
      solid: { shape: 'revolve', profile },
      parameters: [ballParams.diameter.key, ballParams.material.key],
    },
    circle(diameter / 2, [0, 0], 0.03),
  );
}

/** The side view of a turned profile, with z along x. */
export function sideView(profile: readonly Point[]): Point[] {
  const offAxis = profile.filter(([radius]) => radius > 0);
  return [
    ...offAxis.map(([radius, z]): Point => [z, -radius]),
    ...offAxis.map(([radius, z]): Point => [z, radius]).toReversed(),
  ];
}
