import { builtChanges } from '../../../cad/kits/war-of-the-roses/aiming/cannon-of.ts';
import { newCannons } from '../../../cad/kits/war-of-the-roses/cannon/drive/basis.ts';
import { InputError } from '../../../cad/base/input-error.ts';
import { withChanges } from '../../../cad/project/project.ts';
import { saveProject } from '../../load-project.ts';
import { answer, loadCannon, type CannonOptions } from './answer.ts';

export async function builtCommand(
  path: string | undefined,
  options: CannonOptions & { readonly undo?: boolean },
): Promise<void> {
  if (path === undefined)
    throw new InputError('Name the project whose cannons these are: cannon built game.siege.json');
  const { get, project } = await loadCannon(path, options);
  await saveProject(path, withChanges(project, options.undo ? newCannons(get) : builtChanges(get)));
  const state = options.undo
    ? 'follow the project again, and are not calibrated'
    : 'are built, and no edit will change their parts';
  answer(options, { built: !options.undo }, `The cannons ${state}. Saved in ${path}.`, []);
}
