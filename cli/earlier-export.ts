// A command leaves the project file alone until a sheet is ticked off, so what it exported is remembered elsewhere:
// in the export folder, for the next export there, and in a hidden file beside the project, for ticking off.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isInputError } from '../cad/base/input-error.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { fingerprintOf } from '../cad/base/text/fingerprint.ts';
import { ownMaterialsIn } from '../cad/model/materials/own.ts';
import { kitOf } from '../cad/project/kit.ts';
import { withChanges, withExported, type Project } from '../cad/project/project.ts';
import { writeProject } from '../cad/project/write.ts';
import { copyToShare } from '../exports/orders/private.ts';
import { loadProject, readFile, saveProject, updateWorkshop } from './load-project.ts';
import { tell } from './output.ts';
import type { ProjectOptions } from './project-command.ts';

/** Nothing if it is another kit's, or cannot be read: the export itself refuses to replace a damaged file. */
async function readCopy(bytes: Uint8Array, like: Project): Promise<Project | undefined> {
  const { readProjectFile } = await import('../cad/project/read.ts');
  try {
    return readProjectFile(bytes, [kitOf(like)]);
  } catch (error) {
    if (isInputError(error)) return undefined;
    throw error;
  }
}

export async function exportIn(folder: string, like: Project): Promise<Project | undefined> {
  const [copy, manifest] = [join(folder, 'project.siege.json'), join(folder, 'manifest.json')];
  if (!existsSync(copy) || !existsSync(manifest)) return undefined;
  const bytes = await readFile(copy, LIMITS.projectBytes).catch(() => undefined);
  return bytes && readCopy(bytes, like);
}

const besideOf = (path: string): string => join(dirname(path), `.${basename(path)}.exported`);

/** Once the project's own record has changed, as by an export from the window, that one is the newer. */
const stampOf = ({ build }: Project): string =>
  fingerprintOf(
    JSON.stringify(
      build?.sheets.map(({ number, cut, drawing, plan }) => [
        number,
        cut,
        drawing,
        plan.placements.map(({ x, y }) => x + y),
      ]) ?? [],
    ),
  );

export async function lastExportOf(path: string | undefined, saved: Project): Promise<Project | undefined> {
  if (path === undefined || !existsSync(besideOf(path))) return undefined;
  const [bytes, stamp] = [readFileSync(besideOf(path)), stampOf(saved)];
  return bytes.toString('utf8', 0, stamp.length) === stamp ? readCopy(bytes.subarray(stamp.length), saved) : undefined;
}

export function forgetExport(path: string): void {
  rmSync(besideOf(path), { force: true });
}

export function rememberExport(path: string, saved: Project, exported: Project): void {
  try {
    if (stampOf(exported) === stampOf(saved)) return forgetExport(path);
    writeFileSync(besideOf(path), Buffer.concat([Buffer.from(stampOf(saved)), writeProject(copyToShare(exported))]));
  } catch {
    tell(`note: Nothing can be written beside ${path}, so tick sheets off in the export folder’s project.siege.json.`);
  }
}

/** With any of the user's own materials that only the options of a command have defined. */
export function withMaterialsOf(project: Project, exported: Project): Project {
  const [known, used] = [ownMaterialsIn(project.values), exported.build?.sheets.map(({ plan }) => plan.material)];
  const lacking = ownMaterialsIn(exported.values).filter((id) => !known.includes(id) && (used?.includes(id) ?? true));
  const definitions = Object.entries(exported.values).filter(([key]) =>
    lacking.some((id) => key.startsWith(`materials.${id}.`)),
  );
  return withChanges(project, Object.fromEntries(definitions));
}

/** The project, with the sheets and the optimised layouts of an earlier export. */
export function withEarlierExport(project: Project, earlier: Project | undefined): Project {
  if (!earlier) return project;
  const others = earlier.layouts.filter(({ material }) => !project.layouts.some((own) => own.material === material));
  const layouts = [...project.layouts, ...others].toSorted((a, b) => (a.material < b.material ? -1 : 1));
  return earlier.build ? withExported({ ...project, layouts }, earlier.build.sheets) : { ...project, layouts };
}

/** Only the build and the offcuts go into the project file, and the workshop's. The other options of the run stay out. */
export async function saveBuild(path: string, { kit }: ProjectOptions, before: Project, after: Project): Promise<void> {
  const saved = withMaterialsOf(await loadProject(path, { kit }), after);
  const offcuts = Object.entries(after.values).filter(([key, value]) => value !== before.values[key]);
  const values = { ...saved.values, ...Object.fromEntries(offcuts) };
  await saveProject(path, { ...saved, values, ...(after.build && { build: after.build }) });
  await updateWorkshop(after);
}
