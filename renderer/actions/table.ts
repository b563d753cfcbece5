import { create } from 'zustand';
import { InputError } from '../../cad/base/input-error.ts';
import { checkTable, isTable } from '../../cad/base/params/stored-table.ts';
import type { Artwork, Field, StoredTable, TableControl } from '../../cad/base/params/types.ts';
import { namedPictures, pictureKey, withPictures } from '../../cad/base/tables/columns.ts';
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

export function currentTable({ key, resetTo }: TableField): StoredTable {
  return [currentProject().values[key], resetTo].find(isTable)!;
}

/** Throws if the edit would take the table past a limit. */
export function editTable(field: TableField, edit: (table: StoredTable) => StoredTable, gesture?: string): void {
  const edited = edit(currentTable(field));
  checkTable(field.control, { ...edited, pictures: [] });
  changeValues({ [field.key]: edited }, gesture);
}

/** Replaces the rows. The pictures that they still name are kept. */
export async function openTable(field: TableField, source: Source): Promise<void> {
  const opened = typeof source === 'string' ? undefined : source;
  const table = await askEngine((engine) => engine.importTable(contentsOf(source), opened?.name ?? '', field.control));
  editTable(field, ({ pictures }) => withPictures({ ...table, pictures }, [], field.control.columns));
  useTable.setState({ opened });
  showTable(field.key);
}

/** Reads pictures into the table, after `name` has put their names in its cells. One that fails is said, and the rest are kept. */
export async function addPictures(
  field: TableField,
  files: readonly PickedFile[],
  name = (table: StoredTable, _names: readonly string[]): StoredTable => table,
): Promise<void> {
  const [pictures, started]: [Artwork[], number] = [[], generation];
  await runTask(async (engine) => {
    for (const file of files) {
      useTable.setState({ reading: file.name });
      await engine.importTablePicture(file.bytes, file.name).then((picture) => pictures.push(picture), notifyError);
    }
  }, new AbortController().signal).finally(() => useTable.setState({ reading: undefined }));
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
  if (table) await openTable(field, await decodeTable(table));
  const wanted = namedPictures(currentTable(field), field.control.columns);
  const namesFor = (file: PickedFile): string[] =>
    wanted.filter((name) => pictureKey(name).split('/').at(-1) === pictureKey(file.name));
  const named = files.flatMap((file) => namesFor(file).map((name) => ({ ...file, name })));
  if (named.length > 0) await addPictures(field, named);
  const unused = files.filter((file) => file !== table && namesFor(file).length === 0).map(({ name }) => name);
  if (unused.length > 0)
    throw new InputError(`No cell names ${unused.join(', ')}. To use a picture, drop it on a row.`);
}
