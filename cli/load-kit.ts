import { LIMITS } from '../cad/base/limits.ts';
import { refuseTakenId } from '../cad/kits/taken-ids.ts';
import type { Kit } from '../cad/model/design/kit.ts';
import { readInputFile } from '../platform/read-file.ts';
import { sealKit } from '../platform/sealed/sealed-kit.ts';
import { tell } from './output.ts';

export async function loadKit(path: string): Promise<Kit> {
  // Authors print values to find their mistakes, and standard output is for the command's answer.
  const kit = sealKit({ name: path, bytes: await readInputFile(path, LIMITS.kitBytes) }, { onPrint: tell });
  refuseTakenId(kit.id, path);
  return kit;
}
