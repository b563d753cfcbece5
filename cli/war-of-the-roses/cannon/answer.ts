import { cannonOf, type Cannon } from '../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { evaluate } from '../../../cad/project/evaluate.ts';
import type { Table } from '../../../cad/model/design/design.ts';
import { hasErrors, type Finding } from '../../../cad/model/design/finding.ts';
import type { Project } from '../../../cad/project/project.ts';
import { formatLength } from '../../../cad/base/units/format.ts';
import type { LengthUnit } from '../../../cad/base/units/units.ts';
import { houseName, type House } from '../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { UNCALIBRATED } from '../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import { springFindings } from '../../../cad/kits/war-of-the-roses/cannon/firing-findings.ts';
import { loadProject } from '../../load-project.ts';
import { cannotBeDone, print, printJson, reportFindings, table } from '../../output.ts';
import type { ProjectOptions } from '../../project-command.ts';
import type { Figure } from '../../../cad/kits/war-of-the-roses/aiming/reports.ts';

export interface LoadedCannon extends Cannon {
  readonly project: Project;
  /** Whether the command said whose cannon it meant. */
  readonly isChosen: boolean;
}

export interface CannonOptions extends ProjectOptions {
  readonly cannon?: House;
}

export async function loadCannon(path: string | undefined, options: CannonOptions): Promise<LoadedCannon> {
  const project = await loadProject(path, options);
  return { ...cannonOf(evaluate(project), options.cannon), project, isChosen: options.cannon !== undefined };
}

/** The design's findings, and what the answer rests on. */
export function findingsOf({ findings, isCalibrated, house, isChosen, get }: LoadedCannon): Finding[] {
  const whose: Finding[] =
    house && !isChosen
      ? [
          {
            severity: 'note',
            message: `The cannons were calibrated apart, and this answer is for ${houseName(get, house)}’s.`,
            remedy: 'For the other, add --cannon york.',
          },
        ]
      : [];
  return [...findings, ...whose, ...(isCalibrated ? [] : [UNCALIBRATED])];
}

/** The text of an answer, unless the cannon cannot fire and its numbers would mislead. */
export function ifItFires({ setup, get }: LoadedCannon, text: string): string {
  return hasErrors(springFindings(setup, get)) ? '' : text;
}

/** Prints the answer as JSON or as text, tells its findings, and sets the exit code by them. */
export function answer(options: ProjectOptions, json: object, text: string, findings: readonly Finding[]): void {
  if (options.json) printJson({ ...json, findings });
  else if (text !== '') print(text);
  // In JSON a script has the notes already, and should see nothing on standard error when all is well.
  reportFindings(options.json ? findings.filter(({ severity }) => severity !== 'note') : findings);
  if (hasErrors(findings)) cannotBeDone();
}

export function tableText({ columns, rows }: Table, units: LengthUnit): string {
  return table([
    columns,
    ...rows.map((row) => row.map((cell) => (typeof cell === 'string' ? cell : formatLength(cell.mm, units)))),
  ]);
}

export function figureRows(figures: readonly Figure[]): string[][] {
  return figures.map(({ label, value, detail }) => [label, detail ? `${value}, ${detail}` : value]);
}
