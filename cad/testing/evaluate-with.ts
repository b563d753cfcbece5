import { evaluate } from '../project/evaluate.ts';
import { newProject } from '../kits/index.ts';
import { setValues } from '../project/set-values.ts';

export function projectWith(values = {}, kit = 'war-of-the-roses') {
  return setValues(newProject(kit), values);
}

export function evaluateWith(values = {}, kit = 'war-of-the-roses') {
  return evaluate(projectWith(values, kit));
}

export function errorsOf(evaluation) {
  return evaluation.findings.filter((finding) => finding.severity === 'error');
}
