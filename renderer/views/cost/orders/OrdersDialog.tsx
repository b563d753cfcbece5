import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../../../cad/base/input-error.ts';
import type { Field, Value } from '../../../../cad/base/params/types.ts';
import { plural } from '../../../../cad/base/units/format.ts';
import { canDifferByOrder, choicesInWords, headingOf } from '../../../../cad/project/order-params.ts';
import type { NamedFile, OrderChoices, OrderTable } from '../../../../cad/project/order-table.ts';
import { countOrders } from '../../../../cad/shop/orders/types.ts';
import { Button } from '../../../components/Button.tsx';
import { Callout } from '../../../components/Callout.tsx';
import { DataTable } from '../../../components/DataTable.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { RowProblems } from '../../../components/RowProblems.tsx';
import { contentsOf, isSameTable, TableSource, type Source } from '../../../components/TableSource.tsx';
import { useEvaluation } from '../../../store/evaluation.ts';
import { host } from '../../../store/host.ts';
import { notify, notifyError } from '../../../store/notices.ts';
import { currentProject, setOrders, useUnits } from '../../../store/project.ts';
import { askEngine } from '../../../worker/engine.ts';
import { useAnswer, type Question } from '../../../worker/use-answer.ts';
import { OrderColumns } from './OrderColumns.tsx';
import { findParam } from '../../../../cad/base/params/read.ts';

/** Uses a text of this kit's own, where it has one. */
function exampleFor(fields: readonly Field[]): string {
  const text = fields.find(
    (field) => field.applies && !field.advanced && field.control.kind === 'text' && canDifferByOrder(field),
  );
  if (!text) return 'Order, Quantity, Note\nAna, 2, 4 Mill Lane\nBen, 1, Collects on Friday';
  return `Order, Quantity, ${headingOf(text, fields)}\nAna, 2, Happy birthday\nBen, 1, Team Ben`;
}

export function OrdersDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { fields } = useEvaluation();
  const units = useUnits();
  const [source, setSource] = useState<Source>('');
  const [first, setFirst] = useState('');
  const [choices, setChoices] = useState<OrderChoices>({});
  const [fileFailure, setFileFailure] = useState<string>();
  useEffect(() => {
    if (!currentProject().orders) return;
    askEngine((engine) => engine.writeOrders(currentProject())).then((text) => {
      setFirst(text);
      setSource((typed) => typed || text);
    }, notifyError);
  }, []);
  const read = useCallback<Question<OrderTable | undefined>>(
    async (engine) =>
      source === '' ? undefined : engine.readOrders(contentsOf(source), currentProject(), { ...choices, units }),
    [source, choices, units],
  );
  const { value: table, failure, fresh } = useAnswer(read);

  const replace = (next: Source): void => {
    if (!isSameTable(next, source)) setChoices((now) => ({ ...now, columns: {} }));
    setSource(next);
  };
  const supply = async (named: NamedFile): Promise<void> => {
    setFileFailure(undefined);
    const { control } = findParam(fields, named.key);
    const file = await host.pickFile(control.kind === 'font' ? 'font' : 'artwork');
    if (!file) return;
    const value = await askEngine<Value>(async (engine) =>
      control.kind === 'artwork'
        ? (await engine.previewArtwork(file.bytes, file.name, { markedOnly: control.markedOnly ?? false })).artwork
        : engine.importFont(file.bytes, file.name),
    );
    setChoices((now) => ({ ...now, files: [...(now.files ?? []), { ...named, value }] }));
  };
  const apply = (): void => {
    if (!table) return;
    setOrders(table.orders);
    notify(`${plural(countOrders(table.orders), 'order')} will be cut as one job.`);
    onClose();
  };
  const isReady = fresh && table?.problems.length === 0 && table.missingFiles.length === 0;
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!isReady} onClick={apply}>
        Use these orders
      </Button>
    </>
  );
  const rows = table?.orders.map((order) => [
    order.line,
    order.name,
    (order.values['cost.kits'] ?? currentProject().values['cost.kits'] ?? 1) as number,
    choicesInWords(order, fields, units)
      .map((choice) => choice.join(': '))
      .join(' · ') || 'As the project',
  ]);
  return (
    <Dialog
      title="Table of orders"
      holdsWork={source !== first || Object.keys(choices).length > 0}
      onClose={onClose}
      actions={actions}
      wide
    >
      <p className="muted">
        One row for each customer or team. Head one column “Order”, and the others with the names of settings as the
        form shows them. An empty cell takes the project’s own setting. A shop’s or a form’s export can be opened as it
        is.
      </p>
      <TableSource label="Orders" example={exampleFor(fields)} source={source} onChange={replace} />
      {table && (
        <OrderColumns
          columns={table.columns}
          onChoose={(column, use) => setChoices({ ...choices, columns: { ...choices.columns, [column + 1]: use } })}
        />
      )}
      {table?.notes.map((note) => (
        <p key={note} className="muted small">
          {note}
        </p>
      ))}
      {(failure ?? fileFailure) !== undefined && <Callout tone="error">{failure ?? fileFailure}</Callout>}
      {table && <RowProblems tone="error" title="Correct these first" problems={table.problems} />}
      {table?.missingFiles.map((named) => (
        <div key={named.key + named.file} className="row">
          <span className="grow">
            Line {named.line} names the file “{named.file}”.
          </span>
          <Button size="small" onClick={() => void supply(named).catch((error) => setFileFailure(messageOf(error)))}>
            Choose {named.file}…
          </Button>
        </div>
      ))}
      {rows && rows.length > 0 && (
        <DataTable label="Orders that were read" columns={['Line', 'Order', 'Kits', 'Settings']} rows={rows} />
      )}
    </Dialog>
  );
}
