import type { Changes } from '../../cad/base/params/types.ts';
import type { Project } from '../../cad/project/project.ts';
import { withEdit } from '../../cad/studies/workshop/edits.ts';
import { withDifference } from '../../cad/studies/workshop/merge.ts';
import type { Workshop } from '../../cad/studies/workshop/workshop.ts';
import { host } from '../store/host.ts';
import { notifyError } from '../store/notices.ts';
import { changeValues, currentProject, onEdit } from '../store/project.ts';
import { changeWorkshop, currentWorkshop, syncWorkshop } from '../store/workshop.ts';

/** The edit that led to one state of a project, and what it did to the workshop. */
interface Step {
  readonly before: Project;
  readonly from: Workshop;
  readonly to: Workshop;
}

const steps = new WeakMap<Project, Step>();
const seen = new WeakSet<Project>();
let planned: ((workshop: Workshop) => Workshop) | undefined;

/** The steps from `earlier` to `later`, newest first, if the one led to the other. */
function stepsBetween(earlier: Project, later: Project): Step[] | undefined {
  const found: Step[] = [];
  for (let step = steps.get(later); step; step = steps.get(step.before)) {
    found.push(step);
    if (step.before === earlier) return found;
  }
  return undefined;
}

/** Undo gives the workshop back what it had, which need not be what the project had. */
function retrace(project: Project, before: Project, workshop: Workshop): Workshop {
  const undone = stepsBetween(project, before) ?? [];
  const redone = stepsBetween(before, project)?.toReversed() ?? [];
  const moves = [...undone.map(({ from, to }) => ({ from: to, to: from })), ...redone];
  return moves.reduce((known, { from, to }) => (from === to ? known : withDifference(known, from, to)), workshop);
}

/** Only edits reach the workshop, so opening someone else's project leaves it alone. */
export function keepRemembering(): void {
  onEdit((project, before) => {
    const from = currentWorkshop();
    if (seen.has(project)) changeWorkshop((known) => retrace(project, before, known));
    else {
      changeWorkshop(planned ?? ((known) => withEdit(known, before, project)));
      steps.set(project, { before, from, to: currentWorkshop() });
      seen.add(before).add(project);
      planned = undefined;
    }
    if (project.units !== before.units) host.writeSetting('units', project.units).catch(notifyError);
  });
  window.addEventListener('focus', () => void syncWorkshop());
}

/** Changes the project and the workshop as one undo step. By default the workshop stays as it is, as when the changes came from it. */
export function changeBoth(
  changes: Changes,
  change = (workshop: Workshop): Workshop => workshop,
  gesture?: string,
): void {
  const before = currentProject();
  planned = change;
  changeValues(changes, gesture);
  // The project needed no change.
  if (currentProject() === before) changeWorkshop(change);
  planned = undefined;
}
