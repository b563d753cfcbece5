import type { Instance } from '../../../../model/design/part.ts';
import { findIntersections } from '../../../../model/solids/testing/intersections.ts';
import type { Built } from './build.ts';

/** Faces that touch overlap by no more than their rounding. */
export const TOUCH = 0.02;

/** The pairs of parts that run into each other. A spring or a band is left out, since it is only drawn at rest. */
export async function clashes(
  { design, materials }: Pick<Built, 'design' | 'materials'>,
  pieces: readonly Instance[],
  depth = TOUCH,
): Promise<string[]> {
  const instances = pieces.filter(({ part }) => part !== 'cannon-spring' && part !== 'cannon-band');
  const parts = design.parts.filter(({ name }) => instances.some(({ part }) => part === name));
  const found = await findIntersections({ parts, instances }, materials, depth, { roughly: true });
  return [...new Set(found.map((clash) => clash.parts.toSorted().join(' / ')))];
}
