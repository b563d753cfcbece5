import { useCallback, useState, type ReactNode } from 'react';
import type { TableChoices } from '../../../../cad/base/tables/choices.ts';
import { ColumnMapping } from '../../../components/ColumnMapping.tsx';
import { notifyError } from '../../../store/notices.ts';
import { askCalculator, useCalculation } from './calculator.ts';

interface ShotColumnsProps {
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** Each choice is written into the table's own header, so the project needs to keep nothing else. */
export function ShotColumns({ text, onChange }: ShotColumnsProps): ReactNode {
  const [isOpened, setOpened] = useState(false);
  const { value: reading } = useCalculation(useCallback((calculator) => calculator.describeShots(text), [text]));
  if (!reading || reading.found.length < reading.columns.length) return null;
  const isUnsettled = reading.columns.some(({ isOpen }) => isOpen);
  const choose = (choices: TableChoices): void => {
    setOpened(true);
    askCalculator((calculator) => calculator.withShotChoices(text, choices)).then(onChange, notifyError);
  };
  const understood = reading.columns.map(({ label, unit }) => `${label.toLowerCase()}${unit ? ` (${unit})` : ''}`);
  return (
    <details className="cannon-columns" open={isOpened || isUnsettled}>
      <summary className="muted small">
        {isUnsettled ? 'Say which column is which' : `Read as ${understood.join(', ')}`}
      </summary>
      <ColumnMapping reading={reading} choices={{}} onChange={choose} />
    </details>
  );
}
