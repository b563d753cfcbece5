import { MILLI } from '../../../cad/ballistics/si.ts';
import { tuneProject, type CannonReport } from '../../../cad/kits/war-of-the-roses/aiming/tune-project.ts';
import { HOLD_NAMES, HOLDS, type Hold } from '../../../cad/kits/war-of-the-roses/aiming/tune-choices.ts';
import { InputError } from '../../../cad/base/input-error.ts';
import { quoted } from '../../../cad/base/text/suggest.ts';
import { hasErrors } from '../../../cad/model/design/finding.ts';
import { withChanges } from '../../../cad/project/project.ts';
import { loadProject, requireProjectFile, saveProject } from '../../load-project.ts';
import { answer, tableText, type CannonOptions } from './answer.ts';
import { isBuilt } from '../../../cad/kits/war-of-the-roses/cannon/drive/records.ts';
import { projectValues } from '../../../cad/project/params.ts';
import { reader } from '../../../cad/kit/settings.ts';

/** In SI units, as the other answers are. */
function reportJson(report: CannonReport): object {
  return {
    ...report,
    springRate: report.springRate * MILLI,
    plungerMass: report.plungerMass / MILLI,
    drawStop: report.drawStop / MILLI,
    reach: report.reach / MILLI,
    rows: report.rows.map((row) => ({ ...row, drawLeeway: row.drawLeeway / MILLI })),
  };
}

function readHolds(typed: string): Hold[] {
  const words = typed
    .toLowerCase()
    .split(',')
    .map((word) => word.trim());
  if (words.join() === 'none') return [];
  const unknown = words.find((word) => !HOLDS.some((hold) => hold === word));
  if (unknown === undefined) return HOLDS.filter((hold) => words.includes(hold));
  throw new InputError(`--hold: ${quoted(unknown)} cannot be held. Give any of ${HOLDS.join(', ')}, or none.`);
}

export async function tuneCommand(
  path: string | undefined,
  options: CannonOptions & { readonly save?: boolean; readonly hold?: string },
): Promise<void> {
  if (options.save) requireProjectFile(path);
  const held = options.hold === undefined ? undefined : readHolds(options.hold);
  const project = await loadProject(path, options);
  const { before, after, changes, findings, holds, table } = tuneProject(project, {
    holds: held,
    house: options.cannon,
  });
  const failed = hasErrors(findings);
  const isKept = isBuilt(reader(projectValues(project)));
  const saved = options.save === true && !failed && !isKept;
  if (saved) await saveProject(path, withChanges(project, changes));
  const lines = [tableText(table, project.units), table.note ?? ''];
  if (holds.length > 0 && !isKept)
    lines.push(`Left as it is: ${holds.map((hold) => HOLD_NAMES[hold]).join('; ')}. --hold changes that.`);
  if (isKept) lines.push(`To tune new cannons, first run: siegeworks cannon built ${path} --undo`);
  else if (Object.keys(changes).length === 0) lines.push('The cannon is already as forgiving as any that was tried.');
  else lines.push(saved ? `Saved in ${path}.` : 'To apply this, name a project file and add --save.');
  const json = { before: reportJson(before), after: reportJson(after), changes, holds, saved };
  answer(options, json, failed ? '' : lines.join('\n\n'), findings);
}
