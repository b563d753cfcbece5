import { withBox } from '../components/box/with-box.ts';
import type { Kit } from '../model/design/kit.ts';
import { KIT, type Project } from './project.ts';

/** The project's kit, with the choice of a box for it. */
export function kitOf(project: Project): Kit {
  const kit = project[KIT];
  if (!kit) throw new Error(`A project of ${project.kit} came as plain data. Give it its kit, with withKit.`);
  return withBox(kit);
}
