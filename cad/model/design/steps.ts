import type { AssemblyStep, Design } from './design.ts';
import { SUPPLY } from './supplies.ts';

/** The ids of all the steps that must be done before this one. */
export function stepsUnder(step: AssemblyStep, steps: readonly AssemblyStep[]): Set<string> {
  const ids = new Set(step.buildsOn);
  // A set's loop also visits what is added to it on the way.
  for (const id of ids) for (const under of steps.find((other) => other.id === id)?.buildsOn ?? []) ids.add(under);
  ids.delete(step.id);
  return ids;
}

export function isGlued({ supplies = [] }: AssemblyStep): boolean {
  return supplies.includes(SUPPLY.glue);
}

/** How many pieces of each part these steps put in. */
export function piecesInSteps({ instances }: Pick<Design, 'instances'>, ids: ReadonlySet<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { part, step = '' } of instances) if (ids.has(step)) counts.set(part, (counts.get(part) ?? 0) + 1);
  return counts;
}
