import { X } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { showStock } from '../../cad/base/params/stock-text.ts';
import type { Changes } from '../../cad/base/params/types.ts';
import { valuesOf } from '../../cad/base/params/values.ts';
import type { LengthUnit } from '../../cad/base/units/units.ts';
import { materialParamsOf } from '../../cad/model/materials/params.ts';
import { withSettings } from '../../cad/studies/workshop/edits.ts';
import type { Workshop } from '../../cad/studies/workshop/workshop.ts';
import { IconButton } from '../components/Button.tsx';
import { keepFocusNear } from '../components/keep-focus.ts';
import { materialsIn } from './answers.ts';
import { MaterialMenu } from './MaterialMenu.tsx';
import { readRequired } from './reading.ts';
import { TextField } from './TextField.tsx';

/** By material. A sheet has none until its sizes are typed in, since what is shown of them is rounded. */
export type TypedSizes = Readonly<
  Record<string, { readonly text: string; readonly fault?: string | undefined } | undefined>
>;

interface SheetListProps {
  readonly workshop: Workshop;
  readonly typed: TypedSizes;
  readonly units: LengthUnit;
  readonly onChange: (workshop: Workshop, typed: TypedSizes) => void;
}

export function SheetList({ workshop, typed, units, onChange }: SheetListProps): ReactNode {
  const materials = materialsIn(workshop.values);
  const values = valuesOf(workshop.values);
  const setting = (changes: Changes): Workshop => withSettings(workshop, workshop.laser, changes);
  const add = (id: string, changes: Changes): void =>
    onChange({ ...setting(changes), sheets: [...workshop.sheets, id] }, typed);
  const choose = (id: string): void => {
    const { stock } = materialParamsOf(values, id);
    add(id, values.isSet(stock) ? {} : { [stock.key]: values.get(stock).slice(0, 1) });
  };
  return (
    <>
      {workshop.sheets.length === 0 && <p className="muted">None yet: the kit will list what to buy.</p>}
      {workshop.sheets.map((id) => {
        const { name, colour } = materials.find((material) => material.id === id)!;
        const { stock } = materialParamsOf(values, id);
        const remove = (event: MouseEvent<HTMLElement>): void => {
          keepFocusNear(event);
          onChange(
            { ...workshop, sheets: workshop.sheets.filter((other) => other !== id) },
            { ...typed, [id]: undefined },
          );
        };
        const retype = (text: string): void => {
          const { value, fault } = readRequired(stock, text, units);
          onChange(value ? setting({ [stock.key]: value }) : workshop, { ...typed, [id]: { text, fault } });
        };
        return (
          <div key={id} className="start-sheet">
            <span className="row">
              <span className="swatch" style={{ background: colour }} />
              <span className="grow">{name}</span>
            </span>
            <TextField
              label={`Sheet sizes of ${name}`}
              hidesLabel
              text={typed[id]?.text ?? showStock(values.get(stock), units)}
              fault={typed[id]?.fault}
              onChange={retype}
            />
            <span className="row">
              <IconButton icon={X} size="small" label={`I have no ${name}`} onClick={remove} />
            </span>
          </div>
        );
      })}
      <MaterialMenu
        label="Add a sheet"
        className="start-add"
        materials={materials}
        chosen={workshop.sheets}
        onChoose={choose}
        onAdded={(added) => add(added.id, added.values)}
      />
    </>
  );
}
