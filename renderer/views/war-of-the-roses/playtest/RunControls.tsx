import { Square, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../components/Button.tsx';
import { Progress } from '../../../components/Progress.tsx';
import { stopRun, useRuns, type RunKind } from './runs.ts';

interface ChoiceProps<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly T[];
  readonly nameOf?: (option: T) => string;
  readonly onChange: (option: T) => void;
}

export function Choice<T extends string | number>({
  label,
  value,
  options,
  nameOf = String,
  onChange,
}: ChoiceProps<T>): ReactNode {
  return (
    <label className="row">
      <span className="muted">{label}</span>
      <select
        className="input"
        value={options.indexOf(value)}
        onChange={(event) => onChange(options[Number(event.currentTarget.value)]!)}
      >
        {options.map((option, index) => (
          <option key={option} value={index}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

interface RunControlsProps {
  readonly kind: RunKind;
  readonly label: string;
  readonly icon: LucideIcon;
  readonly onStart: () => Promise<void>;
  /** The run's choices. */
  readonly children: ReactNode;
}

export function RunControls({ kind, label, icon, onStart, children }: RunControlsProps): ReactNode {
  const running = useRuns((runs) => runs.running);
  const isRunning = running?.kind === kind;
  return (
    <div className="playtest-controls">
      <Button
        variant={isRunning || kind === 'balance' ? 'plain' : 'primary'}
        icon={isRunning ? Square : icon}
        disabled={running !== undefined && !isRunning}
        onClick={isRunning ? stopRun : () => void onStart()}
      >
        {isRunning ? 'Stop' : label}
      </Button>
      {isRunning ? (
        <div className="grow">
          <Progress label={kind === 'balance' ? 'Balancing' : 'Playing'} share={running.share} />
        </div>
      ) : (
        children
      )}
    </div>
  );
}
