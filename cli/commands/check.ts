import { withSheetsSaved } from '../../cad/project/save-sheets.ts';
import { loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { evaluateOrRefuse } from '../evaluate-project.ts';
import { print, printJson } from '../output.ts';
import { summaryJson, summaryText, traysText } from '../summary.ts';

export async function checkCommand(path: string | undefined, options: CuttingOptions): Promise<void> {
  const evaluation = evaluateOrRefuse(withSheetsSaved(await loadForCutting(path, options)), options);
  if (!evaluation) return;
  if (options.json) printJson(summaryJson(evaluation));
  else print(`${evaluation.kit.name} can be made.\n\n${traysText(evaluation)}${summaryText(evaluation)}`);
}
