// A rough allowance for putting a kit together. The rates are guesses, and have not been timed.
import { sum } from 'd3-array';
import type { AssemblyStep, Design } from './design.ts';
import { isGlued } from './steps.ts';
import { SUPPLY } from './supplies.ts';

export const MINUTES = {
  /** To read it and find its parts. */
  step: 4,
  piece: 0.5,
  gluedPiece: 1,
  coat: 20,
  /** Until it can be handled. */
  glueDries: 60,
  coatDries: 120,
} as const;

function isCoated({ supplies = [] }: AssemblyStep): boolean {
  return supplies.includes(SUPPLY.paint) || supplies.includes(SUPPLY.stain);
}

/** In minutes. Things dry side by side, so the wait is that of the longest run of steps that build on each other. */
export function handwork({ steps, instances }: Pick<Design, 'steps' | 'instances'>): { work: number; drying: number } {
  const glued = new Set(steps.filter(isGlued).map(({ id }) => id));
  let work = sum(instances, ({ step = '' }) => (glued.has(step) ? MINUTES.gluedPiece : MINUTES.piece));
  const dryAfter = new Map<string, number>();
  for (const step of steps) {
    work += MINUTES.step + (isCoated(step) ? MINUTES.coat : 0);
    const own = (isGlued(step) ? MINUTES.glueDries : 0) + (isCoated(step) ? MINUTES.coatDries : 0);
    dryAfter.set(step.id, own + Math.max(0, ...step.buildsOn.map((id) => dryAfter.get(id) ?? 0)));
  }
  return { work, drying: Math.max(0, ...dryAfter.values()) };
}
