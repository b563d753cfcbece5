// What both ways of laminating a brick have in common.
import type { Get, Material } from '../../kit/index.ts';
import { LONG_SIDES, type BrickSet, type LongSide, type MadeSet, type MadeSets, type Obstacle } from './brick.ts';
import { nominalSize } from './params.ts';

const MOST_LAYERS = 25;

export const countLayers = (get: Get, sheet: Material): number =>
  Math.max(1, Math.round(nominalSize(get).height / sheet.thickness));

/** A long side is the edges of the layers, so its text or logo needs a piece of its own. */
export const markedSides = ({ bricks }: BrickSet): LongSide[] =>
  LONG_SIDES.filter((side) => bricks.some((brick) => brick[side]));

export function tooManyLayers(get: Get, { sheet, sheetParameter: parameter }: BrickSet): Obstacle | undefined {
  const layers = countLayers(get, sheet);
  const message = `Each brick would take ${layers} layers of ${sheet.name}; the most is ${MOST_LAYERS}.`;
  return layers > MOST_LAYERS ? { message, remedy: 'Use a thicker sheet.', parameter } : undefined;
}

/** Once for sets that are made alike, and otherwise for each. */
export function describeLayers(sets: MadeSets): string {
  const recipe = ({ madeOf, set }: MadeSet): string =>
    `${madeOf}, joined with ${set.sheet.brittle ? 'acrylic cement' : 'wood glue'}.`;
  if (sets.every((made) => recipe(made) === recipe(sets[0]))) return `A brick is ${recipe(sets[0])}`;
  return sets.map((made) => `Each ${made.set.name} brick is ${recipe(made)}`).join(' ');
}
