import { sum } from 'd3-array';
import { lengthOf } from '../base/geometry/measure.ts';
import { layoutParams } from '../model/materials/spacing.ts';
import { evaluate } from '../project/evaluate.ts';
import type { Evaluation } from '../project/evaluation.ts';
import { withChanges, type Project } from '../project/project.ts';
import type { Cost } from '../shop/cost/types.ts';
import { planPasses } from '../shop/toolpaths/passes.ts';

export interface CuttingBill {
  /** Of all the outlines, in mm. */
  readonly length: number;
  readonly seconds: number;
  readonly sheets: number;
  readonly cost: Cost;
}

export interface SharedCutsSaving {
  readonly apart: CuttingBill;
  readonly shared: CuttingBill;
}

function billOf(evaluation: Evaluation): CuttingBill {
  const { layout, time, cost } = evaluation;
  const lines = layout.sheets
    .flatMap((sheet) => planPasses(evaluation, sheet))
    .flatMap(({ pieces }) => pieces.flatMap(({ paths }) => paths.cutOuter));
  return {
    length: sum(lines, lengthOf),
    seconds: time.total,
    sheets: layout.sheets.length,
    cost,
  };
}

/** The job with its parts cut apart, and with neighbours sharing their cuts. */
export function sharedCutsSaving(project: Project): SharedCutsSaving {
  const billWith = (isShared: boolean): CuttingBill =>
    billOf(evaluate(withChanges(project, { [layoutParams.sharedCuts.key]: isShared })));
  return { apart: billWith(false), shared: billWith(true) };
}
