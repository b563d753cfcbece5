import type { Part, Solid } from '../model/part.ts';
import { meshWithKernel } from './kernel.ts';
import { solidOf } from './solid.ts';
import type { Mesh } from './types.ts';

async function sweep(solid: Solid): Promise<Mesh | undefined> {
  if (solid.shape === 'revolve') return (await import('./sweep.ts')).revolveProfile(solid.profile);
  if (solid.shape !== 'extrude' || solid.regions.length !== 1) return undefined;
  return (await import('./sweep.ts')).extrudeRegion(solid.regions[0]!, solid.height);
}

/** The part's watertight surface at finished size, in its own axes. `thickness` is a flat part's sheet's. */
export async function meshOf(part: Part, thickness: number): Promise<Mesh> {
  const solid = solidOf(part, thickness);
  return (await sweep(solid)) ?? meshWithKernel(solid);
}
