import { evaluateOrRefuse } from '../evaluate-project.ts';
import { loadProject } from '../load-project.ts';
import { print, printJson } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';
import { summaryJson, summaryText } from '../summary.ts';

export async function checkCommand(path: string | undefined, options: ProjectOptions): Promise<void> {
  const evaluation = evaluateOrRefuse(await loadProject(path, options), options);
  if (!evaluation) return;
  if (options.json) printJson(summaryJson(evaluation));
  else print(`${evaluation.kit.name} can be made.\n\n${summaryText(evaluation)}`);
}
