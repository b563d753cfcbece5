import { create } from 'zustand';
import { InputError } from '../../cad/base/input-error.ts';
import { checkTable, isTable } from '../../cad/base/params/stored-table.ts';
import type { Artwork, Field, StoredTable, TableControl } from '../../cad/base/params/types.ts';
import { namedPictures, namesFile, withPictures } from '../../cad/base/tables/columns.ts';
import { contentsOf, decodeTable, type Source, type TableFile } from '../components/TableSource.tsx';
import { FILE_KINDS } from '../host/commands.ts';
import type { PickedFile } from '../host/types.ts';
import { notifyError } from '../store/notices.ts';
import { changeValues, currentProject, onReplace } from '../store/project.ts';
import { showView } from '../store/view.ts';
import { askEngine, runTask } from '../worker/engine.ts';

export type TableField = Field & { readonly control: TableControl };

interface TableState {
  /** Of the table on show, where a kit has several. */
  readonly key?: string;
  /** The file that was last opened, while its reading may be questioned. */
  readonly opened?: TableFile | undefined;
  /** The name of the picture that is being read. */
  readonly reading?: string | undefined;
}

export const useTable = create<TableState>()(() => ({}));

/** Counts projects, so that what was read for one never lands in the next. */
let generation = 0;
onReplace(() => {
  generation++;
  useTable.setState({}, true);
});

export function tableFields(fields: readonly Field[]): TableField[] {
  return fields.filter((field): field is TableField => field.applies && field.control.kind === 'table');
}

export function showTable(key: string): void {
  useTable.setState({ key });
  showView('table');
}

export function currentTable({ key, resetTo, value }: TableField): StoredTable {
  return [currentProject().values[key], resetTo, value].find(isTable)!;
}

/** Throws if the edit would take the table past a limit. */
export function editTable(field: TableField, edit: (table: StoredTable) => StoredTable, gesture?: string): void {
  const edited = edit(currentTable(field));
  checkTable(field.control, { ...edited, pictures: [] });
  changeValues({ [field.key]: edited }, gesture);
}

/** One that fails is said, and the rest are kept. */
async function readPictures(files: readonly PickedFile[]): Promise<Artwork[]> {
  const pictures: Artwork[] = [];
  if (files.length === 0) return pictures;
  await runTask(async (engine) => {
    for (const file of files) {
      useTable.setState({ reading: file.name });
      await engine.importTablePicture(file.bytes, file.name).then((picture) => pictures.push(picture), notifyError);
    }
  }, new AbortController().signal).finally(() => useTable.setState({ reading: undefined }));
  return pictures;
}

/** The files that the cells name, each as they name it. */
function namedFiles({ control }: TableField, table: StoredTable, files: readonly PickedFile[]): PickedFile[] {
  return namedPictures(table, control.columns).flatMap((name) => {
    const [file, other] = files.filter((one) => namesFile(name, one.name));
    if (other) throw new InputError(`The picture ${name} could be ${file!.name} or ${other.name}. Drop only one.`);
    return file ? [{ ...file, name }] : [];
  });
}

/** Replaces the rows, with the pictures among `files`, in one step. Earlier pictures that they still name are kept. */
export async function openTable(field: TableField, source: Source, files: readonly PickedFile[] = []): Promise<void> {
  const [opened, started] = [typeof source === 'string' ? undefined : source, generation];
  const table = await askEngine((engine) => engine.importTable(contentsOf(source), opened?.name ?? '', field.control));
  const added = await readPictures(namedFiles(field, table, files));
  if (generation !== started) return;
  editTable(field, ({ pictures }) => withPictures({ ...table, pictures }, added, field.control.columns));
  useTable.setState({ opened });
  showTable(field.key);
}

/** Reads pictures into the table, after `name` has put their names in its cells. */
export async function addPictures(
  field: TableField,
  files: readonly PickedFile[],
  name = (table: StoredTable, _names: readonly string[]): StoredTable => table,
): Promise<void> {
  const started = generation;
  const pictures = await readPictures(files);
  if (pictures.length === 0 || generation !== started) return;
  const names = pictures.map(({ fileName }) => fileName);
  editTable(field, (table) => withPictures(name(table, names), pictures, field.control.columns));
}

export const isTableFile = (name: string): boolean =>
  FILE_KINDS.table.extensions.includes(name.split('.').at(-1)!.toLowerCase());

/** A table, the pictures that its cells name, or both together. */
export async function receiveTableFiles(field: TableField, files: readonly PickedFile[]): Promise<void> {
  const [table, ...others] = files.filter(({ name }) => isTableFile(name));
  if (others.length > 0) throw new InputError('Drop one table at a time. None of these was used.');
  if (table) await openTable(field, await decodeTable(table), files);
  else await addPictures(field, namedFiles(field, currentTable(field), files));
  const wanted = namedPictures(currentTable(field), field.control.columns);
  const unused = files.flatMap((file) =>
    file === table || wanted.some((name) => namesFile(name, file.name)) ? [] : file.name,
  );
  if (unused.length > 0)
    throw new InputError(`No cell names ${unused.join(', ')}. To use a picture, drop it on a row.`);
}
