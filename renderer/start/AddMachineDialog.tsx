import { useState, type ReactNode } from 'react';
import { showValue } from '../../cad/base/params/show.ts';
import { valuesOf } from '../../cad/base/params/values.ts';
import { identityOf, identityValues, machineId } from '../../cad/model/machines/identity.ts';
import { machineParams } from '../../cad/model/machines/machine.ts';
import { MACHINE_PROFILES } from '../../cad/model/machines/profiles.ts';
import { useUnits } from '../store/project.ts';
import { AddDialog } from './AddDialog.tsx';
import { readName, readRequired, type Reading } from './reading.ts';
import { useStart, type MachineRequest } from './state.ts';
import { TextField } from './TextField.tsx';

const ASKED = [machineParams.bedWidth, machineParams.bedHeight, machineParams.power];

const close = (): void => useStart.setState({ addingMachine: undefined });

export function AddMachineDialog({ like, taken, onAdded }: MachineRequest): ReactNode {
  const units = useUnits();
  const [profile, setProfile] = useState(like);
  const [typedName, setName] = useState('');
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [wasTried, setTried] = useState(false);

  const name = readName(machineParams.name, typedName, [...MACHINE_PROFILES, ...taken.map(identityOf)]);
  const boxes = ASKED.map((param) => {
    const usual = valuesOf(identityValues(profile)).get(param);
    const text = typed[param.key];
    const read: Reading = text === undefined ? { value: usual } : readRequired(param, text, units);
    return { param, text: text ?? showValue(param, usual, units), ...read };
  });

  const add = (): void => {
    setTried(true);
    if (typeof name.value !== 'string' || boxes.some(({ fault }) => fault)) return;
    const id = machineId({ profile, name: name.value });
    const edits = Object.fromEntries(boxes.map(({ param, value }) => [param.key, value ?? null]));
    close();
    onAdded(id, edits);
  };
  return (
    <AddDialog title="Add your laser" onAdd={add} onClose={close}>
      <TextField
        label="Name"
        takesFocus
        placeholder="The garage laser"
        text={typedName}
        onChange={setName}
        fault={wasTried ? name.fault : undefined}
      />
      <label className="labelled">
        Most like
        <select value={profile} onChange={(event) => setProfile(event.currentTarget.value)}>
          {MACHINE_PROFILES.map(({ id, name: label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <div className="start-trio">
        {boxes.map(({ param, text, fault }) => (
          <TextField
            key={param.key}
            label={param.label}
            text={text}
            onChange={(next) => setTyped({ ...typed, [param.key]: next })}
            fault={wasTried ? fault : undefined}
          />
        ))}
      </div>
    </AddDialog>
  );
}
