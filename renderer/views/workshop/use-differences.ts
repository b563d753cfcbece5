import { useCallback } from 'react';
import type { Difference } from '../../../cad/studies/workshop/differences.ts';
import { only, ownerOf } from '../../../cad/studies/workshop/keys.ts';
import { useEvaluation } from '../../store/evaluation.ts';
import { currentProject, useProject } from '../../store/project.ts';
import { useWorkshop } from '../../store/workshop.ts';
import { useAnswer, type Question } from '../../worker/use-answer.ts';

/** How the open project's copy differs from the workshop. An edit to the design alone does not ask again. */
export function useDifferences(): readonly Difference[] {
  const workshop = useWorkshop();
  const used = [...useEvaluation().materials.keys()].join();
  const copy = useProject(({ project }) =>
    JSON.stringify([project.units, only(project.values, (key) => ownerOf(key) !== 'design')]),
  );
  const compare = useCallback<Question<Difference[]>>(
    async (engine) => (copy ? engine.compareWithWorkshop(currentProject(), workshop, used.split(',')) : []),
    [copy, workshop, used],
  );
  return useAnswer(compare).value ?? [];
}
