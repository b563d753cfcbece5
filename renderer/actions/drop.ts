import { InputError } from '../../cad/base/input-error.ts';
import { LIMITS, refuseIfLarger } from '../../cad/base/limits.ts';
import type { Field } from '../../cad/base/params/types.ts';
import { fullLabel } from '../form/sections.ts';
import { FILE_KINDS } from '../host/commands.ts';
import { ask } from '../store/dialogs.ts';
import { useEvaluations } from '../store/evaluation.ts';
import { importFileInto } from './artwork.ts';
import { openProject } from './files.ts';
import { isTableFile, receiveTableFiles, tableFields } from './table.ts';

async function chooseField(
  kind: 'artwork' | 'font',
  fileName: string,
  droppedOn: string | undefined,
): Promise<Field | undefined> {
  const { latest } = useEvaluations.getState();
  const fields =
    latest?.fields.filter(
      (field) => field.applies && field.control.kind === kind && (!field.advanced || field.key === droppedOn),
    ) ?? [];
  if (fields.length === 0)
    throw new InputError(`This kit has no part that takes a picture, so ${fileName} was not used.`);
  const plain = fields.length === 1 ? fields[0] : fields.find((field) => field.key === droppedOn);
  if (plain) return plain;
  const answer = await ask(`What is ${fileName} for?`, 'It will be scaled to fit, and stored in the project.', [
    'Cancel',
    ...fields.map(fullLabel).toReversed(),
  ]);
  return fields.find((field) => fullLabel(field) === answer);
}

/** Opens a project, or imports a picture or a font. `droppedOn` is the key of the field under the pointer. */
export async function receiveFile(file: File, droppedOn: string | undefined): Promise<void> {
  const { name } = file;
  const extension = name.split('.').at(-1)?.toLowerCase() ?? '';
  const read = async (limit: number): Promise<Uint8Array> => {
    refuseIfLarger(name, file.size, limit);
    return new Uint8Array(await file.arrayBuffer());
  };
  const [table] = tableFields(useEvaluations.getState().latest?.fields ?? []);
  const kind = (['artwork', 'font'] as const).find((one) => FILE_KINDS[one].extensions.includes(extension));
  if (FILE_KINDS.project.extensions.includes(extension)) {
    await openProject({ bytes: await read(LIMITS.projectBytes), copyOf: name, unsaved: false });
  } else if (table && isTableFile(name)) {
    await receiveTableFiles(table, [{ name, bytes: await read(LIMITS.tableBytes) }]);
  } else if (kind) {
    const bytes = await read(FILE_KINDS[kind].maxBytes);
    const field = await chooseField(kind, name, droppedOn);
    if (field) await importFileInto(field, { name, bytes });
  } else if (FILE_KINDS.kit.extensions.includes(extension)) {
    throw new InputError(
      `${name} looks like a kit file. Choose “Open a kit file…” in the Kit menu, so that it is read again when you save it.`,
    );
  } else {
    throw new InputError(`${name} is not a project, a picture (SVG, DXF, PNG or JPEG) or a font, so it was not used.`);
  }
}
