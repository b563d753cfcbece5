import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../cad/base/input-error.ts';
import { LIMITS } from '../cad/base/limits.ts';
import { isTable } from '../cad/base/params/stored-table.ts';
import type { Artwork } from '../cad/base/params/types.ts';
import { findPicture, namedPictures, namesFile, pictureKey, withPictures } from '../cad/base/tables/columns.ts';
import { importTable } from '../cad/base/tables/import-table.ts';
import { importTablePicture } from '../cad/model/artwork/import.ts';
import { paramsOf } from '../cad/project/params.ts';
import { withChanges, type Project } from '../cad/project/project.ts';
import { loadResvg } from '../platform/resvg.ts';
import { about, readFile } from './load-project.ts';
import { tell } from './output.ts';
import { readTableFile } from './table-file.ts';

/** In any letter case, and only downwards: a stranger's table must not draw the user's other files into a project. */
async function findWithin(folder: string, [name, ...deeper]: readonly string[]): Promise<string | undefined> {
  const entries = await readdir(folder).catch((): string[] => []);
  const alike = deeper.length > 0 ? [] : entries.filter((one) => namesFile(name!, one));
  const exact = entries.find((one) => one === name) ?? entries.find((one) => pictureKey(one) === pictureKey(name!));
  if (exact === undefined && alike.length > 1)
    throw new InputError(`The picture ${name} could be ${alike.join(' or ')}. Write its whole name in the table.`);
  const entry = exact ?? alike[0];
  if (entry === undefined) return undefined;
  return deeper.length > 0 ? findWithin(join(folder, entry), deeper) : join(folder, entry);
}

/** The project with this table in place of its own. A picture that is not found stays as the project had it. */
export async function withKitTable(project: Project, path: string, encoding?: string): Promise<Project> {
  const param = paramsOf(project).find(({ control }) => control.kind === 'table');
  if (param?.control.kind !== 'table') {
    throw new InputError(`The kit ${project.kit} has no table. Use --table with --kit own-game or --kit game-box.`);
  }
  const { control } = param;
  const text = await readTableFile(path, encoding);
  const table = await about(path, () => importTable(text, basename(path), control));
  const before = project.values[param.key];
  const kept = isTable(before) ? before.pictures : [];
  const pictures: Artwork[] = [];
  for (const name of namedPictures(table, control.columns)) {
    const steps = name.split(/[\\/]/).filter((step) => step !== '.');
    const file = (await findWithin(dirname(path), steps)) ?? (await findWithin(dirname(path), steps.slice(-1)));
    if (file) pictures.push(await importTablePicture(await readFile(file, LIMITS.artworkBytes), name, loadResvg));
    else if (findPicture(kept, name)) tell(`note: ${name} is not beside ${path}, so the project’s own is used.`);
  }
  return withChanges(project, { [param.key]: withPictures({ ...table, pictures: kept }, pictures, control.columns) });
}
