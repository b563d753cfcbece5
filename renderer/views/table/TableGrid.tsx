import { X } from 'lucide-react';
import Papa from 'papaparse';
import { useMemo, type ReactNode } from 'react';
import { DataGrid, type Column } from 'react-data-grid';
import type { StoredTable } from '../../../cad/base/params/types.ts';
import { matchHeading } from '../../../cad/base/tables/columns.ts';
import type { Finding } from '../../../cad/model/design/finding.ts';
import { choosesMaterial } from '../../../cad/model/materials/material.ts';
import { attempt } from '../../actions/commands.ts';
import { editTable, openTable, type TableField } from '../../actions/table.ts';
import { IconButton } from '../../components/Button.tsx';
import { useEvaluations, useFields } from '../../store/evaluation.ts';
import { CellEditor, TYPING } from './CellEditor.tsx';
import { shownHeadings, withCells, withoutColumn } from './edits.ts';
import { RowFaces } from './RowFaces.tsx';
import 'react-data-grid/lib/styles.css';

export interface Place {
  readonly row: number;
  readonly column: number;
}

interface GridRow {
  readonly index: number;
  readonly cells: readonly string[];
}

interface TableGridProps {
  readonly field: TableField;
  readonly table: StoredTable;
  readonly onMove: (place: Place | undefined) => void;
}

const NO_FINDINGS: readonly Finding[] = [];
/** In pixels. */
const [LETTER_WIDTH, NARROWEST, WIDEST] = [7, 62, 170];

export function TableGrid({ field, table, onMove }: TableGridProps): ReactNode {
  const { columns: declared } = field.control;
  const findings = useEvaluations((state) => state.latest?.findings ?? NO_FINDINGS);
  const hasPictures = useEvaluations((state) => state.latest?.design.rowPictures !== undefined);
  const sheets = useFields().find(({ control }) => choosesMaterial(control))?.control;
  // An empty row is always there to type in.
  const rows = useMemo(() => [...table.rows, []].map((cells, index) => ({ index, cells })), [table.rows]);
  const write = (place: Place, block: readonly (readonly string[])[], gesture?: string): void =>
    attempt(async () => editTable(field, (before) => withCells(before, declared, place, block), gesture));

  function paste(place: Place, text: string): void {
    const block = Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter: '\t' }).data;
    const headed = (block[0] ?? [])
      .join('\t')
      .split(/[\t,;]/)
      .filter((cell) => matchHeading(cell, declared));
    if (block.length > 1 && headed.length > 1) attempt(() => openTable(field, text));
    else write(place, block);
  }

  const cellColumn = (heading: string, at: number): Column<GridRow> => {
    const column = matchHeading(heading, declared)?.column;
    const isHere = ({ parameter, cell }: Finding, { index }: GridRow): boolean =>
      parameter === field.key && cell?.row === table.firstRow + index && cell.column === column?.heading;
    const materials =
      column?.holds === 'material' && sheets?.kind === 'choice' ? sheets.options.map(({ label }) => label) : [];
    const offered = (column?.suggestions ?? []).map((one) => (typeof one === 'string' ? one : one.value).length);
    const longest = Math.max(heading.length, ...offered, ...table.rows.map((cells) => cells[at]?.length ?? 0));
    return {
      key: String(at),
      name: heading,
      width: Math.max(NARROWEST, Math.min(WIDEST, 22 + LETTER_WIDTH * longest)) + (column ? 0 : 24),
      resizable: true,
      editorOptions: { closeOnExternalRowChange: false },
      cellClass: (row) => `table-cell ${findings.find((found) => isHere(found, row))?.severity ?? ''}`,
      renderHeaderCell: () =>
        column ? (
          <span title={column.help}>{heading}</span>
        ) : (
          <span className="row muted">
            {heading}
            <IconButton
              icon={X}
              size="small"
              label={`Remove the column ${heading}`}
              onClick={() => editTable(field, (before) => withoutColumn(before, at))}
            />
          </span>
        ),
      renderCell: ({ row }) => (
        <span data-row={row.index} data-column={at} title={row.cells[at]}>
          {row.cells[at]}
        </span>
      ),
      renderEditCell: ({ row }) => (
        <CellEditor
          label={`Row ${table.firstRow + row.index}, ${heading}`}
          text={row.cells[at] ?? ''}
          suggestions={column?.suggestions ?? materials}
          onType={(text) => write({ row: row.index, column: at }, [[text]], TYPING)}
        />
      ),
    };
  };
  const numbers: Column<GridRow> = {
    key: 'row',
    name: 'Row',
    frozen: true,
    width: hasPictures ? 122 : 50,
    renderCell: ({ row }) => (
      <span className="table-row-head" data-row={row.index}>
        <span className="muted">{table.firstRow + row.index}</span>
        <RowFaces row={table.firstRow + row.index} most={2} />
      </span>
    ),
  };

  return (
    <DataGrid
      className="table-grid"
      aria-label={field.label}
      columns={[numbers, ...shownHeadings(table, declared).map(cellColumn)]}
      rows={rows}
      rowHeight={hasPictures ? 42 : 32}
      headerRowHeight={32}
      // The grid pastes only where it can report a change. Ours go to the project, and come back as `rows`.
      onRowsChange={() => undefined}
      onCellPaste={({ row, column }, event) => {
        if (!(event.target instanceof HTMLInputElement))
          paste({ row: row.index, column: Number(column.key) }, event.clipboardData.getData('text/plain'));
        return row;
      }}
      onCellCopy={({ row, column }, event) => {
        if (event.target instanceof HTMLInputElement) return;
        event.clipboardData.setData(
          'text/plain',
          column.key === 'row' ? row.cells.join('\t') : (row.cells[Number(column.key)] ?? ''),
        );
        event.preventDefault();
      }}
      onCellKeyDown={({ mode, row, column }, event) => {
        if (mode !== 'ACTIVE' || !row || !column?.renderEditCell || !['Delete', 'Backspace'].includes(event.key))
          return;
        event.preventGridDefault();
        write({ row: row.index, column: Number(column.key) }, [['']]);
      }}
      onActivePositionChange={({ row, column }) => onMove(row && { row: row.index, column: (column?.idx ?? 0) - 1 })}
    />
  );
}
