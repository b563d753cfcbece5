import { withSheetsSaved } from '../../cad/project/save-sheets.ts';
import { evaluate } from '../../cad/project/evaluate.ts';
import { InputError } from '../../cad/base/input-error.ts';
import { describeSaving } from '../../cad/shop/stock/describe-saving.ts';
import type { Job, PartChoice } from '../../cad/model/design/job.ts';
import { parseSize } from '../../cad/base/params/stock-text.ts';
import { sameData } from '../../cad/base/plain-data.ts';
import { describeChanges, sheetChanges } from '../../cad/project/record-export.ts';
import { markCut } from '../../cad/project/tick-off.ts';
import { exportJob } from '../../exports/folder.ts';
import type { Evaluation } from '../../cad/project/evaluation.ts';
import { leftoversOf } from '../../cad/studies/keep-offcuts.ts';
import { hasCutSheets, withChanges, type Project } from '../../cad/project/project.ts';
import { quoted } from '../../cad/base/text/suggest.ts';
import { plural } from '../../cad/base/units/format.ts';
import { formatsOf, listOf, loadForCutting, type CuttingOptions } from '../cutting-options.ts';
import { evaluateOrRefuse } from '../evaluate-project.ts';
import { exportIn, lastExportOf, rememberExport, saveBuild, withEarlierExport } from '../earlier-export.ts';
import { about } from '../load-project.ts';
import { sheetNumbers } from '../sheet-numbers.ts';
import { print, printJson, tell } from '../output.ts';
import { summaryJson, summaryText } from '../summary.ts';
import { refuseEmptyOut, writeFiles } from '../write-export.ts';
import { currencyOfSheets } from '../../cad/shop/cost/totals.ts';

const LONGEST_SEARCH_SECONDS = 86_400;

interface ExportOptions extends CuttingOptions {
  readonly out: string;
  readonly only?: readonly string[];
  readonly offcut?: string;
  readonly sheet?: string;
  readonly from?: string;
  readonly extraPass?: boolean;
  readonly keepOffcuts?: boolean;
  readonly nestSeconds?: string;
}

function partChoiceOf(entry: string): PartChoice {
  // The guide prints a count before the label, and a label may hold a colon before a word.
  const [, before, part, count = before] =
    /^(?:([1-9]\d{0,8}) × )?((?:[^:]|: \p{L})+?)(?:\s*:\s*([1-9]\d{0,8}))?$/u.exec(entry) ?? [];
  if (!part)
    throw new InputError(`--only: ${quoted(entry)} is not a part with a count of 1 or more. Write it like wall:3.`);
  return { part, ...(count && { count: Number(count) }) };
}

function sheetJobOf(sheet: string, { only, from, extraPass, offcut, nestSeconds }: ExportOptions): Job {
  const [number, ...others] = sheetNumbers('--sheet', [sheet]);
  if (others.length > 0)
    throw new InputError('--sheet takes one number. Export each sheet by itself, or the whole kit.');
  if ((offcut ?? nestSeconds) !== undefined)
    throw new InputError('--sheet leaves every piece where it was, so it takes neither --offcut nor --nest-seconds.');
  const pieces = only && listOf('--only', only);
  const counted = pieces?.find((piece) => /:\s*\d+$/.test(piece));
  if (counted)
    throw new InputError(
      `--only: a count does not say which pieces of the sheet. For the third, write ${counted.replace(/:.*/, '')}/3.`,
    );
  return {
    kind: 'sheet',
    number: number!,
    only: pieces,
    from: from === undefined ? from : listOf('--from', [from]),
    extraPass,
  };
}

async function jobOf(options: ExportOptions): Promise<Job> {
  const { only, offcut, sheet, from, extraPass } = options;
  if (sheet !== undefined) return sheetJobOf(sheet, options);
  if (from !== undefined || extraPass)
    throw new InputError(
      `${extraPass ? '--extra-pass' : '--from'} goes with --sheet, which names the sheet in the laser.`,
    );
  if (!only) {
    if (offcut !== undefined) throw new InputError('--offcut goes with --only, which names the parts to cut from it.');
    return { kind: 'kit' };
  }
  const choices = listOf('--only', only).map(partChoiceOf);
  if (offcut === undefined) return { kind: 'recut', only: choices };
  const size = await about('--offcut', () => parseSize(offcut));
  if (size.width > 0 && size.height > 0) return { kind: 'recut', only: choices, offcut: size };
  throw new InputError(`--offcut: ${quoted(offcut)} has a side that is not above zero. Write it like 200x150.`);
}

