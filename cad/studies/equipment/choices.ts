import type { Changes, Param, Value, Values } from '../../base/params/types.ts';
import { boardParams } from '../../kits/war-of-the-roses/board/params.ts';
import { houseParams } from '../../kits/war-of-the-roses/houses.ts';
import { machineOf } from '../../model/machines/machine.ts';
import { materialOf } from '../../model/materials/material.ts';
import type { Equipment } from './equipment.ts';

/** A change to the design, and a sentence that tells the user of it. */
export interface Decision {
  readonly changes: Changes;
  readonly says: string;
}

/** Where a kit has more than one way to make something: when to go from one to another. */
export interface Choice {
  readonly key: string;
  readonly from: readonly Value[];
  readonly to: Value;
  readonly when: (equipment: Equipment, values: Values) => boolean;
  readonly says: string;
}

/** Made before the materials are chosen. */
export const TOOL_CHOICES: readonly Choice[] = [
  {
    key: 'cannon.action',
    from: ['turned'],
    to: 'latched',
    when: ({ lathe }) => !lathe,
    says: 'The cannons have a trigger and are cut from sheet, so they need no lathe.',
  },
  {
    key: 'cannon.barrel',
    from: ['layers'],
    to: 'printed',
    when: ({ lathe, printer }) => lathe && printer,
    says: 'The cannons’ barrels are printed.',
  },
  {
    key: 'cannon.barrel',
    from: ['printed'],
    to: 'layers',
    when: ({ printer }) => !printer,
    says: 'The cannons’ barrels are glued from rings.',
  },
  {
    key: 'brick.construction',
    from: ['laminated'],
    to: 'printed',
    when: ({ printer }) => printer,
    says: 'The bricks are printed, which saves gluing them from layers.',
  },
  {
    key: 'brick.construction',
    from: ['printed', 'solid'],
    to: 'laminated',
    when: ({ printer }) => !printer,
    says: 'The bricks are glued from layers.',
  },
  {
    key: 'teams.blue.colour',
    from: ['blue'],
    to: 'green',
    when: ({ sheets }, values) => sheets.length === 0 && machineOf(values).source === 'diode',
    says: 'The blue team is green, because a diode laser cannot cut blue acrylic.',
  },
];

/** In mm, as sold or measured. A single plate that is thinner leaves the pegs too short to stand a hit. */
const THICK_PLATE = 3.7;

const hasThickPlates = (values: Values): boolean =>
  materialOf(values, values.get(boardParams.material)).thickness >= THICK_PLATE;

function armiesMatch(values: Values): boolean {
  const { lancaster, york } = houseParams;
  return (['material', 'figures'] as const).every(
    (name) => values.get<string>(lancaster[name]) === values.get<string>(york[name]),
  );
}

/** Made once the materials are known. */
export const SHEET_CHOICES: readonly Choice[] = [
  {
    key: boardParams.layers.key,
    from: [1],
    to: 2,
    when: (_, values) => !hasThickPlates(values),
    says: 'The board has two layers, so that the pegs are long enough.',
  },
  {
    key: boardParams.layers.key,
    from: [2],
    to: 1,
    when: (_, values) => hasThickPlates(values),
    says: 'The board needs only one layer of this sheet.',
  },
  {
    key: houseParams.york.figures.key,
    from: ['men-at-arms'],
    to: 'archers',
    when: (_, values) => armiesMatch(values),
    says: 'York’s soldiers are archers, so that the two armies look different.',
  },
];

export function decisionsFrom(
  choices: readonly Choice[],
  params: readonly Param[],
  values: Values,
  equipment: Equipment,
): Decision[] {
  return choices
    .filter(({ key, from, when }) => {
      const param = params.find((candidate) => candidate.key === key);
      return param && from.includes(values.get(param)) && when(equipment, values);
    })
    .map(({ key, to, says }) => ({ changes: { [key]: to }, says }));
}
