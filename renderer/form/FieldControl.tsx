import type { ReactNode } from 'react';
import { readValue } from '../../cad/base/params/read.ts';
import { showValue } from '../../cad/base/params/show.ts';
import type { Changes, Field, Option, Value } from '../../cad/base/params/types.ts';
import { machineIdIn, PROFILE_KEY } from '../../cad/model/machines/identity.ts';
import { choosesMaterial, optionOf } from '../../cad/model/materials/material.ts';
import { hasLaser, withLaser } from '../../cad/studies/workshop/workshop.ts';
import { chooseLaser, chooseOption, useVisit } from '../actions/workshop.ts';
import { materialsIn } from '../start/answers.ts';
import { MachineSelect } from '../start/MachineSelect.tsx';
import { useStart, type NewMaterial } from '../start/state.ts';
import { dropRefusal, refuse, useForm } from '../store/form.ts';
import { changeValues, currentProject, endGesture, useProject, useUnits } from '../store/project.ts';
import { changeWorkshop, currentWorkshop, useWorkshop } from '../store/workshop.ts';
import { PROJECT, useEditing } from './editing.ts';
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
  const editing = useEditing();
  const gesture = `type ${key}`;
  const box = useTyping({
    shown: typeof value === 'string' ? value : showValue(field, value, units),
    refusal: useForm((state) => state.refusals[key]),
    accept: (text) => {
      const toAutomatic = field.follows !== undefined && text.trim() === '';
      editing.change(typedChanges(field, text, toAutomatic ? null : readValue(field, text, units), editing), gesture);
      dropRefusal(key);
    },
    revert: (refusal) => {
      editing.abandon(gesture);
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
  useStart.setState({
    addingMaterial: { taken: materialsIn(currentProject().values, currentWorkshop().values), onAdded },
  });
}

function addLaser(id: string, settings: Changes): void {
  changeWorkshop((known) => ({ ...withLaser(known, id, settings), laser: known.laser }));
  chooseLaser(id);
}

function MachineControl({ id, describedBy }: ControlProps): ReactNode {
  const workshop = useWorkshop();
  const values = useProject(({ project }) => project.values);
  const leftBehind = useVisit(({ laser }) => laser);
  const isOurs = hasLaser(workshop, values);
  return (
    <MachineSelect
      id={id}
      aria-describedby={describedBy}
      workshop={workshop}
      machine={isOurs ? machineIdIn(values) : undefined}
      visitor={[values, leftBehind].find((laser) => laser && !hasLaser(workshop, laser))}
      onChoose={chooseLaser}
      onAdded={addLaser}
    />
  );
}

function ChoiceControl(props: ControlProps & { readonly options: readonly Option[] }): ReactNode {
  const { id, describedBy, field, value } = props;
  const editing = useEditing();
  const inWorkshop = useWorkshop((workshop) => workshop.values);
  const owned = choosesMaterial(field.control) ? materialsIn(inWorkshop).map(optionOf) : [];
  const options = [
    ...props.options,
    ...owned.filter((own) => !props.options.some((option) => option.value === own.value)),
  ];
  const choose = (next: string): void => {
    if (next === ADD_MATERIAL) addMaterialFor(field.key);
    else if (field.key === currencyParam.key) chooseCurrency(next, editing);
    else if (editing === PROJECT) chooseOption(field.key, next);
    else editing.change({ [field.key]: next });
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
  const { change } = useEditing();
  switch (control.kind) {
    case 'choice':
      return key === PROFILE_KEY ? (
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
          onChange={(event) => change({ [key]: event.currentTarget.checked })}
        />
      );
    case 'colour':
      return (
        <>
          <input
            type="color"
            aria-label={`${field.label}: pick`}
            value={typeof value === 'string' ? value : ''}
            onChange={(event) => change({ [key]: readValue(field, event.currentTarget.value, 'mm') }, `pick ${key}`)}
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
