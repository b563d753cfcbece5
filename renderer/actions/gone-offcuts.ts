import { listInWords } from '../../cad/base/text/words.ts';
import { formatSize } from '../../cad/base/units/format.ts';
import type { Job } from '../../cad/model/design/job.ts';
import { findGoneOffcuts } from '../../cad/studies/workshop/gone-offcuts.ts';
import { withValues } from '../../cad/studies/workshop/workshop.ts';
import { ask } from '../store/dialogs.ts';
import { currentProject } from '../store/project.ts';
import { changeWorkshop, syncWorkshop } from '../store/workshop.ts';
import { askEngine } from '../worker/engine.ts';
import { changeBoth } from './remember.ts';

const [KEEP, DROP] = ['Add to my workshop', 'Lay out again'];

/**
 * No file is made for an offcut that the workshop does not have. Only the user knows whether it has been used up or
 * was never entered. Resolves to whether the export may go ahead as it was shown.
 */
export async function confirmOffcuts(job: Job): Promise<boolean> {
  const project = currentProject();
  if (job.kind === 'fit-test' || !Object.keys(project.values).some((key) => key.endsWith('.offcuts'))) return true;
  const [whole, only] = job.kind === 'sheet' ? [{ kind: 'kit' } as const, job.number] : [job];
  const [workshop, { layout, materials }] = await Promise.all([
    syncWorkshop(),
    askEngine((engine) => engine.summarise(project, whole)),
  ]);
  const gone = findGoneOffcuts(project, layout, workshop, only);
  if (!gone) return true;
  const names = gone.offcuts.map(
    (size) => `${formatSize(size, project.units)} of ${materials.get(size.material)!.name}`,
  );
  const text = `Pieces lie on ${listInWords(names)}, which your workshop does not have. Another project may have used it. Lay them out again on what you have, and then export. If the wood is still there, add it to your workshop.`;
  const answer = await ask('An offcut is missing', text, ['Cancel', KEEP, DROP]);
  if (answer === DROP) changeBoth(gone.without);
  if (answer === KEEP) changeWorkshop((known) => withValues(known, gone.restored));
  return answer === KEEP;
}
