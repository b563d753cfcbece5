import { withSheetsSaved } from '../../cad/project/save-sheets.ts';
import { InputError } from '../../cad/base/input-error.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { withExported, type Project } from '../../cad/project/project.ts';
import { cutChangedAgain, markCut, markFailed, markUncut } from '../../cad/project/tick-off.ts';
import { NO_BUILD } from '../../cad/shop/record/types.ts';
import { listOf, loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { forgetExport, lastExportOf, saveBuild, withMaterialsOf } from '../earlier-export.ts';
import { print, printJson, reportFindings } from '../output.ts';
import { sheetNumbers } from '../sheet-numbers.ts';
import { summaryJson, summaryText } from '../summary.ts';

interface CutOptions extends CuttingOptions {
  readonly sheets?: readonly string[];
  readonly undo?: boolean;
  readonly failed?: readonly string[];
  readonly changed?: boolean;
  readonly startAgain?: boolean;
}

function ticked(project: Project, { sheets, undo, failed, changed, startAgain }: CutOptions): Project {
  if ([sheets, changed, startAgain].filter(Boolean).length > 1 || (undo && failed))
    throw new InputError(
      'Ask for one thing at a time: --sheets, with --undo or --failed; --changed; or --start-again.',
    );
  if (!sheets && (undo ?? failed))
    throw new InputError(`${undo ? '--undo' : '--failed'} goes with --sheets, like --sheets 3.`);
  if (startAgain) return { ...project, build: NO_BUILD };
  if (changed) return cutChangedAgain(project);
  if (!sheets) return project;
  const numbers = sheetNumbers('--sheets', sheets);
  if (!failed) return undo ? markUncut(project, numbers) : markCut(project, numbers);
  if (numbers.length > 1) throw new InputError('--failed names pieces on one sheet, so give --sheets one number.');
  return markFailed(project, numbers[0]!, listOf('--failed', failed));
}

export async function cutCommand(path: string | undefined, options: CutOptions): Promise<void> {
  if (path === undefined)
    throw new InputError('Name the project whose sheets were cut: siegeworks cut kit.siege.json --sheets 1-3.');
  const loaded = await loadForCutting(path, options);
  const last = await lastExportOf(path, loaded);
  const before = withSheetsSaved(last?.build ? withExported(withMaterialsOf(loaded, last), last.build.sheets) : loaded);
  const project = ticked(before, options);
  if (project !== before) {
    await saveBuild(path, options, before, project);
    forgetExport(path);
  }
  const evaluation = evaluate(project);
  reportFindings(evaluation.findings);
  if (options.json) printJson({ ...summaryJson(evaluation), ok: evaluation.canExport });
  else print(summaryText(evaluation));
}
