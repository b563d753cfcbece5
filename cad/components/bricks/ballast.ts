import { centredRectangle, regionOf } from '../../base/geometry/shapes.ts';
import type { Hardware, Table } from '../../model/design/design.ts';
import type { Finding } from '../../model/design/finding.ts';
import type { SolidPart } from '../../model/design/part.ts';
import type { Values } from '../../base/params/types.ts';
import { formatNumber } from '../../base/units/format.ts';
import { brickParams } from './params.ts';
import type { Naming } from './parts.ts';
import { formatGrams, gramsOf, volumeOf, type BrickSize } from './size.ts';
import type { BrickSet } from './types.ts';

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
  readonly draw?: (naming: Naming) => SolidPart;
  readonly findings: readonly Finding[];
  readonly hardware: readonly Hardware[];
  readonly table: Table;
}

/** What brings a shell of `shellMass` grams to the target, so far as it fits in the cavity. */
export function ballastOf(values: Values, set: BrickSet, shellMass: number, cavity: BrickSize): Ballast {
  const target = values.get(brickParams.targetMass);
  const wanted = target - shellMass < LEAST_MASS ? 0 : target - shellMass;
  const capacityOf = ({ density }: { density: number }): number => gramsOf(FULLEST * volumeOf(cavity), density);
  const table: Table = {
    title: 'Ballast for one brick',
    columns: ['Ballast', 'To reach the target', 'Volume', 'Most that fits'],
    rows: Object.values(FILLINGS).map((filling) => [
      filling.name,
      formatGrams(wanted),
      `${formatNumber((1000 * wanted) / filling.density, 1)} ml`,
      formatGrams(capacityOf(filling)),
    ]),
    note: `The empty shell of ${set.sheet.name} weighs ${formatGrams(shellMass)}, and the target is ${formatGrams(target)}.`,
  };
  const kind = values.get(brickParams.ballast);
  if (kind === 'none' || wanted === 0) return { mass: 0, findings: [], hardware: [], table };

  const filling = FILLINGS[kind];
  const mass = Math.min(wanted, capacityOf(filling));
  const steelHelps = kind !== 'steel';
  const shortfall: Finding = {
    severity: 'warning',
    message: `A brick needs ${formatGrams(wanted)} of ballast to weigh ${formatGrams(target)}, but holds only ${formatGrams(mass)} of ${filling.name.toLowerCase()}.`,
    remedy: steelHelps ? 'Use steel shot, or lower the target mass.' : 'Lower the target mass.',
    parameter: steelHelps ? brickParams.ballast.key : brickParams.targetMass.key,
    ...(steelHelps && { fix: { label: 'Use steel shot', changes: { [brickParams.ballast.key]: 'steel' } } }),
  };
  const bed = regionOf(centredRectangle(cavity.length, cavity.width));
  return {
    mass,
    draw: (naming) => ({
      ...naming,
      kind: 'solid',
      process: 'bought',
      substance: filling.name.toLowerCase(),
      colour: filling.colour,
      mass,
      solid: { shape: 'extrude', regions: [bed], height: (FULLEST * cavity.height * mass) / capacityOf(filling) },
      silhouette: bed,
      parameters: [brickParams.targetMass.key, brickParams.ballast.key],
      dimensions: [],
    }),
    findings: mass < wanted ? [shortfall] : [],
    hardware: [
      {
        name: filling.name,
        detail: `1 kg; ${formatGrams(mass)} goes in each brick`,
        quantity: (mass * set.bricks.length) / 1000,
        unitPrice: values.get(brickParams.ballastPrice),
        priceParameter: brickParams.ballastPrice.key,
      },
    ],
    table,
  };
}
