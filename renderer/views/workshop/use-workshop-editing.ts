import { useCallback, useMemo } from 'react';
import type { Field } from '../../../cad/base/params/types.ts';
import { changesToFollow, withSettings } from '../../../cad/studies/workshop/edits.ts';
import { withDifference } from '../../../cad/studies/workshop/merge.ts';
import { valuesOn, type Workshop } from '../../../cad/studies/workshop/workshop.ts';
import type { Project } from '../../../cad/project/project.ts';
import { changeBoth } from '../../actions/remember.ts';
import type { Editing } from '../../form/editing.ts';
import { isThickness } from '../../form/sections.ts';
import { useEvaluation } from '../../store/evaluation.ts';
import { abandonGesture, currentProject, onEndGesture } from '../../store/project.ts';
import { changeWorkshop, currentWorkshop, useWorkshop } from '../../store/workshop.ts';
import { useAnswer, type Question } from '../../worker/use-answer.ts';

/** How things stood when the typing began, for Esc to go back to. */
let begun: { readonly gesture: string | undefined; readonly workshop: Workshop; readonly project: Project } | undefined;
onEndGesture(() => (begun = undefined));

function abandon(gesture: string): void {
  if (begun?.gesture !== gesture) return;
  const { workshop, project } = begun;
  // Where the project followed, its undo takes the workshop back too.
  if (project !== currentProject()) abandonGesture(gesture);
  else changeWorkshop((known) => withDifference(known, known, workshop));
}

/** The workshop's record as a form, for one of its lasers. The open project follows whatever concerns it. */
export function useWorkshopEditing(laser: string, materials: readonly string[]): Editing {
  const workshop = useWorkshop();
  const { project } = useEvaluation();
  const listed = materials.join();
  const answer = useAnswer(
    useCallback<Question<Field[]>>(
      (engine) => engine.workshopFields(project, workshop, laser, listed.split(',')),
      [project, workshop, laser, listed],
    ),
  ).value;
  return useMemo((): Editing => {
    const values = valuesOn(workshop, laser);
    const fields = (answer ?? []).map((field) =>
      isThickness(field) ? { ...field, label: 'Measured thickness' } : field,
    );
    return {
      values: () => values,
      fields: () => fields,
      change(changes, gesture) {
        const [known, open] = [currentWorkshop(), currentProject()];
        if (begun?.gesture !== gesture) begun = { gesture, workshop: known, project: open };
        changeBoth(changesToFollow(known, laser, changes, open), (now) => withSettings(now, laser, changes), gesture);
      },
      abandon,
    };
  }, [workshop, laser, answer]);
}
