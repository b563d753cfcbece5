import type { Material } from '../../model/materials/material.ts';
import { turnedAxis, type Axis } from '../nesting/shape.ts';
import type { NestItem, NestJob, Placement } from './types.ts';

/** The way that a sheet's grain runs in the bed, after "from". */
export const GRAIN_WAYS = { x: 'left to right', y: 'front to back' } as const;

export function hasGrain({ substance }: Pick<Material, 'substance'>): boolean {
  return ['plywood', 'basswood', 'hardwood'].includes(substance);
}

/** The axis of a part that must lie along the grain, if any must. */
export function grainAsked(item: NestItem, { grainLocked }: Pick<NestJob, 'grainLocked'>): Axis | undefined {
  return item.grain ?? (grainLocked ? 'x' : undefined);
}

/** The way that a sheet's grain must run in the bed, where any of its parts minds: x is from left to right. */
export function grainOnBed(job: NestJob, placements: readonly Placement[]): Axis | undefined {
  const asked = new Map(job.items.map((item) => [item.part, grainAsked(item, job)]));
  const first = placements.find(({ part }) => asked.get(part));
  return first && turnedAxis(asked.get(first.part)!, first.rotationDeg);
}

/** Tells whether a piece lies as its part asks, on a sheet whose grain runs this way in the bed. */
export function followsGrain(job: NestJob, way: Axis): (piece: Placement) => boolean {
  const asked = new Map(job.items.map((item) => [item.part, grainAsked(item, job)]));
  return ({ part, rotationDeg }) => {
    const axis = asked.get(part);
    return axis === undefined || (rotationDeg + (axis === way ? 0 : 90)) % 180 === 0;
  };
}
