import { ARCHER } from './archer.ts';
import { CROWNED_PRINCESS } from './crowned-princess.ts';
import { PRINCESS } from './princess.ts';
import { SOLDIER } from './soldier.ts';

export const FIGURE_SETS = {
  'men-at-arms': { soldier: SOLDIER, princess: PRINCESS },
  archers: { soldier: ARCHER, princess: CROWNED_PRINCESS },
} as const;
