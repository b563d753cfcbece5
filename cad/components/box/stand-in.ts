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

const COLOURS = {
  red: '#B5443C',
  blue: '#3C6FB5',
  yellow: '#D9A62E',
  green: '#4E9160',
  purple: '#7A5AA6',
  black: '#3B3B40',
};
const NAMED: Readonly<Record<string, string>> = {
  ...COLOURS,
  white: '#EDEDED',
  orange: '#DB7B2B',
  pink: '#DE8FB0',
  brown: '#7B5335',
};

/** The one that its name gives, or each in turn. */
export function colourFor(row: number, name = ''): string {
  const word = name
    .toLowerCase()
    .split(/\P{L}+/u)
    .find((one) => Object.hasOwn(NAMED, one));
  return word ? NAMED[word]! : Object.values(COLOURS)[row % Object.keys(COLOURS).length]!;
}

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
