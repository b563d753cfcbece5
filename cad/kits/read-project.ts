import type { Kit } from '../model/design/kit.ts';
import type { Project } from '../project/project.ts';
import { readProjectFile } from '../project/read.ts';
import { admit, KITS } from './index.ts';

/** Opens a project of a built-in kit, or of one of `ownKits`. */
export function readProject(bytes: Uint8Array, ownKits: readonly Kit[] = []): Project {
  return readProjectFile(bytes, [...ownKits.map(admit), ...KITS]);
}
