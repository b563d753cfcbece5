import type { Changes } from '../../cad/base/params/types.ts';
import { withChanges } from '../../cad/project/project.ts';
import { withDifference } from '../../cad/studies/workshop/merge.ts';
import type { Workshop } from '../../cad/studies/workshop/workshop.ts';
import { mayReplaceProject, showProject } from '../actions/files.ts';
import { freshProject, valuesToUse } from '../actions/workshop.ts';
import { notify } from '../store/notices.ts';
import { changeValues, currentProject } from '../store/project.ts';
import { changeWorkshop, syncWorkshop } from '../store/workshop.ts';
import { askEngine } from '../worker/engine.ts';
import { readAnswers, writeAnswers } from './answers.ts';
import { closeStart, useStart } from './state.ts';

export async function showStart({ isFirst = false } = {}): Promise<void> {
  useStart.setState({ start: { workshop: await syncWorkshop(), project: currentProject(), isFirst } });
}

/** Leaves the project in the window, and the workshop, as they are. */
export async function dismissStart(): Promise<void> {
  closeStart();
  if (!(await readAnswers())) await writeAnswers({});
}

/** Nothing is stored unless the new project is really begun. */
export async function startFrom(kit: string, before: Workshop, answered: Workshop): Promise<void> {
  if (!(await mayReplaceProject())) return;
  changeWorkshop((known) => withDifference(known, before, answered));
  const project = await freshProject(kit);
  await writeAnswers({ kit });
  showProject(project);
}

/** One undo step, which includes `added` where the material is new to the project. */
export async function makeAllFrom(material: string, added: Changes = valuesToUse(material)): Promise<void> {
  const project = withChanges(currentProject(), added);
  const { changes, decisions } = await askEngine((engine) => engine.planAllFrom(project, material));
  if (currentProject().kit !== project.kit) return;
  changeValues({ ...added, ...changes });
  if (decisions.length > 0) notify(decisions.join(' '));
}
