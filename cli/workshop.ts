import { InputError } from '../cad/base/input-error.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { readValue } from '../cad/base/params/read.ts';
import { sameData } from '../cad/base/plain-data.ts';
import { quoted } from '../cad/base/text/suggest.ts';
import { identityOf } from '../cad/model/machines/identity.ts';
import { machineParams } from '../cad/model/machines/machine.ts';
import { evaluate } from '../cad/project/evaluate.ts';
import type { Project } from '../cad/project/project.ts';
import { differences } from '../cad/studies/workshop/differences.ts';
import { withEdit } from '../cad/studies/workshop/edits.ts';
import { readWorkshop } from '../cad/studies/workshop/file.ts';
import { laserName, type Workshop } from '../cad/studies/workshop/workshop.ts';
import { writeWorkshop } from '../cad/studies/workshop/write.ts';
import { readInputFile } from '../platform/read-file.ts';
import { saveFile } from '../platform/save-file.ts';
import { tell } from './output.ts';

export { unadapted } from '../cad/studies/workshop/adapted.ts';
export { withWorkshop } from '../cad/studies/workshop/copy.ts';
export { adaptToLaser, adaptToWorkshop, chosenIn } from '../cad/studies/workshop/remake.ts';

export async function loadWorkshop(path: string): Promise<Workshop> {
  return readWorkshop(await readInputFile(path, LIMITS.workshopBytes));
}

/** One of the workshop's lasers by its name or its kind, or else a listed machine. */
export function laserNamed(workshop: Workshop, typed: string): string {
  const ids = [...new Set([workshop.laser, ...Object.keys(workshop.lasers)])];
  const named = ids.find((id) => [id, laserName(id)].some((name) => name.toLowerCase() === typed.trim().toLowerCase()));
  if (named !== undefined) return named;
  const profile = readValue(machineParams.profile, typed) as string;
  const [first = profile, ...others] = ids.filter((id) => identityOf(id).profile === profile);
  if (others.length === 0) return first;
  throw new InputError(
    `The workshop has several of those. Name one: ${[first, ...others].map((id) => quoted(laserName(id))).join(', ')}.`,
  );
}

export function tellDifferences(before: Project, after: Project): void {
  for (const { label, from, to } of differences(before, after, [...evaluate(after).materials.keys()]))
    tell(`${label}: ${to}, where the project had ${from}.`);
}

/** What a command measures or cuts goes into the workshop too, or the next use of it would undo that. */
export function saveToWorkshop(path: string, workshop: Workshop, loaded: Project, saved: Project): void {
  const changed = withEdit(workshop, loaded, saved);
  if (sameData(changed, workshop)) return;
  saveFile(path, new TextEncoder().encode(`${writeWorkshop(changed, 2)}\n`));
  tell(`Updated the workshop ${path}.`);
}
