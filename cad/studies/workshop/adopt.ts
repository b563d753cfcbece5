import type { Changes } from '../../base/params/types.ts';
import { valuesOf } from '../../base/params/values.ts';
import { identityOf, identityValues, machineId, machineIdIn } from '../../model/machines/identity.ts';
import { materialOf } from '../../model/materials/material.ts';
import { newMaterialId, ownMaterialsIn } from '../../model/materials/own.ts';
import { materialInKey } from '../../model/materials/params.ts';
import type { Project } from '../../project/project.ts';
import { only, ownerOf, portable, resetsOf } from './keys.ts';
import { hasLaser, hasMaterial, laserName, withLaser, withValues, type Workshop } from './workshop.ts';

export interface Adoption {
  readonly workshop: Workshop;
  /** To the project, where the newcomer had to take another name. */
  readonly changes: Changes;
  readonly name: string;
}

/** Leaves room for a number in a name of 40 characters. */
const NAME_STEM = 34;

function freeName(name: string, isTaken: (name: string) => boolean): string {
  let number = 2;
  while (isTaken(`${name.slice(0, NAME_STEM)} (${number})`)) number++;
  return `${name.slice(0, NAME_STEM)} (${number})`;
}

/** Takes a project's laser, with its settings. It never replaces a different machine of the same name. */
export function adoptLaser(workshop: Workshop, { values }: Project): Adoption {
  const given = machineIdIn(values);
  const named = (name: string): string => machineId({ ...identityOf(given), name });
  const clashes = given in workshop.lasers && !hasLaser(workshop, values);
  const id = clashes ? named(freeName(laserName(given), (name) => named(name) in workshop.lasers)) : given;
  const settings = portable(values, (key) => {
    const material = materialInKey(key);
    const isOurs = !material || hasMaterial(workshop, values, material);
    return ownerOf(key) === 'laser' && isOurs && !(key in identityValues(id));
  });
  return { workshop: withLaser(workshop, id, settings), changes: identityValues(id), name: laserName(id) };
}

/** Takes a project's material, but not its offcuts, which lie on someone else's shelf. It never replaces a different one. */
export function adoptMaterial(workshop: Workshop, { values }: Project, given: string): Adoption {
  const ours = ownMaterialsIn(workshop.values);
  const nameIn = (stored: Changes, id: string): string => materialOf(valuesOf(stored), id).name;
  const clashes = ours.includes(given) && !hasMaterial(workshop, values, given);
  const isTaken = (name: string): boolean => ours.some((id) => nameIn(workshop.values, id) === name);
  const name = clashes ? freeName(nameIn(values, given), isTaken) : nameIn(values, given);
  const id = clashes ? newMaterialId(name, [...ours, ...ownMaterialsIn(values)]) : given;

  const theirs = portable(values, (key) => materialInKey(key) === given);
  const renamed = Object.entries(theirs).map(([key, value]) => [key.replace(given, id), value] as const);
  const copy = { ...Object.fromEntries(renamed), ...(clashes && { [`materials.${id}.name`]: name }) };
  const laser = machineIdIn(values);
  const onLaser = hasLaser(workshop, values) ? only(copy, (key) => ownerOf(key) === 'laser') : {};
  const lasers = { ...workshop.lasers, [laser]: { ...workshop.lasers[laser], ...onLaser } };
  const stocked = withValues(
    workshop,
    only(copy, (key) => ownerOf(key) === 'workshop' && !key.endsWith('.offcuts')),
  );
  const choosers = Object.keys(values).filter((key) => values[key] === given && ownerOf(key) === 'design');
  return {
    workshop: Object.keys(onLaser).length > 0 ? { ...stocked, lasers } : stocked,
    changes: clashes
      ? { ...resetsOf(Object.keys(theirs)), ...copy, ...Object.fromEntries(choosers.map((key) => [key, id])) }
      : {},
    name,
  };
}
