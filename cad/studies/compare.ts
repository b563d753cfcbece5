import { sum } from 'd3-array';
import { evaluate } from '../project/evaluate.ts';
import { kitOf } from '../project/kit.ts';
import { massOf } from '../model/materials/material.ts';
import type { Evaluation } from '../project/evaluation.ts';
import { findParam } from '../base/params/read.ts';
import { paramsOf, projectValues } from '../project/params.ts';
import { withChanges, type Project } from '../project/project.ts';
import type { Cost } from '../shop/cost/types.ts';

export interface ComparedOption extends Pick<Cost, 'total' | 'currency' | 'unconverted'> {
  readonly value: string;
  readonly label: string;
  readonly current: boolean;
  readonly laserSeconds: number;
  /** Of the compared family's pieces in one kit, in grams. */
  readonly mass: number;
  /** Why it cannot be made at the present sizes, in which case its numbers mean nothing. */
  readonly problem?: string;
}

export interface Comparison {
  readonly parameter: string;
  readonly label: string;
  readonly options: readonly ComparedOption[];
}

function familyMass({ design, materials }: Evaluation, family: string): number {
  const masses = new Map(
    design.parts
      .filter((part) => part.name.startsWith(family))
      .map((part) => [part.name, part.kind === 'solid' ? part.mass : massOf(part, materials.get(part.material)!)]),
  );
  return sum(design.instances, ({ part, interim }) => (interim ? 0 : (masses.get(part) ?? 0)));
}

/** Evaluates the project once for each option of the choice that its kit compares. */
export function compareOptions(project: Project): Comparison | undefined {
  const { comparison } = kitOf(project);
  // Orders may each choose for themselves, and a large job is slow to work out four times over.
  if (!comparison || project.orders) return undefined;
  const param = findParam(paramsOf(project), comparison.parameter);
  const chosen = projectValues(project).get(param);
  const options = (param.control.kind === 'choice' ? param.control.options : []).map(
    ({ value, label }): ComparedOption => {
      const evaluation = evaluate(withChanges(project, { [param.key]: value }));
      const problem = evaluation.findings.find((finding) => finding.severity === 'error')?.message;
      return {
        value,
        label,
        current: value === chosen,
        total: evaluation.cost.total,
        currency: evaluation.cost.currency,
        unconverted: evaluation.cost.unconverted,
        laserSeconds: evaluation.time.total,
        mass: familyMass(evaluation, comparison.family),
        ...(problem !== undefined && { problem }),
      };
    },
  );
  return { parameter: param.key, label: param.label, options };
}
