// The library's functions over projects. A program may pass any of them a project that came as JSON, without its kit.
import { copyOfData } from './base/plain-data.ts';
import { withKit } from './kits/index.ts';
import type { Job } from './model/design/job.ts';
import type { Kit } from './model/design/kit.ts';
import { evaluate as evaluateShared } from './project/evaluate.ts';
import type { Evaluation } from './project/evaluation.ts';
import * as orderTable from './project/order-table.ts';
import { isProject, type Project } from './project/project.ts';
import * as saving from './project/save-sheets.ts';
import * as setting from './project/set-values.ts';
import * as writing from './project/write.ts';
import * as fitTest from './studies/apply-fit-test.ts';
import * as comparing from './studies/compare.ts';
import * as testCard from './studies/test-card.ts';

function findingKit<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  return (...args) => work(...(args.map((arg) => (isProject(arg) ? withKit(arg) : arg)) as Args));
}

export const setValues = findingKit(setting.setValues);
export const writeProject = findingKit(writing.writeProject);
export const readOrders = findingKit(orderTable.readOrders);
export const compareOptions = findingKit(comparing.compareOptions);
export const fitQuestions = findingKit(fitTest.fitQuestions);
export const fitTestChanges = findingKit(fitTest.fitTestChanges);
export const testCardOf = findingKit(testCard.testCardOf);
export const testCardChanges = findingKit(testCard.testCardChanges);

/** The project, with any layout on fewer sheets that a short search finds, as the window and the commands look for it. */
export function withSheetsSaved(given: Project): Project {
  const project = withKit(given);
  const { found = [] } = saving.withSheetsSaved(copyOfData(project));
  return { ...project, found: copyOfData(found) };
}

/**
 * A project's parts, checks, sheets, time and cost. The same project gives the same result.
 * `ownKits` are tried before the kit that the project was made or read with, and before the built-in ones.
 *
 * Work is kept from one call to the next. It is copied on the way in and out, so what a caller does with the project
 * or the result cannot change a later answer.
 */
export function evaluate(given: Project, job: Job = { kind: 'kit' }, ownKits: readonly Kit[] = []): Evaluation {
  const project = withKit(given, ownKits);
  return { ...copyOfData(evaluateShared(copyOfData(project), copyOfData(job))), project, job };
}
