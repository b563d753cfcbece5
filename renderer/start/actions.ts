import { withDifference } from '../../cad/studies/workshop/merge.ts';
import type { Workshop } from '../../cad/studies/workshop/workshop.ts';
import { mayReplaceProject, showProject } from '../actions/files.ts';
import { freshProject } from '../actions/workshop.ts';
import { currentProject } from '../store/project.ts';
import { changeWorkshop, syncWorkshop } from '../store/workshop.ts';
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
