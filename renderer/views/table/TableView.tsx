import { Copy, FolderOpen, ImagePlus, Trash2 } from 'lucide-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { LIMITS, refuseIfLarger } from '../../../cad/base/limits.ts';
import { isTable } from '../../../cad/base/params/stored-table.ts';
import { findPicture, matchHeading, namedPictures, namesFile } from '../../../cad/base/tables/columns.ts';
import { attempt } from '../../actions/commands.ts';
import {
  addPictures,
  editTable,
  isTableFile,
  openTable,
  receiveTableFiles,
  tableFields,
  useTable,
  type TableField,
} from '../../actions/table.ts';
import { Button } from '../../components/Button.tsx';
import { Callout } from '../../components/Callout.tsx';
import { decodeTable, EncodingChoice } from '../../components/TableSource.tsx';
import { FILE_KINDS } from '../../host/commands.ts';
import type { PickedFile } from '../../host/types.ts';
import { useFields } from '../../store/evaluation.ts';
import { host } from '../../store/host.ts';
import { useProject } from '../../store/project.ts';
import { shownHeadings, withCells } from './edits.ts';
import { RowFaces } from './RowFaces.tsx';
import { TableGrid, type Place } from './TableGrid.tsx';
import './TableView.css';

const MOST_MISSING_SHOWN = 6;

async function readDropped(file: File): Promise<PickedFile> {
  refuseIfLarger(file.name, file.size, isTableFile(file.name) ? LIMITS.tableBytes : LIMITS.artworkBytes);
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

const isPictureFile = (name: string): boolean =>
  FILE_KINDS.artwork.extensions.includes(name.split('.').at(-1)!.toLowerCase());

function TableEditor({ field }: { readonly field: TableField }): ReactNode {
  const { columns } = field.control;
  const table = [useProject((state) => state.project.values[field.key]), field.resetTo, field.value].find(isTable)!;
  const { opened, reading } = useTable();
  const [active, setActive] = useState<Place>();
  const shown = shownHeadings(table, columns).map((heading) => matchHeading(heading, columns)?.column);
  const firstPictureColumn = shown.findIndex((column) => column?.holds === 'pictures');
  const missing = namedPictures(table, columns).filter((name) => !findPicture(table.pictures, name));
  const chosen = active && table.rows[active.row];
  const choices = (active && shown[active.column]?.suggestions) ?? [];

  const putPictures = (files: readonly PickedFile[], { row, column }: Place): Promise<void> => {
    const place = { row, column: shown[column]?.holds === 'pictures' ? column : firstPictureColumn };
    return addPictures(field, files, (before, names) => withCells(before, columns, place, [[names.join('|')]]));
  };
  const withPicked = (kind: 'table' | 'artwork', use: (file: PickedFile) => Promise<void>): void =>
    attempt(async () => {
      const file = await host.pickFile(kind);
      if (file) await use(file);
    });
  const drop = (event: DragEvent): void => {
    const files = [...event.dataTransfer.files];
    if (!files.some(({ name }) => isTableFile(name) || (isPictureFile(name) && firstPictureColumn >= 0))) return;
    event.preventDefault();
    const cell =
      event.target instanceof Element
        ? event.target.closest('[role=gridcell]')?.querySelector<HTMLElement>('[data-row]')
        : null;
    const isAwaited = (name: string): boolean => missing.some((one) => namesFile(one, name));
    const isForCell = cell && files.every(({ name }) => isPictureFile(name) && !isAwaited(name));
    attempt(async () => {
      const read = await Promise.all(files.map(readDropped));
      await (isForCell
        ? putPictures(read, { row: Number(cell.dataset.row), column: Number(cell.dataset.column) })
        : receiveTableFiles(field, read));
    });
  };
  const replaceRow = (...rows: (readonly string[])[]): void =>
    attempt(async () =>
      editTable(field, (before) => ({ ...before, rows: before.rows.toSpliced(active!.row, 1, ...rows) })),
    );

  return (
    <div className="table-view" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div className="row">
        <Button
          icon={FolderOpen}
          onClick={() => withPicked('table', async (file) => openTable(field, await decodeTable(file)))}
        >
          Open a CSV or .xlsx file…
        </Button>
        {firstPictureColumn >= 0 && (
          <Button
            icon={ImagePlus}
            disabled={!active}
            onClick={() => withPicked('artwork', (file) => putPictures([file], active!))}
          >
            Picture…
          </Button>
        )}
        <Button icon={Copy} disabled={!chosen} onClick={() => replaceRow(chosen!, chosen!)}>
          Copy row
        </Button>
        <Button icon={Trash2} disabled={!chosen} onClick={() => replaceRow()}>
          Delete row
        </Button>
        {active && choices.length > 0 && (
          <select
            aria-label={`Usual entries for ${shown[active.column]!.heading}`}
            value=""
            onChange={({ currentTarget: { value } }) =>
              attempt(async () => editTable(field, (before) => withCells(before, columns, active, [[value]])))
            }
          >
            <option value="">Choose a {shown[active.column]!.heading.toLowerCase()}…</option>
            {choices.map((one) =>
              typeof one === 'string' ? (
                <option key={one}>{one}</option>
              ) : (
                <option key={one.value} value={one.value}>
                  {one.value}: {one.label}
                </option>
              ),
            )}
          </select>
        )}
        <span className="muted" role="status">
          {reading && `Reading ${reading}`}
        </span>
      </div>
      {opened && <EncodingChoice file={opened} onChange={(file) => attempt(() => openTable(field, file))} />}
      {missing.length > 0 && (
        <Callout tone="warning">
          Drop the missing pictures here, all together, or choose each:{' '}
          {missing.slice(0, MOST_MISSING_SHOWN).map((name) => (
            <Button
              key={name}
              size="small"
              onClick={() => withPicked('artwork', (file) => addPictures(field, [{ ...file, name }]))}
            >
              {name}
            </Button>
          ))}
        </Callout>
      )}
      <TableGrid field={field} table={table} onMove={setActive} />
      <div className="table-foot">
        <p className="muted grow">
          {(active && shown[active.column]?.help) ??
            `Type in a cell, or paste from a spreadsheet.${firstPictureColumn >= 0 ? ' Drop a picture on a row to use it.' : ''}`}
        </p>
        <RowFaces row={table.firstRow + (active?.row ?? 0)} most={6} />
      </div>
    </div>
  );
}

export function TableView(): ReactNode {
  const fields = tableFields(useFields());
  const key = useTable((state) => state.key);
  const field = fields.find((one) => one.key === key) ?? fields[0];
  return field && <TableEditor key={field.key} field={field} />;
}
