import type { Field, Param, Values } from '../base/params/types.ts';
import { fieldOf } from '../base/params/values.ts';
import { reusing } from '../base/reuse.ts';
import { machineParams } from '../model/machines/machine.ts';
import { materialInKey } from '../model/materials/params.ts';

interface Run {
  readonly material: string | undefined;
  readonly params: Param[];
}

/** The list, cut wherever it moves on to another material's parameters. */
const runsOf = reusing((params: readonly Param[]): Run[] => {
  const runs: Run[] = [];
  for (const param of params.filter(({ state }) => !state)) {
    const material = materialInKey(param.key);
    if (runs.length === 0 || runs.at(-1)!.material !== material) runs.push({ material, params: [] });
    runs.at(-1)!.params.push(param);
  }
  return runs;
});

/** G-code machines and their users count speed in mm/min. */
function inMachineUnits(field: Field, values: Values): Field {
  const { control } = field;
  const isFeed = control.kind === 'number' && control.quantity === 'speed' && values.get(machineParams.takesGcode);
  return isFeed ? { ...field, control: { ...control, displayUnit: 'mm/min' } } : field;
}

const fieldsIn = reusing(
  (params: readonly Param[], values: Values): Field[] =>
    params.map((param) => inMachineUnits(fieldOf(param, values), values)),
  (params) => params[0]!.key,
);

const hidden = reusing(
  (fields: readonly Field[]): Field[] => fields.map((field) => ({ ...field, applies: false })),
  (fields) => fields[0]!.key,
);

/** The form. `built` holds the materials that parts are made of. */
export function fieldsOf(params: readonly Param[], values: Values, built: ReadonlyMap<string, unknown>): Field[] {
  const runs = runsOf(params).map(({ material, params: run }) => ({ material, fields: fieldsIn(run, values) }));
  // A material stays in the form while it is chosen, even if a fault has kept its parts from being built.
  const chosen = new Set<unknown>();
  for (const { fields } of runs) {
    for (const { applies, control, value } of fields) if (applies && control.kind === 'choice') chosen.add(value);
  }
  const isUnused = (id: string | undefined): boolean => id !== undefined && !built.has(id) && !chosen.has(id);
  return ([] as Field[]).concat(...runs.map(({ material, fields }) => (isUnused(material) ? hidden(fields) : fields)));
}
