// An export leaves a record of its sheets in the project, which later layouts keep to.
import { sameData } from '../base/plain-data.ts';
import { editionOf } from '../shop/record/changed-parts.ts';
import { drawingOf, packDrawing, planOf, shapesIn } from '../shop/record/drawing.ts';
import { isSawnOff, stockFor } from '../shop/record/shelf.ts';
import { recordTrays } from '../shop/record/trays.ts';
import type { RecordedSheet } from '../shop/record/types.ts';
import { isSameStock } from '../shop/stock/check-layout.ts';
import { numbered } from '../shop/stock/numbers.ts';
import type { Sheet } from '../shop/stock/types.ts';
import { evaluate } from './evaluate.ts';
import type { Evaluation } from './evaluation.ts';
import { paramsOf, projectValues } from './params.ts';
import { withSheets, type Project } from './project.ts';

/** Files are written from the very numbers that the record will hold, so a sheet that is cut keeps its bytes. */
export function asRecorded(evaluation: Evaluation): Evaluation {
  const { project, layout, materials, machine } = evaluation;
  const sheets = layout.sheets.map((sheet): Sheet => {
    if (sheet.cut) return sheet;
    const shapes = shapesIn(drawingOf(evaluation, sheet, [], projectValues(project)), sheet.material);
    const recorded = { material: materials.get(sheet.material)!, machine, ...sheet.recorded, ...shapes };
    return { ...sheet, ...planOf(sheet), recorded };
  });
  return { ...evaluation, layout: { ...layout, sheets } };
}

export function recordSheet(
  evaluation: Evaluation,
  sheet: Sheet,
  numberOf = (each: Sheet): number => each.number!,
): RecordedSheet {
  const { project, layout, design, materials } = evaluation;
  const { material, width, height, price, owned, outline } = layout.purchases[sheet.purchase]!;
  const loads = layout.sheets.filter(({ purchase }) => purchase === sheet.purchase).map(numberOf);
  return {
    number: numberOf(sheet),
    plan: planOf(sheet),
    stock: { material, width, height, price, owned, ...(outline && { outline }) },
    ...(loads.length > 1 && { sawnWith: loads }),
    drawing: packDrawing(drawingOf(evaluation, sheet, paramsOf(project), projectValues(project))),
    edition: editionOf(design, materials),
    ...(evaluation.orders.length === 0 && recordTrays(design, sheet)),
  };
}

/** The record of the kit's sheets as they are planned, but for those that are cut or that `isSettled` leaves as they are. */
export function recordOf(kit: Evaluation, isSettled: (number: number) => boolean = () => false): RecordedSheet[] {
  const earlier = kit.project.build?.sheets ?? [];
  const kept = earlier.filter(({ cut, number }) => cut ?? isSettled(number));
  const fresh = kit.layout.sheets
    .filter((sheet) => !kept.some(({ number }) => number === sheet.number))
    .map((sheet) => {
      const record = recordSheet(kit, sheet);
      const old = earlier.find(({ number }) => number === sheet.number);
      // It remembers what it was sawn from, so that taking back the tick of its fellow makes the stock whole again.
      const isStillSawnOff = old && isSawnOff(old, earlier) && isSameStock(stockFor(old, earlier), record.stock);
      return isStillSawnOff ? { ...record, stock: old.stock, sawnWith: old.sawnWith } : record;
    });
  return [...kept, ...fresh];
}

/** The project once this job's files have been written. A re-cut or a test is no part of the build. */
export function afterExport(evaluation: Evaluation): Project {
  const { project, job, optimised } = evaluation;
  if (job.kind === 'kit') {
    // One that has been set aside must not come back, and move pieces, when an edit is undone.
    const layouts = project.layouts.filter(({ material }) => optimised.includes(material));
    return withSheets({ ...project, layouts }, recordOf(evaluation));
  }
  if (job.kind !== 'sheet') return project;
  const isWhole = !evaluation.layout.sheets[0]?.rerun;
  return withSheets(
    project,
    recordOf(evaluate(project), (number) => !isWhole || number !== job.number),
  );
}

const differ = (a: RecordedSheet, b: RecordedSheet): boolean => a.drawing !== b.drawing || !sameData(a.plan, b.plan);

/** Whether a sheet that is still to cut would now get other files than it was exported with. */
export function isOutdated(evaluation: Evaluation, sheet: Sheet): boolean {
  const record = evaluation.project.build?.sheets.find(({ number }) => number === sheet.number);
  return record !== undefined && !sheet.recorded && differ(record, recordSheet(evaluation, sheet));
}

export interface SheetChanges {
  readonly changed: readonly number[];
  readonly added: readonly number[];
  readonly removed: readonly number[];
}

/** Nothing if there was no earlier export. */
export function sheetChanges(before: Project, after: Project): SheetChanges | undefined {
  const [old = [], now = []] = [before.build?.sheets, after.build?.sheets];
  if (old.length === 0) return undefined;
  const twin = (sheet: RecordedSheet, among: readonly RecordedSheet[]): RecordedSheet | undefined =>
    among.find(({ number }) => number === sheet.number);
  const numbers = (sheets: readonly RecordedSheet[]): number[] => sheets.map(({ number }) => number);
  return {
    changed: numbers(now.filter((sheet) => differ(sheet, twin(sheet, old) ?? sheet))),
    added: numbers(now.filter((sheet) => !twin(sheet, old))),
    removed: numbers(old.filter((sheet) => !twin(sheet, now))),
  };
}

export function describeChanges({ changed, added, removed }: SheetChanges): string {
  const say = (numbers: readonly number[], one: string, many: string): string[] =>
    numbers.length === 0 ? [] : [`${numbered('sheet', numbers)} ${numbers.length > 1 ? many : one}`];
  const clauses = [
    ...say(changed, 'has changed', 'have changed'),
    ...say(added, 'is new', 'are new'),
    ...say(removed, 'is no longer needed', 'are no longer needed'),
  ];
  return `Since the last export, ${clauses.join('; ') || 'no sheet has changed'}.`;
}
