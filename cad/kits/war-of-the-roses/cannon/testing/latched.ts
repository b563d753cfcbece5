import type { Changes } from '../../../../base/params/types.ts';
import { carriageSizeOf } from '../carriage-size.ts';
import { carriageModelOf } from '../carriage/model.ts';
import { latchedModelOf, type LatchedModel } from '../latched/model.ts';
import { build, type Built } from './build.ts';

export interface BuiltLatched extends Omit<Built, 'model'> {
  readonly model: LatchedModel;
}

export function buildLatched(changes: Changes = {}): BuiltLatched {
  const built = build({ 'cannon.action': 'latched', ...changes });
  return { ...built, model: latchedModelOf(built.values, carriageModelOf(built.values, carriageSizeOf(built.values))) };
}

export function plywood(thickness: number): Changes {
  return { 'cannon.barrelMaterial': 'ply-eighth', 'materials.ply-eighth.thickness': thickness };
}