function secondsOf(typed = '0'): number {
  const seconds = /^\s*(\d+|\d*[.,]\d{1,2})\s*s?\s*$/i.exec(typed)?.[1]?.replace(',', '.');
  if (Number(seconds) <= LONGEST_SEARCH_SECONDS) return Number(seconds);
  throw new InputError(
    `--nest-seconds: ${quoted(typed)} is not a number of seconds from 0 to ${LONGEST_SEARCH_SECONDS}. Try 10.`,
  );
}

async function optimised(project: Project, job: Job, seconds: number): Promise<Project> {
  const before = evaluate(project, job);
  if (!before.canExport) return project;
  const { optimiseInWorkers } = await import('../../platform/optimise.ts');
  const stopper = new AbortController();
  const stop = (): void => stopper.abort();
  process.once('SIGINT', stop);
  tell(`Nesting for ${seconds} s. Ctrl+C stops early and exports the best so far.`);
  let outcome = 'Found no better layout';
  const layouts = await optimiseInWorkers(before.nestJobs, project.layouts, {
    seconds,
    signal: stopper.signal,
    onImprove: (_, saving) => (outcome = describeSaving(saving, currencyOfSheets(before.cost), project.units)),
  });
  process.off('SIGINT', stop);
  tell(`${outcome}.`);
  return { ...project, layouts };
}

/** The kit's sheets are all ticked off. Any other job only changes the list of offcuts. */
function afterCutting(evaluation: Evaluation, exported: Project, path: string): Project {
  const { job, layout } = evaluation;
  if (layout.sheets[0]?.rerun) return exported;
  const { sheets, usedUp, changes } = leftoversOf(evaluation);
  tell(`Listed ${plural(sheets.length, 'offcut')} in ${path}, and took off ${usedUp} that this job uses.`);
  if (job.kind === 'recut') return withChanges(exported, changes);
  tell(`Its sheets are ticked off as cut. For another copy of the kit, run “siegeworks cut ${path} --start-again”.`);
  return markCut(
    exported,
    layout.sheets.map(({ number }) => number!),
  );
}

/** A single sheet must match the last export, wherever that went. The whole kit follows the folder that it replaces. */
async function earlierFor(
  job: Job,
  project: Project,
  out: string,
  last: Project | undefined,
): Promise<Project | undefined> {
  if (job.kind === 'sheet' && last) return last;
  return job.kind !== 'recut' && (last ?? !project.build) ? exportIn(out, project) : undefined;
}

export async function exportCommand(path: string | undefined, options: ExportOptions): Promise<void> {
  refuseEmptyOut(options.out);
  const [formats, job, seconds] = [formatsOf(options), await jobOf(options), secondsOf(options.nestSeconds)];
  if (options.keepOffcuts && path === undefined)
    throw new InputError(
      '--keep-offcuts needs a project file to list them in. Make one with “siegeworks new kit.siege.json” and name it here.',
    );
  const loaded = await loadForCutting(path, options);
  const last = await lastExportOf(path, loaded);
  const asExported = withEarlierExport(loaded, await earlierFor(job, loaded, options.out, last));
  const project = job.kind === 'recut' ? asExported : withSheetsSaved(asExported);
  const evaluation = evaluateOrRefuse(seconds > 0 ? await optimised(project, job, seconds) : project, options, job);
  if (!evaluation) return;
  const exported = await exportJob(evaluation, { formats });
  const { out, files } = writeFiles(exported.files, options.out, path);

  const isFreshFolder = !project.build && last !== undefined;
  const changes = job.kind === 'kit' ? sheetChanges(isFreshFolder ? last : project, exported.project) : undefined;
  if (path !== undefined && options.keepOffcuts) {
    await saveBuild(path, options, project, afterCutting(evaluation, exported.project, path));
  } else if (path !== undefined && job.kind !== 'recut') {
    if (!hasCutSheets(loaded)) rememberExport(path, loaded, exported.project);
    else if (!sameData(loaded.build, exported.project.build)) await saveBuild(path, options, project, exported.project);
  }
  if (options.json)
    return printJson({ ...summaryJson(evaluation), out, files, ...(changes && { sinceLastExport: changes }) });
  const afresh =
    isFreshFolder && changes?.changed.length
      ? ' This folder was laid out afresh, so do not mix its sheets with the earlier ones.'
      : '';
  const news = changes ? `\n${describeChanges(changes)}${afresh}` : '';
  print(`${summaryText(evaluation)}\nWrote ${plural(files.length, 'file')} to ${out}.${news}`);
}
