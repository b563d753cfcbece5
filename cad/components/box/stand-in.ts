import { lying } from '../../base/geometry/pose.ts';
import { rectangle, regionOf } from '../../base/geometry/shapes.ts';
import type { Vector } from '../../base/geometry/types.ts';
import type { Design } from '../../model/design/design.ts';
import type { SolidPart } from '../../model/design/part.ts';

export interface StandIn {
  readonly name: string;
  readonly label: string;
  readonly size: Vector;
  readonly colour: string;
  readonly count: number;
  readonly parameters: readonly string[];
}

export const PAPER_COLOUR = '#F4EFE2';

/** A deck is packed as piles no taller than this, so that it can lie in a shallow box. */
const TALLEST_PILE = 20;

/** Plain blocks for what the box must hold but the laser does not cut. They are shown in a pile at `at`. */
export function standIn(
  { name, label, size, colour, count, parameters }: StandIn,
  at: Vector = [0, 0, 0],
): Partial<Design> {
  const silhouette = regionOf(rectangle(0, 0, size[0], size[1]));
  const part: SolidPart = {
    kind: 'solid',
    process: 'bought',
    name,
    label,
    substance: 'not cut: it only goes in the box',
    colour,
    mass: 0,
    solid: { shape: 'extrude', regions: [silhouette], height: size[2] },
    silhouette,
    parameters,
    dimensions: [],
  };
  const instances = Array.from({ length: count }, (_, index) => ({
    part: name,
    pose: lying([at[0], at[1], at[2] + index * size[2]]),
    explode: [0, 0, 0] as const,
    unit: `${name}-${index}`,
  }));
  return { parts: [part], instances };
}

export function deckOf(name: string, [length, width, height]: Vector, parameters: readonly string[]): StandIn {
  const count = Math.ceil(height / TALLEST_PILE);
  const label = count === 1 ? 'Cards' : 'Pile of cards';
  return { name, label, size: [length, width, height / count], colour: PAPER_COLOUR, count, parameters };
}
