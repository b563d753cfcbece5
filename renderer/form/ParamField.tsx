import { Info, RotateCcw } from 'lucide-react';
import { memo, use, useId, useState, type ReactNode } from 'react';
import type { Control, Field } from '../../cad/base/params/types.ts';
import { sameValue } from '../../cad/base/params/values.ts';
import { IconButton } from '../components/Button.tsx';
import { useStoredValue } from '../own-kit/watch.ts';
import { useEvaluations, useField } from '../store/evaluation.ts';
import { dropRefusal, useForm } from '../store/form.ts';
import { useUnits } from '../store/project.ts';
import { describeDefault, describeLimits } from './describe.ts';
import { PROJECT, useEditing, WorkshopEditing } from './editing.ts';
import { FieldControl } from './FieldControl.tsx';
import { FieldSlider } from './FieldSlider.tsx';
import { resetChanges } from './prices.ts';
import './fields.css';

interface ParamFieldProps {
  readonly paramKey: string;
  /** In place of the parameter's own. */
  readonly label?: string | undefined;
  /** Whether a number has a slider. Without it, it has one where that is useful. */
  readonly slider?: boolean | undefined;
  /** Shows the help without being asked. */
  readonly explained?: boolean | undefined;
}

/** The first error or warning that this parameter can cure. */
function useConcern(key: string): string | undefined {
  return useEvaluations(
    (state) => state.latest?.findings.find((found) => found.parameter === key && found.severity !== 'note')?.severity,
  );
}

/** The characters that a choice beside its label has room for. */
const SHORT_OPTION = 21;

function needsFullWidth(control: Control): boolean {
  if (control.kind === 'choice') return control.options.some(({ label }) => label.length > SHORT_OPTION);
  return ['stock', 'artwork', 'font', 'text', 'table'].includes(control.kind);
}

function FieldRow({ field, label = field.label, slider, explained }: { field: Field } & ParamFieldProps): ReactNode {
  const { key, control, follows } = field;
  const id = useId();
  const units = useUnits();
  const [asked, setAsked] = useState(false);
  const refusal = useForm((state) => state.refusals[key]);
  const concern = useConcern(key);
  // The project is ahead of the evaluation, so a control never springs back while the worker is busy.
  const inProject = useStoredValue(key);
  const editing = useEditing();
  const stored = editing === PROJECT ? inProject : editing.values()[key];
  const value = stored ?? (follows === undefined ? field.resetTo : field.value);
  const automatic = follows !== undefined && (stored ?? null) === null;
  const changed = follows === undefined ? !sameValue(value, field.resetTo) : !automatic;
  const helpShown = asked !== (explained ?? false);
  const reset = (): void => {
    // The button goes with the change.
    document.getElementById(id)?.focus();
    dropRefusal(key);
    editing.change(resetChanges(field));
  };
  return (
    <div className={needsFullWidth(control) ? 'field field-stacked' : 'field'} data-param={key} data-concern={concern}>
      <div className="field-name">
        <label id={`${id}-label`} htmlFor={id} title={field.help}>
          {label}
        </label>
        <button
          type="button"
          className="field-ask"
          aria-label="Explain"
          aria-describedby={`${id}-label`}
          aria-expanded={helpShown}
          title={field.help}
          onClick={() => setAsked(!asked)}
        >
          <Info aria-hidden />
        </button>
      </div>
      <div className="field-control" data-automatic={automatic} data-changed={changed}>
        <FieldControl id={id} describedBy={`${id}-message ${id}-help`} field={field} value={value} />
        {automatic && control.kind === 'number' && (
          <span className="field-auto" title={`Follows ${follows}`}>
            auto
          </span>
        )}
      </div>
      {(changed || refusal) && (
        <IconButton
          icon={RotateCcw}
          size="small"
          className="field-reset"
          label={follows === undefined ? 'Reset' : 'Reset to automatic'}
          aria-describedby={`${id}-label`}
          onClick={reset}
        />
      )}
      {typeof value === 'number' && <FieldSlider field={field} value={value} wanted={slider} />}
      <p id={`${id}-message`} className="field-message" role={refusal && 'alert'} hidden={!refusal}>
        {refusal?.message}
      </p>
      <div id={`${id}-help`} className="field-help" hidden={!helpShown}>
        <p>{field.help}</p>
        <p>
          {describeLimits(field, units)} {describeDefault(field, units)}
        </p>
      </div>
    </div>
  );
}

/** Edits one parameter: its label, control, help, reset and any message. */
export const ParamField = memo(function ParamField(props: ParamFieldProps): ReactNode {
  const inProject = useField(props.paramKey);
  const workshop = use(WorkshopEditing);
  const field = workshop ? workshop.fields().find(({ key }) => key === props.paramKey) : inProject;
  return field && <FieldRow key={field.key} field={field} {...props} />;
});
