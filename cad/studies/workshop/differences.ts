import { showValue } from '../../base/params/show.ts';
import type { Field } from '../../base/params/types.ts';
import { sameValue } from '../../base/params/values.ts';
import type { LengthUnit } from '../../base/units/units.ts';
import { MACHINE_NAME_KEY, machineIdIn, PROFILE_KEY } from '../../model/machines/identity.ts';
import { materialInKey } from '../../model/materials/params.ts';
import { fieldsOf } from '../../project/fields.ts';
import { paramsOf, projectValues } from '../../project/params.ts';
import type { Project } from '../../project/project.ts';
import { isPrice, ownerOf, priceKey } from './keys.ts';
import { laserName } from './workshop.ts';

export interface Difference {
  readonly key: string;
  readonly label: string;
  readonly from: string;
  readonly to: string;
  /** It changes what is cut, and not only what that costs. */
  readonly changesCut: boolean;
}

function labelOf({ key, label, group }: Field): string {
  if (key.endsWith('.thickness') && materialInKey(key)) return `Thickness of ${label}`;
  return materialInKey(key) || ownerOf(key) === 'design' ? `${label}, ${group}` : label;
}

function show(field: Field, units: LengthUnit): string {
  const { control, value } = field;
  if (control.kind === 'choice') return control.options.find((option) => option.value === value)?.label ?? '';
  if (control.kind !== 'stock' || !Array.isArray(value)) return showValue(field, value, units) || 'none';
  return showValue(field, value, units).replaceAll(/ shape [^;]*/g, ', shaped');
}

/** The values that differ between two projects, in so far as either sets them. `used` are the materials that count. */
export function differences(before: Project, after: Project, used: readonly string[]): Difference[] {
  const built = new Map(used.map((id) => [id, true]));
  const [was, now] = [before, after].map((project) => fieldsOf(paramsOf(project), projectValues(project), built));
  const earlier = new Map(was!.map((field) => [field.key, field]));
  const rows = now!.flatMap((field): Difference[] => {
    const { key } = field;
    const old = earlier.get(key);
    const material = materialInKey(key);
    if (!old || key !== priceKey(key) || key === PROFILE_KEY || key === MACHINE_NAME_KEY) return [];
    if (!field.applies || (material && !used.includes(material))) return [];
    if (!(old.changed || field.changed) || sameValue(old.value, field.value)) return [];
    const [from, to] = [show(old, before.units), show(field, before.units)];
    const changesCut = !isPrice(key) && !/^(?:cost|quote|time)\./.test(key);
    return from === to ? [] : [{ key, label: labelOf(field), from, to, changesCut }];
  });
  const [from, to] = [machineIdIn(before.values), machineIdIn(after.values)];
  const laser = { key: PROFILE_KEY, label: 'Laser', from: laserName(from), to: laserName(to), changesCut: true };
  return from === to ? rows : [laser, ...rows];
}
