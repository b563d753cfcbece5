import { evaluate } from '../../../project/evaluate.ts';
import type { Evaluation } from '../../../project/evaluation.ts';
import type { Changes } from '../../../base/params/types.ts';
import { withChanges } from '../../../project/project.ts';
import { newProject } from '../../index.ts';

export function evaluateWith(changes: Changes = {}): Evaluation {
  return evaluate(withChanges(newProject('divers-alarums'), changes));
}

/** Every family on a sheet of its own, each of another thickness and kerf. */
export const UNEQUAL: Changes = {
  'tiles.material': 'mdf-eighth',
  'materials.mdf-eighth.thickness': 2.9,
  'lighthouse.material': 'ply-quarter',
  'materials.ply-quarter.thickness': 5.3,
  'materials.ply-quarter.kerf': 0.3,
  'boats.material': 'ply-eighth',
  'materials.ply-eighth.thickness': 3.4,
  'materials.mdf-quarter.thickness': 5.8,
};

/** What a project from before the motor opens with. */
export const AS_RELEASED: Changes = { 'lighthouse.drive': 'hand', 'joints.allowance': 0, 'tiles.size': 70 };
