import { useState, type ReactNode } from 'react';
import { valuesOf } from '../../cad/base/params/values.ts';
import { SUBSTANCES } from '../../cad/model/materials/catalogue.ts';
import { definitionOf, newMaterialId, ownEntry } from '../../cad/model/materials/own.ts';
import { materialParamsOf } from '../../cad/model/materials/params.ts';
import { nameFindings } from '../../cad/shop/checks/materials.ts';
import { useUnits } from '../store/project.ts';
import { AddDialog } from './AddDialog.tsx';
import { readName, readRequired, type Reading } from './reading.ts';
import { useStart, type MaterialRequest } from './state.ts';
import { TextField } from './TextField.tsx';

const close = (): void => useStart.setState({ addingMaterial: undefined });

export function AddMaterialDialog({ taken, onAdded }: MaterialRequest): ReactNode {
  const units = useUnits();
  const [typed, setTyped] = useState({ name: '', substance: '', colour: '', thickness: '', sizes: '' });
  const [wasTried, setTried] = useState(false);
  const type = (box: keyof typeof typed) => (text: string) => setTyped({ ...typed, [box]: text });

  const id = newMaterialId(
    typed.name,
    taken.map((material) => material.id),
  );
  const definition = definitionOf(id);
  // The kind and the colour follow the name until they are chosen.
  const ofKind = { [definition.name.key]: typed.name, [definition.substance.key]: typed.substance || null };
  const entry = ownEntry(valuesOf(ofKind), id);
  const params = materialParamsOf(valuesOf(ofKind), id);
  const colour = typed.colour || entry.colour;
  const [misnamed] = nameFindings(entry);
  const name: Reading = misnamed
    ? { fault: `${misnamed.message} ${misnamed.remedy}` }
    : readName(definition.name, typed.name, taken);
  const thickness = readRequired(params.thickness, typed.thickness, units);
  const sizes = readRequired(params.stock, typed.sizes, units);

  const add = (): void => {
    setTried(true);
    if (!name.value || !thickness.value || !sizes.value) return;
    close();
    const values = {
      [definition.substance.key]: entry.substance,
      [definition.name.key]: name.value,
      [definition.colour.key]: colour.toUpperCase(),
      [params.thickness.key]: thickness.value,
      [params.stock.key]: sizes.value,
    };
    onAdded({ id, values });
  };
  return (
    <AddDialog title="Add a material" onAdd={add} onClose={close}>
      <TextField
        label="Name"
        takesFocus
        placeholder="Cherry plywood"
        text={typed.name}
        onChange={type('name')}
        fault={wasTried ? name.fault : undefined}
      />
      <div className="start-pair">
        <label className="labelled">
          Kind
          <select value={entry.substance} onChange={(event) => type('substance')(event.currentTarget.value)}>
            {SUBSTANCES.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label className="labelled">
          Colour
          <input type="color" value={colour} onChange={(event) => type('colour')(event.currentTarget.value)} />
        </label>
        <TextField
          label="Measured thickness"
          placeholder={units === 'in' ? '0.118 in' : '3.1 mm'}
          text={typed.thickness}
          onChange={type('thickness')}
          fault={wasTried ? thickness.fault : undefined}
        />
        <TextField
          label="Sheet sizes"
          placeholder={units === 'in' ? '12 x 12; 24 x 12 in' : '300 x 300; 600 x 400 mm'}
          text={typed.sizes}
          onChange={type('sizes')}
          fault={wasTried ? sizes.fault : undefined}
        />
      </div>
      <p className="small">Never laser PVC, vinyl, polycarbonate, ABS, HDPE, PTFE, fibreglass or polystyrene foam.</p>
    </AddDialog>
  );
}
