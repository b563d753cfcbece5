import { keysThatDiffer } from '../../cad/studies/workshop/keys.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { dropRefusal, useForm } from '../store/form.ts';
import { onEdit } from '../store/project.ts';

/** Refused text blocks export, so it must not outlast its box, or a value that was set since by other means. */
export function keepRefusalsCurrent(): void {
  useEvaluations.subscribe(({ latest }, before) => {
    if (latest === before.latest) return;
    for (const key of Object.keys(useForm.getState().refusals)) {
      if (!latest?.fields.some((field) => field.key === key && field.applies)) dropRefusal(key);
    }
  });
  onEdit((project, before) => {
    for (const key of keysThatDiffer(before.values, project.values)) {
      // A field with several boxes changes while one of them is still wrong.
      if (useForm.getState().refusals[key]?.box === undefined) dropRefusal(key);
    }
  });
}
