import { centredRectangle, hardware, solid, warning, words } from '../../kit/index.ts';
import type { Get, KitOutput, Part, Table } from '../../kit/index.ts';
import { formatGrams, grams, volume, type BrickSet, type BrickSize } from './brick.ts';
import { play } from './params.ts';

/** Densities are as poured, in kg/m³. */
const FILLINGS = {
  sand: { name: 'Dry sand', density: 1500, colour: '#D9C9A0' },
  steel: { name: 'Steel shot', density: 4600, colour: '#7C828A' },
} as const;

/** Less than this, in grams, is not worth weighing out. */
const LEAST_MASS = 0.1;

/** The share of the cavity that can be filled and still let the lid seat. */
const FULLEST = 0.9;

export interface Ballast {
  /** In each brick, in grams. */
  readonly mass: number;
  /** Draws it lying on z = 0. Absent when there is none. */
  readonly draw?: (name: string, label: string) => Part;
  readonly output: KitOutput;
}

/** What brings a shell of `shellMass` grams to the target, so far as it fits in the cavity. */
export function weighBallast(get: Get, set: BrickSet, shellMass: number, cavity: BrickSize): Ballast {
  const { targetMass: target, ballast: kind } = get(play);
  const wanted = target - shellMass < LEAST_MASS ? 0 : target - shellMass;
  const capacity = (density: number): number => grams(FULLEST * volume(cavity), density);
  const table: Table = {
    title: 'Ballast for one brick',
    columns: ['Ballast', 'To reach the target', 'Volume', 'Most that fits'],
    rows: Object.values(FILLINGS).map(({ name, density }) => [
      name,
      formatGrams(wanted),
      `${words.number((1000 * wanted) / density, 1)} ml`,
      formatGrams(capacity(density)),
    ]),
    note: `The empty shell of ${set.sheet.name} weighs ${formatGrams(shellMass)}, and the target is ${formatGrams(target)}.`,
  };
  if (kind === 'none' || wanted === 0) return { mass: 0, output: { tables: [table] } };

  const { name: filling, density, colour } = FILLINGS[kind];
  const [mass, substance] = [Math.min(wanted, capacity(density)), filling.toLowerCase()];
  const shortfall = `A brick needs ${formatGrams(wanted)} of ballast to weigh ${formatGrams(target)}, but holds only ${formatGrams(mass)} of ${substance}.`;
  const fix = { label: 'Use steel shot', changes: { [play.ballast.key]: 'steel' } };
  const silhouette = { outline: centredRectangle(cavity.length, cavity.width), holes: [] };
  const height = (FULLEST * cavity.height * mass) / capacity(density);
  const looks = {
    process: 'bought',
    substance,
    colour,
    mass,
    silhouette,
    parameters: [play.targetMass, play.ballast],
  } as const;
  return {
    mass,
    draw: (name, label) => solid(name, { shape: 'extrude', regions: [silhouette], height }, { ...looks, label }),
    output: [
      { tables: [table] },
      mass < wanted &&
        (kind === 'steel'
          ? warning(shortfall, 'Lower the target mass.', play.targetMass)
          : warning(shortfall, 'Use steel shot, or lower the target mass.', { parameter: play.ballast, fix })),
      hardware(filling, (mass * set.bricks.length) / 1000, get(play.ballastPrice), {
        detail: `1 kg; ${formatGrams(mass)} goes in each brick`,
      }),
    ],
  };
}
