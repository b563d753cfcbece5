import { ChevronLeft, ChevronRight, ListOrdered, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AssemblyStep } from '../../../cad/model/design/design.ts';
import { partLetter } from '../../../cad/model/design/part-names.ts';
import { tickStep } from '../../actions/build.ts';
import { Button, IconButton } from '../../components/Button.tsx';
import { TableCard } from '../../components/DataTable.tsx';
import { useEvaluation } from '../../store/evaluation.ts';
import { useProject } from '../../store/project.ts';
import { selectPart, useSelectedPart } from '../../store/selection.ts';
import './StepPanel.css';

interface StepPanelProps {
  readonly steps: readonly AssemblyStep[];
  readonly step: AssemblyStep;
  readonly repeats: number;
  /** The part of each piece that it takes. */
  readonly listed: readonly string[];
  /** With no step, to leave them. */
  readonly onChoose: (step?: AssemblyStep) => void;
}

function useStepsDone(): readonly string[] {
  return useProject(({ project }) => project.build?.steps) ?? [];
}

/** Opens the first step that is still to do. */
export function StepsButton({ steps, onChoose }: Pick<StepPanelProps, 'steps' | 'onChoose'>): ReactNode {
  const done = useStepsDone();
  if (steps.length === 0) return null;
  const next = steps.find(({ id }) => !done.includes(id)) ?? steps[0];
  return (
    <Button className="assembly-steps" icon={ListOrdered} onClick={() => onChoose(next)}>
      Step by step
    </Button>
  );
}

function StepParts({ listed }: Pick<StepPanelProps, 'listed'>): ReactNode {
  const { design } = useEvaluation();
  const selected = useSelectedPart();
  if (listed.length === 0) return null;
  return (
    <ul className="step-parts plain-list" aria-label="Parts for this step">
      {design.parts.map(({ name, label }) => {
        const count = listed.filter((part) => part === name).length;
        return (
          count > 0 && (
            <li key={name}>
              <button type="button" aria-pressed={name === selected} onClick={() => selectPart(name)}>
                <span className="step-letter">{partLetter(design, name)}</span> {count > 1 && `${count} × `}
                {label}
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}

/** One step in the guide's own words, under its picture. */
export function StepPanel({ steps, step, repeats, listed, onChoose }: StepPanelProps): ReactNode {
  const done = useStepsDone();
  const at = steps.indexOf(step);
  const [before, after] = [steps[at - 1], steps[at + 1]];
  return (
    <section className="step-panel" aria-label="Assembly step">
      <header>
        <select
          className="input"
          aria-label="Step"
          value={step.id}
          onChange={(event) => onChoose(steps.find(({ id }) => id === event.currentTarget.value))}
        >
          {steps.map(({ id, title }, index) => (
            <option key={id} value={id}>
              {`${index + 1} of ${steps.length}: ${title}${done.includes(id) ? ' ✓' : ''}`}
            </option>
          ))}
        </select>
        <strong className="grow">{repeats > 1 && `Make ${repeats}`}</strong>
        <label className="row step-tick">
          <input
            type="checkbox"
            checked={done.includes(step.id)}
            onChange={({ target }) => tickStep(step.id, target.checked)}
          />
          Step done
        </label>
        <Button icon={ChevronLeft} disabled={!before} onClick={() => onChoose(before)}>
          Back
        </Button>
        <Button variant="primary" icon={after && ChevronRight} autoFocus onClick={() => onChoose(after)}>
          {after ? 'Next' : 'Done'}
        </Button>
        <IconButton icon={X} label="Leave the steps" onClick={() => onChoose()} />
      </header>
      <div key={step.id} className="step-panel-words" role="group" aria-label={step.title} tabIndex={0}>
        <StepParts listed={listed} />
        <p>{step.text}</p>
        {step.table && <TableCard table={step.table} />}
      </div>
    </section>
  );
}
