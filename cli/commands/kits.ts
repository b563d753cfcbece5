import { kitOf } from '../../cad/project/kit.ts';
import { KITS } from '../../cad/kits/index.ts';
import { loadProject } from '../load-project.ts';
import { print, printJson } from '../output.ts';
import type { ProjectOptions } from '../project-command.ts';

export async function kitsCommand(options: ProjectOptions): Promise<void> {
  const project = await loadProject(undefined, options);
  const kits = (options.kit === undefined ? KITS : [kitOf(project)]).map(({ id, name, summary, presets }) => ({
    id,
    name,
    summary,
    presets: presets.map((preset) => ({ id: preset.id, label: preset.label, description: preset.description })),
  }));
  if (options.json) return printJson(kits);
  const entries = kits.map(({ id, name, summary, presets }) => {
    const presetLines = presets.map((preset) => `  --preset ${preset.id}: ${preset.description}`);
    return [`${id}: ${name}`, `  ${summary}`, ...presetLines].join('\n');
  });
  print(entries.join('\n\n'));
}
