import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { showValue } from '../../cad/base/params/show.ts';
import type { Field, Value } from '../../cad/base/params/types.ts';
import { showTable } from '../actions/table.ts';
import { Button } from '../components/Button.tsx';
import './editors.css';

/** A table is too wide for the form, and is edited in a view of its own. */
export function TableSummary({ field, value }: { readonly field: Field; readonly value: Value }): ReactNode {
  return (
    <div className="artwork-editor" role="group" aria-label={field.label}>
      <Table2 aria-hidden className="muted" />
      <div className="grow">{showValue(field, value)}</div>
      <Button size="small" onClick={() => showTable(field.key)}>
        Edit
      </Button>
    </div>
  );
}
