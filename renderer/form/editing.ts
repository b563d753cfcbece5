import { createContext, use } from 'react';
import type { Changes, Field } from '../../cad/base/params/types.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { abandonGesture, changeValues, currentProject } from '../store/project.ts';

/** What a field's edits go to. */
export interface Editing {
  readonly values: () => Changes;
  readonly fields: () => readonly Field[];
  readonly change: (changes: Changes, gesture?: string) => void;
  readonly abandon: (gesture: string) => void;
}

export const PROJECT: Editing = {
  values: () => currentProject().values,
  fields: () => useEvaluations.getState().latest?.fields ?? [],
  change: changeValues,
  abandon: abandonGesture,
};

/** Fields within it edit the workshop's record, and not the project. Its value changes whenever theirs do. */
export const WorkshopEditing = createContext<Editing | undefined>(undefined);

export function useEditing(): Editing {
  return use(WorkshopEditing) ?? PROJECT;
}
