import { ARCHER } from './archer.ts';
import { CROWNED_PRINCESS } from './crowned-princess.ts';
import { PRINCESS } from './princess.ts';
import { figureOf, type Figure } from '../../../components/sketch.ts';
import { SOLDIER } from './soldier.ts';

export { rose, type House } from './rose.ts';
export type { Figure } from '../../../components/sketch.ts';

const FIGURE_SETS = {
  'men-at-arms': { soldier: SOLDIER, princess: PRINCESS },
  archers: { soldier: ARCHER, princess: CROWNED_PRINCESS },
} as const;

export type FigureSet = keyof typeof FIGURE_SETS;

export function soldierFigure(height: number, set: FigureSet = 'men-at-arms'): Figure {
  return figureOf(FIGURE_SETS[set].soldier, height);
}

export function princessFigure(height: number, set: FigureSet = 'men-at-arms'): Figure {
  return figureOf(FIGURE_SETS[set].princess, height);
}
