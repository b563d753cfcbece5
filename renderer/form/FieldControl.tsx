import type { ReactNode } from 'react';
import { readValue } from '../../cad/base/params/read.ts';
import { showValue } from '../../cad/base/params/show.ts';
import type { Field, Option, Value } from '../../cad/base/params/types.ts';
import { machineIdIn } from '../../cad/model/machines/identity.ts';
import { choosesMaterial } from '../../cad/model/materials/material.ts';
import { chooseMachine, MACHINE_KEY } from '../actions/remember.ts';
import { materialsOf } from '../start/answers.ts';
import { MachineSelect } from '../start/MachineSelect.tsx';
import { useStart, type NewMaterial } from '../start/state.ts';
import { dropRefusal, refuse, useForm } from '../store/form.ts';
import { notifyError } from '../store/notices.ts';
import { abandonGesture, changeValues, currentProject, endGesture, useProject, useUnits } from '../store/project.ts';
import { FileEditor } from './FileEditor.tsx';
import { StockEditor } from './StockEditor.tsx';
import { TableSummary } from './TableSummary.tsx';
import { useTyping } from './use-typing.ts';
import { currencyParam } from '../../cad/model/money/currency.ts';
import { chooseCurrency, typedChanges } from './prices.ts';

interface ControlProps {
  readonly id: string;
  readonly describedBy: string;
  readonly field: Field;
  readonly value: Value;
}

function TypedControl({ id, describedBy, field, value }: ControlProps): ReactNode {
  const { key, control } = field;
  const units = useUnits();
  const gesture = `type ${key}`;
  const box = useTyping({
    shown: typeof value === 'string' ? value : showValue(field, value, units),
    refusal: useForm((state) => state.refusals[key]),
    accept: (text) => {
      const toAutomatic = field.follows !== undefined && text.trim() === '';
      changeValues(typedChanges(field, text, toAutomatic ? null : readValue(field, text, units)), gesture);
      dropRefusal(key);
    },
    revert: (refusal) => {
      abandonGesture(gesture);
      if (refusal) refuse(key, refusal);
      else dropRefusal(key);
    },
    finish: endGesture,
  });
  return control.kind === 'text' && control.multiline ? (
    <textarea id={id} aria-describedby={describedBy} rows={4} {...box} />
  ) : (
    <input id={id} aria-describedby={describedBy} type="text" {...box} />
  );
}

const ADD_MATERIAL = '+';

function addMaterialFor(key: string): void {
  const onAdded = ({ id, values }: NewMaterial): void => changeValues({ ...values, [key]: id });
  useStart.setState({ addingMaterial: { taken: materialsOf(currentProject()), onAdded } });
}

function MachineControl({ id, describedBy }: ControlProps): ReactNode {
  const machine = useProject((state) => machineIdIn(state.project.values));
  const choose = (next: string): void => void chooseMachine(next).catch(notifyError);
  return <MachineSelect id={id} aria-describedby={describedBy} machine={machine} onChoose={choose} />;
}

function ChoiceControl(props: ControlProps & { readonly options: readonly Option[] }): ReactNode {
  const { id, describedBy, field, value, options } = props;
  const choose = (next: string): void => {
    if (next === ADD_MATERIAL) addMaterialFor(field.key);
    else if (field.key === currencyParam.key) chooseCurrency(next);
    else changeValues({ [field.key]: next });
  };
  const chosen = options.find((option) => option.value === value);
  return (
    <>
      {chosen?.colour !== undefined && <span className="swatch" style={{ background: chosen.colour }} />}
      <select
        id={id}
        aria-describedby={describedBy}
        title={chosen?.label}
        value={chosen?.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
        {choosesMaterial(field.control) && <option value={ADD_MATERIAL}>Add your own…</option>}
      </select>
    </>
  );
}

/** The control that suits a field's kind. */
export function FieldControl(props: ControlProps): ReactNode {
  const { id, describedBy, field, value } = props;
  const { key, control } = field;
  switch (control.kind) {
    case 'choice':
      return key === MACHINE_KEY ? (
        <MachineControl {...props} />
      ) : (
        <ChoiceControl {...props} options={control.options} />
      );
    case 'toggle':
      return (
        <input
          id={id}
          aria-describedby={describedBy}
          type="checkbox"
          role="switch"
          className="switch"
          checked={value === true}
          onChange={(event) => changeValues({ [key]: event.currentTarget.checked })}
        />
      );
    case 'colour':
      return (
        <>
          <input
            type="color"
            aria-label={`${field.label}: pick`}
            value={typeof value === 'string' ? value : ''}
            onChange={(event) =>
              changeValues({ [key]: readValue(field, event.currentTarget.value, 'mm') }, `pick ${key}`)
            }
            onBlur={endGesture}
          />
          <TypedControl {...props} />
        </>
      );
    case 'stock':
      return <StockEditor field={field} sizes={Array.isArray(value) ? value : []} owned={control.owned} />;
    case 'table':
      return <TableSummary field={field} value={value} />;
    case 'artwork':
    case 'font':
      return <FileEditor field={field} value={value} />;
    default:
      return <TypedControl {...props} />;
  }
}
