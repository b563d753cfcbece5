// What the user says about the build. Each gives the project that follows, with its offcuts brought up to date.
import { InputError } from '../base/input-error.ts';
import { LIMITS } from '../base/limits.ts';
import type { StockSize } from '../base/params/types.ts';
import type { Offcut } from '../model/design/job.ts';
import { materialParamsOf } from '../model/materials/params.ts';
import { recordedContents } from '../shop/record/drawing.ts';
import { freeOffcuts, isSameOffcut, leftoverAfter, shelfAfter, stockKey } from '../shop/record/shelf.ts';
import { unticked, type ChangedPart, type RecordedSheet } from '../shop/record/types.ts';
import { evaluate } from './evaluate.ts';
import { refuseUnmakeable } from './evaluation.ts';
import { noSuchSheet, piecesNamed } from './one-sheet.ts';
import { projectValues } from './params.ts';
import { withChanges, withSheets, type Project } from './project.ts';
import { recordOf, recordSheet } from './record-export.ts';

const sheetsOf = ({ build }: Project): readonly RecordedSheet[] => build?.sheets ?? [];
const madeOf = (material: string, sheets: readonly RecordedSheet[]): RecordedSheet[] =>
  sheets.filter(({ plan }) => plan.material === material);

function shelfOf(project: Project, material: string): { key: string; offcuts: readonly StockSize[] } {
  const values = projectValues(project);
  const param = materialParamsOf(values, material).offcuts;
  return { key: param.key, offcuts: values.get(param) };
}

/** A sheet that was never exported is recorded as it is planned, and so are the others, which then stay as they are. */
function withRecordOf(project: Project, numbers: readonly number[]): Project {
  const isIn = (sheets: readonly RecordedSheet[]) => (number: number) =>
    sheets.some((sheet) => sheet.number === number);
  if (numbers.every(isIn(sheetsOf(project)))) return project;
  const kit = evaluate(project);
  refuseUnmakeable(kit);
  const sheets = recordOf(kit, () => true);
  const unknown = numbers.find((number) => !isIn(sheets)(number));
  if (unknown !== undefined) throw noSuchSheet(unknown, kit.layout);
  return withSheets(project, sheets);
}

function withSheetChanged(project: Project, number: number, change: (sheet: RecordedSheet) => RecordedSheet): Project {
  const before = sheetsOf(project);
  const after = before.map((sheet) => (sheet.number === number ? change(sheet) : sheet));
  const { material } = before.find((sheet) => sheet.number === number)!.plan;
  const { key, offcuts } = shelfOf(project, material);
  const shelf = shelfAfter(offcuts, madeOf(material, before), madeOf(material, after)).slice(0, LIMITS.stockSizes);
  return withSheets(shelf.length + offcuts.length > 0 ? withChanges(project, { [key]: shelf }) : project, after);
}

/** A sheet is frozen as it was last exported, since that is what was cut, whatever has been edited since. */
export function markCut(project: Project, numbers: readonly number[]): Project {
  const tick = (sheet: RecordedSheet): RecordedSheet => {
    if (sheet.cut) return sheet;
    const leftover = leftoverAfter(sheet.plan, recordedContents(sheet).cutShapes);
    return { ...sheet, cut: true, ...(leftover && { leftover }) };
  };
  return numbers.reduce((now, number) => withSheetChanged(now, number, tick), withRecordOf(project, numbers));
}

function refuseIfBuiltOn(project: Project, sheet: RecordedSheet): void {
  const { leftover, plan } = sheet;
  if (!leftover || shelfOf(project, plan.material).offcuts.some((offcut) => isSameOffcut(offcut, leftover))) return;
  const user = madeOf(plan.material, sheetsOf(project)).find(
    (other) =>
      other.cut && other.stock.owned && stockKey(other) !== stockKey(sheet) && isSameOffcut(other.stock, leftover),
  );
  if (user)
    throw new InputError(
      `Sheet ${user.number} was cut from what was left of sheet ${sheet.number}. Take that back first.`,
    );
}

export function markUncut(project: Project, numbers: readonly number[]): Project {
  let now = withRecordOf(project, numbers);
  const sheets = sheetsOf(now).filter(({ number, cut }) => cut && numbers.includes(number));
  // Those on offcuts go first, since an offcut may be what another of them left.
  for (const sheet of sheets.toReversed().toSorted((a, b) => Number(b.stock.owned) - Number(a.stock.owned))) {
    refuseIfBuiltOn(now, sheet);
    now = withSheetChanged(now, sheet.number, unticked);
  }
  return now;
}

function withSpoilt(project: Project, number: number, pieces: readonly number[]): Project {
  const spoil = (sheet: RecordedSheet): RecordedSheet => ({
    ...sheet,
    spoilt: [...new Set([...(sheet.spoilt ?? []), ...pieces])].toSorted((a, b) => a - b),
  });
  return withSheets(
    project,
    sheetsOf(project).map((sheet) => (sheet.number === number ? spoil(sheet) : sheet)),
  );
}

/**
 * The pieces that an edit has changed since they were cut go back among those to cut: all, or these parts.
 * With them go the old mates that the new pieces would not fit.
 */
export function cutChangedAgain(project: Project, parts?: readonly string[]): Project {
  const { changed } = evaluate(project);
  const chosen = changed.filter(({ part }) => parts?.includes(part) ?? true);
  if (chosen.length === 0) return project;
  const again = chosen
    .flatMap(({ pieces }) => pieces)
    .reduce((now, { sheet, placements }) => withSpoilt(now, sheet, placements), project);
  const misfits = (among: readonly ChangedPart[]): string[] =>
    among.flatMap(({ part, fit }) => (fit === 'misfit' ? [part] : []));
  const accepted = misfits(changed.filter((each) => !chosen.includes(each)));
  return cutChangedAgain(
    again,
    misfits(evaluate(again).changed).filter((part) => !accepted.includes(part)),
  );
}

/** The offcuts of a material that a re-cut may use. */
export function offcutsToChoose(project: Project, material: string): Offcut[] {
  return freeOffcuts(shelfOf(project, material).offcuts, madeOf(material, sheetsOf(project)))
    .filter(({ count }) => count !== 0)
    .map(({ width, height, outline }) => ({ material, width, height, ...(outline && { outline }) }));
}

/** Ticks a sheet off without the pieces that did not come out, and adds a sheet for those. No other sheet changes. */
export function markFailed(project: Project, number: number, pieces: readonly string[], offcut?: Offcut): Project {
  const ticked = markCut(project, [number]);
  const kit = evaluate(ticked);
  const sheet = kit.layout.sheets.find((each) => each.number === number)!;
  const failed = piecesNamed(kit.design, sheet, pieces).filter((at) => !sheet.discarded?.includes(at));
  if (failed.length === 0) return ticked;
  const only = failed.map((at) => ({ part: sheet.placements[at]!.part, count: 1 }));
  const recut = evaluate(ticked, { kind: 'recut', only, offcut });
  refuseUnmakeable(recut);
  const last = Math.max(...[...kit.layout.sheets, ...sheetsOf(ticked)].map((each) => each.number!));
  const added = recut.layout.sheets.map((each) =>
    recordSheet(recut, each, (load) => last + 1 + recut.layout.sheets.indexOf(load)),
  );
  const spoilt = withSpoilt(ticked, number, failed);
  return withSheets(spoilt, [...sheetsOf(spoilt), ...added]);
}
