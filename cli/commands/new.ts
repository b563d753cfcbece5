import { existsSync } from 'node:fs';
import { InputError } from '../../cad/base/input-error.ts';
import { forgetExport } from '../earlier-export.ts';
import { loadProject, saveProject } from '../load-project.ts';
import { print, printJson } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';

export async function newCommand(file: string, options: ProjectOptions): Promise<void> {
  const project = await loadProject(undefined, options);
  if (existsSync(file))
    throw new InputError(`${file} already exists, and was left as it is. Choose another name, or delete it first.`);
  await saveProject(file, project);
  forgetExport(file);
  if (options.json) printJson({ file, kit: project.kit });
  else print(`Saved a new ${project.kit} project as ${file}.`);
}
