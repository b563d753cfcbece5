import { lying, place, rectangle, solid, type Placed, type Vector } from '../../kit/index.ts';

export interface StandIn {
  readonly name: string;
  readonly label: string;
  readonly size: Vector;
  readonly count: number;
  readonly colour?: string;
  readonly parameters?: readonly string[];
}

const PAPER_COLOUR = '#F4EFE2';

const COLOURS = ['#B5443C', '#3C6FB5', '#D9A62E', '#4E9160', '#7A5AA6', '#3B3B40'];

export const colourFor = (row: number): string => COLOURS[row % COLOURS.length]!;

/** A deck is packed as piles no taller than this, so that it can lie in a shallow box. */
const TALLEST_PILE = 20;

/** Plain blocks for what the box must hold but the laser does not cut. They are shown in a pile at `at`. */
export function standIn({ name, size, count, ...looks }: StandIn, [x, y, z]: Vector = [0, 0, 0]): Placed {
  const silhouette = { outline: rectangle(0, 0, size[0], size[1]), holes: [] };
  const block = solid(
    name,
    { shape: 'extrude', regions: [silhouette], height: size[2] },
    {
      process: 'bought',
      substance: 'not cut: it only goes in the box',
      mass: 0,
      colour: PAPER_COLOUR,
      silhouette,
      ...looks,
    },
  );
  const instances = Array.from(
    { length: count },
    (_, at) => place(block, lying([x, y, z + at * size[2]]), { explode: [0, 0, 0], unit: `${name}-${at}` }).instances,
  );
  return { parts: [block], instances: instances.flat() };
}

export function deck(name: string, [length, width, height]: Vector): StandIn {
  const count = Math.ceil(height / TALLEST_PILE);
  return { name, label: count === 1 ? 'Cards' : 'Pile of cards', size: [length, width, height / count], count };
}
