import { isInputError } from '../../../base/input-error.ts';
import { evaluate } from '../../../project/evaluate.ts';
import type { Project } from '../../../project/project.ts';
import type { Tabletop } from './game.ts';
import { tabletopOf } from './tabletop.ts';

/** What Balance needs to know of a design besides how it plays. */
export interface Assessment {
  /** Absent when it cannot be played, and `obstacle` says why. */
  readonly tabletop?: Tabletop;
  readonly obstacle?: string;
  /** Its errors and warnings, each by what it points at, so that two designs' can be compared. */
  readonly faults: readonly string[];
  readonly cost: number;
  readonly currency: string;
  readonly laserSeconds: number;
}

export function assess(project: Project): Assessment {
  const evaluation = evaluate(project);
  const { findings, cost, time } = evaluation;
  const faults = findings.flatMap(({ severity, parameter }) =>
    severity === 'note' ? [] : [`${severity} ${parameter}`],
  );
  const known = { faults, cost: cost.total, currency: cost.currency, laserSeconds: time.total };
  try {
    return { ...known, tabletop: tabletopOf(evaluation) };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { ...known, obstacle: error.message };
  }
}
