import { useState, type ReactNode } from 'react';
import type { OrderColumn } from '../../../../cad/project/order-columns.ts';
import { canDifferByOrder } from '../../../../cad/project/order-params.ts';
import { Button } from '../../../components/Button.tsx';
import '../../../components/ColumnMapping.css';
import { sectionsOf } from '../../../form/sections.ts';
import { useEvaluation } from '../../../store/evaluation.ts';

interface OrderColumnsProps {
  readonly columns: readonly OrderColumn[];
  readonly onChoose: (column: number, use: string) => void;
}

/** What each column of the table was taken for, for the user to correct. */
export function OrderColumns({ columns, onChoose }: OrderColumnsProps): ReactNode {
  const sections = sectionsOf(useEvaluation().fields.filter(canDifferByOrder));
  const [showsAll, setShowsAll] = useState(false);
  return (
    <div className="column-mapping" role="group" aria-label="Columns">
      {columns.map(({ heading, use, isIgnored }, index) =>
        heading === '' || (isIgnored && !showsAll) ? null : (
          <label key={index} className="column-choice">
            <span className="muted small">{heading}</span>
            <select
              aria-label={`Use of ${heading}`}
              aria-invalid={use === undefined}
              value={use ?? ''}
              onChange={(event) => onChoose(index, event.currentTarget.value)}
            >
              {use === undefined && <option value="">Choose…</option>}
              <option value="order">The order’s name</option>
              <option value="note">A note for the packing list</option>
              {use === 'choices' && <option value="choices">What was bought</option>}
              <option value="none">Leave out</option>
              {sections.map(({ title, fields }) => (
                <optgroup key={title} label={title}>
                  {fields.map(({ key, label }) => (
                    <option key={key} value={key}>
                      {label}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
        ),
      )}
      {!showsAll && columns.some(({ isIgnored }) => isIgnored) && (
        <Button size="small" onClick={() => setShowsAll(true)}>
          Show every column
        </Button>
      )}
    </div>
  );
}
